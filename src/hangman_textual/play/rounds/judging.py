"""Puts a round's answers to `core.verdict`, and turns the verdict into the move that is saved."""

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
    """Every spelling test and all of practice ask for a spelling. Anything else is a game."""
    return "spelling" if kind is RoundKind.PRACTICE or game.rules == SPELLING else "game"


def verdict_on(answer: str, round_: Round, kind: RoundKind, settings: Settings) -> Verdict:
    """The verdict on an answer in this round. The Accents setting applies only to practice."""
    forgives_accents = kind is RoundKind.PRACTICE and settings.accents == "optional"
    return judge(answer, answer_key(round_), strictness(kind, round_.game), forgives_accents)


def move_for(answer: str, verdict: Verdict, game: Game) -> Move:
    """The answer as a move whose kind holds the verdict, so that no later rule can change it."""
    if game.matches(answer):
        return Move("phrase" if verdict.is_right else "inexact", answer)
    return Move("accepted" if verdict.is_right else "phrase", answer)


def with_blanks_filled(answer: str, round_: Round, kind: RoundKind) -> str:
    """The phrase as its tiles read with the answer's letters in the blanks, if they fill them.

    Any other answer is given back as it is, and so is one that the list allows as it stands:
    `auto` for `coche` is not taken for `autoe`. So is a spelling that has all the word's letters,
    because its signs and accents are being marked, and a whole wrong answer with signs of its own,
    because the report shows what was written.
    """
    game = round_.game
    if strictness(kind, game) == "spelling" and game.matches(answer):
        return answer
    filling = blanks.fill(game.board, answer)
    if game.rules == SPELLING or not filling.fits or filling.empty:
        return answer
    filled = blanks.as_it_reads(game.board, filling)
    if game.matches(filled):
        return filled
    is_whole_with_signs = game.fits(answer) and not answer.isalpha()
    return filled if _is_plainly_wrong(answer, round_) and not is_whole_with_signs else answer


def blanks_left_empty(answer: str, round_: Round) -> int:
    """How many blanks the answer leaves empty, if it is only a start at filling them, or else 0.

    That is so of one letter alone, and of letters that pass over one that is showing. Anything
    else may be a whole word that is too short.
    """
    filling = blanks.fill(round_.game.board, answer)
    is_a_start = filling.fits and (filling.skips or len(answer) == 1)
    if round_.game.rules != SPELLING and is_a_start and _is_plainly_wrong(answer, round_):
        return len(filling.empty)
    return 0


def _is_plainly_wrong(answer: str, round_: Round) -> bool:
    """Whether the answer is wrong even by a game's lenient rules."""
    return judge(answer, answer_key(round_), "game").result == "wrong"


def has_wrong_length(answer: str, round_: Round) -> bool:
    """Whether the answer is wrong and cannot fit the blanks. False if the round shows none."""
    game = round_.game
    if game.rules == SPELLING or game.fits(answer):
        return False
    verdict = judge(answer, answer_key(round_), "game")
    if verdict.result != "wrong":
        return False
    # `la mana` does fit the blanks of `mano`, whose own article has none.
    has_own_article = "letters" in verdict.reasons and verdict.meant.endswith(game.secret)
    return not (has_own_article and answers.fits(answer, verdict.meant, game.alphabet))
