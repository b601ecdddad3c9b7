"""`--plain`: the game as sentences, for screen readers, dumb terminals and pipes."""

import re
import shutil
from contextlib import suppress
from dataclasses import replace

from hangman_textual import voice
from hangman_textual.cli import output, sentences
from hangman_textual.cli.lines import QuitError, at_terminal, read, say, say_once
from hangman_textual.core import HangmanError
from hangman_textual.play.modes.base import Typed
from hangman_textual.play.session import Session
from hangman_textual.play.view import Prompt, View

_HOW_TO_GUESS = "Type a letter, the whole phrase, ? for a hint, /give up or /quit."
_HOW_TO_SPELL = "Type the word, /give up or /quit."
_HOW_TO_ANSWER = "Answer with the letter's positions, such as 2 5, or no, or undo."
_YES = ("y", "yes")
_ACTIONS = {"/undo": "undo", "/show": "show_me", "/right": "i_was_right"}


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
    if at_terminal():
        say(session.outdated, "Go on with the old words, or start again with the new?")
        if _reply("Start again? (yes or no) ") in _YES:
            session.start_again()
    elif session.options.words.is_named:
        output.warn(f"{session.outdated} That lesson stays paused, and this one starts again.")
        session.start_match(session.mode.name, session.lists.request)
    else:
        output.warn(f"{session.outdated} It goes on with the old words.")


def _kept(session: Session, ending: str) -> str:
    return f"The round is kept{ending}" if session.game and session.is_saving else ""


def _step(session: Session, is_first: bool) -> bool:
    """A round or a card. False once there is nothing more to play."""
    view = _settled(session)
    if view.prompt:
        _answer_prompt(session, view.prompt)
        view = _settled(session)
    if not session.round:
        say(*sentences.describe_card(view))
        return _after_card(session, view)
    if is_first:
        _catch_up(session)
    _play_round(session, session.view, is_first)
    view = session.view
    if view.phase != "over":
        return True
    # A terminal asks first, since the last word of a sitting can still be overruled or edited.
    goes_on = session.mode.plays_through or (view.card_follows and not at_terminal())
    if goes_on or _wants_another(session):
        session.next_round()
        return True
    return False


def _play_round(session: Session, view: View, is_first: bool) -> None:
    """Returns early if the match is ended, or a move of the word before is taken back."""
    say(*sentences.describe_start(view))
    is_one_of_many = session.mode.plays_through or view.progress is not None
    if view.phase != "over" and (is_first or not is_one_of_many):
        say(_how_to(view))
    if view.phase != "over" and is_first:
        takes_back_slips = "teams" in session.mode.takes and view.takes_letters
        say(*sentences.describe_extras(view, takes_back_slips))
    first, shown_clue, status = view, None, view.status
    while view.phase != "over":
        say(view.feedback.text)
        if view.status != status:
            say(sentences.spoken(status := view.status) + ".")
        if view.clue != shown_clue:
            say(f"Clue: {(shown_clue := view.clue)}")
        say(*sentences.describe_round(view, _is_gentle(view)))
        if "i_was_right" in view.actions:
            say_once("Type /right if your answer was right after all.")
        elif "show_me" in view.actions:
            say_once("Type /show if you have forgotten it.")
        if view is first and view.is_spelling_test:
            _present_word(session, view)
        (_take_answer if view.phase == "marking" else _take_guess)(session, view)
        view = _settled(session)
        if view.round_id != first.round_id:
            return
    if _is_gentle(view):
        say(view.card.headline, view.closing, f"The word is {view.to_say}.")
        say(*sentences.describe_end(view))
    else:
        _say_result(session, status)


def _say_result(session: Session, status_before: str) -> None:
    # Someone at a terminal does not wait for the par. A script finds the result at the end.
    if not at_terminal():
        _catch_up(session)
    view = session.view
    say(view.feedback.text, view.closing)
    if view.status != status_before:
        say(sentences.spoken(view.status))
    say(*(line for line in sentences.describe_end(view) if line != view.feedback.text))
    say(view.result, f"Clue: {view.clue}" if view.clue else "")
    if view.share:
        print("", *view.share, sep="\n")
    _catch_up(session)
    if not view.par and (par := session.view.par):
        say(f"{par}.")
    _answer_question(session, view.asks)


def _is_gentle(view: View) -> bool:
    """Practice and spelling have kinder words. A script keeps those that it knows."""
    return view.progress is not None and at_terminal()


def _how_to(view: View) -> str:
    if view.phase == "marking":
        return _HOW_TO_ANSWER
    return _HOW_TO_GUESS if view.takes_letters else _HOW_TO_SPELL


def _can_speak(session: Session, view: View) -> bool:
    is_wanted = bool(view.to_say) and at_terminal() and session.settings.sound == "on"
    return is_wanted and voice.can_speak(view.board.alphabet.language)


