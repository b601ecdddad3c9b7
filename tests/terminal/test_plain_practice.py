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
            ("It is out of practice now.", ""),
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
