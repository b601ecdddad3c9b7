"""`--plain`: the game as sentences, for screen readers, dumb terminals and pipes."""

import re
import shutil
from contextlib import suppress
from dataclasses import replace

from hangman_textual import voice
from hangman_textual.cli import output, sentences
from hangman_textual.cli.lines import QuitError, at_terminal, read, say, say_once
from hangman_textual.core import HangmanError
from hangman_textual.play.commands import (
    Action,
    Answer,
    ChangeSetting,
    EditEntry,
    Guess,
    Reply,
    StartAgain,
    StartMatch,
    ToggleTile,
)
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.session import Session
from hangman_textual.play.view import Prompt, View
from hangman_textual.words.model import Entry

_HOW_TO_GUESS = "Type a letter, the whole phrase, ? for a hint, /give up or /quit."
_HOW_TO_SPELL = "Type the word, /give up or /quit."
_HOW_TO_ANSWER = "Answer with the letter's positions, such as 2 5, or no, or undo."
_YES = ("y", "yes")
_ACTIONS = {
    "/giveup": Action.GIVE_UP,
    "/end": Action.END_MATCH,
    "/dontknow": Action.GIVE_UP,
    "/canthear": Action.CANNOT_HEAR,
    "/undo": Action.UNDO,
    "/show": Action.SHOW_ME,
    "/right": Action.I_WAS_RIGHT,
}


def play(session: Session) -> int:
    """One round or match, and at a terminal as many more as the player wants."""
    try:
        if session.outdated:
            _offer_to_start_again(session)
        is_first = True
        while _step(session, is_first):
            is_first = False
    except QuitError:
        say(_kept(session, "."))
    except EOFError:
        kept = _kept(session, ": run hangman --plain to go on.")
        raise HangmanError(f"The input ended before the round did. {kept}".strip()) from None
    return 0


def _offer_to_start_again(session: Session) -> None:
    """A script that names the list gets the words that are in it now."""
    options = session.context.choices.options
    if at_terminal():
        say(session.outdated, "Go on with the old words, or start again with the new?")
        if _reply("Start again? (yes or no) ") in _YES:
            session.do(StartAgain())
    elif options.words.is_named:
        output.warn(f"{session.outdated} That lesson stays paused, and this one starts again.")
        session.do(StartMatch(session.mode.name, session.lists.request, {}))
    else:
        output.warn(f"{session.outdated} It goes on with the old words.")


def _kept(session: Session, ending: str) -> str:
    return f"The round is kept{ending}" if session.game and session.store.is_saving else ""


def _step(session: Session, is_first: bool) -> bool:
    """A round or a panel. False once there is nothing more to play."""
    view = _settled(session)
    if view.prompt:
        _answer_prompt(session, view.prompt)
        view = _settled(session)
    if not session.round:
        say(*sentences.describe_panel(view))
        if view.share:
            print("", *view.share, sep="\n")
        return _after_panel(session, view)
    if is_first:
        _catch_up(session)
    _play_round(session, session.view, is_first)
    view = session.view
    if not view.ending:
        return True
    # A terminal asks first, since the last word of a sitting can still be overruled or edited.
    goes_on = _plays_through(session) or (view.ending.ends_the_sitting and not at_terminal())
    if goes_on or _wants_another(session):
        # It does nothing if "I was right" was taken back, and the round is on again.
        session.do(Action.PROCEED)
        return True
    return False


def _plays_through(session: Session) -> bool:
    """Whether one word follows another unasked, as in any match that has a last word."""
    return isinstance(session.mode, MatchMode) and session.mode.kind is not RoundKind.OWN_WORD


def _play_round(session: Session, view: View, is_first: bool) -> None:
    """Returns early if the match is ended, or a move of the word before is taken back."""
    say(*sentences.describe_start(view))
    is_one_of_many = _plays_through(session) or view.progress is not None
    if view.phase != "over" and (is_first or not is_one_of_many):
        say(_how_to(view))
    if view.phase != "over" and is_first:
        takes_back_slips = "teams" in session.mode.takes and view.takes_letters
        say(*sentences.describe_extras(view, takes_back_slips))
        if view.dictation and at_terminal():
            say("Type /don't know to pass.")
    first, shown_clue, status = view, None, view.header.status
    presented = None
    while not view.ending:
        say(view.feedback.text)
        if view.header.status != status:
            say(sentences.spoken(status := view.header.status) + ".")
        if view.caption.clue != shown_clue:
            say(f"Clue: {(shown_clue := view.caption.clue)}")
        say(*sentences.describe_round(view, _is_gentle(view)))
        if view.board.hits and view.takes_letters and at_terminal():
            say_once("To solve it, type the whole answer, or just the missing letters.")
        if Action.I_WAS_RIGHT in view.actions:
            say_once("Type /right if your answer was right after all.")
        elif Action.SHOW_ME in view.actions:
            say_once("Type /show if you have forgotten it.")
        if view.dictation and view.dictation != presented:
            presented = view.dictation
            _present_word(session, view)
        (_take_answer if view.phase == "placing" else _take_guess)(session, view)
        view = _settled(session)
        if view.round_id != first.round_id:
            return
    if _is_gentle(view):
        say(view.panel.headline, view.ending.closing, f"The word is {view.to_say}.")
        say(*sentences.describe_end(view, view.ending))
    else:
        _say_result(session, status)


