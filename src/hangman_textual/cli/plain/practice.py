"""Plain mode's offers when practice has nothing due: the whole list now, or another list."""

from hangman_textual.cli.lines import YES, at_terminal, say
from hangman_textual.cli.plain.questions import ask
from hangman_textual.core import HangmanError
from hangman_textual.play.commands import Action, ChooseWords
from hangman_textual.play.session import Session
from hangman_textual.words.library import Library
from hangman_textual.words.packs import english_pack_names, pack_names


def offer_other_words(session: Session) -> bool:
    """Offers more words if practice has none left to ask. Returns True if the player accepts.

    A player at a terminal who had nothing to practise is asked a question. Otherwise it only prints
    which flags to use.
    """
    view = session.view
    if view.progress is None or view.phase != "empty":
        return False
    is_asked = at_terminal() and not view.progress.total
    if Action.PRACTISE_ALL in view.actions:
        if not is_asked:
            say("To go through every word now, add --all.")
        elif ask(f"{view.actions[Action.PRACTISE_ALL]}? (yes or no) ") in YES:
            session.do(Action.PRACTISE_ALL)
            return True
    elif Action.TAKE_OFFER in view.actions and Action.CHOOSE_LIST in view.actions and not is_asked:
        say("To begin, add --new 10.")
    elif Action.CHOOSE_LIST in view.actions:
        say(_lists_to_learn(session.lists.library))
        if is_asked:
            return _choose_list(session)
        say("To begin, add --pack NAME --new 10.")
    return False


def _lists_to_learn(library: Library) -> str:
    """A sentence that names the player's own lists, and the packs that teach a language."""
    english = english_pack_names()
    languages = [name for name in pack_names() if name not in english]
    names = ", ".join([*library.own_names(), *languages])
    return f'You could learn {names}, or any other list that "hangman words list" shows.'


def _choose_list(session: Session) -> bool:
    """Asks for a list's name until one can be put in play. False if the player gives none."""
    while (name := ask("Which list? (or an empty line) ")) not in ("", "no"):
        try:
            session.do(ChooseWords(name))
        except HangmanError as error:
            say(str(error))
        else:
            return True
    return False
