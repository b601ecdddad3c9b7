"""A lesson's figures, by word and by player, and which team they make the winner."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from hangman_textual.core import Game, score
from hangman_textual.core.marks import mark_of
from hangman_textual.play.wording import listed


class WordTally(NamedTuple):
    """How one spelling went, over all its finished rounds."""

    word: str
    right: int
    shaky: int
    wrong: int
    misses: int
    # A round that was given up lost all its lives.
    lives_lost: int
    # Each answer with how often it was typed, the commonest first.
    wrong_answers: tuple[tuple[str, int], ...]

    @property
    def won(self) -> int:
        return self.right + self.shaky

    @property
    def played(self) -> int:
        return self.won + self.wrong

    @property
    def answers_typed(self) -> str:
        """The wrong answers in one line, such as "wier ×3, were"."""
        return ", ".join(f"{text} ×{n}" if n > 1 else text for text, n in self.wrong_answers)


class Tally(NamedTuple):
    """The figures of one pupil or team, over their finished rounds."""

    name: str
    score: int
    played: int
    won: int
    # The size of a team that is ranked by points a pupil. None if it is ranked by points a word.
    pupils: int | None = None

    @property
    def divisor(self) -> int:
        """What the score is divided by, since teams may not have as many pupils or words each."""
        return self.played if self.pupils is None else self.pupils

    @property
    def exact_average(self) -> Fraction:
        """The points a pupil, or a word, by which teams are ranked."""
        return Fraction(self.score, self.divisor or 1)

    @property
    def average(self) -> float:
        """`exact_average`, to one decimal place."""
        return round(float(self.exact_average), 1)

    @property
    def points_a_word(self) -> float:
        return round(self.score / (self.played or 1), 1)


def word_tallies(games: Iterable[Game]) -> tuple[WordTally, ...]:
    """A tally for each spelling among these finished games, the hardest first."""
    by_word: dict[str, list[Game]] = defaultdict(list)
    for game in games:
        by_word[game.secret].append(game)
    return tuple(sorted((_word_tally(word, own) for word, own in by_word.items()), key=_ease))


def _word_tally(word: str, games: Sequence[Game]) -> WordTally:
    marks = Counter(map(mark_of, games))
    answers = Counter(answer for game in games for answer in game.wrong_answers)
    return WordTally(
        word=word,
        right=marks["right"],
        shaky=marks["shaky"],
        wrong=marks["wrong"],
        misses=sum(game.misses for game in games),
        lives_lost=sum(game.board.lives_lost for game in games),
        wrong_answers=tuple(answers.most_common()),
    )


def _ease(tally: WordTally) -> tuple[float, ...]:
    """The hardest word was lost most often, then cost most lives, then was most often shaky."""
    played = tally.played
    return tally.won / played, -tally.lives_lost / played, -tally.shaky / played


def tally_of(name: str, games: Sequence[Game]) -> Tally:
    """The figures of one player's finished games."""
    return Tally(
        name=name,
        score=sum(score(game).points for game in games),
        played=len(games),
        won=sum(game.outcome == "won" for game in games),
    )


def teams_taking_turns(teams: Sequence[str], games: Sequence[Game]) -> list[Tally]:
    """The figures of teams on the projector, where each word goes to the next team in turn."""
    return [tally_of(name, games[turn :: len(teams)]) for turn, name in enumerate(teams)]


def team_of_pupils(name: str, pupils: Sequence[Tally]) -> Tally:
    """The figures of a served team, which are the sums of its pupils'."""
    return Tally(
        name=name,
        score=sum(pupil.score for pupil in pupils),
        played=sum(pupil.played for pupil in pupils),
        won=sum(pupil.won for pupil in pupils),
        pupils=len(pupils),
    )


def winners(teams: Sequence[Tally]) -> list[str]:
    """The names of the teams with the highest average, or none if no team has scored."""
    best = max((team.exact_average for team in teams), default=0)
    return [team.name for team in teams if best and team.exact_average == best]


def is_uneven(tallies: Sequence[Tally]) -> bool:
    """Whether they finished different numbers of words."""
    return len({tally.played for tally in tallies}) > 1


def verdict(teams: Sequence[Tally]) -> str:
    """The sentence that names the winner, such as "Red wins!"."""
    names = winners(teams)
    if len(names) == 1:
        return f"{names[0]} wins!"
    return f"{listed(names)} share the win!" if names else "No team has scored."


def reason(teams: Sequence[Tally]) -> str:
    """Why the winners won, with their figures and the runner-up's. Empty if no team has scored."""
    winner_count = len(winners(teams))
    if not winner_count:
        return ""
    ranked = sorted((team for team in teams if team.divisor), key=lambda t: -t.exact_average)
    shown = ranked[: winner_count + 1]
    lead = "Most" if winner_count == 1 else "Equal"
    unit = "word" if teams[0].pupils is None else "pupil"
    if unit == "word" and not is_uneven(teams):
        return f"{lead} points: {', '.join(f'{team.name} {team.score}' for team in shown)}."
    # One decimal place could show a narrow win as a tie.
    is_narrow = len(shown) > winner_count and shown[0].average == shown[-1].average
    sums = []
    for team in shown:
        average = round(float(team.exact_average), 3 if is_narrow else 1)
        sums.append(f"{team.name} {team.score} ÷ {team.divisor} = {average:g}")
    return f"{lead} points a {unit}: {', '.join(sums)}."
