"""The one game loop, shared by the app and plain mode.

Every method is quick. One that needs the solver leaves the work in `thought`, and the interface
calls `think()`, in a worker if it has one, before it calls anything else.
"""

from collections.abc import Callable

from hangman_textual.core import Game, Move
from hangman_textual.play import feedback
from hangman_textual.play.dealer import Dealer, NothingToPlayError
from hangman_textual.play.modes import MODES, reverse
from hangman_textual.play.modes.base import Typed
from hangman_textual.play.options import Settings
from hangman_textual.play.view import Feedback, Phase, Prompt, Question, View
from hangman_textual.storage.records import Round


class Session:
    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.mode = MODES[dealer.options.mode or "normal"]
        self.round: Round | None = None
        self.thought: Callable[[], None] | None = None
        self.warnings: list[str] = []
        self.last_share: tuple[str, ...] = ()
        self._last_rounds: dict[str, Round] = {}
        self._prompt: Prompt | None = None
        self._question: Question | None = None
        self._feedback = Feedback()
        self._status = ""

    @property
    def settings(self) -> Settings:
        return self.dealer.settings

    @property
    def game(self) -> Game | None:
        """The game, while it is on."""
        return self.round.game if self.round and not self.round.game.over else None

    @property
    def _previous(self) -> Round | None:
        return self._last_rounds.get(self.mode.name)

    @property
    def leaving_loses(self) -> bool:
        """A round with a move in it is given up by leaving it, so a streak cannot be rescued."""
        is_exempt = self.mode.next_mode or self.mode.computer_guesses
        return bool(self.game and self.game.moves and not is_exempt)

    def think(self) -> None:
        while thought := self.thought:
            self.thought = None
            thought()

    def take_warnings(self) -> list[str]:
        warnings, self.warnings = self.warnings + self.dealer.store.take_warnings(), []
        return warnings

    # Starting rounds

    def start(self) -> None:
        options, store = self.dealer.options, self.dealer.store
        if not options.asks_for_a_new_round and (saved := store.resume()):
            self._begin(saved, resumed=True)
            return
        store.discard_untouched()
        if options.secret is None:
            self._deal()
        else:
            self.enter(Typed(options.secret))

    def next_round(self) -> None:
        if self.mode.next_mode:
            self.switch_mode(self.mode.next_mode)
            return
        if self.leaving_loses:
            self.give_up()
        elif self.round:
            self.dealer.store.discard(self.round)
        self._deal()

    def switch_mode(self, name: str) -> None:
        """The round in play waits, and the chosen mode's unfinished round goes on."""
        self._leave()
        self.mode = MODES[name]
        saved = None if self.mode.next_mode else self.dealer.store.resume(name)
        if saved:
            self._begin(saved, resumed=True)
        else:
            self._deal()

    def choose_pack(self, name: str) -> None:
        """Raises HangmanError, and changes nothing, if the list cannot be read."""
        dealer, before = self.dealer, self.dealer.shelf.chosen
        dealer.shelf.choose_pack(name)
        self.change_setting("pack", dealer.shelf.source)
        dealer.options = dealer.options._replace(pack=dealer.shelf.source, words=None, lang=None)
        if dealer.shelf.chosen != before:
            dealer.forget_lists()
        elif self._is_playing_the_chosen_words():
            return
        self._deal_anew(changed="pack")

    def choose_level(self, level: str | None) -> None:
        if level != self.dealer.options.level:
            self.dealer.options = self.dealer.options._replace(level=level)
            self._deal_anew(changed="level")

    def change_setting(self, name: str, value: str) -> None:
        self.dealer.settings = self.settings._replace(**{name: value})
        self.dealer.store.keep_setting(name, value)
        # New rules wait for the next round, unless this one has not begun.
        untouched = self.round and not self.round.game.moves
        if name == "rules" and self.round and untouched and name not in self.mode.refuses:
            game = self.round.game._replace(rules=self.mode.rules(self.dealer, self.round.game))
            self._commit(self.round._replace(game=game), self._feedback)

    def check(self, typed: Typed) -> Game:
        """The game that `enter` would start. Raises HangmanError if there is none."""
        return self.mode.deal(self.dealer, self._previous, typed).game

    def enter(self, typed: Typed) -> None:
        """Start the round that the prompt asked for. Raises HangmanError, as `check` does."""
        self._begin(self.mode.deal(self.dealer, self._previous, typed))

    def _is_playing_the_chosen_words(self) -> bool:
        shelf, source = self.dealer.shelf, self.round.source if self.round and self.game else None
        return "pack" not in self.mode.refuses and source in (shelf.source, *shelf.sources())

    def _deal_anew(self, changed: str) -> None:
        if changed in self.mode.refuses:
            self.mode = MODES["normal"]
        self._deal()

    def _leave(self) -> None:
        if self.round:
            self._last_rounds[self.round.mode] = self.round
            if self.round.source and not self.round.game.moves:
                self.dealer.store.discard(self.round)
            self.dealer.store.let_go()
        self.round = self._prompt = self._question = None
        self._feedback = Feedback()

    def _deal(self) -> None:
        def deal() -> None:
            try:
                self.enter(Typed())
            except NothingToPlayError as nothing:
                self._feedback = Feedback(str(nothing))

        self._leave()
        self._prompt = self.mode.prompt(self.dealer, self._previous)
        if self._prompt:
            self._feedback = Feedback(self._prompt.text)
        else:
            self._do(deal, slowly=self.mode.thinks_to_deal(self.dealer))

    def _begin(self, round_: Round, resumed: bool = False) -> None:
        self.mode, self._prompt = MODES.get(round_.mode, MODES["normal"]), None
        self.dealer.store.hold(round_.id)
        opening = "" if round_.game.over else self.mode.opening(round_)
        if resumed and round_.game.moves:
            opening = f"Welcome back. {opening}".strip()
        self._commit(round_, Feedback(opening))
        self._status = self.mode.status(self.dealer, round_)

    # The player guesses

    def guess(self, character: str) -> None:
        if self.game:
            self._play(Move("letter", self.game.alphabet.key_for(character) or ""))

    def solve(self, answer: str) -> None:
        self._play(Move("phrase", answer))

    def hint(self) -> None:
        if self.round and self.game:
            clue_waits = self.mode.clue(self.round) and not self._shown_clue(self.round)
            self._play(Move("clue") if clue_waits else self.game.reveal_move())

    def give_up(self) -> None:
        if self.mode.computer_guesses:
            # Nobody loses when the player stops answering.
            self.next_round()
        else:
            self._play(Move("give_up"))

    def _play(self, move: Move) -> None:
        round_ = self.round
        if not round_ or round_.game.over or self.mode.computer_guesses:
            return
        if not round_.game.allows(move):
            self._feedback = feedback.refused(round_.game, move)
            return

        def answer() -> None:
            after = self.mode.answer(self.dealer, round_, move)
            self._commit(after, feedback.played(after.game, move))

        self._do(answer, slowly=self.mode.thinks_to_answer and move.kind != "give_up")

    # The computer guesses

    def move_cursor(self, step: int) -> None:
        if self.game and (question := self._question):
            places = reverse.open_places(self.game)
            cursor = places[(places.index(question.cursor) + step) % len(places)]
            self._question = question._replace(cursor=cursor)

    def toggle_mark(self, place: int | None = None) -> None:
        """Mark or unmark a tile, by default the cursor's, as holding the letter asked about."""
        if self.game and (question := self._question):
            place = question.cursor if place is None else place
            if place in reverse.open_places(self.game):
                self._question = question._replace(cursor=place, marked=question.marked ^ {place})

    def toggle_letter(self, position: int) -> None:
        """As toggle_mark, for a letter's position as a person counts it."""
        if self.game and (place := self.game.board.letter_places.get(position)) is not None:
            self.toggle_mark(place)

    def confirm_marks(self) -> None:
        if self.round and (question := self._question):
            game = reverse.answered(self.round.game, question.key, question.marked)
            self._commit(self.round._replace(game=game), Feedback(key=question.key))

    def undo(self) -> None:
        if self.round and self.view.can_undo:
            game = reverse.undone(self.round.game)
            self._commit(self.round._replace(game=game), Feedback("I took that answer back."))

    def _ask(self) -> None:
        if self.game:
            self._question = reverse.next_question(self.dealer, self.game)
            if self._question is None:
                self._feedback = Feedback("No letter is left, so an answer was wrong. Undo it.")

    # Every change of a round passes through here

    def _commit(self, round_: Round, said: Feedback) -> None:
        self.dealer.store.save(round_)
        self.round, self._feedback, self._question = round_, said, None
        if round_.game.over:
            self._status = self.mode.status(self.dealer, round_)
            self.last_share = self.mode.share(self.dealer, round_) or self.last_share
        elif self.mode.computer_guesses:
            self.thought = self._ask

    def _do(self, work: Callable[[], None], slowly: bool) -> None:
        if slowly:
            self.thought = work
        else:
            work()

    def _shown_clue(self, round_: Round) -> str | None:
        if round_.game.over:
            return round_.clue
        shows = self.mode.clue_shows or self.settings.clue == "always" or round_.game.has("clue")
        return self.mode.clue(round_) if shows else None

    @property
    def view(self) -> View:
        round_, mode = self.round, self.mode
        phase: Phase
        if round_ is None:
            phase = "asking" if self._prompt else "waiting" if self.thought else "empty"
            heading = mode.name.title() if mode.name != "normal" else self.dealer.shelf.title
            return View(phase, heading=heading, feedback=self._feedback, prompt=self._prompt)
        game = round_.game
        phase = "over" if game.over else "marking" if mode.computer_guesses else "guessing"
        return View(
            phase,
            game.board,
            mode.heading(round_),
            self._status,
            self._shown_clue(round_),
            self._feedback,
            question=self._question,
            result=mode.result(round_) if game.over else "",
            closing=mode.closing(round_) if game.over else "",
            player_won=game.over and (game.outcome == "won") != mode.computer_guesses,
            share=self.last_share if game.over and round_.day else (),
            can_undo=mode.computer_guesses and bool(game.moves),
            can_review=game.over and not mode.computer_guesses,
        )