def _present_word(session: Session, view: View) -> None:
    """By ear, or else look, cover, write. A pipe has nothing to cover."""
    if _can_speak(session, view):
        say("Listen.")
        say_once("Type ? to hear it again, or /sound off if you hear nothing.")
        voice.speak(view.to_say, view.board.alphabet.language)
        return
    say(f"Look: {sentences.spelt_out(view.to_say)}.")
    if at_terminal():
        read("Press Enter to cover it. ")
        # Empty lines scroll it away even on a dumb terminal, and a screen reader skips them.
        print("\n" * shutil.get_terminal_size().lines)
        say(f"Clue: {view.clue}" if view.clue else "")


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
            session.check(Typed(text))
        except HangmanError as error:
            say(str(error))
        else:
            session.enter(Typed(text, read("Clue, or an empty line: ") if is_secret else ""))
            return


def _answer_question(session: Session, question: str) -> None:
    """It is optional, so the input may well have ended."""
    say(question and f"{question} Type it, or an empty line.")
    with suppress(EOFError):
        while session.view.asks and (answer := read("Word: ")):
            try:
                session.tell(answer)
                say(session.view.closing)
            except HangmanError as error:
                say(str(error))


def _take_guess(session: Session, view: View) -> None:
    while True:
        line = read("Guess: " if view.takes_letters else "Write: ")
        command = line.replace(" ", "").lower()
        if line == "?" and view.takes_letters:
            return session.hint()
        if command == "/giveup":
            return session.give_up()
        if command == "/end" and view.end:
            return session.end_match()
        if (action := _ACTIONS.get(command, "")) in view.actions:
            return session.act(action)
        answer = line.removeprefix("!").strip()
        if any(map(str.isalpha, answer)) and answer[0] != "/" and "\ufffd" not in answer:
            if session.is_letter(line):
                return session.guess(line)
            # A script's answer of the wrong length costs a life, as it always has.
            return session.answer(answer) if at_terminal() else session.solve(answer)
        if line == "?" and _can_speak(session, view):
            voice.speak(view.to_say, view.board.alphabet.language)
        elif command in ("/soundon", "/soundoff"):
            session.change_setting("sound", command.removeprefix("/sound"))
            if view.is_spelling_test:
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
            if view.can_undo:
                return session.undo()
            say("There is no answer to take back.")
        elif line in ("no", "n", "none", "0"):
            return session.confirm_marks()
        elif not numbers or not re.fullmatch(r"[0-9, ]+", line.replace("and", "")):
            say(_HOW_TO_ANSWER)
        elif wrong:
            say(f"Position {min(wrong)} is not one of the blanks.")
        else:
            for number in numbers:
                session.toggle_letter(number)
            return session.confirm_marks()


def _wants_another(session: Session) -> bool:
    if not at_terminal():
        return False
    while (view := session.view).phase != "finished":
        offered = {
            "review": view.can_review,
            "challenge": view.challenge,
            "end": view.end,
            "right": "i_was_right" in view.actions,
            "edit": "edit" in view.actions,
            "drop": "drop" in view.actions,
            "hear": _can_speak(session, view),
        }
        if others := [reply for reply, is_offered in offered.items() if is_offered]:
            advise = say_once if view.progress else say
            advise(f"You can also answer {' or '.join(others)}.")
        # Practice asks after every word, so there Enter is enough.
        default = "[yes] " if view.progress else ""
        question = "Finish?" if view.card_follows else "Another round?"
        line = _reply(f"{question} (yes or no) {default}")
        if line not in others:
            return line in _YES or bool(default and not line)
        _follow_reply(session, view, line)
    say(*sentences.describe_card(session.view))
    return False


def _follow_reply(session: Session, view: View, reply: str) -> None:
    assert session.round
    if reply == "review":
        from hangman_textual.play.rounds import review_text

        say(*review_text.lines(session.review(), session.round.game))
    elif reply == "challenge":
        say("A friend can play this word with:", view.challenge)
    elif reply == "end":
        session.end_match()
    elif reply == "hear":
        voice.speak(view.to_say, view.board.alphabet.language)
    elif reply == "edit":
        _edit_entry(session)
    else:
        session.act("drop" if reply == "drop" else "i_was_right")
        say(*session.view.card.body)


def _edit_entry(session: Session) -> None:
    say("An empty line keeps what is there, and - removes it.")
    entry = session.entry
    texts = {"word": entry.word, "clue": entry.clue or "", "note": entry.note or ""}
    for field, current in texts.items():
        if text := read(f"{field.title()} ({current or 'none'}): "):
            texts[field] = "" if text == "-" else text
    word, clue, note = texts.values()
    try:
        session.act("edit", replace(entry, word=word, clue=clue or None, note=note or None))
        say("The entry is saved.")
    except HangmanError as error:
        say(str(error))


def _after_card(session: Session, view: View) -> bool:
    if not at_terminal():
        return False
    if view.can_undo:
        say("To take back the last move, answer undo.")
    choices = [(view.offer, session.take_offer)]
    if view.phase == "finished":
        choices.append((view.proceed, session.proceed))
    for label, action in choices:
        line = _reply(f"{label}? (yes or no) ") if label else ""
        if line == "undo" and view.can_undo:
            session.undo()
            return True
        if line in _YES:
            action()
            return True
    return False


def _reply(question: str) -> str:
    with suppress(EOFError):
        return read(question).lower().removeprefix("/")
    return "no"
