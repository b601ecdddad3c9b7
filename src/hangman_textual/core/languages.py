"""The alphabets we know, and how a list's alphabet is chosen."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hangman_textual.core.alphabet import ENGLISH, SCRIPTS, Alphabet, script_of

# Below this share of the letters, accents are taken for loan words in an English list.
_LOAN_SHARE = 0.001
# The same share for accents that have no key of their own. One "naïve" does not make a list French.
_ACCENT_SHARE = 0.01


class Language(NamedTuple):
    """A language that the game has a keyboard for.

    name: Its name in English.
    accents: The accented letters that it writes, but that have no key of their own.
    """

    name: str
    alphabet: Alphabet
    accents: str


def _language(code: str, name: str, letters: str, rows: str, accents: str = "") -> Language:
    """Makes a Language. `rows` is its keyboard's rows, with spaces between them."""
    return Language(name, Alphabet(code, letters, tuple(rows.split())), accents)


_AZ = ENGLISH.letters
_QWERTY = " ".join(ENGLISH.rows)
_QWERTZ_SLAVIC = "qwertzuiopšđ asdfghjklčćž yxcvbnm"

# Where several languages explain a list's letters equally well, the earliest wins.
# fmt: off
_LANGUAGES = (
    Language("English", ENGLISH, "é"),
    _language("de", "German", "aäbcdefghijklmnoöpqrsßtuüvwxyz",
              "qwertzuiopü asdfghjklöä yxcvbnmß"),
    _language("es", "Spanish", "abcdefghijklmnñopqrstuvwxyz",
              "qwertyuiop asdfghjklñ zxcvbnm", "áéíóúü"),
    _language("fr", "French", _AZ, "azertyuiop qsdfghjklm wxcvbn", "àâæçéèêëîïôœùûüÿ"),
    _language("it", "Italian", _AZ, _QWERTY, "àèéìòóù"),
    _language("pt", "Portuguese", _AZ, _QWERTY, "áâãàçéêíòóôõú"),
    _language("sv", "Swedish", _AZ + "åäö", "qwertyuiopå asdfghjklöä zxcvbnm", "àé"),
    _language("da", "Danish", _AZ + "æøå", "qwertyuiopå asdfghjklæø zxcvbnm", "é"),
    _language("no", "Norwegian", _AZ + "æøå", "qwertyuiopå asdfghjkløæ zxcvbnm", "àéèêóòô"),
    _language("fi", "Finnish", _AZ + "åäö", "qwertyuiopå asdfghjklöä zxcvbnm", "šž"),
    _language("nl", "Dutch", _AZ, _QWERTY, "áäéèëíïóöúü"),
    _language("ca", "Catalan", _AZ, _QWERTY, "àçéèíïóòúü"),
    _language("gl", "Galician", "abcdefghijklmnñopqrstuvwxyz",
              "qwertyuiop asdfghjklñ zxcvbnm", "áéíïóúü"),
    _language("ga", "Irish", _AZ, _QWERTY, "áéíóú"),
    _language("la", "Latin", _AZ, _QWERTY, "āēīōūȳăĕĭŏŭë"),
    _language("tr", "Turkish", "abcçdefgğhıijklmnoöpqrsştuüvwxyz",
              "qwertyuıopğü asdfghjklşi zxcvbnmöç", "âîû"),
    _language("pl", "Polish", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
              "qwertyuiopóś asdfghjklłąę zxcvbnmćńźż"),
    _language("cs", "Czech", "abcčdefghijklmnopqrřsštuvwxyzž",
              "qwertzuiopř asdfghjklčš yxcvbnmž", "áďéěíňóťúůý"),
    _language("sk", "Slovak", "aäbcčdefghijklmnoôpqrsštuvwxyzž",
              "qwertzuiopä asdfghjklôč yxcvbnmšž", "áďéíĺľňóŕťúý"),
    _language("sl", "Slovenian", "abcčdefghijklmnopqrsštuvwxyzž",
              "qwertzuiopš asdfghjklčž yxcvbnm"),
    _language("hr", "Croatian", "abcčćdđefghijklmnopqrsštuvwxyzž", _QWERTZ_SLAVIC),
    _language("hu", "Hungarian", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz",
              "qwertzuiopőú asdfghjkléáű íyxcvbnmöüó"),
    _language("ro", "Romanian", "aăâbcdefghiîjklmnopqrsștțuvwxyz",
              "qwertyuiopăî asdfghjklșț zxcvbnmâ", "şţ"),
    _language("et", "Estonian", "abcdefghijklmnopqrsšzžtuvwõäöüxy",
              "qwertyuiopüõ asdfghjklöä zxcvbnmšž"),
    _language("lt", "Lithuanian", "aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž",
              "qwertyuiopąč asdfghjklęėį zxcvbnmšųūž"),
    _language("lv", "Latvian", "aābcčdeēfgģhiījkķlļmnņopqrsštuūvwxyzž",
              "qwertyuiopēūī asdfghjklāšģķ zxcvbnmļžčņ"),
    _language("is", "Icelandic", "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö",
              "qwertyuiopðö asdfghjklæáé zxcvbnmþíóúý"),
    _language("eo", "Esperanto", "abcĉdefgĝhĥijĵklmnopqrsŝtuŭvwxyz",
              "qwertyuiopĵĥ asdfghjklŝĝ zxcvbnmĉŭ"),
    _language("az", "Azerbaijani", "abcçdeəfgğhxıijkqlmnoöprsştuüvwyz",
              "qüertyuiopöğ asdfghjklıə zxcvbnmçşw"),
    _language("ru", "Russian", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
              "йцукенгшщзхъ фывапролджэ ячсмитьбюё"),
    _language("uk", "Ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
              "йцукенгшщзхї фівапролджє ячсмитьбюґ"),
    _language("be", "Belarusian", "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
              "йцукенгшўзх фывапролджэ ячсмітьбюё"),
    _language("bg", "Bulgarian", "абвгдежзийклмнопрстуфхцчшщъьюя",
              "уеишщксдзц ьяаожгтнвмч юйъфхпрлб"),
    _language("sr", "Serbian", "абвгдђежзијклљмнњопрстћуфхцчџш",
              "љњертзуиопшђ асдфгхјклчћж џцвбнм"),
    _language("mk", "Macedonian", "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
              "љњертѕуиопшѓ асдфгхјклчќж зџцвбнм"),
    _language("tg", "Tajik", "абвгғдеёжзиӣйкқлмнопрстуӯфхҳчҷшъэюя",
              "йқукенгшҳзхъ фҷвапролджэ ячсмитӣбюёғӯ"),
    _language("el", "Greek", "αβγδεζηθικλμνξοπρστυφχψω",
              "ερτυθιοπ ασδφγηξκλ ζχψωβνμ", "άέήίόύώϊϋΐΰς"),
)
# fmt: on
LANGUAGES = {language.alphabet.language: language for language in _LANGUAGES}
# Codes of languages that are played with another language's alphabet.
_ALIASES = {"nb": "no", "nn": "no", "bs": "hr", "nds": "de"}
# The names of languages in languages other than English.
# fmt: off
_FOREIGN_NAMES = {
    "deutsch": "de", "español": "es", "espanol": "es", "français": "fr", "francais": "fr",
    "italiano": "it", "português": "pt", "svenska": "sv", "dansk": "da", "norsk": "no",
    "suomi": "fi", "nederlands": "nl", "türkçe": "tr", "polski": "pl", "čeština": "cs",
    "magyar": "hu", "русский": "ru", "українська": "uk", "ελληνικά": "el",
    "englisch": "en", "inglés": "en", "anglais": "en", "spanisch": "es", "espagnol": "es",
    "französisch": "fr", "francés": "fr", "alemán": "de", "allemand": "de",
    "latina": "la", "latine": "la", "latein": "la", "lateinisch": "la", "latín": "la",
    "latino": "la", "latijn": "la", "italienisch": "it", "italien": "it", "inglese": "en",
    "engels": "en", "engelska": "en", "inglês": "en", "angielski": "en", "английский": "en",
}
# fmt: on
_NAMES = _FOREIGN_NAMES | {language.name.lower(): code for code, language in LANGUAGES.items()}


