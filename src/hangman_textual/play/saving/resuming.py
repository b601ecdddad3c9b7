"""Finds the saved round to resume."""

from collections.abc import Iterable, Iterator

from hangman_textual.play.context import Context
from hangman_textual.play.modes import Mode, mode_named
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.saving.saving import is_untouched, leave
from hangman_textual.storage.records import Round


def resumable(mode: Mode) -> list[Round]:
    """Returns the saved rounds from which this mode can be resumed, the latest first.

    These are its unfinished rounds or, in a mode with matches, the last round of each unfinished
    match.
    """
    store = mode.context.store
    if isinstance(mode, MatchMode):
        matches = filter(mode.can_resume_match, reversed(store.matches(mode.name, open_only=True)))
        return [match.rounds[-1] for match in matches if match.rounds]
    return [round_ for round_ in store.open_rounds() if round_.mode == mode.name]


def resumable_at_the_start(mode: Mode) -> Iterator[Round]:
    """Yields the saved rounds that the command line may mean to resume, the likeliest first."""
    context = mode.context
    if context.choices.options.asks_for_a_new_round:
        yield from filter(mode.should_resume, resumable(mode))
        return
    # A match is resumed even if its last round is over, unless something else was played since.
    latest = context.store.latest_round()
    if latest and latest.match:
        yield latest
    yield from context.store.open_rounds()


def claim_first(context: Context, rounds: Iterable[Round]) -> tuple[Mode, Round] | None:
    """Locks the first of these rounds that can be resumed and that no other window is playing.

    Returns a new instance of its mode, and the round as it is saved now. Returns None if there is
    no such round.
    """
    for round_ in rounds:
        mode = mode_named(round_.mode)(context)
        if context.store.claim(round_.match or round_.id):
            # Another window may have played on, or finished it, before we got the lock.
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
    """Reads a round from the store again. Returns None if it can no longer be resumed.

    For a round of a match, this returns the match's last round, and gives the match to `mode`.
    """
    store = mode.context.store
    if isinstance(mode, MatchMode) and round_.match is not None:
        match = store.match(round_.match)
        mode.begun_match = match
        return match.rounds[-1] if match and match.rounds and not match.ended else None
    fresh = store.round(round_.id)
    if fresh is None or fresh.game.over or fresh.match != round_.match:
        return None
    return fresh
