from hangman_textual.play.dealer import Dealer
from hangman_textual.play.modes.base import Mode, Typed
from hangman_textual.play.typed import secret_game
from hangman_textual.storage.records import Round


class Normal(Mode):
    name = "normal"
    summary = "A word from the chosen list"

    def deal(self, dealer: Dealer, previous: Round | None, typed: Typed) -> Round:
        if typed.text:
            game = secret_game(typed.text, dealer.rules, dealer.options.lang)
            return dealer.new_round(self.name, game, "Typed secret")
        return dealer.round_of(self.name, *dealer.draw())

    def thinks_to_deal(self, dealer: Dealer) -> bool:
        return dealer.options.level is not None

    def heading(self, round_: Round) -> str:
        return round_.title

    def status(self, dealer: Dealer, round_: Round) -> str:
        return (round_.source and dealer.options.level) or ""