def language_named(name: str) -> str | None:
    """Gives the code of a language named like "Spanish" or "Español", or None if unknown."""
    return _NAMES.get(name.strip().lower())


def language_code(text: str) -> str | None:
    """Turns "es", "es_MX", "pt-BR" or "Spanish" into a language code, or None if unknown."""
    locale = text.strip().lower().replace("_", "-").replace("@", "-")
    code = locale.split("-")[0]
    if code in LANGUAGES:
        return code
    return _ALIASES.get(code) or language_named(code)


def main_script(word: str) -> str | None:
    """Gives the script of most of the word's letters; None if it has no letter."""
    scripts = Counter(filter(None, map(script_of, word)))
    return max(scripts, key=scripts.__getitem__, default=None)


def alphabets_for(words: Iterable[str], language: str | None = None) -> dict[str, Alphabet]:
    """Gives the alphabet to play these words with, for each script that they are written in.

    The most used script comes first, and every letter gets a key. Alphabets are chosen from the
    whole list, so that the keyboard gives no word away. With no `language`, the letters decide it.

    The words must be in NFC, with letters of SCRIPTS only, and `language` must be in LANGUAGES.
    """
    words = list(words)
    counts = Counter("".join(words))
    scripts = set(filter(None, map(script_of, counts)))
    by_script = dict.fromkeys(scripts, counts)
    if len(scripts) > 1:
        grouped: dict[str | None, list[str]] = {}
        for word in words:
            grouped.setdefault(main_script(word), []).append(word)
        by_script = {script: Counter("".join(group)) for script, group in grouped.items() if script}
    if language == "sr" and "Cyrillic" not in by_script:
        language = "hr"  # Serbian's Latin alphabet is the same as Croatian's
    ordered = sorted(by_script, key=lambda script: -by_script[script].total())
    return {script: _alphabet_for(script, by_script[script], language) for script in ordered}


