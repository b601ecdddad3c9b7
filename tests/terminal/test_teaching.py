"""What a teacher is asked at a terminal, and the way from Teach to the board and back."""

import json

from tests.support.classroom import do, open_class
from tests.support.commands import run
from tests.support.games import write_list
from tests.support.terminal import Terminal


def lessons():
    return json.loads(run("hangman", "report", "--list", "--json").stdout)


def test_deleting_names_the_lesson_and_asks():
    run("hangman", "--plain", "--mode", "lesson", "--pack", "space", input="/give up\n/end")
    for answer, left in (("\r", 1), ("y\r", 0)):
        with Terminal("hangman", "report", 1, "--delete") as terminal:
            terminal.expect("Delete it?")
            assert "Lesson 1: Space" in terminal.text
            terminal.send(answer)
            assert (terminal.wait(), len(lessons())) == (0, left)


def test_plain_mode_offers_to_go_on_with_an_edited_lesson(tmp_path):
    words = write_list(tmp_path, "weir\nford")
    command = ("hangman", "--plain", "--mode", "lesson", "--words", words)
    run(*command, input="weir\n/quit")
    words.write_text("weir\nsilt\nreed")
    for answer, status in (("no\r", "Word 2 of 2"), ("yes\r", "Word 1 of 3")):
        with Terminal(*command) as terminal:
            terminal.expect("has been edited")
            terminal.send(answer)
            terminal.expect(status)


def test_a_paused_class_is_served_from_teach_which_comes_back(home):
    with open_class(home, pack="space", class_="3B") as room:
        room.keep(lan=False, port=0)
        room.join("Ann")
    with Terminal("hangman", "--secret", "otter") as terminal:
        for label in ("Menu", "Teach", "3B, Space", "End"):
            terminal.send(terminal.click_code(label))
        # The dialog's title has the same words as its first choice, and is painted before it.
        terminal.expect("Pause it")
        for label in ("End the lesson", "Close the board"):
            terminal.send(terminal.click_code(label))
        terminal.expect("Play on the projector")
        assert ("Paused" in terminal.text, lessons()[0]["ended"]) == (False, True)


def test_a_worksheet_goes_to_documents_and_can_be_deleted_with_its_lesson(home, documents):
    with open_class(home, pack="space") as room:
        room.join("Ann")
    with Terminal("hangman", "print", "--report", 1, env={"BROWSER": "true"}) as terminal:
        assert terminal.wait() == 0
    (sheet,) = documents.iterdir()
    assert sheet.name == "Words to practise from lesson 1, Space.html"
    with Terminal("hangman", "report", 1, "--delete") as terminal:
        for question in ("Delete it for good", "Delete it too?"):
            terminal.expect(question)
            terminal.send("y\r")
        assert (terminal.wait(), sheet.exists()) == (0, False)


def test_the_plain_board_asks_about_saved_files_and_about_leavers(home, tmp_path):
    with open_class(home, words=write_list(tmp_path, "weir"), teams=("Red", "Blue")) as room:
        ann, bo, _, _ = map(room.join, ("Ann", "Bo", "Cy", "Di"))
        do(ann, "answer", "weir")
        do(bo, "answer", "wier")
        do(bo, "answer", "weir")
    run("hangman", "report", "--output", tmp_path / "marks.xlsx")
    with Terminal("hangman", "serve", "--resume", "--plain", "--port", 0) as terminal:
        for shown, typed in [
            ("Join at", "remove di"),
            ("Delete it too?", "yes"),
            ("Deleted 1 file.", "end"),
            ("Excuse them?", ""),
            ("has not ended", "end\ryes"),
            ("Red wins!", ""),
        ]:
            terminal.expect(shown)
            terminal.send(f"{typed}\r")
        assert (terminal.wait(), (tmp_path / "marks.xlsx").exists()) == (0, False)


def test_a_terminal_is_asked_before_a_file_is_replaced(tmp_path):
    own = tmp_path / "birds.txt"
    own.write_text("my own")
    for reply, status in [("no", 1), ("yes", 0)]:
        assert own.read_text() == "my own"
        with Terminal("hangman", "words", "export", "birds", "--output", own) as terminal:
            terminal.expect("[y/N]")
            terminal.send(f"{reply}\r")
            assert terminal.wait() == status
    assert "penguin" in own.read_text()
