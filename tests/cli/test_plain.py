from datetime import date

import pytest

from hangman_textual.words.packs.daily_five import set_for
from tests.support.commands import run
from tests.support.games import write_list


def plain(*arguments, input):
    return run("hangman", "--plain", *arguments, input=input)


def test_a_whole_round(tmp_path):
    done = plain(
        "--words",
        write_list(tmp_path, "Cat - It purrs", "pets.txt"),
        input="c\nT\nt\nz\n?\ndog\ncat\nx\n",
    )
    assert done.stdout.splitlines() == [
        "pets.",
        "A right answer now earns 75 points, and the clue would cost 51.",
        "Type a letter, the whole phrase, ? for a hint, /give up or /quit.",
        "Today's five are waiting: hangman --plain --mode daily",
        "Guess a letter.",
        "Word of 3 letters: blank, blank, blank.",
        "6 lives left.",
        "Yes, the letter C appears once.",
        "Word of 3 letters: C, blank, blank.",
        "6 lives left.",
        "Yes, the letter T appears once.",
        "Word of 3 letters: C, blank, T.",
        "6 lives left.",
        "You already tried T.",
        "Word of 3 letters: C, blank, T.",
        "6 lives left.",
        "No, there is no Z.",
        "Word of 3 letters: C, blank, T.",
        "5 lives left. Eliminated: Z.",
        "Another ? shows a letter, for a life.",
        "Clue: It purrs",
        "Word of 3 letters: C, blank, T.",
        "5 lives left. Eliminated: Z.",
        "No, that is not it. It cost a life.",
        "Word of 3 letters: C, blank, T.",
        "4 lives left. Eliminated: Z.",
        "It is not dog.",
        "Yes, that is it!",
        "Found with 2 misses.",
        "16 points: 4 lives × 4, with the clue.",
        "Score 16. Streak 1.",
        "The computer would have had no misses.",
        "You 2, par 0.",
        "You win! The secret phrase was: Cat",
        "Clue: It purrs",
    ]
    assert (done.returncode, done.stderr) == (0, "")


def test_the_missing_letters_alone_are_an_answer():
    done = plain("--secret", "walrus", input=b"a\nr\nwlus\n")
    assert b"80 points: 6 lives" in done.stdout
    assert done.stdout.splitlines()[-1] == b"You win! The secret phrase was: walrus"


def test_a_secret_with_no_letters_is_won_without_reading_anything():
    done = plain("--secret", "- '", input=b"")
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.splitlines()[-1] == b"You win! The secret phrase was: - '"


def test_what_is_no_guess_costs_nothing():
    lines = b"\xef\xbb\xbfa\r\n\n7\n\xff\nz\xff\n/what\n\x1b[A\n\xd1\x8f\n!\nb"
    done = plain("--secret", "A’b", "--lives", "1", input=lines)
    assert b"A, apostrophe, blank" in done.stdout
    assert done.stdout.splitlines()[-1] == b"You win! The secret phrase was: a'b"
    assert b"\x1b" not in done.stdout


def test_input_that_ends_keeps_the_round():
    first = plain("--secret", "otter", input="t\n")
    assert (first.returncode, "kept" in first.stderr) == (1, True)
    assert plain(input="/quit\nz\n").stdout.endswith("6 lives left.\nThe round is kept.\n")
    second = plain(input="/give up\n")
    assert "blank, T, T, blank, blank" in second.stdout
    assert second.stdout.endswith("You lose! The secret phrase was: otter\n")


def test_a_language_alone_chooses_its_pack():
    assert plain("--lang", "es", input="/give up").stdout.startswith("Spanish.")


def test_reverse(tmp_path):
    words = write_list(tmp_path, "aaa\nbbbb")
    done = plain(
        "--mode", "reverse", "--words", words, input="three\n3\n9\nundo\nno\nundo\n1, 2 and 3\n"
    )
    for sentence in (
        "Keep the word",
        "considering 1 word. I guess A",
        "Position 9",
        "no answer to take",
        "took that",
    ):
        assert sentence in done.stdout
    assert done.stdout.endswith("You lose! The secret phrase was: aaa\n")


def test_evil_says_what_it_does():
    done = plain("--mode", "evil", "--lives", "2", input="q\nz\n")
    assert "never lie" in done.stdout
    assert "You lose!" in done.stdout


def test_a_pipe_plays_all_five_of_the_daily_once_and_prints_what_to_share():
    daily = set_for(date.today())
    answers = "".join(f"{each.word}\n" for each in daily.words)
    first, second = plain("--mode", "daily", input=answers), plain("--mode", "daily", input="")
    assert first.stdout.count("You win!") == 5
    assert first.stdout.splitlines()[-7:-2] == ["⭐"] * 5
    assert (second.returncode, second.stdout.splitlines()[0]) == (0, f"The theme: {daily.theme}")
    assert first.stdout.endswith(second.stdout)


@pytest.mark.parametrize("mode", ["normal", "run", "daily", "practice"])
def test_neither_textual_nor_the_solver_is_imported(mode):
    script = "import sys; from hangman_textual.cli import main; main(); print(*sys.modules)"
    done = run("python", "-c", script, "--plain", "--mode", mode, input="e\n/give up")
    modules = done.stdout.splitlines()[-1].split()
    assert "hangman_textual.play.session" in modules
    assert not {"textual", "hangman_textual.solver", "hangman_textual.web"} & set(modules)


def test_an_ordinary_start_loads_no_library_that_it_can_do_without():
    script = (
        "import sys, hangman_textual.tui.terminal; from hangman_textual.cli.launch import *;"
        "open_session(*prepare_list(Options(), data_folder()), data_folder()); print(*sys.modules)"
    )
    modules = set(run("python", "-c", script).stdout.split())
    assert "textual" in modules
    assert not modules & {"aiohttp", "chardet", "click", "fsrs", "python_calamine", "tomllib"}


def test_a_pipe_meets_a_word_in_one_round_and_keeps_its_result_line(tmp_path):
    practice = ("--mode", "practice", "--words", write_list(tmp_path, "otter - It swims"))
    met = plain(*practice, "--new", "1", input="oter\notter\n").stdout
    assert "The word is otter, spelt o, t, t, e, r." in met
    asked = plain(*practice, input="oter\n/show\notter\n").stdout
    assert "5 lives left" in asked
    assert "You typed oter: missing t." in asked
    assert "You lose! The secret phrase was: otter" in asked
    overruled = plain(*practice, input="lutra\n/right\n").stdout
    assert all(part in overruled for part in ("You win!", "Practice is done for today."))


def test_a_pipe_is_told_once_how_near_a_spelling_came(tmp_path):
    words = write_list(tmp_path, "wouldn't")
    done = run(
        "hangman", "--plain", "--mode", "lesson", "--spell", "--words", words, input="wouldnt"
    )
    assert done.stdout.count("The letters are right") == 1


def test_a_win_in_practice_says_that_the_slip_was_in_an_earlier_try(tmp_path):
    practice = ("--mode", "practice", "--words", write_list(tmp_path, "otter - It swims"))
    plain(*practice, "--new", "1", input="otter\n")
    won = plain(*practice, input="ottre\notter\n").stdout
    assert "One of your earlier tries had a slip.\nYou typed ottre" in won
