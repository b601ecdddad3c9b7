"""The usual game: one word after another, or a secret or a challenge from the command line."""

from hangman_textual.core import Move, score, text
from hangman_textual.play.commands import Reply
from hangman_textual.play.modes.base import Mode
from hangman_textual.play.rounds.challenge import Challenge, read_challenge, score_to_beat
from hangman_textual.play.rounds.typed import secret_game
from hangman_textual.play.view import Ending, Header, Points
from hangman_textual.play.wording import count
from hangman_textual.storage.records import Round


class Normal(Mode):
    """Deals from the chosen list, at the chosen level, for as long as the player likes."""

    name = "normal"
    title = "Normal"
    summary = "A word from the chosen list"
    refused_options = ()

    def deal(self, reply: Reply) -> Round:
        """Deals a word from the list.

        A secret or a challenge on the command line comes first, once.
        """
        choices = self.context.choices
        if (secret := choices.options.secret) is not None:
            choices.change_options(secret=None)
            game = secret_game(secret, choices.rules, choices.options.lang)
            return self.new_round(game, "Typed secret")
        if code := choices.options.challenge:
            choices.change_options(challenge=None)
            return self._round_of_challenge(read_challenge(code))
        return self.round_of(*self.context.dealer.deal(self._is_at_level))

    def _round_of_challenge(self, challenge: Challenge) -> Round:
        """Makes a round on a friend's word, with their score to beat if the challenge has one."""
        game = challenge.game(self.context.choices.rules)
        terms = {
            "to_beat": challenge.points,
            "paid_clue": challenge.paid_clue,
            "pack": challenge.pack,
        }
        return self.new_round(game, "Challenge")._replace(
            game=game,
            clue=challenge.clue or None,
            group=challenge.category or None,
            state=terms if challenge.rules else {},
        )

    def _is_at_level(self, source: str, word: str) -> bool:
        level = self.context.choices.options.level
        return level is None or self.context.levels.level(source, word) == level

    def needs_solver(self, move: Move | None) -> bool:
        return move is None and self.context.choices.options.level is not None

    def opening_sentence(self, round_: Round) -> str:
        if (friends_score := score_to_beat(round_)) is None:
            return super().opening_sentence(round_)
        return f"Your friend scored {count(friends_score, 'point')}. Can you beat that?"

    def header(self, round_: Round | None) -> Header:
        """Shows the score to beat in a challenge, and otherwise any level that was chosen."""
        if round_ is None:
            return super().header(round_)
        if (friends_score := score_to_beat(round_)) is not None:
            return Header(
                mode=round_.title, status=f"{friends_score:,} to beat", title=round_.title
            )
        level = round_.choices.get("level", "") if round_.source else ""
        return Header(mode=self.title, status=level, title=round_.title)

    def points(self, round_: Round, usual: Points) -> Points | None:
        """Shows no points for a secret that has no letter to guess."""
        return usual if round_.game.board.letter_places else None

    def ending(self, round_: Round) -> Ending:
        """Gives the usual ending. After a challenge, it also says who won that."""
        if not round_.game.board.letter_places:
            result = text.result_line(round_.game)
            return Ending(result, player_won=True, closing="There was no letter to guess.")
        ending = super().ending(round_)
        if (friends_score := score_to_beat(round_)) is None:
            return ending
        return ending._replace(remarks=(_verdict(score(round_.game).points, friends_score),))


def _verdict(own_score: int, friends_score: int) -> str:
    """Who won a challenge, given the player's points and their friend's."""
    if own_score > friends_score:
        return f"You beat your friend, {own_score:,} to {friends_score:,}!"
    if own_score < friends_score:
        return f"Your friend wins the challenge, {friends_score:,} to {own_score:,}."
    return f"A draw: you and your friend both scored {own_score:,}."
