import pytest

from hangman_textual.core.languages import LANGUAGES, alphabets_for, language_code, main_script


def keyboard(words, language=None):
    return next(iter(alphabets_for(words.split(), language).values()))


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_layout_has_each_letter_once(code):
    alphabet = LANGUAGES[code].alphabet
    assert sorted("".join(alphabet.rows)) == sorted(set(alphabet.letters))
    assert all(alphabet.key_for(alphabet.label(key)) == key for key in alphabet.letters)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("es_MX", "es"),
        ("pt-BR", "pt"),
        (" Spanish ", "es"),
        ("Français", "fr"),
        ("nb", "no"),
        ("Latein", "la"),
        ("sr@latin", "sr"),
        ("xx", None),
        ("", None),
    ],
)
def test_language_code(text, code):
    assert language_code(text) == code


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("cat café", "en"),
        ("naïve " + "lighthouse " * 10, "en"),
        ("niño " + "biblioteca " * 10, "es"),
        ("élève garçon", "fr"),
        ("Straße Bär", "de"),
        ("blåbär", "sv"),
        ("rāna pīnus", "la"),
        ("māja ķirsis", "lv"),
        ("ışık", "tr"),
        ("żółw", "pl"),
        ("йогурт", "ru"),
        ("їжак", "uk"),
        ("бозӣ", "tg"),
        ("γάτος", "el"),
    ],
)
def test_the_letters_choose_the_language(words, code):
    assert keyboard(words).language == code


@pytest.mark.parametrize(
    ("code", "letter", "key"),
    [
        ("fr", "È", "e"),
        ("es", "ñ", "ñ"),
        ("en", "ñ", "n"),
        ("la", "ā", "a"),
        ("la", "Ȳ", "y"),
        ("lv", "ā", "ā"),
        ("fi", "š", "s"),
        ("de", "ß", "ß"),
        ("sv", "å", "å"),
        ("ru", "Й", "й"),
        ("tr", "I", "ı"),
        ("el", "ς", "σ"),
    ],
)
def test_which_key_reveals_a_letter(code, letter, key):
    assert keyboard(letter, code).key_for(letter) == key


# Each language's letters beyond a-z, by the main exemplar characters of CLDR 41.
CLDR = """az:çəğıöşü ca:àçéèíïóòúü cs:áčďéěíňóřšťúůýž da:æøå de:äößü eo:ĉĝĥĵŝŭ es:áéíñóúü
et:šžõäöü fi:šžåäö fr:àâæçéèêëîïôœùûüÿ ga:áéíóú gl:áéíïñóúü hr:čćđšž hu:áéíóöőúüű is:áðéíóúýþæö
it:àéèìóòù lt:ąčęėįšųūž lv:āčēģīķļņšūž nl:áäéëíïóöúü no:àéóòôæøå pl:ąćęłńóśźż pt:áâãàçéêíóôõòú
ro:ăâîșț sk:áäčďéíĺľňóôŕšťúýž sl:čšž sv:àéåäö tr:çğıöşü"""


@pytest.mark.parametrize(("code", "letters"), [each.split(":") for each in CLDR.split()])
def test_a_language_knows_every_letter_that_cldr_gives_it(code, letters):
    assert set(letters) <= set(LANGUAGES[code].alphabet.letters + LANGUAGES[code].accents)


def test_a_letter_that_the_language_lacks_gets_an_extra_key():
    assert keyboard("cat þorn", "en").letters == "abcdefghijklmnopqrstuvwxyzþ"


def test_serbian_in_latin_letters():
    assert "đ" in keyboard("voda", "sr").letters


def test_a_keyboard_for_each_script_with_the_most_used_first():
    alphabets = alphabets_for(["ox", "собака"], "de")
    assert [(script, each.language) for script, each in alphabets.items()] == [
        ("Cyrillic", "ru"),
        ("Latin", "de"),
    ]
    assert (main_script("wi-fi"), main_script("42")) == ("Latin", None)
