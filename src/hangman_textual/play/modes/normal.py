from hangman_textual.core import Game, Move, score
from hangman_textual.play.modes.base import Mode, Typed
from hangman_textual.play.rounds.challenge import Challenge, read_challenge, score_to_beat
from hangman_textual.play.rounds.feedback import count
from hangman_textual.play.rounds.typed import secret_game
from hangman_textual.play.view import Card, View
from hangman_textual.storage.records import Round


class Normal(Mode):
    name = "normal"
    title = "Normal"
    summary = "A word from the chosen list"
    refuses = ()

    def check(self, typed: Typed) -> Game:
        choices = self.context.choices
        return secret_game(typed.text, choices.rules, choices.options.lang)

    def deal(self, typed: Typed) -> Round:
        choices = self.context.choices
        if typed.text:
            return self.new_round(self.check(typed), "Typed secret")
        if code := choices.options.challenge:
            choices.change_options(challenge=None)
            return self._round_of_challenge(read_challenge(code))
        return self.round_of(*self.context.dealer.deal(self._is_at_level))

    def _round_of_challenge(self, challenge: Challenge) -> Round:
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

    def opening(self, round_: Round) -> str:
        if (theirs := score_to_beat(round_)) is None:
            return super().opening(round_)
        return f"Your friend scored {count(theirs, 'point')}. Can you beat that?"

    def show(self, view: View, round_: Round | None) -> View:
        if round_ is None:
            return view
        level = round_.choices.get("level", "") if round_.source else ""
        view = view._replace(heading=round_.title, status=level)
        if (theirs := score_to_beat(round_)) is None:
            return view
        if round_.game.over:
            verdict = _verdict(score(round_.game).points, theirs)
            view = view._replace(card=Card(body=(view.closing, verdict)))
        return view._replace(mode=round_.title, status=f"{theirs:,} to beat")


def _verdict(yours: int, theirs: int) -> str:
    if yours > theirs:
        return f"You beat your friend, {yours:,} to {theirs:,}!"
    if yours < theirs:
        return f"Your friend wins the challenge, {theirs:,} to {yours:,}."
    return f"A draw: you and your friend both scored {yours:,}."