def _alphabet_for(script: str, counts: Mapping[str, int], language: str | None) -> Alphabet:
    """Chooses the alphabet for words in one script, from how often each character occurs.

    It uses the alphabet of `language` if that is in this script. Otherwise it uses the language
    that fits the letters best. It adds an extra key for each letter that has none.
    """
    used = {character: n for character, n in counts.items() if script_of(character) in SCRIPTS}
    known = [each for each in _LANGUAGES if script_of(each.alphabet.letters[0]) == script]
    named = [each for each in known if each.alphabet.language == language]
    alphabet = named[0].alphabet if named else _likeliest(known, used).alphabet
    extra_keys = {
        unicodedata.normalize("NFD", alphabet.lower(character))[0].replace("ς", "σ")
        for character in used
        if alphabet.key_for(character) is None
    }
    return alphabet._replace(letters=alphabet.letters + "".join(sorted(extra_keys)))


def _likeliest(languages: list[Language], used: Mapping[str, int]) -> Language:
    """Gives the language whose alphabet best covers the letters, given how often each is `used`.

    The earliest wins a tie. English wins if the letters that it lacks are rare enough to come from
    loan words. `languages` must not be empty.
    """

    def count_foreign_letters(language: Language) -> int:
        """Gives how many of the used letters, counting repeats, this language never writes."""
        written = language.alphabet.letters + language.accents
        # A dotted capital İ is evidence of the same languages as a dotless ı.
        return sum(n for c, n in used.items() if c.replace("İ", "ı").lower() not in written)

    best = min(languages, key=count_foreign_letters)
    if languages[0].alphabet == ENGLISH:
        # English is the default, so another language needs more than a few loan words to win.
        has_own_key = any(best.alphabet.key_for(c) not in (None, *_AZ) for c in used)
        share = _LOAN_SHARE if has_own_key else _ACCENT_SHARE
        if count_foreign_letters(languages[0]) <= share * sum(used.values()):
            return languages[0]
    return best
