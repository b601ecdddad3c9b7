"""What tests/test_functionality.sh tells a student."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.commands import BIN

ROOT = Path(__file__).parents[2]
CLASSIC = f'"{BIN}/hangman-classic" "$@"'
COURSE_SECRET = "don't go in empty-handed"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the checker is a shell script")


def write_program(folder, script, name="my hangman"):
    program = folder / name
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return program


def check(*command, **environment):
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment, cwd=ROOT
    )
    assert done.stderr == ""
    assert "\x1b" not in done.stdout
    return done


def report_on(fault, folder, game="lose", secret="jazz", **environment):
    """The lines about one game. The program has the fault there, and is silent in the others."""
    program = write_program(folder, f'[ "$1" = "{secret}" ] || exit 0\n{fault}')
    done = check("tests/test_functionality.sh", program, **environment)
    assert done.returncode == 1
    report = re.search(rf"^FAIL  {game}\n((?: .*\n)+)", done.stdout, re.MULTILINE)[1]
    return [line.removeprefix(" " * 6) for line in report.splitlines()]


def test_a_course_game_shows_the_line_that_differs_and_how_to_repeat_it(tmp_path):
    fault = f"{CLASSIC} | sed 's/Eliminated: cqu/Eliminated: quc/'"
    *lines, repeat = report_on(fault, tmp_path, "course-lose", COURSE_SECRET)
    assert lines[0] == f'secret:   "{COURSE_SECRET}"'
    assert lines[1].startswith('input:    t h e q u i c k " " b r')
    assert lines[2:] == [
        "Line 95 of the output differs, after prompt 7:",
        "expected: Eliminated: cqu$",
        "yours:    Eliminated: quc$",
        "                      ^",
    ]
    repeated = subprocess.check_output(repeat.removeprefix("repeat:"), shell=True, text=True)
    assert repeated.splitlines()[94] == "Eliminated: quc"


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [
        ("exec awk 'BEGIN { for (;;) printf \"Guess a letter: \" }'", "The program loops"),
        ("exec awk 'BEGIN { for (;;) printf \"\\033[2J\" }' >&2", "The program loops"),
        ("kill -SEGV $$", "The program crashed: it used memory that is not its own (SIGSEGV)"),
        ("kill -ABRT $$", "The program crashed: it aborted"),
        ("echo 'no file' >&2; exit 255", "Line 1 of the output differs"),
    ],
)
def test_a_bad_ending_gets_a_sentence_and_a_short_report(fault, sentence, tmp_path):
    *lines, repeat = report_on(fault, tmp_path)
    assert lines[:2] == ['secret:   "jazz"', "input:    e a t i o s n (one a line)"]
    assert "\n".join(lines[2:]).startswith(sentence)
    assert "expected: ^[[1;1H^[[2J  _____$" in lines
    assert repeat.endswith("my hangman' jazz < tests/transcripts/lose.in")
    assert len(lines) <= 10
    assert max(map(len, lines)) < 200


def test_a_program_that_hangs_is_stopped(tmp_path):
    lines = report_on("exec tail -f /dev/null", tmp_path, TIME_LIMIT="1")
    assert lines[2] == "The program hangs: it was stopped after 1 s."


def test_a_long_line_is_shown_around_the_difference(tmp_path):
    fault = f"{CLASSIC} | sed 's/a$/b/'"
    *_, expected, yours, pointer, _ = report_on(fault, tmp_path, "longest-secret", "a" * 256)
    assert (expected, yours) == (f"expected: ...{'a' * 51}$", f"yours:    ...{'a' * 50}b$")
    assert pointer.index("^") == yours.index("b")


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_the_extras_count_only_for_our_command_and_make_installs_nothing(tmp_path):
    script = f"sed '/^...a.$/d' | {CLASSIC} 2>/dev/null | cat\n"
    program = write_program(tmp_path, f"export LC_ALL=C\n{script}", "hangman-classic")
    venv = tmp_path / "venv"
    student = check(
        "make", "test_functionality", f"PROGRAM={program}", f"VENV={venv}", MAKEFLAGS=""
    )
    assert re.findall("^(?:note|FAIL) .*", student.stdout, re.MULTILINE) == [
        "note  exit-status",
        "note  windows-input",
    ]
    assert (student.returncode, venv.exists()) == (0, False)
    ours = check("tests/test_functionality.sh", PATH=f"{tmp_path}:{BIN}:{os.environ['PATH']}")
    assert ours.returncode == 1
    assert {"usage", "too-long", "windows-input", "input-ends"} <= failures(ours)
    assert "The exit status is 0, not 1." in ours.stdout


def failures(done):
    return set(re.findall("^FAIL  (.*)", done.stdout, re.MULTILINE))


def check_c_program(folder, game, *defines):
    """Compiles a student's program with these macros defined, and checks it."""
    program = folder / "hw"
    source = Path(__file__).with_name(f"student_{game}.c")
    subprocess.run(["cc", "-o", program, source, *(f"-D{name}" for name in defines)], check=True)
    return check("tests/test_functionality.sh", program, GAME=game, PYTHON=sys.executable)


needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


@needs_cc
@pytest.mark.parametrize(
    ("game", "defines"),
    [("classic", []), ("classic", ["SHORT_USAGE"]), ("random", []), ("random", ["WORDS_VARY"])],
)
def test_a_program_that_does_only_what_its_course_asks_passes(game, defines, tmp_path):
    done = check_c_program(tmp_path, game, *defines)
    assert (done.returncode, failures(done)) == (0, set())
    assert "ok    win\n" in done.stdout
    assert "note  exit-status" in done.stdout


@needs_cc
@pytest.mark.parametrize(
    ("game", "mistake", "failing_game"),
    [
        ("classic", "REPEAT_COSTS", "free-guesses"),
        ("classic", "LIMIT_OFF_BY_ONE", "longest-secret"),
        ("classic", "MISSPELT_USAGE", "usage"),
        ("random", "ONE_TURNS", "rare-letters"),
        ("random", "FIRST_PLACE_ONLY", "common-letters"),
        ("random", "ONE_SPACE_IN_WIN", "win"),
        ("random", "WORD_NOT_NAMED", "rare-letters"),
    ],
)
def test_a_subtle_mistake_fails(game, mistake, failing_game, tmp_path):
    done = check_c_program(tmp_path, game, mistake)
    assert done.returncode == 1
    assert failing_game in failures(done)


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_our_random_game_passes_as_a_students_and_make_installs_nothing(tmp_path):
    program = write_program(tmp_path, f'exec "{BIN}/hangman-random" --seed 1')
    venv = tmp_path / "venv"
    settings = [f"PROGRAM={program}", "GAME=random", f"VENV={venv}", f"PYTHON={sys.executable}"]
    done = check("make", "test_functionality", *settings, MAKEFLAGS="")
    assert re.findall("^(?:note|FAIL) .*", done.stdout, re.MULTILINE) == []
    assert "4 passed, 0 failed" in done.stdout
    assert not venv.exists()
