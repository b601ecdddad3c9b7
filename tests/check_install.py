"""Installs the project outside the checkout, from a wheel and from git, and runs each command."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.terminal import Terminal

ROOT = Path(__file__).parents[1]


def check(scratch, name, requirement):
    bin_folder = scratch / name / "bin"
    subprocess.run([sys.executable, "-m", "venv", scratch / name], check=True)
    pip = [bin_folder / "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-c", ROOT / "constraints.txt", requirement], check=True)
    plays = {
        "hangman-classic a": (("Guess a letter", "a\n"), ("You win!", "")),
        "hangman-random": (("7 turns left", "\x03"),),
        "hangman --level easy": (("lives left", "\x1bOP"), ("How to play", "\x03")),
        "hangman --plain --mode daily": (("Guess:", "/give up\nno\n"), ("Streak", "")),
        "hangman solve _tte_": (("otter", ""),),
    }
    for command, steps in plays.items():
        program, *arguments = command.split()
        home = {"HANGMAN_HOME": str(scratch / name / "home")}
        with Terminal(bin_folder / program, *arguments, env=home, cwd=scratch) as terminal:
            for shown, keys in steps:
                terminal.expect(shown)
                terminal.send(keys)
            assert terminal.wait() in (0, 130), terminal.text
        print(f"ok    from {name}: {command}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "build", "--outdir", folder, ROOT]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        check(Path(folder), "wheel", next(Path(folder).glob("*.whl")))
        if (ROOT / ".git").exists():
            check(Path(folder), "git", f"git+{ROOT.as_uri()}")
