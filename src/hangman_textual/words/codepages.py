"""Guesses a legacy code page: the one in which the words look most like one language."""

import math
import re
from collections import Counter

from hangman_textual.core.alphabet import script_of

# The likeliest first.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1251": "Cyrillic",
    "cp1250": "Central European",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "mac-roman": "Mac Roman",
    "iso-8859-2": "Central European",
    "cp1257": "Baltic",
    "iso-8859-15": "Western European",
    "cp850": "MS-DOS Western European",
    "koi8-r": "Cyrillic",
    "cp866": "MS-DOS Cyrillic",
}
# Each language's letters beyond ASCII, roughly from the commonest to the rarest.
_LETTERS = {
    "fr": "éèêâçîôàûïœùë",
    "de": "äüöß",
    "es": "óíáéñúü",
    "pt": "ãçáéíóêõúâôà",
    "it": "àèòùìé",
    "ca": "óàéíèòçúïü",
    "nl": "ëéïèöü",
    "sv": "äöåé",
    "da": "øæåé",
    "is": "ðáíóöúæþéý",
    "et": "äõüöšž",
    "tr": "ıüşçğöâî",
    "pl": "łążęóśćńź",
    "cs": "íáěčřžéýšůňúťďó",
    "sk": "áíčýžšéúľťôňäóďĺŕ",
    "hr": "čšžćđ",
    "hu": "éáöóőíüúű",
    "ro": "ăşţâî",
    "lt": "ėšųąįžūčę",
    "lv": "āēīšūņļžķģč",
    "ru": "оаеинтрслвкпмудяыьзбгчйхжшюцщфэёъ",
    "uk": "оаниірвтекслудмпязьбгчхцйжюшєїфщґ",
    "bg": "аеоинтрсвлкдпмзъяугбчцжшхйщфюь",
    "sr": "аиоенрстјвклудмпзгбчшцжћњљхђфџѓќѕ",
    "el": "αοιετρνκςπμλησυάίόέγήδύχφθωβώξζψϊϋΐ",
}
_PUNCTUATION = "\xa0‘’“”„«»–—…•¿¡°€£·"
_LOWER, _UPPER = "a-zß-öø-ÿœšžа-џά-ώ", "À-ÖØ-ÞŒŠŽŸЀ-ЯΆ-Ϋ"
# Spellings that a wrong code page produces and the languages themselves hardly do.
_ODD = re.compile(
    "|".join(
        [
            rf"[{_LOWER}][{_UPPER}]|[{_UPPER}]{{2}}[{_LOWER}]|[{_UPPER}][A-Z][a-z]",
            r"[A-Za-z][Ά-џ]|[Ά-џ][A-Za-z]|[À-ž]{3}",
            r"[^\W\d][‘“”„«»…•¿¡°€£][^\W\d]|^[”»°·’][^\W\d]|[^\W\d][„«•¿¡‘]",
            r"[ìù]\w\w|õ[^e]s?\b|è[aiou]|\bè\w|[aeiou]ø|ø[aiouí]|æ\b|[^aeiouy]č[^aeiouyíáék]|\bð|þ\b",
            r"ς\w|σ\b|[άέήίόύώ]\w*[άέήίόύώ]|\b[α-ως]{5,}\b|[^\Wαεοηυάέόήύ][ϊϋΐΰ]",
            r"\b[ъыь]|[аеиоуыэюя][ъыь]|[бвгджзклмнпрстфхцчшщ]й|[бвгджзйклмнпстфхцчшщ]{4}",
        ]
    )
)
# Turkish read as Western European looks Icelandic, and Danish read as Baltic looks Lithuanian.
_SMALL_LANGUAGES = ("is", "lt", "lv")
_SMALL_LANGUAGE_COST = 3.0
_ODD_COST = 7.0
_STRANGER_COST = 9.0
_PUNCTUATION_COST = 3.0
_PLACE_COST = 0.4


def guess_code_page(data: bytes, language: str | None = None) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - 40, 0) if first else 0
    runs = re.findall(rb"[A-Za-z\x80-\xff]+", data[start : start + 200_000])
    words = list(dict.fromkeys(run[:40] for run in runs if not run.isascii()))[:300]
    costs = {
        page: place * _PLACE_COST + _cost([w.decode(page, "replace") for w in words], language)
        for place, page in enumerate(CODE_PAGES)
    }
    return min(costs, key=costs.__getitem__)


def _cost(words: list[str], language: str | None) -> float:
    """About the negative log-likelihood of the words, in the language that suits them best."""
    text = "".join(words).replace("İ", "ı")
    counts = Counter(character for character in text.lower() if not character.isascii())
    letters = min(
        sum(n * _letter_cost(character, ranked) for character, n in counts.items())
        - (_STRANGER_COST if code == language and not counts.keys().isdisjoint(ranked) else 0)
        + (_SMALL_LANGUAGE_COST if code in _SMALL_LANGUAGES else 0)
        for code, ranked in _LETTERS.items()
    )
    oddities = sum(len(_ODD.findall(word)) for word in words)
    # Small letters are commoner than capitals; KOI8-R and Windows-1251 swap the two.
    return letters + oddities * _ODD_COST + sum(c.isupper() and not c.isascii() for c in text)


def _letter_cost(character: str, ranked: str) -> float:
    if character in ranked:
        return math.log(2 + ranked.index(character)) + len(ranked) / 40
    if character in _PUNCTUATION:
        return _PUNCTUATION_COST
    # A loan word may bring any letter, but hardly a sign such as ³.
    return _STRANGER_COST * (0.7 if script_of(character) else 1.3)
