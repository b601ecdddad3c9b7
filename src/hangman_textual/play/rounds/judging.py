"""Has `core.verdict` judge a round's answers, and turns the verdict into the move that is saved."""

from hangman_textual.core import Game, Move, answers
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.verdict import AnswerKey, Strictness, Verdict, judge
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.options import Settings
from hangman_textual.play.rounds import blanks
from hangman_textual.storage.records import Round
from hangman_textual.words.entry import Entry


def entry_of(round_: Round) -> Entry:
    """The round's entry, as its list had it when the round was dealt."""
    return Entry(
        word=round_.game.secret,
        clue=round_.clue,
        note=round_.note,
        group=round_.group,
        stated_also=round_.listing.also,
        needs_capitals=round_.listing.needs_capitals,
    )


def answer_key(round_: Round) -> AnswerKey:
    """All that decides which answers are right in this round."""
    entry = entry_of(round_)
    return AnswerKey(
        word=entry.word,
        alphabet=round_.game.alphabet,
        also=entry.also,
        note=entry.note or "",
        in_full=entry.in_full if entry.note else "",
        synonyms=round_.listing.synonyms,
        needs_capitals=entry.needs_capitals,
    )


def strictness(kind: RoundKind, game: Game) -> Strictness:
    """Says how strictly answers are judged: as "spelling" in tests and practice, or as a "game"."""
    return "spelling" if kind is RoundKind.PRACTICE or game.rules == SPELLING else "game"


def verdict_on(answer: str, round_: Round, kind: RoundKind, settings: Settings) -> Verdict:
    """The verdict on an answer in this round. The Accents setting applies only to practice."""
    forgives_accents = kind is RoundKind.PRACTICE and settings.accents == "optional"
    return judge(answer, answer_key(round_), strictness(kind, round_.game), forgives_accents)


def move_for(answer: str, verdict: Verdict, game: Game) -> Move:
    """Turns an answer into a move whose kind records the verdict.

    A saved round then replays the same way even if the rules for judging change.
    """
    if game.matches(answer):
        return Move("phrase" if verdict.is_right else "inexact", answer)
    return Move("accepted" if verdict.is_right else "phrase", answer)


def with_blanks_filled(answer: str, round_: Round, kind: RoundKind) -> str:
    """Expands an answer that has just the missing letters: `wlus` on `_a_r__` gives `walrus`.

    An answer that does not fill the blanks exactly is returned unchanged.
    """
    game = round_.game
    # A spelling with all the right letters stays as typed, since its signs and accents are marked.
    if strictness(kind, game) == "spelling" and game.matches(answer):
        return answer
    filling = blanks.fill(game.board, answer)
    if game.rules == SPELLING or not filling.fits or filling.empty_blanks:
        return answer
    filled = blanks.as_it_reads(game.board, filling)
    if game.matches(filled):
        return filled
    # The list may allow it as it is: `auto` for `coche` must not become `autoe`.
    if not _is_plainly_wrong(answer, round_):
        return answer
    # A whole wrong answer keeps its own signs, because the report shows what was written.
    is_whole_with_signs = game.fits(answer) and not answer.isalpha()
    return answer if is_whole_with_signs else filled


def blanks_left_empty(answer: str, round_: Round) -> int:
    """Counts the blanks left empty by an answer that has only begun to fill them.

    An answer has only begun if it is one letter, or skips a letter that is showing. For any other
    answer this returns 0, because it may be a whole word that is too short.
    """
    filling = blanks.fill(round_.game.board, answer)
    is_a_start = filling.fits and (filling.skips_a_shown_letter or len(answer) == 1)
    if round_.game.rules != SPELLING and is_a_start and _is_plainly_wrong(answer, round_):
        return len(filling.empty_blanks)
    return 0


def _is_plainly_wrong(answer: str, round_: Round) -> bool:
    """Whether the answer is wrong even by a game's lenient rules."""
    return judge(answer, answer_key(round_), "game").result == "wrong"


def has_wrong_length(answer: str, round_: Round) -> bool:
    """Whether the answer is wrong, and has too many or too few letters for the board.

    It is always False in a spelling test, which shows no blanks.
    """
    game = round_.game
    if game.rules == SPELLING or game.fits(answer):
        return False
    verdict = judge(answer, answer_key(round_), "game")
    if verdict.result != "wrong":
        return False
    # An article that the word may take is not counted: `la mana` has the right length for `mano`.
    has_own_article = "letters" in verdict.reasons and verdict.meant.endswith(game.secret)
    return not (has_own_article and answers.fits(answer, verdict.meant, game.alphabet))
