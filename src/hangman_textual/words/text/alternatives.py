"""The other right answers that an entry gives: `grey / gray`, `anfangen; beginnen`, `petit(e)`."""

import re

from hangman_textual.words.text import grammar
from hangman_textual.words.text.cleaning import folded
from hangman_textual.words.text.grammar import (
    ARTICLES,
    PARTICLES,
    looks_like_sentence,
    tokens,
    word_set,
)

_SLASH = re.compile(r"([^\W\d_][\w'.!?-]*)( ?/ ?)(-?[^\W\d_][^\s/]*)(?: ?/ ?[^\s/]+)*")
# The other way to spell a word's end: organise/ize, analyze/-yse.
_SPELLING = re.compile(r"-?([iy][sz](?:e|ed|ing|ation))")
# Each slash may double the work, and no real entry has more.
_MAX_SLASHES = 8
_SET_PAIRS = word_set("set_pairs")
_STAND_BEFORE = ARTICLES | word_set("stand_before")
_PHRASE_STARTS = PARTICLES | word_set("phrase_starts")
_PREPOSITIONS = word_set("prepositions")
_PLURAL_ARTICLES = word_set("plural_articles")
_SEPARABLE_PREFIXES = word_set("separable_prefixes")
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
    if first != word and has_slash_choice(first):
        # A slash that is unclear alone is clear once the word is known to be all before it.
        first, *others = (choice.strip() for choice in [*first.split("/"), *others])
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
    # In `al mismo tiempo/a la vez`, the `a` starts another phrase.
    if (found := _find_choice(note)) and found[0].endswith("/a") and not _is_ending(found):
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
    if (
        are_parts
        or _are_verb_forms(word, others)
        or any(_is_inflection(each, word) for each in others)
    ):
        return ()
    return tuple(dict.fromkeys(each for each in others if each != word and len(each) > 1))


def _is_inflection(other: str, word: str) -> bool:
    """True if `other` is a plural or a verb form of the word: `die Kinder` of `das Kind`."""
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


def has_slash_choice(text: str) -> bool:
    """True if a slash offers a choice of words, as in `bus/train`. In `AC/DC` it does not."""
    return _find_choice(text) is not None


def _find_choice(text: str) -> re.Match[str] | None:
    """The text's first slash with the words around it, unless it is a symbol such as `km/h`."""
    found = _SLASH.search(text)
    if not found or found[0].lower() in _SET_PAIRS:
        return None
    left, _, right = found.groups()
    is_symbol = (left.isupper() and right.isupper()) or (len(left) <= 2 and len(right) == 1)
    return None if is_symbol and not _are_articles(found) else found


def slash_choices(text: str) -> list[str]:
    """Each way to read a text with slashes: `el/la guía` gives `el guía` and `la guía`.

    Where it is not sure how far each choice reaches, as in `a car/motor vehicle`, or where a choice
    would cut a sentence, the only way is the text as it stands.
    """
    found = _find_choice(text)
    if not found or text.count("/") > _MAX_SLASHES:
        return [text]
    left, _, right = found.groups()
    before = text[: found.start()]
    after = text[found.end() :]
    ending = _SPELLING.fullmatch(right)
    if ending and _SPELLING.fullmatch(left[-len(ending[1]) :]):  # organise/ize
        respelt = left[: -len(ending[1])] + ending[1]
        return [before + left + after, before + respelt + after]
    if _are_articles(found):
        return _with_each_word(found, found[0].split("/"))
    if _is_ending(found):
        rest = re.sub(r"^[\w-]+(?:/-?\w{1,3}\b)*", "", text[found.start(3) :])  # bonus/a/um
        return slash_choices(before + left + rest)[:1]
    if left in _SEPARABLE_PREFIXES and right.islower() and right.endswith(("en", "eln", "ern")):
        return [text]  # `her/ stellen` may be one verb
    is_whole = _repeats_start(found) or left.endswith(("?", "!"))
    if looks_like_sentence(text) and not (is_whole or left.endswith(".")):
        return [text]
    if is_whole or _starts_another_phrase(found) or _is_word_and_its_forms(text.split("/")):
        # A question or an exclamation keeps its closing mark: `ready/set?` gives `ready?`.
        rest = text[found.start(3) :]
        mark = "" if after or left.endswith(("?", "!")) else rest[len(rest.rstrip("?!")) :]
        return [before + left + mark, *(choice.strip() for choice in rest.split("/"))]
    choices = found[0].split("/")
    if not after or _PREPOSITIONS.issuperset(choice.strip() for choice in choices):
        return _with_each_word(found, choices)
    return [text]


