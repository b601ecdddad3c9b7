"""Where saved data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Gives the folder named by HANGMAN_HOME, or else the system's usual folder for data."""
    home = os.environ.get("HANGMAN_HOME")
    return Path(home).expanduser() if home else user_data_path("hangman-textual", appauthor=False)


def lists_folder(folder: Path | None = None) -> Path:
    """Where the kept word lists are: within this data folder, or the usual one."""
    return (folder or data_folder()) / "lists"
