"""Saving a round with its match, and holding the lock that keeps other copies off them."""

from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import Mode
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.storage.records import Round


def save(mode: Mode, round_: Round, overrules: bool = False) -> Round:
    """Claim and save a round, with the mode's match if it has one. Gives the round as saved.

    In a match, any round that was dealt after this one is dropped, as when a move is taken back.
    `overrules` lets it replace a round that is in the statistics already.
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
    mode.begun = match._replace(ended=mode.is_over(match))
    # A pupil's match needs no claim, since the teacher has claimed the class.
    if match.parent is None:
        store.claim(match.id)
    store.save(round_, mode.begun)
    return round_


def discard(mode: Mode, round_: Round) -> None:
    """Delete an unfinished round from the store, and from the mode's match if it has one."""
    mode.context.store.discard(round_)
    if isinstance(mode, MatchMode):
        rounds = tuple(each for each in mode.match.rounds if each.id != round_.id)
        mode.begun = mode.match._replace(rounds=rounds)


def end_match(mode: MatchMode) -> None:
    """End the mode's match now, or delete it if that leaves it with no round.

    An unfinished last round is dropped, unless it is a lesson's and has a move to report.
    """
    last = mode.match.rounds[-1]
    is_reported = mode.kind is RoundKind.LESSON and last.game.moves
    if not last.game.over and not is_reported:
        discard(mode, last)
    match = mode.match._replace(ended=True)
    mode.begun = match
    if match.rounds:
        mode.context.store.save_match(match)
    else:
        mode.context.store.delete_match(match.id)


def leave(mode: Mode, round_: Round | None) -> None:
    """Release the claim on the round or match in play, which waits to be resumed.

    It is deleted instead if the player has put nothing into it.
    """
    store = mode.context.store
    if isinstance(mode, MatchMode):
        if mode.begun and mode.begun.rounds and all(map(is_untouched, mode.begun.rounds)):
            store.delete_match(mode.begun.id)
    elif round_ and is_untouched(round_):
        store.discard(round_)
    store.release()


def is_untouched(round_: Round) -> bool:
    """Whether forgetting the round loses nothing: it is from a list, and has no move."""
    return bool(round_.source) and not round_.game.moves
