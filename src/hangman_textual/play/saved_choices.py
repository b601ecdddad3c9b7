"""The options and the list that are saved with a round, and restored when it is resumed."""

from hangman_textual.core import HangmanError
from hangman_textual.play.context import Context
from hangman_textual.storage.records import Round, State
from hangman_textual.words.request import ListRequest

# Rules and lives are restored only for a match, which must keep them to its end. The round after a
# single round uses the player's current ones.
_RESTORED_FOR_A_ROUND = ("level", "lang")
_RESTORED_FOR_A_MATCH = (*_RESTORED_FOR_A_ROUND, "rules", "lives")


def choices_to_save(context: Context) -> State:
    """Gives the list in play and the options that are set, to save with a round or a match."""
    options = context.choices.options._asdict()
    names = (*_RESTORED_FOR_A_MATCH, "art")
    saved = {name: options[name] for name in names if options[name] is not None}
    return saved | {"list": context.lists.request.saved()}


def restore_choices(context: Context, round_: Round, refused: tuple[str, ...]) -> str | None:
    """Restores the options and the list that a round was saved with.

    `refused` names the options that do not apply in the round's mode. They are left as they are.
    Returns a warning if the list can no longer be read, and otherwise None.
    """
    saved, choices, lists = round_.choices, context.choices, context.lists
    names = _RESTORED_FOR_A_MATCH if round_.match else _RESTORED_FOR_A_ROUND
    choices.change_options(
        art=choices.options.art or saved.get("art"),
        **{name: saved.get(name) for name in names if name not in refused},
    )
    request = ListRequest.from_saved(saved["list"])
    if "pack" not in refused and request != lists.request:
        try:
            lists.choose_again(request)
        except HangmanError as error:
            return f"{error} New words come from {lists.title}."
        context.words_changed()
    return None
