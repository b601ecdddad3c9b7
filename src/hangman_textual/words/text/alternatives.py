"""Finds an entry's other right answers, as in `grey / gray`, `gehen; laufen` and `petit(e)`."""

import re

from hangman_textual.words.text.cleaning import folded
from hangman_textual.words.text.grammar import (
    ARTICLES,
    are_verb_forms,
    is_form_of,
    is_grammar,
    is_pronunciation,
    tokens,
    word_set,
)
from hangman_textual.words.text.slashes import (
    has_article_a_after_slash,
    has_slash_choice,
    slash_choices,
)

_PLURAL_ARTICLES = word_set("plural_articles")
_IRREGULAR_FORMS = word_set("irregular_forms")
# Maps each feminine ending to a pattern for the masculine ending that it replaces.
_MASCULINE_ENDING_OF = {
    "a": "[oe]?",
    "se": "(?<=eu)[xr]|",
    "euse": "eu[xr]",
    "ve": "f",
    "ive": "if",
    "ère": "er",
    "trice": "teur|tore",
    # These replace nothing, and are just added.
    **dict.fromkeys(("e", "ne", "le", "te", "he", "ue", "in"), ""),
}
_FEMININE_ARTICLES = {"el": "la", "le": "la", "il": "la", "o": "a", "der": "die", "ein": "eine"}
# What stands before an ending: petit(e), petit (e), alto/a, alto / a, and alto, -a.
_BEFORE_AN_ENDING = r"(?:\(|/| \((?=-|[ae]\))| / (?=-|\w+$)| (?=-))-?"
# A plural or a verb form, where `{}` stands for the stem.
_INFLECTION = r"(?:ge)?{}(?:e?[snr]|[exi]|[ivc]es|\w?(?:ed|ing)|ae|is|[aei]re|e?te?)"


def alternatives(word: str, note: str) -> tuple[str, ...]:
    """Works out a word's other right answers from its note.

    The note is either the whole entry as it was written, such as `grey / gray`, or a feminine
    ending.
    """
    if optional := re.match(r"(\w+)\((\w+)\)(\w+)", note):  # colo(u)r
        return (optional[1] + optional[3],) if "".join(optional.groups()) == word else ()
    if note and (feminine := _feminine_form(word, note)):
        return (feminine,)
    if re.match(r"\([^()]*\) ?/", note):  # flat (BrE) / apartment (AmE)
        note = f"{word} {note}"
    # Remove whatever is in brackets, and any pronunciation.
    written = re.sub(r" ?[(\[][^()\[\]]*[)\]]| /\S[^/]*(?<! )/(?!\w)", "", note)
    parts = [part.split(", ")[0].strip() for part in written.split(";")]
    first, *others = (each for part in parts for each in slash_choices(part))
    if first != word and has_slash_choice(first):
        # The slash was unclear, but if the word is all the text before it, each part is an answer.
        first, *others = (choice.strip() for choice in [*first.split("/"), *others])
    if first != word:
        return ()
    # In `der/die Angestellte`, `die` is the feminine article, and not the plural one.
    return tuple(others) if note.startswith("der/die ") else synonyms_among(word, others)


def _feminine_form(word: str, note: str) -> str:
    """Gives the word's feminine form if its note shows one, or else "".

    The notes `el alumno/a` and `la alumna` both give `la alumna` for `el alumno`.
    """
    # The note may be the whole feminine form.
    last_word = word.rpartition(" ")[2]
    for ending in _MASCULINE_ENDING_OF:
        if note.rstrip(")").endswith(ending):
            feminine = _with_feminine_endings(word, {last_word: ending})
            if feminine == note.strip("()"):
                return feminine
    # Where it follows a phrase with no masculine article, `-e` is a plural: en hund, -e.
    if note[0] == "-" and " " in word and word.split()[0] not in _FEMININE_ARTICLES:
        return ""
    # In `al mismo tiempo/a la vez`, the `a` starts another phrase.
    if has_article_a_after_slash(note):
        return ""
    marked = re.findall(rf"([\w']+)(?={_BEFORE_AN_ENDING}(\w+))", f"{word} {note}")
    return _with_feminine_endings(
        word, {part: ending for part, ending in marked if ending in _MASCULINE_ENDING_OF}
    )


def _with_feminine_endings(word: str, endings: dict[str, str]) -> str:
    """Makes a phrase feminine, with its article to match. Gives "" if no ending fits.

    `endings` maps each word that changes to its new ending, such as {"alumno": "a"}.
    """
    parts = word.split()
    for index, part in enumerate(parts):
        ending = endings.get(part)
        # A German noun takes only -in: Hund, -e is a plural.
        if ending and part not in ARTICLES and part[0].isupper() == (ending == "in"):
            parts[index] = re.sub(f"(?:{_MASCULINE_ENDING_OF[ending]})$", ending, part, count=1)
    if parts == word.split():
        return ""
    first = parts[0].lower()
    # Spanish `un` becomes `una` and French `un` becomes `une`, to match the noun's last letter.
    article = "un" + parts[-1][-1] if first == "un" else _FEMININE_ARTICLES.get(first)
    return " ".join([article or parts[0], *parts[1:]])


def synonyms_among(word: str, others: list[str]) -> tuple[str, ...]:
    """Gives those of `others` that are synonyms of the word, and so are right answers too.

    Grammar and pronunciations are dropped. If any of the rest is the word's plural or a form of its
    verb, they are all taken to be forms, and it gives nothing.
    """
    others = [each for each in others if each[:1].isalpha() and not is_grammar(each)]
    others = [each for each in others if not is_pronunciation(each)]
    are_principal_parts = len(others) > 1 and any(is_form_of(each, word) for each in others)
    if (
        are_principal_parts
        or are_verb_forms(word, others)
        or any(_is_inflection(each, word) for each in others)
    ):
        return ()
    return tuple(dict.fromkeys(each for each in others if each != word and len(each) > 1))


def _is_inflection(other: str, word: str) -> bool:
    """Returns True if `other` is a plural or a verb form of the word: `die Kinder`, `das Kind`."""
    forms, words = tokens(other), tokens(word)
    if not forms or not words or forms[0] in _IRREGULAR_FORMS or forms[0] in ("pl", "plural"):
        return True
    form, base = folded(forms[-1]), folded(words[-1])
    if form == base:  # der Lehrer, die Lehrer; but not el guía, la guía
        return forms[-1] != words[-1] or forms[0] in ("die", *_PLURAL_ARTICLES)
    if forms[0] in _PLURAL_ARTICLES and words[0] not in _PLURAL_ARTICLES:
        return True
    if form == base + "e" and word.islower():  # petit, petite
        return False
    stem = re.sub(r"(?<=..)(?:en|us|um|fe?|[aeoyzx])$", "", base)
    return bool(re.fullmatch(_INFLECTION.format(f"(?:{stem}|{base})"), form))
