"""The base class of the run and the daily, whose words share one pool of hearts (lives)."""

from hangman_textual.core import Game, Rules
from hangman_textual.core.scoring import is_flawless
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.view import Drawing, Ending
from hangman_textual.play.wording import count
from hangman_textual.storage.records import Match, Round


class HeartsMatch(MatchMode):
    """A match in which the hearts left after one word are the lives of the next.

    A flawless word wins a heart back, and a lost word ends the match. The match's `state` has the
    `hearts` that it begins with, and the most `words` that it can have.
    """

    def is_over(self, match: Match) -> bool:
        games = match.games
        return any(game.outcome == "lost" for game in games) or len(games) >= match.state["words"]

    @property
    def hearts(self) -> int:
        """The hearts that the finished words have left for the next one."""
        games, most = self.match.games, self.match.state["hearts"]
        if not games:
            return int(most)
        if games[-1].outcome == "lost":
            return 0
        won_back = 1 if is_flawless(games[-1]) else 0
        return int(min(most, games[-1].lives_left + won_back))

    @property
    def words_won(self) -> int:
        return [game.outcome for game in self.match.games].count("won")

    def rules(self, game: Game) -> Rules:
        return super().rules(game)._replace(lives=self.hearts)

    def drawing(self, round_: Round | None) -> Drawing:
        """Continues the picture of the earlier rounds, so that it grows over the whole match."""
        spent = self.match.state["hearts"] - round_.game.rules.lives if round_ else 0
        return Drawing(self.context.choices.settings.art, lives_spent=spent)

    def ending(self, round_: Round) -> Ending:
        return super().ending(round_)._replace(remarks=(self.remark_on_hearts(round_.game),))

    def remark_on_hearts(self, game: Game) -> str:
        """Says how many hearts are left after this finished game, or that the match is over."""
        if game.outcome == "lost":
            return "Your hearts are gone."
        if self.is_finished:
            return "That was the last word."
        if self.hearts > game.lives_left:
            return f"A heart comes back: you have {self.hearts}."
        return f"{count(self.hearts, 'heart')} for the next word."


def emoji_for(game: Game) -> str:
    """Returns one emoji for how a finished word went, for the text that players share."""
    if game.outcome == "lost":
        return "❌"
    return "⭐" if is_flawless(game) else "✅"
