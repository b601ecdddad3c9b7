"""The other right answers that an entry gives: `grey / gray`, `anfangen; beginnen`, `petit(e)`."""

import re

from hangman_textual.words import grammar
from hangman_textual.words.cleaning import folded
from hangman_textual.words.grammar import ARTICLES, PARTICLES, tokens, word_set

_SLASH = re.compile(r"([^\W\d_][\w'.!?-]*)( ?/ ?)(-?[^\W\d_][^\s/]*)(?: ?/ ?[^\s/]+)*")
# The other way to spell a word's end: organise/ize, analyze/-yse.
_SPELLING = re.compile(r"-?([iy][sz](?:e|ed|ing|ation))")
_SET_PAIRS = word_set("set_pairs")
_STAND_BEFORE = ARTICLES | word_set("stand_before")
_PHRASE_STARTS = PARTICLES | word_set("phrase_starts")
_PREPOSITIONS = word_set("prepositions")
_PLURAL_ARTICLES = word_set("plural_articles")
_IRREGULAR = word_set("irregular_forms")
# Each feminine ending, with the masculine ending that it replaces.
_FEMININE = {"a": "[oe]?", "se": "(?<=eu)[xr]|", "euse": "eu[xr]", "ve": "f", "ive": "if"}
_FEMININE |= {"ère": "er", "trice": "teur|tore"}
_FEMININE |= dict.fromkeys(("e", "ne", "le", "te", "he", "ue", "in"), "")
_FEMININE_ARTICLES = {"el": "la", "le": "la", "il": "la", "o": "a", "der": "die", "ein": "eine"}
# What stands before an ending: petit(e), petit (e), alto/a, alto / a, and alto, -a.
_BEFORE_AN_ENDING = r"(?:\(|/| \((?=-|[ae]\))| / (?=-|\w+$)| (?=-))-?"
_INFLECTION = r"(?:ge)?{}(?:e?[snr]|[exi]|[ivc]es|\w?(?:ed|ing)|ae|is|[aei]re|e?te?)"


def alternatives(word: str, note: str) -> tuple[str, ...]:
    """The other answers, where the note is the entry as it was written, or gives its feminine."""
    if optional := re.match(r"(\w+)\((\w+)\)(\w+)", note):  # colo(u)r
        return (optional[1] + optional[3],) if "".join(optional.groups()) == word else ()
    if note and (feminine := _feminine(word, note)):
        return (feminine,)
    if re.match(r"\([^()]*\) ?/", note):  # flat (BrE) / apartment (AmE)
        note = f"{word} {note}"
    written = re.sub(r" ?[(\[][^()\[\]]*[)\]]| /\S[^/]*(?<! )/(?!\w)", "", note)
    parts = [part.split(", ")[0].strip() for part in written.split(";")]
    first, *others = (each for part in parts for each in slash_choices(part))
    if first != word:
        return ()
    # In `der/die Angestellte`, `die` is the feminine article, and not the plural one.
    return tuple(others) if note.startswith("der/die ") else without_forms(word, others)


def _feminine(word: str, note: str) -> str:
    """`la alumna` for `el alumno/a`, or for `el alumno, la alumna`. Empty if none is given."""
    for ending in filter(note.rstrip(")").endswith, _FEMININE):
        if (whole := _inflected(word, {word.rpartition(" ")[2]: ending})) == note.strip("()"):
            return whole
    # Where it follows a phrase with no masculine article, `-e` is a plural: en hund, -e.
    if note[0] == "-" and " " in word and word.split()[0] not in _FEMININE_ARTICLES:
        return ""
    marked = re.findall(rf"([\w']+)(?={_BEFORE_AN_ENDING}(\w+))", f"{word} {note}")
    return _inflected(word, {part: ending for part, ending in marked if ending in _FEMININE})


