"""The run: words that get harder and are worth more, until the hearts are gone."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from hangman_textual.core import Move, score
from hangman_textual.play.commands import Reply
from hangman_textual.play.modes.base import SECRET_OPTIONS, NothingToPlayError
from hangman_textual.play.modes.hearts import HeartsMatch, emoji_for
from hangman_textual.play.series.runs import best_run, multiplier
from hangman_textual.play.sources.levels import Rank
from hangman_textual.play.view import Panel, Points, WordResult
from hangman_textual.play.wording import count
from hangman_textual.storage.records import Round, State

# These three are tuned with benchmarks/run.py.
HEARTS = 20
# The first word is drawn from this fraction of the list, at its easy end.
FIRST_STEP = 0.015
# Each later word is drawn from the next slice of the list, which is this many times wider.
GROWTH = 1.2


def ladder(ranked: Sequence[Rank], random: Random) -> list[Rank]:
    """Orders the words of a run. `ranked` has them from easy to hard.

    The list is cut into slices that grow wider, and one word is drawn from each in turn. All the
    other words follow, hardest first. The first word is not a phrase, unless most of the list is
    phrases.
    """
    single_words = [place for place, rank in enumerate(ranked) if " " not in rank.word]
    is_mostly_phrases = len(single_words) < len(ranked) / 2
    openers = range(len(ranked)) if is_mostly_phrases else single_words
    if not openers:
        return []
    steps = [random.choice(openers[: _step_size(FIRST_STEP, len(openers))])]
    start, share = steps[0] + 1, FIRST_STEP * GROWTH
    while start < len(ranked):
        end = min(len(ranked), start + _step_size(share, len(ranked)))
        steps.append(random.randrange(start, end))
        start, share = end, share * GROWTH
    rest = sorted(set(range(len(ranked))).difference(steps), reverse=True)
    return [ranked[place] for place in steps + rest]


def _step_size(share: float, words: int) -> int:
    """How many words make up this share of a list. It is at least one."""
    return max(1, round(share * words))


class Run(HeartsMatch):
    """Deals ever harder words from the chosen list. The nth word's points count n times."""

    name = noun = "run"
    title = "Run"
    summary = "Harder words, one pool of hearts"
    refused_options = (*SECRET_OPTIONS, "level")

    _best: int | None = None

    def initial_state(self) -> State:
        """Fixes a new run's order of words (by a seed), its hearts and its list."""
        context = self.context
        return {
            "seed": context.dealer.random.getrandbits(32),
            "hearts": context.choices.options.lives or HEARTS,
            "paid_clue": True,
            "source": context.lists.source,
            "words": len({word for word, _ in self._words_in_play()}),
        }

    def needs_solver(self, move: Move | None) -> bool:
        """Dealing from the player's own list is slow, since its words must be rated first."""
        lists = self.context.lists
        is_own_list = bool(lists.chosen) and not lists.library.pack_for(lists.source)
        return move is None and is_own_list

    def deal(self, reply: Reply) -> Round:
        """Deals the next word that this run has not had.

        Raises NothingToPlayError if there is none.
        """
        lists, match = self.context.lists, self.match
        began_on = match.state["source"]
        if lists.source in (began_on, lists.library.present_name(began_on)):
            state = {"paid_clue": match.state["paid_clue"], "multiplier": len(match.rounds) + 1}
            played = {round_.game.secret for round_ in match.rounds}
            for word, source in self._words_to_come():
                if word not in played:
                    entry = next(entry for entry in lists.entries(source) if entry.word == word)
                    return self.round_of(source, entry, state)
        headline = "The list of this run is gone, or has changed."
        raise NothingToPlayError(Panel(headline, ("Put it back, or end the run.",)))

    def _words_to_come(self) -> Iterator[tuple[str, str]]:
        """Yields the words still to be dealt, in the run's order, each with its list's source."""
        climb = ladder(self.context.levels.ranking, Random(self.match.state["seed"]))
        ahead = ((rank.word, rank.source) for rank in climb[len(self.match.rounds) :])
        # The ranking of a long list is only a sample of it, so the whole list comes after.
        return chain(ahead, self._words_in_play())

    def _words_in_play(self) -> Iterator[tuple[str, str]]:
        """Each word that the run may deal, with its source."""
        lists = self.context.lists
        if lists.chosen:
            return ((entry.word, lists.source) for entry in lists.guessable_entries(lists.source))
        return ((rank.word, rank.source) for rank in self.context.levels.ranking)

    @property
    def total_points(self) -> int:
        return sum(map(_points_in_run, self.match.finished_rounds))

    def points(self, round_: Round, usual: Points) -> Points:
        """Multiplies the usual points by the word's multiplier, and shows the run's own total."""
        times = multiplier(round_.state)
        explanation = usual.explanation
        if explanation and times > 1:
            explanation = f"({explanation}) × {times}"
        return usual._replace(
            round=usual.round * times,
            total=self.total_points,
            clue_cost=usual.clue_cost * times,
            explanation=explanation,
        )

    def opening_sentence(self, round_: Round) -> str:
        word_number = len(self.match.rounds)
        if word_number == 1:
            return "These hearts must last. A flawless word wins one back."
        times = {2: "double", 3: "triple"}.get(word_number, f"{word_number} times over")
        return f"{super().opening_sentence(round_)} This word pays {times}."

    def status(self, round_: Round) -> str:
        parts = [f"Word {len(self.match.rounds)}", f"points ×{multiplier(round_.state)}"]
        if best := self._earlier_best():
            parts.append(f"best {best:,}")
        return " · ".join(parts)

    def closing_panel(self) -> Panel:
        """Shows the run's total beside the player's best, and what each word earned."""
        points, best = self.total_points, self._earlier_best()
        if points > best:
            record = f"A new best! It was {best:,}." if best else "Your best so far. Now beat it."
        else:
            record = f"Your best is {best:,}." if best else "Win a word to set your best."
        has_won_all = self.words_won >= self.match.state["words"]
        ending = "You beat the list" if has_won_all else "Run over"
        return Panel(
            headline=count(points, "point"),
            body=(f"{ending}: {count(self.words_won, 'word')}.", record),
            tone="good" if points > best else "note",
            banner=f"{points:,}",
            words_title="Your words",
            words=tuple(map(_word_result, self.match.finished_rounds)),
        )

    def share(self) -> tuple[str, ...]:
        """Returns the run's result as lines to send to a friend, with one emoji for each word."""
        if not self.match.games:
            return ()
        hearts = count(self.match.state["hearts"], "heart")
        return (
            f"Hangman run: {self.context.lists.title}, {hearts}",
            "".join(map(emoji_for, self.match.games)),
            f"{count(self.words_won, 'word')}, {count(self.total_points, 'point')}",
        )

    def _earlier_best(self) -> int:
        """The best total of the player's other runs."""
        if self._best is None:
            results = self.context.store.results(self.name)
            self._best = best_run(result for result in results if result.match != self.match.id)
        return self._best


def _points_in_run(round_: Round) -> int:
    """What a finished round adds to its run's total."""
    return score(round_.game).points * multiplier(round_.state)


def _word_result(round_: Round) -> WordResult:
    """A finished word's line on the closing panel."""
    game = round_.game
    if game.outcome == "lost":
        return WordResult(game.secret, "lost", "bad")
    worked = f"{score(game).points} × {multiplier(round_.state)} = {_points_in_run(round_):,}"
    return WordResult(game.secret, worked, "good")
