"""Keeps a clue from giving its word away."""

import re
from functools import lru_cache

from hangman_textual.words.cleaning import folded
from hangman_textual.words.grammar import LEXICON

BLANK = "___"

# Letters of the playable scripts only, so that a word is found beside Chinese with no space.
_TOKEN = r"[0-9A-Za-zÀ-ÖØ-öø-ʯ\u0300-\u052f\u1e00-\u1fff]+"
_LEADING = {code: words.split() for code, words in LEXICON["leading"].items()}
_ENDINGS = dict(LEXICON["inflections"])
# These serve any language that has no rules, and say themselves how short a stem may be.
_ENGLISH = _ENDINGS.pop("en")
_SHORTEST_STEM = 3


@lru_cache(maxsize=1024)
def hide_word(clue: str, word: str, language: str) -> str:
    """The clue, with a blank wherever it has the word or a plain inflection of it.

    Capitals, accents and a leading article make no difference. A phrase is hidden only whole.
    """
    parts = [_folded(token) for token in re.findall(_TOKEN, word)]
    # A short list may be taken for another language, so its article has a say too.
    by_article = [code for code, words in _LEADING.items() if parts[1:] and parts[0] in words]
    wanted, languages = parts[1:] if by_article else parts, [language, *by_article]
    tokens = list(re.finditer(_TOKEN, clue))
    shown, shown_from = "", 0
    for run in zip(*(tokens[skipped:] for skipped in range(len(wanted))), strict=False):
        pairs = zip((_folded(token[0]) for token in run), wanted, strict=True)
        is_word = all(any(_is_form_of(*pair, code) for code in languages) for pair in pairs)
        if is_word and run[0].start() >= shown_from:
            shown += clue[shown_from : run[0].start()] + BLANK
            shown_from = run[-1].end()
    return shown + clue[shown_from:]


def _folded(token: str) -> str:
    return folded(token).replace("œ", "oe").replace("æ", "ae")


def _is_form_of(token: str, word: str, language: str) -> bool:
    if token in _forms(word, language):
        return True
    # The list may have "apples" or "running" where the clue has "apple" or "run".
    is_inflected = word.endswith(("s", "ed", "ing")) and token not in ("the", "her", "but", "for")
    return is_inflected and len(token) >= _SHORTEST_STEM and word in _forms(token, language)


@lru_cache(maxsize=256)
def _forms(word: str, language: str) -> set[str]:
    forms = {word}
    for rule in _ENDINGS.get(language, _ENGLISH).split():
        ending, _, others = rule.partition(":")
        found = re.search(f"(?:{ending})$", word)
        if found and found.start() >= (_SHORTEST_STEM if language in _ENDINGS else 0):
            forms.update(word[: found.start()] + found.expand(each) for each in others.split(","))
    return forms
