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
_ARTICLES_BY_LANGUAGE = {code: words.split() for code, words in LEXICON["leading"].items()}
_INFLECTION_RULES = dict(LEXICON["inflections"])
# English rules are also used for a language that has none. They set their own shortest stems.
_ENGLISH_RULES = _INFLECTION_RULES.pop("en")
_SHORTEST_STEM = 3


def visible_clue(clue: str | None, game: Game, also: Sequence[str] = ()) -> str | None:
    """Gives the clue as it may be shown during a game, or None if none of it may be.

    The word, and its other right answers in `also`, become blanks. A clue that is nothing but the
    word, as "hotel" is for "das Hotel", is shown as written, except in a spelling test.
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
    """Replaces the word with a blank wherever the clue has it, or a regular inflection of it.

    Capitals, accents and a leading article make no difference. A phrase is hidden only where the
    clue has all of it.
    """
    word_parts = [_folded(token) for token in re.findall(_TOKEN, word)]
    languages = [language]
    if len(word_parts) > 1:
        # A short list's language may be guessed wrongly, so also try any that has this article.
        languages += [
            code for code, articles in _ARTICLES_BY_LANGUAGE.items() if word_parts[0] in articles
        ]
    if len(languages) > 1:
        del word_parts[0]  # the article
    if not word_parts:
        return clue
    tokens = list(re.finditer(_TOKEN, clue))
    shown, copied_to = "", 0
    for first in range(len(tokens) - len(word_parts) + 1):
        run = tokens[first : first + len(word_parts)]
        is_the_word = all(
            any(_is_form_of(_folded(token[0]), part, code) for code in languages)
            for token, part in zip(run, word_parts, strict=True)
        )
        if is_the_word and run[0].start() >= copied_to:
            shown += clue[copied_to : run[0].start()] + BLANK
            copied_to = run[-1].end()
    return shown + clue[copied_to:]


def _is_only_blanks(masked: str, language: str) -> bool:
    """Returns True if a masked clue has only blanks and articles, of this language or English."""
    articles = {*_ARTICLES_BY_LANGUAGE["en"], *_ARTICLES_BY_LANGUAGE.get(language, ())}
    return articles.issuperset(map(_folded, re.findall(r"[^\W_]+", masked)))


def _folded(token: str) -> str:
    """Lowercases a word, removes its accents, and spells out `œ` and `æ`."""
    return folded(token).replace("œ", "oe").replace("æ", "ae")


def _is_form_of(token: str, word: str, language: str) -> bool:
    """Returns True if either word is an inflection of the other. Both must already be `_folded`."""
    if token in _forms(word, language):
        return True
    # The list may have "apples" or "running" where the clue has "apple" or "run".
    is_inflected = word.endswith(("s", "ed", "ing")) and token not in ("the", "her", "but", "for")
    return is_inflected and len(token) >= _SHORTEST_STEM and word in _forms(token, language)


@lru_cache(maxsize=256)
def _forms(word: str, language: str) -> set[str]:
    """Gives the word and its regular inflections, by the language's rules in `lexicon.toml`."""
    forms = {word}
    for rule in _INFLECTION_RULES.get(language, _ENGLISH_RULES).split():
        # The rule `o:a,as` says that a word in -o has forms in -a and -as.
        ending, _, others = rule.partition(":")
        found = re.search(f"(?:{ending})$", word)
        if found and found.start() >= (_SHORTEST_STEM if language in _INFLECTION_RULES else 0):
            forms.update(word[: found.start()] + found.expand(each) for each in others.split(","))
    return forms
