"""How a lesson went, by word and by player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from hangman_textual.core import Game, score
from hangman_textual.play.rounds.feedback import count, listed
from hangman_textual.storage.records import Round


class WordTally(NamedTuple):
    """`lives_lost` has every life of a round that was given up. The commonest answer is first."""

    word: str
    played: int
    won: int
    misses: int
    lives_lost: int
    wrong_answers: tuple[tuple[str, int], ...]

    @property
    def answers_typed(self) -> str:
        """Such as "wier ×3, were"."""
        return ", ".join(f"{text} ×{n}" if n > 1 else text for text, n in self.wrong_answers)

    @property
    def outcome(self) -> str:
        """Such as "lost", or "19 of 28 won, 71 misses"."""
        misses = count(self.misses, "miss", "misses")
        if self.played > 1:
            return f"{self.won} of {self.played} won, {misses}"
        if not self.won:
            return "lost"
        if self.misses:
            return misses
        return "needed a hint" if self.lives_lost else "misspelt"


class PlayerTally(NamedTuple):
    """`pupils` is the size of a served team. A report adds `rounds`, all those that were begun."""

    name: str
    score: int
    played: int
    won: int
    team: str | None = None
    pupils: int | None = None
    rounds: tuple[Round, ...] = ()

    @property
    def games(self) -> list[Game]:
        return [round_.game for round_ in self.rounds]

    @property
    def shares(self) -> int:
        """What the score is divided by, since teams may not have as many pupils or words each."""
        return self.played if self.pupils is None else self.pupils

    @property
    def standing(self) -> Fraction:
        """What teams are ranked by."""
        return Fraction(self.score, self.shares or 1)

    @property
    def mean(self) -> float:
        """`standing`, for showing."""
        return round(float(self.standing), 1)

    @property
    def per_word(self) -> float:
        return round(self.score / (self.played or 1), 1)


def result_of(game: Game) -> str:
    return game.outcome if game.over else "unfinished"


def by_word(games: Iterable[Game]) -> tuple[WordTally, ...]:
    """Hardest first: by the share of rounds lost, the lives a round cost, and the misspellings."""
    grouped: dict[str, list[Game]] = {}
    for game in games:
        grouped.setdefault(game.secret, []).append(game)
    tallies = [
        WordTally(
            word,
            len(own),
            sum(game.outcome == "won" for game in own),
            sum(game.misses for game in own),
            sum(game.board.lives_lost for game in own),
            tuple(Counter(answer for game in own for answer in game.wrong_answers).most_common()),
        )
        for word, own in grouped.items()
    ]
    tallies.sort(key=lambda t: -sum(game.has("misspelt") for game in grouped[t.word]))
    return tuple(sorted(tallies, key=lambda t: (t.won / t.played, -t.lives_lost / t.played)))


def player_tally(name: str, games: Sequence[Game], team: str | None = None) -> PlayerTally:
    points = sum(score(game).points for game in games)
    return PlayerTally(name, points, len(games), sum(g.outcome == "won" for g in games), team)


def team_tallies(teams: Sequence[str], games: Sequence[Game]) -> list[PlayerTally]:
    """Each word goes to the next team in turn."""
    return [player_tally(name, games[n :: len(teams)]) for n, name in enumerate(teams)]


def winners(players: Sequence[PlayerTally]) -> list[str]:
    best = max((player.standing for player in players), default=0)
    return [player.name for player in players if best and player.standing == best]


def is_uneven(players: Sequence[PlayerTally]) -> bool:
    return len({player.played for player in players}) > 1


def verdict(teams: Sequence[PlayerTally]) -> str:
    """Such as "Red wins!"."""
    names = winners(teams)
    if len(names) == 1:
        return f"{names[0]} wins!"
    return f"{listed(names)} share the win!" if names else "No team has scored."


def reason(teams: Sequence[PlayerTally]) -> str:
    """Why they won, with their figures and the runner-up's. Empty if no team has scored."""
    if not (names := winners(teams)):
        return ""
    ranked = sorted((team for team in teams if team.shares), key=lambda team: -team.standing)
    ranked, lead = ranked[: len(names) + 1], "Most" if len(names) == 1 else "Equal"
    if teams[0].pupils is None and not is_uneven(teams):
        return f"{lead} points: {', '.join(f'{team.name} {team.score}' for team in ranked)}."
    # One decimal place could show a narrow win as a tie.
    places = 3 if len(ranked) > len(names) and ranked[0].mean == ranked[-1].mean else 1
    sums = (
        f"{t.name} {t.score} ÷ {t.shares} = {round(float(t.standing), places):g}" for t in ranked
    )
    return f"{lead} points a {'word' if teams[0].pupils is None else 'pupil'}: {', '.join(sums)}."
