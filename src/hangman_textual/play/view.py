"""Everything that the player may see, as one immutable value. Every interface shows only this."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from hangman_textual.core import Board
from hangman_textual.core.alphabet import tiles_of
from hangman_textual.core.comparison import ComparedLetter
from hangman_textual.play.commands import Action
from hangman_textual.words.entry import Entry

Tone = Literal["note", "good", "bad"]

Phase = Literal[
    "asking",  # The player must type something before the round can start.
    "waiting",  # The computer is choosing a word.
    "guessing",  # It is the player's turn.
    "placing",  # The computer guesses, and the player says where its letter is.
    "over",  # The round is over.
    "finished",  # The match is over.
    "empty",  # The mode has nothing to play.
]

AnswerStyle = Literal[
    "letters",  # A key guesses a letter, until the player asks to solve.
    "word_first",  # Keys type the whole word, until the player asks to guess letters.
    "spelling",  # The whole word is typed, with no blanks to count.
    "copying",  # The word is in sight, and is typed once.
]


class Reminder(NamedTuple):
    """A note such as "3 words due" about another mode, with that mode's name."""

    text: str
    mode: str


class Header(NamedTuple):
    """What is being played, and how far it has got."""

    # The mode as the top line names it, such as "Lesson".
    mode: str = ""
    # Such as "Word 2 of 5".
    status: str = ""
    # The mode and the list together, as plain mode announces a round.
    title: str = ""


class Caption(NamedTuple):
    """What is written above and below the tiles."""

    # The list or the group that the word is from.
    category: str = ""
    clue: str | None = None
    # The word with its article and note, if it has a note and is in sight.
    entry: str = ""
    # The whole answers that have cost a life, while the round is on.
    wrong_answers: tuple[str, ...] = ()
    # True in a lesson, where a class may have to read the clue from the back of the room.
    is_for_a_class: bool = False
    # True if the player needs the whole category, so that it is wrapped and never cut short.
    category_is_a_hint: bool = False


class Drawing(NamedTuple):
    """The picture that shows the lives. `art` is its name in `ARTS`."""

    art: str
    # The lives lost in earlier rounds of the match. The picture starts with those drawn.
    lives_spent: int = 0


class Progress(NamedTuple):
    """Counts the words of practice or of a test: those finished, those half done, and all."""

    done: int
    begun: int
    total: int


class Standing(NamedTuple):
    """A player or a team on the scoreboard."""

    name: str
    score: int
    detail: str = ""
    # True on their turn or, once the match is over, if they have won it.
    is_active: bool = False


class Par(NamedTuple):
    """How the computer does on the player's word, with the same lives."""

    misses: int
    is_lost: bool
    # The player's own misses, or None if they gave up.
    players_misses: int | None = None


class Points(NamedTuple):
    """What is at stake in a round, and what the player has earned."""

    # What a right answer would earn now or, once the round is over, what it earned.
    round: int = 0
    # The points of the finished rounds, or None where no total is kept.
    total: int | None = None
    # Wins in a row, or None where no streak is kept.
    streak: int | None = None
    # What taking the clue would take off `round`. It is 0 if there is no clue to take.
    clue_cost: int = 0
    # How `round` is worked out, as a sum in words.
    explanation: str = ""
    # None until the round is over and the par has been worked out.
    par: Par | None = None


class Feedback(NamedTuple):
    """A sentence about the last move, and the key that it concerned."""

    text: str = ""
    tone: Tone = "note"
    key: str = ""
    # True after an answer of the wrong length, which stays typed so that it can be mended.
    keeps_answer: bool = False


class Prompt(NamedTuple):
    """What must be typed before a round: a secret, or the lengths of the player's own words."""

    kind: Literal["secret", "lengths"]
    text: str


class Dictation(NamedTuple):
    """How a spelling is asked for when no blanks show.

    A voice says the word if there is a voice. Otherwise the player looks at the word, covers it and
    writes it.
    """

    # What a voice says, in order. It is empty if the word must be looked at, voice or no voice.
    speech: tuple[str, ...]
    # True once the player has looked at the word and covered it.
    is_covered: bool = False


class Turn(NamedTuple):
    """How the player may answer."""

    style: AnswerStyle = "letters"
    # True if the next hint shows the clue, and False if it reveals a letter.
    hint_is_the_clue: bool = False
    clue_costs_a_life: bool = False
    # Whether an answer must have its accents, capitals and signs, as in a test and in practice.
    is_spelling: bool = False
    # None unless the style is "spelling".
    dictation: Dictation | None = None
    # The letters that an answer may need and an English keyboard lacks, in lowercase.
    special_letters: str = ""


