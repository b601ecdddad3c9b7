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


_DARK = "#12131f #1e2033 #3a3e5c #eceaf6 #9396b5 #a99bff #ffc857 #4fd69c #ff7480"
_LIGHT = "#faf7f0 #eee9dc #d9d2c0 #26233a #68647a #5b47c7 #9a5b00 #167a4e #c22f40"
_CONTRAST = "#000000 #1a1a1a #484848 #ffffff #d0d0d0 #5ee7ff #ffff00 #3dff8b #ff8c8c"
THEMES = (
    _theme("dark", True, _DARK),
    _theme("light", False, _LIGHT),
    _theme("contrast", True, _CONTRAST),
)
