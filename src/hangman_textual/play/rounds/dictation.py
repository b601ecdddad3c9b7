"""Dictates a word to spell: what a voice says, and which accented letters are offered."""

import re
from collections.abc import Sequence

from hangman_textual.core.languages import LANGUAGES
from hangman_textual.core.rules import SPELLING
from hangman_textual.core.verdict import is_another_word
from hangman_textual.play.rounds.judging import answer_key, entry_of
from hangman_textual.play.sources.lists import special_letters_of
from hangman_textual.play.view import Dictation
from hangman_textual.storage.records import Round
from hangman_textual.words.entry import Entry
from hangman_textual.words.text.homophones import sounds_like_another

# The gap that stands for the word in a sentence, whether we or the teacher left it.
_BLANK = re.compile(r"_{2,}")


def for_practice(round_: Round, entries: Sequence[Entry], accepted: Sequence[str]) -> Round:
    """Adapts a new round so that it asks for the word's spelling in practice.

    `entries` is the word's list. `accepted` has the answers that the player has said were right. A
    word with no clue is dictated, and has no blanks.
    """
    game = round_.game
    listing = round_.listing._replace(
        special_letters=special_letters_of(entries or [entry_of(round_)])
    )
    if round_.clue:
        other_words = [each for each in accepted if is_another_word(each, answer_key(round_))]
        return round_._replace(
            listing=listing._replace(also=(*entry_of(round_).also, *other_words))
        )
    words = (entry.word for entry in entries)
    is_alike = sounds_like_another(game.secret, game.alphabet.language, words)
    return round_._replace(
        game=game._replace(rules=SPELLING), listing=listing._replace(sounds_like_another=is_alike)
    )


def dictation_of(round_: Round, shown_clue: str | None) -> Dictation:
    """Decides what a voice says for a word that is to be spelt.

    It says nothing if the word must be looked at instead. If the clue is a sentence with a gap for
    the word, it says the word, the whole sentence, and the word again. `shown_clue` is the clue
    with the word hidden.
    """
    word = round_.game.secret
    is_covered = bool(round_.state.get("is_covered"))
    is_ambiguous_by_ear = round_.listing.sounds_like_another and not shown_clue
    if is_ambiguous_by_ear or is_covered or round_.game.has("seen"):
        return Dictation(speech=(), is_covered=is_covered)
    if round_.clue and shown_clue and _BLANK.search(shown_clue):
        sentence = _BLANK.sub(lambda _: word, round_.clue)
        return Dictation(speech=(word, sentence, word))
    return Dictation(speech=(word,))


def special_letters(round_: Round) -> str:
    """The letters of the round's language and list that an English keyboard lacks, in lowercase.

    They are the same for every word of the list, so they give nothing away.
    """
    language = LANGUAGES[round_.game.alphabet.language]
    # English has accents only in loan words, so it needs just those that the list uses.
    usual = "" if language.name == "English" else language.alphabet.letters + language.accents
    letters = dict.fromkeys(usual + round_.listing.special_letters)
    return "".join(letter for letter in letters if not letter.isascii())