class ComputerGuess(NamedTuple):
    """The letter that the computer asks about, and the player's answer so far."""

    key: str
    # The number of words that the computer still thinks possible.
    candidates: int
    # The index of the tile under the cursor, and those of the tiles marked as having the letter.
    cursor: int
    chosen: frozenset[int] = frozenset()


class Ending(NamedTuple):
    """How a round ended, and what can be done with it."""

    # The core's "You win!" or "You lose!" line.
    result: str = ""
    player_won: bool = False
    # Kinder words for a learner, which the panel shows in place of `result`.
    headline: str = ""
    # A sentence if the last answer was off only in its article, accents, capitals or signs.
    slip: str = ""
    # A sentence about how the round went, and then any more that the mode has to say.
    closing: str = ""
    remarks: tuple[str, ...] = ()
    # The wrong answer that the player should look at, letter by letter beside the word.
    comparison: tuple[ComparedLetter, ...] = ()
    # The command with which a friend can play the same word.
    challenge: str = ""
    # Whether `Session.review` can compare this round with the computer's play.
    can_review: bool = False
    # A question for the player, which a `Reply` answers.
    question: str = ""
    # The word's entry, if an `EditEntry` can change it.
    entry_to_edit: Entry | None = None
    # True if the word is missed day after day. The player is then advised to edit it or set it
    # aside.
    word_needs_help: bool = False
    # True after the last word of a sitting of practice, when the next screen is its summary.
    summary_comes_next: bool = False


class WordResult(NamedTuple):
    """A word on a closing panel, and how it went."""

    word: str
    detail: str = ""
    tone: Tone = "note"


class Panel(NamedTuple):
    """The text that replaces the keyboard whenever it is not the player's turn to guess."""

    headline: str = ""
    body: tuple[str, ...] = ()
    tone: Tone = "note"
    words_title: str = ""
    words: tuple[WordResult, ...] = ()
    # A few characters to draw large in place of the headline, even if the words must then scroll.
    banner: str = ""


class View(NamedTuple):
    """One moment of play. It holds the word only where that may be seen or heard."""

    phase: Phase = "waiting"
    board: Board = Board()
    # Tells one round from the next. It is 0 between rounds.
    round_id: int = 0
    # The name of who is playing. Empty if the computer has only one player.
    player: str = ""
    header: Header = Header()
    reminders: tuple[Reminder, ...] = ()
    caption: Caption = Caption()
    # None in practice and in spelling tests, which show `progress` instead.
    drawing: Drawing | None = Drawing("gallows")
    progress: Progress | None = None
    scoreboard: tuple[Standing, ...] = ()
    # None in a mode that gives no points.
    points: Points | None = None
    feedback: Feedback = Feedback()
    panel: Panel = Panel()
    # The word, if the player may hear it now, or else "". A spelling test does not show it.
    to_say: str = ""
    # Once a match is over, lines to send to a friend, which spoil nothing.
    share: tuple[str, ...] = ()
    # What the player can do now, each with the label of its button.
    actions: Mapping[Action, str] = MappingProxyType({})

    # Each of these belongs to one phase, and is None in the others.
    prompt: Prompt | None = None  # asking
    turn: Turn | None = None  # guessing
    computer_guess: ComputerGuess | None = None  # placing, once the computer has a letter
    ending: Ending | None = None  # over

    @property
    def result(self) -> str:
        """The "You win!" or "You lose!" line, or "" unless the round is over."""
        return self.ending.result if self.ending else ""

    @property
    def player_won(self) -> bool:
        """Whether the round was won, or the match or the practice ended well."""
        return self.panel.tone == "good"

    @property
    def answer_style(self) -> AnswerStyle | None:
        """None unless it is the player's turn."""
        return self.turn.style if self.turn else None

    @property
    def dictation(self) -> Dictation | None:
        """None unless it is the player's turn to spell a word that has no blanks."""
        return self.turn.dictation if self.turn else None

    @property
    def speech(self) -> str:
        """All that a voice says now, with a full stop for each pause. It may be empty."""
        parts = self.dictation.speech if self.dictation else (self.to_say,)
        return ". ".join(part.rstrip(".") for part in parts)

    @property
    def takes_letters(self) -> bool:
        """Whether a letter can be guessed now."""
        return self.answer_style in ("letters", "word_first")

    @property
    def expects_whole_word(self) -> bool:
        """Whether keys type the whole word from the start, instead of guessing letters."""
        return self.answer_style in ("word_first", "spelling", "copying")

    def is_a_guess(self, typed: str) -> bool:
        """Returns True if the typed text is a guess at one letter, and not a whole answer.

        One letter is a whole answer only if the whole word is expected, and is one letter long.
        """
        length = len(self.board.tiles) or len(tiles_of(self.to_say))
        return len(tiles_of(typed)) == 1 and not (self.expects_whole_word and length == 1)
