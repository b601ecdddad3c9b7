from hangman_textual.play.dealer import Dealer
from hangman_textual.play.modes.base import Mode, Typed
from hangman_textual.play.typed import secret_game, tidy_clue
from hangman_textual.play.view import Prompt
from hangman_textual.storage.records import Round, Score


class Duel(Mode):
    name = "duel"
    summary = "Two players, one keyboard"
    refuses = ("secret", "pack", "words", "level", "seed")

    def prompt(self, dealer: Dealer, previous: Round | None) -> Prompt:
        setter = _score_after(previous).setter
        return Prompt("secret", f"{_player(setter)}, type a secret for {_player(1 - setter)}.")

    def deal(self, dealer: Dealer, previous: Round | None, typed: Typed) -> Round:
        game = secret_game(typed.text, dealer.rules, dealer.options.lang)
        score = _score_after(previous)
        title = f"{_player(1 - score.setter)} guesses"
        round_ = dealer.new_round(self.name, game, title, clue=tidy_clue(typed.clue))
        return round_._replace(score=score)

    def status(self, dealer: Dealer, round_: Round) -> str:
        first, second = _score_after(round_).points
        return f"{_player(0)}: {first} · {_player(1)}: {second}"

    def opening(self, round_: Round) -> str:
        return f"{_player(1 - round_.score.setter)}, guess a letter."

    def closing(self, round_: Round) -> str:
        return f"A point for {_player(_winner(round_))}. Now you swap."


def _player(index: int) -> str:
    return f"Player {index + 1}"


def _winner(round_: Round) -> int:
    return 1 - round_.score.setter if round_.game.outcome == "won" else round_.score.setter


def _score_after(round_: Round | None) -> Score:
    if round_ is None or not round_.game.over:
        return round_.score if round_ else Score()
    first, second = round_.score.points
    points = (first, second + 1) if _winner(round_) else (first + 1, second)
    return Score(points, 1 - round_.score.setter)
