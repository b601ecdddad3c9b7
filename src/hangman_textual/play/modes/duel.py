"""Two players at one keyboard, who take turns to set a secret."""

from hangman_textual.core import Game
from hangman_textual.play.commands import Action, Reply
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes.base import LIST_OPTIONS, SECRET_OPTIONS
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.rounds.typed import game_for_a_friend, tidy_clue
from hangman_textual.play.view import Ending, Panel, Points, Prompt, Standing
from hangman_textual.storage.records import Match, Round, State
from hangman_textual.words.entry import Entry

_PLAYERS = ("Player 1", "Player 2")


class Duel(MatchMode):
    """Two players take turns to set a secret for each other."""

    name = noun = "duel"
    title = "Duel"
    summary = "Two players, one keyboard"
    menu_heading = "Together"
    refused_options = (*SECRET_OPTIONS, *LIST_OPTIONS, "seed")
    kind = RoundKind.OWN_WORD

    def initial_state(self) -> State:
        """The players' points at the start, and which of them sets the first secret."""
        return {"points": [0, 0], "setter": 0}

    def is_over(self, match: Match) -> bool:
        """A duel goes on until the players end it."""
        return False

    def should_resume(self, round_: Round) -> bool:
        """Resumes a duel only between its rounds, so `--mode duel` always asks for a secret."""
        return round_.game.over and super().should_resume(round_)

    def prompt(self) -> Prompt:
        setter = self._setter(len(self.match.finished_rounds))
        return Prompt("secret", f"{_PLAYERS[setter]}, type a secret for {_PLAYERS[1 - setter]}.")

    def game_from_reply(self, reply: Reply) -> Game:
        choices = self.context.choices
        return game_for_a_friend(reply.text, choices.rules, choices.options.lang)

    def deal(self, reply: Reply) -> Round:
        game = self.game_from_reply(reply)
        entry = Entry(game.secret, tidy_clue(reply.clue))
        return self.new_round(game, f"{_PLAYERS[self._guesser]} guesses", entry=entry)

    def opening_sentence(self, round_: Round) -> str:
        return f"{_PLAYERS[self._guesser]}, guess a letter."

    def actions(self, round_: Round | None) -> dict[Action, str]:
        actions = super().actions(round_)
        if round_ and round_.game.over:
            actions[Action.PROCEED] = "Next round"
        # A secret that was mistyped can be set again, until there is a guess at it.
        if round_ and (round_.game.over or not round_.game.moves):
            actions[Action.NEW_ROUND] = "New round"
        return actions

    def status(self, round_: Round) -> str:
        return " · ".join(f"{player.name}: {player.score}" for player in self.scoreboard(round_))

    def points(self, round_: Round, usual: Points) -> None:
        """Shows no points, because a duel counts the rounds won, on its scoreboard."""

    def ending(self, round_: Round) -> Ending:
        closing = f"A point for {_PLAYERS[self._winners()[-1]]}. Now you swap."
        return super().ending(round_)._replace(closing=closing)

    def scoreboard(self, round_: Round | None) -> tuple[Standing, ...]:
        """Lists the rounds that each player has won, and highlights the guesser or the winner."""
        start, winners = self.match.state["points"], self._winners()
        points = [start[player] + winners.count(player) for player in (0, 1)]
        if self.is_finished:
            active = [player for player in (0, 1) if points[player] == max(points)]
        else:
            active = [self._guesser]
        return tuple(
            Standing(name, points[player], is_active=player in active)
            for player, name in enumerate(_PLAYERS)
        )

    def closing_panel(self) -> Panel:
        """Names the winner of the duel, or says that it is a draw."""
        loser, winner = sorted(self.scoreboard(None), key=lambda standing: standing.score)
        headline = "A draw!" if winner.score == loser.score else f"{winner.name} wins the duel!"
        return Panel(headline, (f"{winner.score} to {loser.score}.",), "good")

    @property
    def _guesser(self) -> int:
        """The player, 0 or 1, who guesses in the current round or, between rounds, in the next."""
        return 1 - self._setter(len(self.match.finished_rounds))

    def _setter(self, number: int) -> int:
        """The player, 0 or 1, who sets the secret of this round. Rounds count from 0."""
        return int(self.match.state["setter"] + number) % 2

    def _winners(self) -> list[int]:
        """The player, 0 or 1, who won each finished round."""
        return [
            1 - self._setter(number) if game.outcome == "won" else self._setter(number)
            for number, game in enumerate(self.match.games)
        ]
