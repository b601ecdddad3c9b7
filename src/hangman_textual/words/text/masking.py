"""Keeps a clue from giving its word away."""

import re
from collections.abc import Sequence
from functools import lru_cache

from hangman_textual.core import Game
from hangman_textual.core.rules import SPELLING
from hangman_textual.words.text.cleaning import folded
from hangman_textual.words.text.grammar import LEXICON

BLANK = "___"

# Letters of the playable scripts only, so that a word is found beside Chinese with no space.
_TOKEN = r"[0-9A-Za-zÀ-ÖØ-öø-ʯ\u0300-\u052f\u1e00-\u1fff]+"
_LEADING = {code: words.split() for code, words in LEXICON["leading"].items()}
_ENDINGS = dict(LEXICON["inflections"])
# These serve any language that has no rules, and say themselves how short a stem may be.
_ENGLISH = _ENDINGS.pop("en")
_SHORTEST_STEM = 3


def visible_clue(clue: str | None, game: Game, also: Sequence[str] = ()) -> str | None:
    """What may be shown of a game's clue until the game is over, or None if nothing may.

    The word and `also`, its other right answers, become blanks. A clue that is nothing but the
    word, as "hotel" is for "das Hotel", shows as written, except in a spelling test.
    """
    if not clue:
        return None
    language, shown = game.alphabet.language, clue
    for answer in (game.secret, *also):
        shown = hide_word(shown, answer, language)
    if shown == clue or not _is_only_blanks(shown, language):
        return shown
    return None if game.rules == SPELLING else clue


@lru_cache(maxsize=1024)
def hide_word(clue: str, word: str, language: str) -> str:
    """The clue, with a blank wherever it has the word or a plain inflection of it.

    Capitals, accents and a leading article make no difference. A phrase is hidden only whole.
    """
    wanted = [_folded(token) for token in re.findall(_TOKEN, word)]
    languages = [language]
    if len(wanted) > 1:
        # A short list may be taken for another language, so its article has a say too.
        languages += [code for code, articles in _LEADING.items() if wanted[0] in articles]
    if len(languages) > 1:
        del wanted[0]
    if not wanted:
        return clue
    tokens = list(re.finditer(_TOKEN, clue))
    shown, copied_to = "", 0
    for first in range(len(tokens) - len(wanted) + 1):
        run = tokens[first : first + len(wanted)]
        is_the_word = all(
            any(_is_form_of(_folded(token[0]), part, code) for code in languages)
            for token, part in zip(run, wanted, strict=True)
        )
        if is_the_word and run[0].start() >= copied_to:
            shown += clue[copied_to : run[0].start()] + BLANK
            copied_to = run[-1].end()
    return shown + clue[copied_to:]


def _is_only_blanks(masked: str, language: str) -> bool:
    """Whether a masked clue has no word left but articles, of this language or of English."""
    articles = {*_LEADING["en"], *_LEADING.get(language, ())}
    return articles.issuperset(map(_folded, re.findall(r"[^\W_]+", masked)))


def _folded(token: str) -> str:
    return folded(token).replace("œ", "oe").replace("æ", "ae")


def _is_form_of(token: str, word: str, language: str) -> bool:
    """Whether either is an inflection of the other. Both are without capitals or accents."""
    if token in _forms(word, language):
        return True
    # The list may have "apples" or "running" where the clue has "apple" or "run".
    is_inflected = word.endswith(("s", "ed", "ing")) and token not in ("the", "her", "but", "for")
    return is_inflected and len(token) >= _SHORTEST_STEM and word in _forms(token, language)


@lru_cache(maxsize=256)
def _forms(word: str, language: str) -> set[str]:
    """The word with its regular inflections, by the lexicon's rules for the language."""
    forms = {word}
    for rule in _ENDINGS.get(language, _ENGLISH).split():
        ending, _, others = rule.partition(":")
        found = re.search(f"(?:{ending})$", word)
        if found and found.start() >= (_SHORTEST_STEM if language in _ENDINGS else 0):
            forms.update(word[: found.start()] + found.expand(each) for each in others.split(","))
    return forms