def _with_each_word(found: re.Match[str], words: list[str]) -> list[str]:
    """The searched text once for each word, with that word in place of the choice that was found.

    Of any later choice in the text, the first is taken.
    """
    before = found.string[: found.start()]
    closing_mark = found[0][len(found[0].rstrip("?!")) :]
    after = closing_mark + found.string[found.end() :]
    texts = [before + word.strip(" ?!") + after for word in words]
    return [slash_choices(text)[0] for text in texts]


def _repeats_start(found: re.Match[str]) -> bool:
    """True if the word after a slash is the text's first word again: `en vez de/en lugar de`."""
    words_before = tokens(found.string[: found.start()])
    return words_before[:1] == [found[3].lower()]


def _are_articles(found: re.Match[str]) -> bool:
    """True if a slash is between two words that stand before a noun: `der/die`, `his/her`."""
    choices = {choice.strip().lower() for choice in found[0].split("/")}
    return choices <= _STAND_BEFORE and not _repeats_start(found)


def _is_ending(found: re.Match[str]) -> bool:
    """True if a slash comes before an ending, as in `alto/a`. In `a boat/a ship` it does not."""
    left, slash, right = found.groups()
    if right.startswith("-"):
        return slash != "/ "  # which closes a pronunciation
    after = found.string[found.end() :]
    next_word = "".join(tokens(after)[:1]) if after.startswith(" ") else ""
    is_article = right == "a" and (
        next_word in ARTICLES or (next_word.isalpha() and not left.endswith(("o", "or")))
    )
    return len(right) == 1 and slash == "/" and not is_article


def _starts_another_phrase(found: re.Match[str]) -> bool:
    """True if what follows a slash is a whole alternative to all that comes before it.

    It is so in `el coche / el carro` and `at once/right away`, but not in `a big/large house`,
    `orange / apple juice` or `make good/bad decisions`, where the choices may share their end.
    """
    left, slash, right = found.groups()
    if right.lower() in _PHRASE_STARTS:
        return True
    first, second = (tokens(part) for part in found.string.split("/")[:2])
    if len(first) < 2:
        return slash != "/" and len(second) < 2
    if slash != "/":
        return first[0] not in _STAND_BEFORE or len(second) < len(first) + 2
    are_single_words = (
        first[-2] in ("to", *_STAND_BEFORE)
        or left[-2:] == right[-2:]  # two adjectives or verbs in the same form
        or _PREPOSITIONS.issuperset((left, right))
    )
    return first[0] in _PREPOSITIONS and len(first) == len(second) and not are_single_words


def may_share_an_end(text: str) -> bool:
    """True if nothing shows that the words after a slash are a phrase of their own.

    `bus stop / train station` is two phrases, but `in good / bad health` has the same shape.
    """
    found = _find_choice(text)
    if not found or text.count("/") > 1 or found[1].endswith(("?", "!", ".")):
        return False
    first, second = (tokens(part) for part in text.split("/"))
    has_own_start = found[3].lower() in _PHRASE_STARTS or _repeats_start(found)
    is_within_a_word = _are_articles(found) or _is_ending(found) or _SPELLING.fullmatch(found[3])
    return len(second) > 1 and first[-1] != second[-1] and not (has_own_start or is_within_a_word)


def _is_word_and_its_forms(parts: list[str]) -> bool:
    """True of the parts of `go/went/has gone` or `UK/Britain/Great Britain`. Each is whole."""
    if len(parts) < 3 or len(grammar.without_particles(parts[0])) != 1:
        return False
    last_words = parts[-1].split()
    is_name = len(last_words) > 1 and all(word[0].isupper() for word in last_words)
    return is_name or _are_verb_forms(parts[0], parts[1:])


def _are_verb_forms(verb: str, others: list[str]) -> bool:
    """True if a verb is followed by forms like `fuhr, ist gefahren` or `ich rief, ich rufe`."""
    if len(others) < 2 or len(grammar.without_particles(verb)) != 1:
        return False
    before_last, last = (tokens(other) for other in others[-2:])
    if len(last) < 2 or last[0] in tokens(verb):
        return False
    is_auxiliary = last[0] in PARTICLES and last[0] not in ARTICLES
    return is_auxiliary or last[:1] == before_last[:1] or grammar.is_form_of(last[-1], verb)