def _say_result(session: Session, status_before: str) -> None:
    # Someone at a terminal does not wait for the par. A script finds the result at the end.
    if not at_terminal():
        _catch_up(session)
    view = session.view
    ending = view.ending
    assert ending
    say(view.feedback.text, ending.closing)
    if view.header.status != status_before:
        say(sentences.spoken(view.header.status))
    say(*(line for line in sentences.describe_end(view, ending) if line != view.feedback.text))
    say(view.result, f"Clue: {view.caption.clue}" if view.caption.clue else "")
    _catch_up(session)
    if not sentences.describe_par(view):
        say(*sentences.describe_par(session.view))
    _answer_question(session, ending.asks)


def _is_gentle(view: View) -> bool:
    """Practice and spelling have kinder words. A script keeps those that it knows."""
    return view.progress is not None and at_terminal()


def _how_to(view: View) -> str:
    if view.phase == "placing":
        return _HOW_TO_ANSWER
    return _HOW_TO_GUESS if view.takes_letters else _HOW_TO_SPELL


def _can_speak(session: Session, view: View) -> bool:
    is_wanted = bool(view.speech) and at_terminal() and session.settings.sound == "on"
    return is_wanted and voice.can_speak(view.board.alphabet.language)


def _present_word(session: Session, view: View) -> None:
    """By ear, or else look, cover, write. A pipe has nothing to cover."""
    if _can_speak(session, view):
        say("Listen.")
        say_once("Type ? to hear it again, or /can't hear to look at it instead.")
        voice.speak(view.speech, view.board.alphabet.language)
        return
    say(f"Look: {sentences.spelt_out(view.to_say)}.")
    if at_terminal():
        read("Press Enter to cover it. ")
        # Empty lines scroll it away even on a dumb terminal, and a screen reader skips them.
        print("\n" * shutil.get_terminal_size().lines)
        say(f"Clue: {view.caption.clue}" if view.caption.clue else "")


def _settled(session: Session) -> View:
    session.think()
    for warning in session.take_warnings():
        output.warn(warning)
    return session.view


def _catch_up(session: Session) -> None:
    for work in session.take_background_work():
        work()


def _answer_prompt(session: Session, prompt: Prompt) -> None:
    say(prompt.text)
    is_secret = prompt.kind == "secret"
    while True:
        text = read("Secret: ", hidden=True) if is_secret else read("Letters: ")
        try:
            session.mode.check(Reply(text))
        except HangmanError as error:
            say(str(error))
        else:
            session.do(Reply(text, read("Clue, or an empty line: ") if is_secret else ""))
            return


def _answer_question(session: Session, question: str) -> None:
    """It is optional, so the input may well have ended."""
    say(question and f"{question} Type it, or an empty line.")
    with suppress(EOFError):
        while question and (answer := read("Word: ")):
            try:
                session.do(Reply(answer))
            except HangmanError as error:
                say(str(error))
            else:
                say(*session.view.panel.body)
                return


def _take_guess(session: Session, view: View) -> None:
    while True:
        line = read("Guess: " if view.takes_letters else "Write: ")
        command = re.sub("[ '’]", "", line).lower()
        if line == "?" and view.takes_letters:
            return session.do(Action.HINT)
        action = _ACTIONS.get(command)
        # A word that was never spoken cannot be one that was not heard.
        applies = action is not Action.CANNOT_HEAR or _can_speak(session, view)
        if action and action in view.actions and applies:
            return session.do(action)
        answer = line.removeprefix("!").strip()
        if any(map(str.isalpha, answer)) and answer[0] != "/" and "\ufffd" not in answer:
            if view.is_a_guess(line):
                return session.do(Guess(line))
            # A script's answer of the wrong length costs a life, as it always has.
            return session.do(Answer(answer, wrong_length_is_free=at_terminal(), fills_blanks=True))
        if line == "?" and _can_speak(session, view):
            voice.speak(view.speech, view.board.alphabet.language)
        elif command in ("/soundon", "/soundoff"):
            was_spoken = view.dictation and _can_speak(session, view)
            session.do(ChangeSetting("sound", command.removeprefix("/sound")))
            if was_spoken and command == "/soundoff":
                return session.do(Action.CANNOT_HEAR)
            if view.answer_style == "spelling":
                _present_word(session, view)
        else:
            say(f"That is not a guess, and cost nothing. {_how_to(view)}")


