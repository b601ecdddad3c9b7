from functools import partial

from hangman_textual.core import UNKNOWN, Alphabet, Game, HangmanError, text
from hangman_textual.core.languages import LANGUAGES
from hangman_textual.play.modes.base import TYPED_WORDS, Actions, Mode, SlowWork, Step, Typed
from hangman_textual.play.modes.tile_marking import TileMarking
from hangman_textual.play.rounds.feedback import considering, count, listed
from hangman_textual.play.rounds.typed import secret_game, shape_game
from hangman_textual.play.view import Card, Feedback, Prompt, View
from hangman_textual.storage.records import Round

_NO_LETTER_LEFT = "No letter is left, so an answer was wrong."


class Reverse(Mode):
    """The secret starts as UNKNOWN letters, and each answer of the player fills some in."""

    name = "reverse"
    title = "Reverse"
    summary = "You think of a word, it guesses"
    purpose = "Against the computer"
    refuses = (*TYPED_WORDS, "level", "seed")
    words_are_typed = True
    counts = False

    _marking: TileMarking | None = None
    _is_warm = False

    def prompt(self) -> Prompt:
        self._warm_up()
        return Prompt("shape", "Think of a word or phrase. How many letters has each word?")

    def check(self, typed: Typed) -> Game:
        return shape_game(typed.text, self.context.choices.rules, self._alphabet)

    def deal(self, typed: Typed) -> Round:
        return self.new_round(self.check(typed), "I guess")

    def leaving_loses(self, game: Game) -> bool:
        return False

    def _warm_up(self) -> None:
        if not self._is_warm:
            solvers, alphabet, self._is_warm = self.context.solvers, self._alphabet, True
            self.context.do_later(partial(solvers.warm_up, self._source(alphabet), alphabet))

    def changed(self, round_: Round) -> SlowWork | None:
        game, self._marking = round_.game, None
        self._warm_up()

        def ask() -> None:
            solver = self.context.solvers.guesser(self._source(game.alphabet), game.alphabet)
            key = solver.best_letter(game.pattern, game.missed, game.lives_left)
            candidates = len(solver.words_that_fit(game.pattern, game.missed))
            self._marking = TileMarking(game, key, candidates)

        return ask if _has_letters_left(game) and not game.over else None

    def actions(self, round_: Round | None) -> Actions:
        actions: Actions = {}
        if round_ is None:
            return actions
        if round_.game.moves:
            actions["undo"] = partial(self._undo, round_)
        if round_.game.outcome == "lost" and "word" not in round_.state:
            actions["tell"] = partial(self._tell, round_)
        if marking := self._marking:
            actions["move_cursor"] = marking.move_cursor
            actions["toggle_mark"] = marking.toggle
            actions["toggle_letter"] = marking.toggle_letter
            actions["confirm_marks"] = lambda: Step(
                round_._replace(game=marking.answered()), Feedback(key=marking.question.key)
            )
        return actions

    def _undo(self, round_: Round) -> Step:
        *earlier, last = round_.game.moves
        secret = round_.game.secret
        secret = secret.replace(last.value, UNKNOWN) if last.value else secret
        game = round_.game._replace(secret=secret, moves=tuple(earlier))
        return Step(round_._replace(game=game, state={}), Feedback("I took that answer back."))

    def _tell(self, round_: Round, answer: str) -> Step:
        game = round_.game
        word = secret_game(answer, game.rules, game.alphabet.language).secret
        told, asked = sum(map(str.isalpha, word)), len(game.board.letter_places)
        if told != asked:
            raise HangmanError(f"That has {count(told, 'letter')}, and your word had {asked}.")
        return Step(round_._replace(state={"word": word}))

    def opening(self, round_: Round) -> str:
        return ""

    def show(self, view: View, round_: Round | None) -> View:
        if round_ is None:
            return view
        game, view = round_.game, view._replace(category="Your word", points=None)
        if game.over:
            gave_up = f"{text.YOU_WIN} I got no further than: {game.board.masked}"
            found = text.result_line(game, guesser_is_player=False)
            return view._replace(
                result=found if game.outcome == "won" else gave_up,
                closing=self._closing(round_),
                player_won=game.outcome == "lost",
                can_review=False,
                challenge="",
                asks="What was your word?" if "tell" in view.actions else "",
            )
        view = view._replace(phase="marking")
        if self._marking:
            question = self._marking.question
            letter = game.alphabet.label(question.key)
            card = Card(
                f"I guess {letter}. {considering(question.candidates)}",
                (f"Mark each {letter}: click its tile, or use ← → and Space.",),
            )
            return view._replace(question=question, card=card)
        if _has_letters_left(game):
            return view._replace(card=Card("Thinking…"))
        stuck = Feedback(f"{_NO_LETTER_LEFT} Undo it.")
        return view._replace(feedback=stuck, card=Card(_NO_LETTER_LEFT, ("Undo it.",)))

    def _closing(self, round_: Round) -> str:
        game, word = round_.game, round_.state.get("word")
        if game.outcome == "won":
            return f"I found it with {count(game.misses, 'miss', 'misses')}."
        if not word:
            return "Well played."
        return " ".join(_slips(game, word)) or f"Well played: every answer fits “{word}”."

    @property
    def _alphabet(self) -> Alphabet:
        lists, language = self.context.lists, self.context.choices.options.lang
        is_the_lists = not language or lists.request.is_file
        return lists.alphabet if is_the_lists else LANGUAGES[language or "en"].alphabet

    def _source(self, alphabet: Alphabet) -> str:
        lists = self.context.lists
        return lists.source if lists.alphabet == alphabet else ""


def _has_letters_left(game: Game) -> bool:
    return len(game.tried) < len(game.alphabet.letters)


def _slips(game: Game, word: str) -> list[str]:
    """A sentence for each answer that does not fit the word."""
    truth = [game.alphabet.key_for(letter) for letter in word if letter.isalpha()]
    marked = [key for key in game.keys if key]

    def where(key: str, keys: list[str | None] | list[str]) -> str:
        positions = [str(n) for n, other in enumerate(keys, 1) if other == key]
        return f"at {listed(positions)}" if positions else "nowhere"

    return [
        f"You said {game.alphabet.label(key)} was {said}, but in “{word}” it is {real}."
        for key in game.tried
        if (said := where(key, marked)) != (real := where(key, truth))
    ]
