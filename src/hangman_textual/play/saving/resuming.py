"""Finding the saved round that play goes on from."""

from collections.abc import Iterable, Iterator

from hangman_textual.play.context import Context
from hangman_textual.play.modes import Mode, mode_named
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.saving.saving import is_untouched, leave
from hangman_textual.storage.records import Round


def waiting(mode: Mode) -> list[Round]:
    """The mode's open rounds, or the last round of each of its open matches: the latest first."""
    store = mode.context.store
    if isinstance(mode, MatchMode):
        matches = filter(mode.is_wanted, reversed(store.matches(mode.name, open_only=True)))
        return [match.rounds[-1] for match in matches if match.rounds]
    return [round_ for round_ in store.open_rounds() if round_.mode == mode.name]


def waiting_at_the_start(mode: Mode) -> Iterator[Round]:
    """The saved rounds that the command line could mean to resume, the likeliest first."""
    context = mode.context
    if context.choices.options.asks_for_a_new_round:
        yield from filter(mode.goes_on_from, waiting(mode))
        return
    # A match waits between its rounds too, unless something else was played since.
    latest = context.store.latest_round()
    if latest and latest.match:
        yield latest
    yield from context.store.open_rounds()


def claim_first(context: Context, rounds: Iterable[Round]) -> tuple[Mode, Round] | None:
    """Claim the first of these rounds that is still waiting and that no other copy is playing.

    Gives a new instance of its mode, and the round as it is saved now. None if there is none.
    """
    for round_ in rounds:
        mode = mode_named(round_.mode)(context)
        if context.store.claim(round_.match or round_.id):
            # The copy that had it until now may have played on, or finished it.
            fresh = _read_again(mode, round_)
            if fresh:
                return mode, fresh
    context.store.release()
    return None


def forget_untouched(context: Context) -> None:
    """Delete the abandoned rounds that have no move in them, so that they do not pile up."""
    for round_ in filter(is_untouched, context.store.open_rounds()):
        if claimed := claim_first(context, [round_]):
            leave(*claimed)


def _read_again(mode: Mode, round_: Round) -> Round | None:
    """The round as it is saved now, or None if it has been finished.

    For a round of a match, this gives the match's last round, and hands the match to `mode`.
    """
    store = mode.context.store
    if isinstance(mode, MatchMode) and round_.match is not None:
        match = store.match(round_.match)
        mode.begun = match
        return match.rounds[-1] if match and match.rounds and not match.ended else None
    fresh = store.round(round_.id)
    if fresh is None or fresh.game.over or fresh.match != round_.match:
        return None
    return fresh
