"""`--plain`: the game as sentences, for screen readers, dumb terminals and pipes."""

import getpass
import re
import sys
import unicodedata
from contextlib import suppress

from hangman_textual.cli import output
from hangman_textual.cli.speech import describe_round
from hangman_textual.core import MAX_LENGTH, HangmanError
from hangman_textual.core.alphabet import tiles_of
from hangman_textual.core.validation import printable
from hangman_textual.play.modes.base import Typed
from hangman_textual.play.session import Session
from hangman_textual.play.view import Prompt, View

_LONGEST_LINE = 16 * MAX_LENGTH
_HOW_TO_GUESS = "Type a letter, the whole phrase, ? for a hint, /give up or /quit."
_HOW_TO_ANSWER = "Answer with the letter's positions, such as 2 5, or no, or undo."


class _QuitError(Exception):
    """The player typed /quit."""


def play(session: Session) -> int:
    """One round, and at a terminal as many more as the player wants."""
    try:
        while _play_round(session) and _wants_another():
            session.next_round()
    except _QuitError:
        _say("The round is kept." if session.game else "")
    except EOFError:
        kept = " The round is kept: run hangman --plain to go on." if session.game else ""
        raise HangmanError(f"The input ended before the round did.{kept}") from None
    return 0


def _play_round(session: Session) -> bool:
    """False if there was nothing to play."""
    view = _settled(session)
    if view.prompt:
        _answer_prompt(session, view.prompt)
        view = _settled(session)
    if view.phase == "empty":
        _say(view.feedback.text)
        return False
    _say(", ".join(filter(None, (view.heading, view.status))).replace(" ·", ",") + ".")
    if view.phase != "over":
        _say(_HOW_TO_ANSWER if view.phase == "marking" else _HOW_TO_GUESS)
    shown_clue, status = None, view.status
    while view.phase != "over":
        _say(view.feedback.text)
        if view.clue != shown_clue:
            _say(f"Clue: {(shown_clue := view.clue)}")
        _say(*describe_round(view))
        (_take_answer if view.phase == "marking" else _take_guess)(session, view)
        view = _settled(session)
    _say(
        view.feedback.text,
        view.closing,
        view.status.replace(" ·", ",") if view.status != status else "",
    )
    _say(view.result, f"Clue: {view.clue}" if view.clue else "")
    if view.share:
        # A row of ticks and crosses is art, and tedious when read aloud.
        print("", *filter(str.isascii, view.share), sep="\n")
    return True


def _settled(session: Session) -> View:
    session.think()
    for warning in session.take_warnings():
        output.warn(warning)
    return session.view


def _answer_prompt(session: Session, prompt: Prompt) -> None:
    _say(prompt.text)
    is_secret = prompt.kind == "secret"
    while True:
        text = _read("Secret: ", hidden=True) if is_secret else _read("Letters: ")
        try:
            session.check(Typed(text))
        except HangmanError as error:
            _say(str(error))
        else:
            session.enter(Typed(text, _read("Clue, or an empty line: ") if is_secret else ""))
            return


def _take_guess(session: Session, view: View) -> None:
    while True:
        line = _read("Guess: ")
        if line == "?":
            return session.hint()
        if line.replace(" ", "").lower() == "/giveup":
            return session.give_up()
        answer = line.removeprefix("!").strip()
        if any(map(str.isalpha, answer)) and answer[0] != "/" and "\ufffd" not in answer:
            return session.guess(line) if len(tiles_of(line)) == 1 else session.solve(answer)
        _say(f"That is not a guess, and cost nothing. {_HOW_TO_GUESS}")


def _take_answer(session: Session, view: View) -> None:
    places = view.board.letter_places
    while True:
        line = _read("Positions: ").lower()
        numbers = {int(number) for number in re.findall(r"[0-9]{1,9}", line)}
        wrong = [n for n in numbers if n not in places or view.board.tiles[places[n]].text]
        if line in ("undo", "u"):
            if view.can_undo:
                return session.undo()
            _say("There is no answer to take back.")
        elif line in ("no", "n", "none", "0"):
            return session.confirm_marks()
        elif not numbers or not re.fullmatch(r"[0-9, ]+", line.replace("and", "")):
            _say(_HOW_TO_ANSWER)
        elif wrong:
            _say(f"Position {min(wrong)} is not one of the blanks.")
        else:
            for number in numbers:
                session.toggle_letter(number)
            return session.confirm_marks()


def _wants_another() -> bool:
    with suppress(EOFError):
        return _at_terminal() and _read("Another round? (yes or no) ").lower() in ("y", "yes")
    return False


def _at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _say(*lines: str) -> None:
    for line in filter(None, lines):
        print(printable(line))


def _read(prompt: str, hidden: bool = False) -> str:
    """A tidied line. A pipe gets no prompt, so that each sentence stands on a line of its own."""
    print(prompt if _at_terminal() and not hidden else "", end="", flush=True)
    if not sys.stdin:
        raise EOFError
    if hidden and sys.stdin.isatty():
        return getpass.getpass(prompt).strip()
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    line = " ".join(line.removeprefix("\ufeff").split())
    if line.lower() == "/quit":
        raise _QuitError
    return printable(unicodedata.normalize("NFC", line))
