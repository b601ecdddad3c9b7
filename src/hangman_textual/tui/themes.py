"""The colours. Stylesheets refer to them by name."""

from textual.theme import Theme


def _theme(
    name: str,
    *,
    dark: bool,
    background: str,
    surface: str,
    panel: str,
    text: str,
    muted: str,
    primary: str,
    accent: str,
    good: str,
    bad: str,
) -> Theme:
    """A Textual theme made of the game's nine colours, each given as #rrggbb."""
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
THEMES = (
    _theme(
        "dark",
        dark=True,
        background="#14141a",
        surface="#212129",
        panel="#414153",
        text="#ededf0",
        muted="#9a9aae",
        primary="#a99bff",
        accent="#ffc857",
        good="#4fd69c",
        bad="#ff7480",
    ),
    _theme(
        "light",
        dark=False,
        background="#f7f6f5",
        surface="#e9e7e3",
        panel="#d3d0c8",
        text="#26252e",
        muted="#68667a",
        primary="#5b47c7",
        accent="#9a5b00",
        good="#167a4e",
        bad="#c2262d",
    ),
    _theme(
        "contrast",
        dark=True,
        background="#000000",
        surface="#1a1a1a",
        panel="#484848",
        text="#ffffff",
        muted="#d0d0d0",
        primary="#5ee7ff",
        accent="#ffff00",
        good="#3dff8b",
        bad="#ff8c8c",
    ),
)
