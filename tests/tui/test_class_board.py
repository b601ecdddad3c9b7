from contextlib import ExitStack
from random import Random

import pytest
import zxingcpp
from PIL import Image

from hangman_textual.teaching import lesson_files, paper
from hangman_textual.teaching.report import report_of
from hangman_textual.tui.class_board.app import ClassBoard
from hangman_textual.web.qr import qr_modules
from tests.support import screens
from tests.support.classroom import do, open_class, secret_of
from tests.support.games import write_list

ADDRESS = "http://192.168.10.120:8000/482913"
NAMES = """Aisha Amir Ava Ben Carlos Chloe Dmitri Ella Emeka Fatima Finn Grace Hana Hugo Isla Jack
Kai Layla Leo Mateo Maya Nia Noah Olivia Omar Priya Rosa Sam Theo Yusuf Zoë Ольга""".split()  # noqa: SIM905


WORDS = "otter heron weir reed punt lock"


@pytest.fixture
def lesson(home, tmp_path):
    """Gives a class that is in the middle of its words."""

    def make(names=NAMES, teams=None, most_words=6):
        words = write_list(tmp_path, WORDS.replace(" ", "\n"))
        classroom = stack.enter_context(open_class(home, words=words, teams=teams, class_="3B"))
        classroom.keep(lan=True)
        random = Random(1)
        for name in names:
            desk = classroom.join(name)
            desk.is_connected = name != "Ben"
            for _ in range(random.randint(0, most_words)):
                do(desk, "give_up" if random.random() < 0.2 else "answer", secret_of(desk))
                do(desk, "next")
            # Points depend on the word, and each pupil's order is random.
            desk.tally = desk.tally._replace(score=85 * desk.tally.won)
        return classroom

    with ExitStack() as stack:
        yield make


def board(classroom):
    return ClassBoard(classroom, [ADDRESS], qr_modules(ADDRESS))


def picture(app):
    """The screen's blocks and colours, as a terminal with cells of 8 by 17 pixels shows them."""
    image = Image.new("RGB", (app.size.width, 2 * app.size.height))
    for y, strip in enumerate(app.screen._compositor.render_strips()):
        cells = [(character, part.style) for part in strip for character in part.text]
        for x, (character, style) in enumerate(cells):
            for half, inked in enumerate(("▀█", "▄█")):
                colour = style.color if character in inked else style.bgcolor
                image.putpixel((x, 2 * y + half), colour.get_truecolor())
    return image.resize((8 * app.size.width, 17 * app.size.height), Image.Resampling.NEAREST)


@pytest.mark.parametrize(
    ("size", "teams"),
    [((80, 24), ("Red", "Blue", "Green", "Gold")), ((120, 30), ("Red", "Blue")), ((190, 50), ())],
)
async def test_a_class_of_32_shows_whole_beside_a_code_that_scans(lesson, size, teams):
    async with board(lesson(teams=teams, most_words=0)).run_test(size=size) as pilot:
        await screens.settle(pilot)
        text = screens.text(pilot.app)
        assert ADDRESS in text
        assert [name for name in (*NAMES, *teams) if name not in text] == []
        for _ in ("dark", "light"):
            assert [code.text for code in zxingcpp.read_barcodes(picture(pilot.app))] == [ADDRESS]
            await screens.press(pilot, "t")


async def test_a_class_of_500_takes_turns_and_names_stay_text(lesson):
    names = ["[/] [b]x", "王小明" * 8, "王小明" * 8, *(f"Pupil-{n:03}" for n in range(497))]
    async with board(lesson(names, most_words=0)).run_test(size=(190, 50)) as pilot:
        await screens.settle(pilot)
        await screens.press(pilot, "down", "r")
        assert "Remove [/] [b]x?" in screens.text(pilot.app)
        await screens.press(pilot, "escape")
        seen = ""
        for page in (1, 2, 3):
            seen += screens.text(pilot.app)
            assert f"Page {page} of 3" in seen
            await screens.click_text(pilot, "Next page")
        wanted = (names[0], "王小明", "… (2)", *names[3:])
        assert [name for name in wanted if name not in seen] == []


async def test_the_team_with_most_points_a_pupil_leads(lesson):
    classroom = lesson(["Ann", "Bob", "Cy"], ("Red", "Blue"), most_words=0)
    for desk, played, score in zip(classroom.desks, (1, 6, 0), (100, 90, 0), strict=True):
        desk.tally = desk.tally._replace(played=played, score=score)
    async with board(classroom).run_test(size=(120, 30)) as pilot:
        await screens.settle(pilot)
        text = " ".join(screens.text(pilot.app).split())
        assert "★ Blue 90 ÷ 1 = 90 each" in text
        assert " Red 100 ÷ 2 = 50 each" in text