def _take_answer(session: Session, view: View) -> None:
    places = view.board.letter_places
    while True:
        line = read("Positions: ").lower()
        numbers = {int(number) for number in re.findall(r"[0-9]{1,9}", line)}
        wrong = [n for n in numbers if n not in places or view.board.tiles[places[n]].text]
        if line in ("undo", "u"):
            if Action.UNDO in view.actions:
                return session.do(Action.UNDO)
            say("There is no answer to take back.")
        elif line in ("no", "n", "none", "0"):
            return session.do(Action.CONFIRM_TILES)
        elif not numbers or not re.fullmatch(r"[0-9, ]+", line.replace("and", "")):
            say(_HOW_TO_ANSWER)
        elif wrong:
            say(f"Position {min(wrong)} is not one of the blanks.")
        else:
            for number in numbers:
                session.do(ToggleTile(places[number]))
            return session.do(Action.CONFIRM_TILES)


def _wants_another(session: Session) -> bool:
    if not at_terminal():
        return False
    while ending := (view := session.view).ending:
        offered = {
            "review": ending.can_review,
            "challenge": ending.challenge,
            "end": Action.END_MATCH in view.actions,
            "right": Action.I_WAS_RIGHT in view.actions,
            "undo": Action.UNDO in view.actions and session.mode.kind is RoundKind.PRACTICE,
            "edit": ending.entry_to_edit,
            "drop": Action.DROP_WORD in view.actions,
            "hear": _can_speak(session, view),
        }
        if others := [reply for reply, is_offered in offered.items() if is_offered]:
            advise = say_once if view.progress else say
            advise(f"You can also answer {' or '.join(others)}.")
        # Practice asks after every word, so there Enter is enough.
        default = "[yes] " if view.progress else ""
        question = "Finish?" if ending.ends_the_sitting else "Another round?"
        line = _reply(f"{question} (yes or no) {default}")
        if line not in others:
            return line in _YES or bool(default and not line)
        _follow_reply(session, view, line)
        if session.game:
            return True
    say(*sentences.describe_panel(session.view))
    return False


def _follow_reply(session: Session, view: View, reply: str) -> None:
    assert session.round
    assert view.ending
    if reply == "review":
        from hangman_textual.play.rounds import review_text

        say(*review_text.lines(session.review(), session.round.game))
    elif reply == "challenge":
        say("A friend can play this word with:", view.ending.challenge)
    elif reply == "end":
        session.do(Action.END_MATCH)
    elif reply == "hear":
        voice.speak(view.to_say, view.board.alphabet.language)
    elif reply == "edit" and view.ending.entry_to_edit:
        _edit_entry(session, view.ending.entry_to_edit)
    else:
        session.do(Action.DROP_WORD if reply == "drop" else _ACTIONS[f"/{reply}"])
        say(*session.view.panel.body)


def _edit_entry(session: Session, entry: Entry) -> None:
    say("An empty line keeps what is there, and - removes it.")
    texts = {"word": entry.word, "clue": entry.clue or "", "note": entry.note or ""}
    for field, current in texts.items():
        if text := read(f"{field.title()} ({current or 'none'}): "):
            texts[field] = "" if text == "-" else text
    word, clue, note = texts.values()
    try:
        session.do(EditEntry(replace(entry, word=word, clue=clue or None, note=note or None)))
        say("The entry is saved.")
    except HangmanError as error:
        say(str(error))


def _after_panel(session: Session, view: View) -> bool:
    if not at_terminal():
        return False
    if Action.UNDO in view.actions:
        say("To take back the last move, answer undo.")
    offers = (
        [Action.TAKE_OFFER, Action.PROCEED] if view.phase == "finished" else [Action.TAKE_OFFER]
    )
    for action in offers:
        if action not in view.actions:
            continue
        line = _reply(f"{view.actions[action]}? (yes or no) ")
        if line == "undo" and Action.UNDO in view.actions:
            session.do(Action.UNDO)
            return True
        if line in _YES:
            session.do(action)
            return True
    return False


def _reply(question: str) -> str:
    with suppress(EOFError):
        return read(question).lower().removeprefix("/")
    return "no"
