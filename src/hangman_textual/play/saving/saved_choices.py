"""What a round is saved with, so that play goes on from it as it was started."""

from pathlib import Path

from hangman_textual.core import HangmanError
from hangman_textual.play.context import Context
from hangman_textual.storage.records import Round, State
from hangman_textual.words import builtin
from hangman_textual.words.request import ListRequest

# A match keeps its rules to the end. After a single round they are the player's own again.
_FOR_A_ROUND = ("level", "lang", "new")
_FOR_A_MATCH = (*_FOR_A_ROUND, "rules", "lives")


def choices_to_save(context: Context) -> State:
    options = context.choices.options._asdict()
    saved = {name: options[name] for name in (*_FOR_A_MATCH, "art") if options[name] is not None}
    return saved | {"list": context.lists.request.saved()}


def restore_choices(context: Context, round_: Round, refused: tuple[str, ...]) -> str | None:
    """Puts its choices in force, but for the refused. Gives a warning if its list is gone."""
    saved, choices, lists = round_.choices, context.choices, context.lists
    names = _FOR_A_MATCH if round_.match else _FOR_A_ROUND
    choices.change_options(
        art=choices.options.art or saved.get("art"),
        **{name: saved.get(name) for name in names if name not in refused},
    )
    selection = ListRequest.from_saved(saved["list"]) if saved else _selection_of_version_1(round_)
    if selection and "pack" not in refused and selection != lists.request:
        try:
            lists.choose_again(selection)
        except HangmanError as error:
            return f"{error} New words come from {lists.title}."
        context.words_changed()
    return None


def _selection_of_version_1(round_: Round) -> ListRequest | None:
    """Such a round has only its source, and an English pack may have been one of the mix."""
    if not round_.source or round_.source in builtin.english_pack_names():
        return None
    if not Path(round_.source).is_absolute():
        return ListRequest(round_.source)
    language = round_.game.alphabet.language
    return ListRequest(round_.source, None, True, True, None if language == "en" else language)
