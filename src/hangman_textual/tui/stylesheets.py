from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def stylesheet(name: str) -> Path:
    """A wheel carries `styles/` inside the package; a checkout has it at the top."""
    packaged = _PACKAGE / "styles" / name
    return packaged if packaged.exists() else _PACKAGE.parents[1] / "styles" / name