def _inflected(word: str, endings: dict[str, str]) -> str:
    """With a feminine ending on some of its parts, and its article to match. Empty if none fits."""
    parts = word.split()
    for place, part in enumerate(parts):
        ending = endings.get(part)
        # A German noun takes only -in: Hund, -e is a plural.
        if ending and part not in ARTICLES and part[0].isupper() == (ending == "in"):
            parts[place] = re.sub(f"(?:{_FEMININE[ending]})$", ending, part, count=1)
    if parts == word.split():
        return ""
    first = parts[0].lower()
    article = "un" + parts[-1][-1] if first == "un" else _FEMININE_ARTICLES.get(first)
    return " ".join([article or parts[0], *parts[1:]])


def without_forms(word: str, others: list[str]) -> tuple[str, ...]:
    """Nothing if the others are the word's plural or the verb's other forms."""
    others = [each for each in others if each[:1].isalpha() and not grammar.is_grammar(each)]
    others = [each for each in others if not grammar.is_pronunciation(each)]
    are_parts = len(others) > 1 and any(grammar.is_form_of(each, word) for each in others)
    if are_parts or any(_is_inflection(each, word) for each in others):
        return ()
    return tuple(dict.fromkeys(each for each in others if each != word and len(each) > 1))


def _is_inflection(other: str, word: str) -> bool:
    forms, words = tokens(other), tokens(word)
    if not forms or not words or forms[0] in _IRREGULAR or forms[0] in ("pl", "plural"):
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


def slash_choices(text: str) -> list[str]:
    """Each way to read `el/la guía` or `at once/right away`. `AC/DC` and `km/h` have one."""
    found = _SLASH.search(text)
    if not found or found[0].lower() in _SET_PAIRS:
        return [text]
    left, slash, right = found.groups()
    before, after = text[: found.start()], text[found.end() :]
    repeats_start = [right.lower()] == tokens(before)[:1]  # en vez de/en lugar de
    stands_before = _STAND_BEFORE.issuperset((left.lower(), right.lower())) and not repeats_start
    is_symbol = (left.isupper() and right.isupper()) or (len(left) <= 2 and len(right) == 1)
    if is_symbol and not stands_before:
        return [text]
    if (ending := _SPELLING.fullmatch(right)) and _SPELLING.fullmatch(left[-len(ending[1]) :]):
        return [before + left + after, before + left[: -len(ending[1])] + ending[1] + after]
    next_word = "".join(tokens(after)[:1]) if after.startswith(" ") else ""
    # `alto/a` has an ending, and `a satellite/a missile` an article.
    is_article = next_word in ARTICLES or (next_word.isalpha() and not left.endswith(("o", "or")))
    is_letter = len(right) == 1 and slash == "/" and not (right == "a" and is_article)
    is_ending = is_letter or right[0] == "-"
    starts_again = slash != "/" or right.lower() in _PHRASE_STARTS or repeats_start
    # In `a thorny/tricky issue` and `to be good/bad at`, both choices need the end.
    shares_end = (
        "".join(tokens(before)[-1:]) in ("", "to", *_STAND_BEFORE)
        or _PREPOSITIONS.issuperset((left, right))
        or left[-2:] == right[-2:]
        or (after.strip() in _PREPOSITIONS and left not in _PREPOSITIONS)
    )
    ends_with_name = found[0].count("/") > 1 and after[1:2].isupper()  # UK/Britain/Great Britain
    starts_again = starts_again or ends_with_name
    if not (stands_before or is_ending) and (starts_again or (after and not shares_end)):
        rest = text[found.start(3) :]
        mark = "" if after else rest[len(rest.rstrip("?!")) :]
        return [before + left + mark, *map(str.strip, rest.split("/"))]
    # A question or an exclamation keeps its closing mark.
    choices = found[0].rstrip("?!")
    end = found[0][len(choices) :] + slash_choices(after)[0]
    words = [left] if is_ending and not stands_before else choices.split("/")
    return [before + each.strip(" ?!") + end for each in words]
