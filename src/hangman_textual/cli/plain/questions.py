"""What plain mode asks between rounds. It asks only at a terminal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from hangman_textual.cli.lines import YES, read, read_entry, say, say_once
from hangman_textual.cli.plain import sentences, speech
from hangman_textual.core import HangmanError
from hangman_textual.play.commands import Action, EditEntry
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.session import Session
from hangman_textual.play.view import Ending
from hangman_textual.words.entry import Entry


def ask(question: str) -> str:
    """The player's reply in lowercase, without any slash before it. The end of input is "no"."""
    with suppress(EOFError):
        return read(question).lower().removeprefix("/")
    return "no"


def ask_after_round(session: Session) -> bool:
    """Asks whether to play on, and returns True if so.

    The player may first give other replies, such as "review". Each is carried out, and the question
    is asked again.
    """
    while ending := session.view.ending:
        # Practice asks after every word, so there Enter is enough, and advice is given once.
        is_practice = session.view.progress is not None
        others = _other_replies(session, ending)
        if ending.word_needs_help:
            say("To set it aside, answer drop.")
        if others:
            advise = say_once if is_practice else say
            advise(f"You can also answer {' or '.join(others)}.")
        question = "Finish?" if ending.summary_comes_next else "Another round?"
        reply = ask(f"{question} (yes or no) {'[yes] ' if is_practice else ''}")
        if reply not in others:
            return reply in YES or (is_practice and not reply)
        others[reply]()
        if session.game:
            return True
    say(*sentences.describe_panel(session.view))
    return False


def ask_after_panel(session: Session) -> bool:
    """Asks about each of the panel's offers in turn. Returns True once one is accepted and done."""
    view = session.view
    can_undo = Action.UNDO in view.actions
    if can_undo:
        say("To take back the last move, answer undo.")
    offers = [Action.TAKE_OFFER]
    if view.phase == "finished":
        offers.append(Action.PROCEED)
    for action in offers:
        if action not in view.actions:
            continue
        reply = ask(f"{view.actions[action]}? (yes or no) ")
        if reply == "undo" and can_undo:
            session.do(Action.UNDO)
            return True
        if reply in YES:
            session.do(action)
            return True
    return False


def _other_replies(session: Session, ending: Ending) -> dict[str, Callable[[], None]]:
    """Maps each reply other than yes and no to the function that carries it out."""
    view = session.view
    replies: dict[str, Callable[[], None]] = {}
    if ending.can_review:
        replies["review"] = partial(_say_review, session)
    if ending.challenge:
        replies["challenge"] = partial(say, "A friend can play this word with:", ending.challenge)
    if Action.END_MATCH in view.actions:
        replies["end"] = partial(session.do, Action.END_MATCH)
    if Action.I_WAS_RIGHT in view.actions:
        replies["right"] = partial(_change_result, session, Action.I_WAS_RIGHT)
    if Action.UNDO in view.actions and session.mode.kind is RoundKind.PRACTICE:
        replies["undo"] = partial(_change_result, session, Action.UNDO)
    if ending.entry_to_edit:
        replies["edit"] = partial(_edit_entry, session, ending.entry_to_edit)
    if Action.DROP_WORD in view.actions:
        replies["drop"] = partial(_change_result, session, Action.DROP_WORD)
    if speech.can_speak(session, view):
        replies["hear"] = partial(speech.speak, view)
    return replies


def _say_review(session: Session) -> None:
    # Imported here, so that a round with no review never loads the solver.
    from hangman_textual.play.rounds import review_text

    assert session.round
    say(*review_text.lines(session.review(), session.round.game))


def _change_result(session: Session, action: Action) -> None:
    """Does an action that changes the finished round's result, and prints the new result."""
    session.do(action)
    say(*session.view.panel.body)


def _edit_entry(session: Session, entry: Entry) -> None:
    """Asks for the entry's word, clue and note in turn, and saves them in its list."""
    try:
        session.do(EditEntry(read_entry(entry)))
    except HangmanError as error:
        say(str(error))
    else:
        say("The entry is saved.")
