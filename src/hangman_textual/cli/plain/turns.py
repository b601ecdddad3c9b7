"""Reading one turn in plain mode, and giving it to the session as a command."""

import re

from hangman_textual.cli.lines import at_terminal, read, say
from hangman_textual.cli.plain import speech
from hangman_textual.play.commands import Action, Answer, ChangeSetting, Guess, ToggleTile
from hangman_textual.play.session import Session
from hangman_textual.play.view import View

# Spaces, apostrophes and capitals are taken out of a line before it is looked up here.
_ACTIONS = {
    "/giveup": Action.GIVE_UP,
    "/end": Action.END_MATCH,
    "/dontknow": Action.GIVE_UP,
    "/canthear": Action.CANNOT_HEAR,
    "/undo": Action.UNDO,
    "/show": Action.SHOW_ME,
    "/right": Action.I_WAS_RIGHT,
}


def how_to_play(view: View) -> str:
    """A sentence that says what can be typed now."""
    if view.phase == "placing":
        return "Answer with the letter's positions, such as 2 5, or no, or undo."
    if view.takes_letters:
        return "Type a letter, the whole phrase, ? for a hint, /give up or /quit."
    return "Type the word, /give up or /quit."


def read_guess(session: Session, view: View) -> None:
    """Reads lines until one is a guess, an answer or an action, and gives that to the session."""
    while True:
        line = read("Guess: " if view.takes_letters else "Write: ")
        command = re.sub("[ '’]", "", line).lower()
        action = Action.HINT if line == "?" and view.takes_letters else _ACTIONS.get(command)
        if action and _is_allowed(action, session, view):
            session.do(action)
            return
        if move := _guess_or_answer(line, view):
            session.do(move)
            return
        if line == "?" and speech.can_speak(session, view):
            speech.speak(view)
        elif command in ("/soundon", "/soundoff"):
            was_spoken = view.dictation and speech.can_speak(session, view)
            session.do(ChangeSetting("sound", command.removeprefix("/sound")))
            if was_spoken and command == "/soundoff":
                # The word will now be shown, which counts as "I can't hear it".
                session.do(Action.CANNOT_HEAR)
                return
            if view.answer_style == "spelling":
                speech.present_word(session, view)
        else:
            say(f"That is not a guess, and cost nothing. {how_to_play(view)}")


def _is_allowed(action: Action, session: Session, view: View) -> bool:
    """Returns True if the action can be used now. "I can't hear it" needs a word that is spoken."""
    if action is Action.CANNOT_HEAR and not speech.can_speak(session, view):
        return False
    return action in view.actions


def _guess_or_answer(line: str, view: View) -> Guess | Answer | None:
    """The move that a line makes, if any. A line that starts with ! is always an answer."""
    answer = line.removeprefix("!").strip()
    is_garbled = "\ufffd" in answer
    if not any(map(str.isalpha, answer)) or answer.startswith("/") or is_garbled:
        return None
    if view.is_a_guess(line):
        return Guess(line)
    # At a terminal, an answer of the wrong length is free. From a script, it costs a life.
    return Answer(answer, wrong_length_is_free=at_terminal(), fills_blanks=True)


def read_positions(session: Session, view: View) -> None:
    """Reads lines until one says where the computer's letter is, or takes an answer back."""
    places = view.board.letter_places
    blanks = {n for n, place in places.items() if view.board.tiles[place].state == "hidden"}
    while True:
        line = read("Positions: ").lower()
        if line in ("undo", "u"):
            if Action.UNDO in view.actions:
                session.do(Action.UNDO)
                return
            say("There is no answer to take back.")
        elif (positions := _positions(line)) is None:
            say(how_to_play(view))
        elif positions - blanks:
            say(f"Position {min(positions - blanks)} is not one of the blanks.")
        else:
            for position in positions:
                session.do(ToggleTile(places[position]))
            session.do(Action.CONFIRM_TILES)
            return


def _positions(line: str) -> set[int] | None:
    """Gives the numbers in a line such as "2, 3 and 5".

    For "no" it gives an empty set, and for any other line it gives None.
    """
    if line in ("no", "n", "none", "0"):
        return set()
    if not re.fullmatch(r"[0-9, ]+", line.replace("and", "")):
        return None
    return {int(number) for number in re.findall(r"[0-9]{1,9}", line)} or None
