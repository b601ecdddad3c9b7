"""Saves a round with its match, and locks ("claims") them so that no other window plays them."""

from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import Mode
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.storage.records import Round


def save(mode: Mode, round_: Round, overrules: bool = False) -> Round:
    """Locks and saves a round, with the mode's match if it has one. Returns the round as saved.

    In a match, any round that was dealt after this one is deleted. That happens when a move is
    taken back. `overrules` lets the round replace one that is already in the statistics.
    """
    store = mode.context.store
    if not isinstance(mode, MatchMode):
        store.claim(round_.id)
        store.save(round_, overrules=overrules)
        return round_
    match = mode.match
    round_ = round_._replace(match=match.id)
    ids = [each.id for each in match.rounds]
    place = ids.index(round_.id) if round_.id in ids else len(ids)
    for later in match.rounds[place + 1 :]:
        store.discard(later)
    match = match._replace(rounds=(*match.rounds[:place], round_))
    mode.begun_match = match._replace(ended=mode.is_over(match))
    # A pupil's match needs no lock, because the teacher has locked the whole class.
    if match.parent is None:
        store.claim(match.id)
    store.save(round_, mode.begun_match)
    return round_


def discard(mode: Mode, round_: Round) -> None:
    """Delete an unfinished round from the store, and from the mode's match if it has one."""
    mode.context.store.discard(round_)
    if isinstance(mode, MatchMode):
        rounds = tuple(each for each in mode.match.rounds if each.id != round_.id)
        mode.begun_match = mode.match._replace(rounds=rounds)


def end_match(mode: MatchMode) -> None:
    """Ends the mode's match now, or deletes it if it would have no round.

    An unfinished last round is deleted. A lesson keeps it for the report if it has a move.
    """
    last = mode.match.rounds[-1]
    belongs_in_report = mode.kind is RoundKind.LESSON and last.game.moves
    if not last.game.over and not belongs_in_report:
        discard(mode, last)
    match = mode.match._replace(ended=True)
    mode.begun_match = match
    if match.rounds:
        mode.context.store.save_match(match)
    else:
        mode.context.store.delete_match(match.id)


def leave(mode: Mode, round_: Round | None) -> None:
    """Unlocks the round or match in play, so that it can be resumed later.

    If the player has made no move in it, it is deleted instead.
    """
    store = mode.context.store
    if isinstance(mode, MatchMode):
        _delete_match_if_untouched(mode)
    elif round_ and is_untouched(round_):
        store.discard(round_)
    store.release()


def _delete_match_if_untouched(mode: MatchMode) -> None:
    """Deletes the mode's match if it has rounds, and none of them has a move."""
    store, match = mode.context.store, mode.begun_match
    if not (match and match.rounds and all(map(is_untouched, match.rounds))):
        return
    if mode.reuses_match_ids:
        # The store never again saves under the id of a deleted match, so only the rounds go.
        for round_ in match.rounds:
            store.discard(round_)
    else:
        store.delete_match(match.id)


def is_untouched(round_: Round) -> bool:
    """Whether deleting the round would lose nothing: it is from a list, and has no move."""
    return bool(round_.source) and not round_.game.moves
