"""A lesson's figures, by word and by player, and which team they make the winner."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from hangman_textual.core import Game, score
from hangman_textual.core.marks import mark_of
from hangman_textual.play.wording import listed


class WordTally(NamedTuple):
    """How one word went, over all its finished rounds."""

    word: str
    # The number of rounds with each mark. "Shaky" means won without really knowing the word.
    right: int
    shaky: int
    wrong: int
    misses: int
    # Giving up counts as losing every life.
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
    # The number of pupils in a served team, which is ranked by its points for each pupil. None for
    # anyone who is ranked by their points for each word.
    pupils: int | None = None

    @property
    def divisor(self) -> int:
        """The number of pupils or words that the score is divided by, to compare teams."""
        return self.played if self.pupils is None else self.pupils

    @property
    def exact_average(self) -> Fraction:
        """The average points for each pupil, or for each word. Teams are ranked by it."""
        return Fraction(self.score, self.divisor or 1)

    @property
    def average(self) -> float:
        """`exact_average`, to one decimal place."""
        return round(float(self.exact_average), 1)

    @property
    def points_a_word(self) -> float:
        """The average points for each word, to one decimal place."""
        return round(self.score / (self.played or 1), 1)


def word_tallies(games: Iterable[Game]) -> tuple[WordTally, ...]:
    """Returns a tally for each different word among these finished games, the hardest first."""
    by_word: dict[str, list[Game]] = defaultdict(list)
    for game in games:
        by_word[game.secret].append(game)
    return tuple(
        sorted((_word_tally(word, own) for word, own in by_word.items()), key=_hardest_first)
    )


def _word_tally(word: str, games: Sequence[Game]) -> WordTally:
    """Adds up the marks, misses and wrong answers of one word's finished games."""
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


def _hardest_first(tally: WordTally) -> tuple[float, ...]:
    """A sort key that puts first the words that were lost most often.

    Ties go to the word that cost most lives, and then to the one that was most often shaky.
    """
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
    """Whether these players or teams finished different numbers of words."""
    return len({tally.played for tally in tallies}) > 1


def verdict(teams: Sequence[Tally]) -> str:
    """The sentence that names the winner, such as "Red wins!"."""
    names = winners(teams)
    if len(names) == 1:
        return f"{names[0]} wins!"
    return f"{listed(names)} share the win!" if names else "No team has scored."


def reason(teams: Sequence[Tally]) -> str:
    """Explains the result with the figures of the winners and of the runner-up.

    For example: "Most points: Red 300, Blue 250." Returns "" if no team has scored.
    """
    winner_count = len(winners(teams))
    if not winner_count:
        return ""
    ranked = sorted((team for team in teams if team.divisor), key=lambda team: -team.exact_average)
    shown = ranked[: winner_count + 1]
    lead = "Most" if winner_count == 1 else "Equal"
    unit = "word" if teams[0].pupils is None else "pupil"
    if unit == "word" and not is_uneven(teams):
        totals = ", ".join(f"{team.name} {team.score}" for team in shown)
        return f"{lead} points: {totals}."
    # One decimal place could show a narrow win as a tie.
    is_narrow = len(shown) > winner_count and shown[0].average == shown[-1].average
    decimals = 3 if is_narrow else 1
    sums = []
    for team in shown:
        average = round(float(team.exact_average), decimals)
        sums.append(f"{team.name} {team.score} ÷ {team.divisor} = {average:g}")
    return f"{lead} points a {unit}: {', '.join(sums)}."
