"""What tests/test_functionality.sh tells a student whose program goes wrong."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKER = Path(__file__).parents[1] / "test_functionality.sh"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the checker is a shell script")


def report_on(fault, folder):
    """The program has the fault in one game, and prints nothing in the others."""
    program = folder / "hangman"
    program.write_text(f'#!/bin/sh\n[ "$1" = jazz ] || exit 0\n{fault}\n')
    program.chmod(0o755)
    result = subprocess.run(
        [CHECKER, program], capture_output=True, text=True, env=os.environ | {"TIME_LIMIT": "2"}
    )
    assert (result.returncode, result.stderr) == (1, "")
    assert "\x1b" not in result.stdout
    return result.stdout.partition("FAIL  lose\n")[2].partition("FAIL")[0].splitlines()[1:]


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [
        ("exec awk 'BEGIN { for (;;) printf \"Guess a letter: \" }'", "loops"),
        ("exec awk 'BEGIN { for (;;) printf \"\\033[2J\" }' >&2", "loops"),
        ("exec sleep 60", "hangs: it was stopped after 2 s"),
        ("kill -SEGV $$", "crashed: it used memory that is not its own (SIGSEGV)"),
        ("kill -ABRT $$", "crashed: it aborted"),
    ],
)
def test_an_accident_gets_a_sentence_and_no_diff(fault, sentence, tmp_path):
    lines = report_on(fault, tmp_path)
    assert lines[0].strip().startswith(f"The program {sentence}")
    assert len(lines) <= 3
    assert max(map(len, lines)) < 200


def test_a_long_line_is_clipped_in_the_middle(tmp_path):
    lines = report_on("printf 'start%050000dend' 0", tmp_path)
    (clipped,) = [line for line in lines if line.startswith("> start")]
    assert "more ...]" in clipped
    assert clipped.endswith("0end")
    assert len(clipped) < 200


def test_a_wrong_status_comes_with_the_programs_own_message(tmp_path):
    lines = report_on("echo 'no such file' >&2; exit 255", tmp_path)
    assert [line.strip() for line in lines[:2]] == [
        "exit status 255, not 0",
        "stderr: no such file",
    ]
