"""Installs the project as a user does, from a wheel and from git, and tries it.

No constraints are given, so this meets the newest libraries that pyproject.toml allows.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp

from tests.check_formats import check_formats
from tests.support.classroom import Pupil, Served, write_words
from tests.support.terminal import Terminal

ROOT = Path(__file__).parents[1]


def check(scratch, name, requirement):
    bin_folder = scratch / name / "bin"
    subprocess.run([sys.executable, "-m", "venv", scratch / name], check=True)
    pip = [bin_folder / "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, requirement], check=True)
    plays = {
        "hangman-classic a": (("Guess a letter", "a\n"), ("You win!", "")),
        "hangman-random": (("7 turns left", "\x03"),),
        "hangman --level easy": (("lives left", "\x1bOP"), ("How to play", "\x03")),
        "hangman --plain --mode daily": (("Guess:", "/give up\nno\nno\n"), ("Streak", "")),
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
    environment = os.environ | home
    opened = check_formats(bin_folder / "hangman", scratch, environment)
    print(f"ok    from {name}: hangman words show {', '.join(opened)}")
    serve = [bin_folder / "hangman", "serve"]
    bare = subprocess.run(serve, capture_output=True, text=True, env=environment)
    assert "needs the `web` extra" in bare.stderr, bare.stderr
    # The copy that is installed meets this, so only the extra's libraries are fetched.
    subprocess.run([*pip, "hangman-textual[web]"], check=True)
    check_formats(bin_folder / "hangman", scratch, environment)
    asyncio.run(check_serve(bin_folder / "hangman", scratch, home))
    print(f"ok    from {name}, with the web extra: hangman serve, and every format again")


async def check_serve(program, scratch, home):
    """The page, each file that it loads, a pupil's game, and then the board."""
    where = {"env": {**os.environ, **home}, "cwd": scratch}
    with Served("--port", 0, "--words", write_words(scratch), program=[program], **where) as served:
        async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
            pupil = Pupil(served, http)
            word = await pupil.play("Ann")
            assert (await pupil.do("answer", word))["won"]
            for file in (ROOT / "src/hangman_textual/web/page").iterdir():
                status, _ = await pupil.get(f"/assets/any/{file.name}")
                assert status == (404 if file.suffix == ".html" else 200), file.name
    with Terminal(program, "serve", "--resume", **where) as terminal:
        for shown, keys in (("Ann", "e"), ("End the lesson?", "\r"), ("The lesson is over", "\r")):
            terminal.expect(shown)
            terminal.send(keys)
        assert terminal.wait() == 0, terminal.text


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "build", "--outdir", folder, ROOT]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        check(Path(folder), "wheel", next(Path(folder).glob("*.whl")))
        if (ROOT / ".git").exists():
            check(Path(folder), "git", f"git+{ROOT.as_uri()}")
