from tests.support.commands import run
from tests.support.games import write_list
from tests.support.terminal import Terminal


def test_look_cover_write_then_edit_and_drop(tmp_path):
    run("hangman", "words", "add", write_list(tmp_path, "colour"), "--name", "Mine")
    command = ("hangman", "--plain", "--mode", "practice", "--pack", "Mine", "--new", "1")
    with Terminal(*command, env={"PATH": str(tmp_path)}) as terminal:
        for expected, reply in (
            ("spelt c, o, l, o, u, r", "colour"),
            ("Another round?", ""),
            ("Press Enter to cover it.", ""),
        ):
            terminal.expect(expected)
            terminal.send(f"{reply}\n")
        terminal.expect("colour", present=False)
        for expected, reply in (
            ("Write:", "color"),
            ("You typed color: missing u.", "edit"),
            ("Word (colour):", "\nRed or blue\n"),
            ("The entry is saved.", "drop"),
            ("It is set aside", ""),
        ):
            terminal.expect(expected)
            terminal.send(f"{reply}\n")
        assert (terminal.wait(), b"You lose" in terminal.output) == (0, False)
    assert "Red or blue" in run("hangman", "words", "show", "Mine").stdout


def test_i_was_right_can_be_taken_back(tmp_path):
    words = write_list(tmp_path, "colour - Red or blue")
    with Terminal("hangman", "--plain", "--mode=practice", "--words", words, "--new=1") as terminal:
        for expected, reply in (
            ("spelt c, o, l, o, u, r", "colour"),
            ("Another round?", ""),
            ("Guess:", "color"),
            ("It cost no life.", "/right"),
            ("“color” counts this time only.", "undo"),
            ("Guess:", "colour"),
            ("You got there.", "no"),
        ):
            terminal.expect(expected)
            terminal.send(f"{reply}\n")
        assert terminal.wait() == 0


def test_a_newcomer_is_asked_for_a_list_and_offered_its_first_words():
    with Terminal("hangman", "--plain", "--mode=practice") as terminal:
        for expected, reply in (
            ("Which list?", "spanich"),
            ('Did you mean "spanish"', "spanish"),
            ("10 new words?", "yes"),
            ("spelt h, o, l, a", "/quit"),
        ):
            terminal.expect(expected)
            terminal.send(f"{reply}\n")
        assert terminal.wait() == 0


def test_with_nothing_due_it_offers_the_whole_list(tmp_path):
    command = (
        "hangman",
        "--plain",
        "--mode=practice",
        "--words",
        write_list(tmp_path, "weir - A dam"),
    )
    run(*command, "--all", input="weir\n")
    assert "add --all" in run(*command, input="weir\n").stdout
    with Terminal(*command) as terminal:
        for expected, reply in (("Go through it now?", "yes"), ("Guess:", "weir"), ("Finish?", "")):
            terminal.expect(expected)
            terminal.send(f"{reply}\n")
        terminal.expect("Not one slip today!")
        assert terminal.wait() == 0
