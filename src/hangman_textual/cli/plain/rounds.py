"""One round in plain mode, from its first sentence to its result."""

from contextlib import suppress

from hangman_textual.cli import output
from hangman_textual.cli.lines import at_terminal, read, say, say_once
from hangman_textual.cli.plain import sentences, speech, turns
from hangman_textual.core import HangmanError
from hangman_textual.play.commands import Action, Reply
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.session import Session
from hangman_textual.play.view import Ending, View


def view_after_thinking(session: Session) -> View:
    """Lets the computer finish thinking, prints any warnings, and gives the view."""
    session.think()
    for warning in session.take_warnings():
        output.warn(warning)
    return session.view


def continues_automatically(session: Session) -> bool:
    """Returns True if the next word comes without asking, as in a match of fixed length."""
    return isinstance(session.mode, MatchMode) and session.mode.kind is not RoundKind.OWN_WORD


def play_round(session: Session, is_first: bool) -> None:
    """Plays the session's round, and prints its result.

    It returns early if the player ends the match, or undoes a move of the previous word.
    """
    if is_first:
        _do_background_work(session)
    view = session.view
    _introduce(session, view, is_first)
    # What has been said already, and is said again only if it changes.
    status, clue, dictation = view.header.status, None, None
    round_id = view.round_id
    while not view.ending:
        say(view.feedback.text)
        if view.header.status != status:
            say(f"{sentences.spoken(view.header.status)}.")
        if view.caption.clue != clue:
            say(sentences.clue_line(view))
        say(*sentences.describe_round(view, _is_gentle(view)))
        _advise(view)
        if view.dictation and view.dictation != dictation:
            speech.present_word(session, view)
        status, clue, dictation = view.header.status, view.caption.clue, view.dictation
        if view.phase == "placing":
            turns.read_positions(session, view)
        else:
            turns.read_guess(session, view)
        view = view_after_thinking(session)
        if view.round_id != round_id:
            return
    if _is_gentle(view):
        say(view.panel.headline, view.ending.closing, f"The word is {view.to_say}.")
        say(*sentences.describe_end(view, view.ending))
    else:
        _say_result(session, view.ending, status)


def _introduce(session: Session, view: View, is_first: bool) -> None:
    """Announces the round. In a match or in practice, the instructions are given only once."""
    say(*sentences.describe_start(view))
    if view.ending:
        return
    is_one_of_many = continues_automatically(session) or view.progress is not None
    if is_first or not is_one_of_many:
        say(turns.how_to_play(view))
    if is_first:
        can_undo = "teams" in session.mode.own_options and view.takes_letters
        say(*sentences.describe_extras(view, can_undo))
        if view.dictation and at_terminal():
            say("Type /don't know to pass.")


def _advise(view: View) -> None:
    """Mentions each thing that the player can type, the first time that it is of use."""
    if view.board.hits and view.takes_letters and at_terminal():
        say_once("To solve it, type the whole answer, or just the missing letters.")
    if Action.I_WAS_RIGHT in view.actions:
        say_once("Type /right if your answer was right after all.")
    elif Action.SHOW_ME in view.actions:
        say_once("Type /show if you have forgotten it.")


def _is_gentle(view: View) -> bool:
    """Returns True if the softer wording for learners is used.

    That is so in practice and spelling tests, but only at a terminal, since scripts rely on the
    usual wording.
    """
    return view.progress is not None and at_terminal()


def _say_result(session: Session, ending: Ending, status_before: str) -> None:
    """Prints how a round ended, with the par: how the computer would have done on this word.

    The par can be slow to work out. For a script it is worked out first, so that the result is the
    last line. At a terminal the result is printed at once, and the par follows.
    """
    if not at_terminal():
        _do_background_work(session)
    view = session.view
    say(view.feedback.text, ending.closing)
    if view.header.status != status_before:
        say(sentences.spoken(view.header.status))
    say(*(line for line in sentences.describe_end(view, ending) if line != view.feedback.text))
    say(view.result, sentences.clue_line(view))
    _do_background_work(session)
    if not sentences.describe_par(view):
        say(*sentences.describe_par(session.view))
    if ending.question:
        _ask_for_the_word(session, ending.question)


def _ask_for_the_word(session: Session, question: str) -> None:
    """Asks for the word that the computer failed to guess. The player need not answer."""
    say(f"{question} Type it, or an empty line.")
    with suppress(EOFError):
        while word := read("Word: "):
            try:
                session.do(Reply(word))
            except HangmanError as error:
                say(str(error))
            else:
                say(*session.view.panel.body)
                return


def _do_background_work(session: Session) -> None:
    """Works out the par and the reminders now, since plain mode has no background."""
    for work in session.take_background_work():
        work()
