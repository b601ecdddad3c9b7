"""Every dialog, with a session that fills it and the way to it."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from textual import events

from hangman_textual.play.commands import Action, Reply, SwitchMode
from hangman_textual.play.players import Household
from tests.support import screens
from tests.support.classroom import do, open_class, secret_of
from tests.support.games import lose, miss, start, win, write_list

TERM = """# language: en
Word,Clue,Group
weir,A low dam across a river,Week 1
delta,Where a river fans out to the sea,Week 1
ford,A shallow crossing,Week 1
estuary,Where the tide meets a river,Week 1
comet,An icy visitor with a tail,Week 2
orbit,A path round a star,Week 2
nebula,A cloud of dust and gas,Week 2
"""
NOW = datetime(2027, 3, 14, 9, 30, tzinfo=UTC)


class Scene(NamedTuple):
    """`session` takes the data folder and a folder for files. Steps are as `act` takes them."""

    session: Callable
    steps: tuple[str, ...]
    shows: str


async def act(pilot, steps):
    """ "<f1>" is a key, "@Words" a click that scrolls there first, and anything else is typed."""
    for step in steps:
        if step.startswith("@"):
            await click_scrolling(pilot, step[1:])
        elif step.startswith("<"):
            await screens.press(pilot, step.strip("<>"))
        else:
            await screens.press(pilot, *step)


async def click_scrolling(pilot, label):
    for _ in range(60):
        if any(label in line for line in screens.lines(pilot.app)):
            break
        await turn_wheel(pilot)
    await screens.click_text(pilot, label)


async def turn_wheel(pilot):
    x, y = pilot.app.size.width // 2, pilot.app.size.height // 2
    pilot.app.post_message(events.MouseScrollDown(None, x, y, 0, 0, 0, False, False, False, x, y))
    await screens.settle(pilot)


def term(folder):
    return write_list(folder, TERM, "Autumn term.csv")


def penguin(home, folder):
    entry = "# title: Birds\npenguin - A black and white diver that waddles on the ice"
    return start(home, words=write_list(folder, entry))


def typed(home, _):
    return start(home, secret="penguin")


def with_own_list(home, folder):
    session = start(home, words=term(folder))
    session.lists.library.add(session.lists.chosen, "Autumn term")
    return start(home, pack="Autumn term", group="Week 1", seed=1)


def in_a_lesson(home, folder):
    session = start(home, words=term(folder), mode="lesson", teams=("Lions", "Tigers"))
    for answers in (("wier", "were"), (), ("fork",), ()):
        for answer in answers:
            session.solve(answer)
        miss(session, len(session.game.secret) // 7)
        (lose if len(answers) > 1 else win)(session)
        session.do(Action.PROCEED)
    return session


def after_a_class(home, folder):
    lesson = {"words": term(folder), "group": "Week 1", "teams": ("Red", "Blue"), "class_": "3B"}
    with open_class(home, lambda: NOW, **lesson) as room:
        for skill, name in enumerate(("Ada", "[b]Bo", "Chidi Okonkwo-Whitfield", "Dee")):
            desk = room.join(name)
            while not desk.is_finished:
                word = secret_of(desk)
                if word == "weir" and skill:
                    do(desk, "answer", "wier")
                misses = {"ford": skill, "estuary": 6 if skill > 1 else 0}.get(word, 0)
                for letter in "zqxjkv"[:misses] + word:
                    do(desk, "guess", letter)
                do(desk, "next")
        room.end()
    return start(home, secret="otter")


def with_a_history(home, folder):
    session = start(home, words=term(folder), seed=1)
    for misses in (1, 2, None, 2, 0, 3, None):
        miss(session, misses or 0)
        (lose if misses is None else win)(session)
        session.do(Action.NEW_ROUND)
    session.do(SwitchMode("practice"))
    win(session)
    session.do(SwitchMode("normal"))
    return session


def reverse_lost(home, folder):
    session = start(home, mode="reverse", words=term(folder), lives=1)
    session.do(Reply("4"))
    session.think()
    session.do(Action.CONFIRM_TILES)
    session.think()
    return session


def with_players(home, folder):
    Household(home).add("Ben", "Ana")
    return penguin(home, folder)


def in_mode(name):
    return lambda home, _: start(home, mode=name)


MENU = "<escape>"
REPORTS = (MENU, "t", "@Reports")
SCENES = {
    "menu": Scene(penguin, ("e", MENU), "Resume"),
    "menu_in_a_lesson": Scene(in_a_lesson, (MENU,), "End the lesson"),
    "give_up": Scene(with_a_history, ("e", MENU, "@Give up"), "Keep playing"),
    "end_lesson": Scene(in_a_lesson, (MENU, "@End the lesson"), "Yes, end the lesson"),
    "help": Scene(typed, ("<f1>",), "Points"),
    "players": Scene(with_players, (MENU, "@Players"), "Rename Ana"),
    "first_player": Scene(
        typed, (MENU, "@Players", "@Add a player", "Ben", "<enter>"), "The first player"
    ),
    "levels": Scene(penguin, (MENU, "@Level"), "hardest"),
    "settings": Scene(typed, (MENU, "@Settings"), "Theme"),
    "drawings": Scene(typed, (MENU, "@Settings", "@Drawing"), "scarecrow"),
    "packs": Scene(with_own_list, (MENU, "@Words"), "Add a list"),
    "packs_searched": Scene(with_own_list, (MENU, "@Words", "wee"), "Week 2"),
    "groups": Scene(with_own_list, (MENU, "@Words", "<enter>"), "The whole list"),
    "teach": Scene(with_own_list, (MENU, "t"), "Next week"),
    "teach_paused": Scene(in_a_lesson, (MENU, "@Teach"), "4 of 7 words played"),
    "team_choice": Scene(with_own_list, (MENU, "t", "@Teams"), "Red, Blue"),
    "team_names": Scene(with_own_list, (MENU, "t", "@Teams", "Owls", "<enter>"), "Name two to six"),
    "statistics_empty": Scene(typed, (MENU, "@Statistics"), "No finished rounds yet"),
    "statistics": Scene(with_a_history, (MENU, "@Statistics"), "Score"),
    "reports": Scene(after_a_class, REPORTS, "2027-03-14"),
    "report": Scene(in_a_lesson, (*REPORTS, "<enter>"), "wier, were"),
    "report_grid": Scene(after_a_class, (*REPORTS, "<enter>", "@Grid"), "Red wins!"),
    "report_by_pupil": Scene(
        after_a_class, (*REPORTS, "<enter>", "<tab>", "<down>", "<enter>"), "[b]Bo got 3 of 4"
    ),
    "class_record": Scene(
        after_a_class, (MENU, "t", "@Class", "3b", "<enter>", "@Class record"), "3 of 4, 1 shaky"
    ),
    "review": Scene(typed, ("etans!penguin", "<enter>", "<f2>"), "matched the computer"),
    "challenge": Scene(typed, ("pengui", "<f4>"), "hangman --challenge"),
    "tell": Scene(reverse_lost, ("!cat", "<enter>"), "That has 3 letters"),
    "duel_secret": Scene(in_mode("duel"), ("sea otter4",), "'4'"),
    "reverse_shape": Scene(in_mode("reverse"), ("3 5",), "_ _ _ _ _ _ _ _"),
}
