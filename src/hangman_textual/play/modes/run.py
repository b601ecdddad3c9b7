from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from hangman_textual.core import Game, Move, Rules, score
from hangman_textual.core.scoring import is_flawless
from hangman_textual.play.commands import Reply
from hangman_textual.play.modes.base import TYPED_WORDS, NothingToPlayError
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.progress.statistics import best_run
from hangman_textual.play.rounds.feedback import count
from hangman_textual.play.sources.levels import Rank
from hangman_textual.play.view import (
    Drawing,
    Ending,
    Panel,
    WordResult,
)
from hangman_textual.storage.records import Match, Round, State

# Tuned with benchmarks/run.py. The first word comes from this easiest share of the list, and each
# later one from the next share, which is wider by GROWTH.
HEARTS = 20
FIRST_STEP = 0.015
GROWTH = 1.2


def ladder(ranked: Sequence[Rank], dice: Random) -> list[Rank]:
    """Every word: a climb from the easiest to the hardest, and then the rest, hardest first."""
    steps, start, share = [], 0, FIRST_STEP
    while start < len(ranked):
        end = min(len(ranked), start + max(1, round(share * len(ranked))))
        steps.append(dice.randrange(start, end))
        start, share = end, share * GROWTH
    rest = sorted(set(range(len(ranked))).difference(steps), reverse=True)
    return [ranked[place] for place in steps + rest]


def hearts_after(game: Game, most: int) -> int:
    if game.outcome == "lost":
        return 0
    return min(most, game.lives_left + 1) if is_flawless(game) else game.lives_left


class Run(MatchMode):
    """The hearts that are left are the lives of the next round."""

    name = noun = "run"
    title = "Run"
    summary = "Harder words, one pool of hearts"
    refuses = (*TYPED_WORDS, "level")

    _best: int | None = None

    def setup(self) -> State:
        context = self.context
        return {
            "seed": context.dealer.random.getrandbits(32),
            "hearts": context.choices.options.lives or HEARTS,
            "paid_clue": True,
            "source": context.lists.source,
            "words": len({word for word, _ in self._words_in_play()}),
        }

    def is_over(self, match: Match) -> bool:
        finished = match.finished_rounds
        lost = any(round_.game.outcome == "lost" for round_ in finished)
        return lost or len(finished) >= match.state["words"]

    def needs_solver(self, move: Move | None) -> bool:
        lists = self.context.lists
        return bool(move is None and lists.chosen and not lists.library.pack_for(lists.source))

    def deal(self, reply: Reply) -> Round:
        lists, match = self.context.lists, self.match
        if lists.source == match.state["source"]:
            state = {"paid_clue": match.state["paid_clue"]}
            played = {round_.game.secret for round_ in match.rounds}
            climb = ladder(self.context.levels.ranking, Random(match.state["seed"]))
            # The ranking of a long list is only a sample of it.
            order = chain(((rank.word, rank.source) for rank in climb), self._words_in_play())
            for word, source in order:
                if word not in played:
                    entry = next(entry for entry in lists.entries(source) if entry.word == word)
                    return self.round_of(source, entry, state)
        raise NothingToPlayError(
            Panel(
                "The list of this run is gone, or has changed.", ("Put it back, or end the run.",)
            )
        )

    def _words_in_play(self) -> Iterator[tuple[str, str]]:
        lists = self.context.lists
        if lists.chosen:
            return ((entry.word, lists.source) for entry in lists.guessable_entries(lists.source))
        return ((rank.word, rank.source) for rank in self.context.levels.ranking)

    def rules(self, game: Game) -> Rules:
        finished, most = self.match.finished_rounds, self.match.state["hearts"]
        hearts = hearts_after(finished[-1].game, most) if finished else most
        return self.context.choices.rules._replace(lives=hearts)

    def opening(self, round_: Round) -> str:
        if len(self.match.rounds) == 1:
            return "These hearts must last. A flawless word wins one back."
        return super().opening(round_)

    def status(self, round_: Round) -> str:
        status, best = f"Word {len(self.match.rounds)}", self._earlier_best()
        return f"{status} · best {best:,}" if best else status

    def drawing(self, round_: Round | None) -> Drawing:
        spent = self.match.state["hearts"] - round_.game.rules.lives if round_ else 0
        return Drawing(self.context.choices.settings.art, lives_spent=spent)

    def ending(self, round_: Round) -> Ending:
        return super().ending(round_)._replace(remarks=(self._news(round_.game),))

    def _news(self, game: Game) -> str:
        hearts = hearts_after(game, self.match.state["hearts"])
        if self.is_finished:
            return "That was the last word." if hearts else "Your hearts are gone."
        if hearts > game.lives_left:
            return f"A heart comes back: you have {hearts}."
        return f"{count(hearts, 'heart')} for the next word."

    def closing_panel(self) -> Panel:
        games = self.match.games
        won = [game.outcome for game in games].count("won")
        points, best = self.total_points, self._earlier_best()
        if points > best:
            record = f"A new best! It was {best:,}." if best else "Your best so far. Now beat it."
        else:
            record = f"Your best is {best:,}." if best else "Win a word to set your best."
        ending = "You beat the list" if won >= self.match.state["words"] else "Run over"
        lines = (
            WordResult(game.secret, f"+{score(game).points}", "good")
            if game.outcome == "won"
            else WordResult(game.secret, "lost", "bad")
            for game in games
        )
        return Panel(
            count(points, "point"),
            (f"{ending}: {count(won, 'word')}.", record),
            "good" if points > best else "note",
            "Your words",
            tuple(lines),
        )

    def _earlier_best(self) -> int:
        if self._best is None:
            results = self.context.store.results(self.name)
            self._best = best_run(result for result in results if result.match != self.match.id)
        return self._best
