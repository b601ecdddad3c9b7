"""The colours. Stylesheets refer to them by name."""

from textual.theme import Theme


def _theme(name: str, dark: bool, colours: str) -> Theme:
    background, surface, panel, text, muted, primary, accent, good, bad = colours.split()
    return Theme(
        name,
        primary=primary,
        secondary=muted,
        accent=accent,
        warning=accent,
        success=good,
        error=bad,
        foreground=text,
        background=background,
        surface=surface,
        panel=panel,
        dark=dark,
    )


# The greys are tinted so faintly that a terminal of 256 colours still shows them as greys.
_DARK = "#14141a #212129 #414153 #ededf0 #9a9aae #a99bff #ffc857 #4fd69c #ff7480"
_LIGHT = "#f7f6f5 #e9e7e3 #d3d0c8 #26252e #68667a #5b47c7 #9a5b00 #167a4e #c2262d"
_CONTRAST = "#000000 #1a1a1a #484848 #ffffff #d0d0d0 #5ee7ff #ffff00 #3dff8b #ff8c8c"
THEMES = (
    _theme("dark", True, _DARK),
    _theme("light", False, _LIGHT),
    _theme("contrast", True, _CONTRAST),
)
