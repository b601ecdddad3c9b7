"""Finds the app's stylesheets."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def stylesheet(name: str) -> Path:
    """The path of a file in `styles/`: inside the package once installed, else in the checkout."""
    packaged = _PACKAGE / "styles" / name
    return packaged if packaged.exists() else _PACKAGE.parents[1] / "styles" / name