async def test_the_teacher_works_it_by_mouse(lesson):
    classroom = lesson(NAMES[10:16])
    ticket = classroom.ask_for("Isla")
    do(classroom.join("Zed"), "answer", "wier")
    async with board(classroom).run_test(size=(100, 30)) as pilot:
        await screens.settle(pilot)
        assert "Isla asks to come back" in screens.text(pilot.app)
        for label in ("A Answer", "Yes, let", "Hugo", "Remove a pupil", "Yes, rem", "Stop joining"):
            await screens.click_text(pilot, label)
        text = screens.text(pilot.app)
        assert (classroom.named("Isla").ticket, classroom.is_open) == (ticket, False)
        assert "6 pupils" in text
        assert "Hugo" not in text
        assert f"To come back: {ADDRESS}" in text
        for label in ("Allow joining", "E End", "End the lesson  "):
            await screens.click_text(pilot, label)
        text = screens.text(pilot.app)
        assert "Hardest first" in text
        assert [each for each in ("wier", "Zed", *NAMES) if each in text] == []
        await screens.click_text(pilot, "Show the whole report")
        assert "Lesson 1" in screens.text(pilot.app)
    assert classroom.report.is_ended


async def test_ctrl_c_asks_first_and_a_pause_can_be_taken_back(lesson):
    classroom = lesson(["Ann"])
    async with board(classroom).run_test() as pilot:
        await screens.press(pilot, "ctrl+c", "escape", "ctrl+c", "p")
        assert classroom.is_paused
        text = screens.text(pilot.app)
        assert "hangman serve --resume 1" in text
        assert "Esc Close" in text
        assert "Back" not in text
        assert "too small" not in text
        await screens.press(pilot, "down", "enter")
        assert not classroom.is_paused
        await screens.press(pilot, "e", "p")
        await pilot.press("enter")
    assert (classroom.is_paused, classroom.report, pilot.app.return_code) == (True, None, 0)


@pytest.mark.parametrize(("answer", "winner"), [("Excuse them", "Red"), ("Count them", "Blue")])
async def test_ending_asks_about_a_pupil_whose_leaving_changes_the_winner(lesson, answer, winner):
    classroom = lesson(["Ann", "Bob", "Ben"], ("Red", "Blue"), most_words=0)
    for name, command in (("Ann", "next"), ("Bob", "hint")):
        desk = classroom.named(name)
        while not desk.is_finished:
            do(desk, command)
            do(desk, "answer", secret_of(desk))
            do(desk, "next")
    async with board(classroom).run_test() as pilot:
        await screens.press(pilot, "e", "enter")
        assert "Ben left early" in screens.text(pilot.app)
        await screens.click_text(pilot, answer)
        assert f"{winner} wins!" in screens.text(pilot.app)


async def test_a_pupil_is_excused_and_counted_again(lesson):
    classroom = lesson(["Ann", "Bob", "Cy"], ("Red", "Blue"))
    async with board(classroom).run_test(size=(100, 30)) as pilot:
        await screens.settle(pilot)
        for team in (None, "Red"):
            for label in ("Cy  ", "X Excuse"):
                await screens.click_text(pilot, label)
            assert classroom.named("Cy").team == team
            assert ("Excused" in screens.text(pilot.app)) == (team is None)


async def test_removing_a_pupil_offers_to_delete_the_lesson_s_files(lesson):
    classroom = lesson(["Ann", "Bob"])
    report = report_of(classroom.store, classroom.match.id)
    sheet = lesson_files.save(classroom.store, paper.report_sheet(report, None))
    async with board(classroom).run_test() as pilot:
        await screens.settle(pilot)
        for label in ("Ann", "Remove a pupil", "Yes, remove", "Yes, delete the file too"):
            assert sheet.exists()
            await screens.click_text(pilot, label)
    assert not sheet.exists()


def test_class_board_waiting(snap_compare, lesson):
    assert snap_compare(board(lesson([])), terminal_size=(120, 36))


def test_class_board_small(snap_compare, lesson):
    classroom = lesson()
    classroom.ask_for("Ben")
    assert snap_compare(board(classroom), terminal_size=(80, 24))


def test_class_board_teams(snap_compare, lesson):
    classroom = lesson(teams=("Red", "Blue"))
    assert snap_compare(board(classroom), terminal_size=(140, 40), press=["down"])
