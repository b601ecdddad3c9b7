"""Works out what a slash in an entry means: two words, two phrases, an ending or a symbol."""

import re

from hangman_textual.words.text.grammar import (
    ARTICLES,
    PARTICLES,
    are_verb_forms,
    looks_like_sentence,
    tokens,
    without_particles,
    word_set,
)

# A slash with a word on each side, and any further words after more slashes: `bus / train`.
_CHOICE = re.compile(
    r"(?P<left>[^\W\d_][\w'.!?-]*)(?P<slash> ?/ ?)(?P<right>-?[^\W\d_][^\s/]*)(?: ?/ ?[^\s/]+)*"
)
# The other way to spell a word's end: organise/ize, analyze/-yse.
_OTHER_SPELLING = re.compile(r"-?([iy][sz](?:e|ed|ing|ation))")
# Each slash may double the work, and no real entry has more.
_MAX_SLASHES = 8
_FIXED_PAIRS = word_set("set_pairs")
_DETERMINERS = ARTICLES | word_set("stand_before")
_PHRASE_STARTS = PARTICLES | word_set("phrase_starts")
_PREPOSITIONS = word_set("prepositions")
_SEPARABLE_PREFIXES = word_set("separable_prefixes")


def has_slash_choice(text: str) -> bool:
    """Returns True if a slash offers a choice of words, as in `bus/train` but not `AC/DC`."""
    return _find_choice(text) is not None


def has_article_a_after_slash(text: str) -> bool:
    """Returns True if the text's `/a` starts a phrase, as in `a boat/a ship`, unlike `alto/a`."""
    found = _find_choice(text)
    return found is not None and found[0].endswith("/a") and not _is_before_an_ending(found)


def _find_choice(text: str) -> re.Match[str] | None:
    """Matches the text's first slash and the words around it.

    Gives None if there is no slash, or if it is part of a symbol such as `km/h` or a fixed pair.
    """
    found = _CHOICE.search(text)
    if not found or found[0].lower() in _FIXED_PAIRS:
        return None
    left, _, right = found.groups()
    is_symbol = (left.isupper() and right.isupper()) or (len(left) <= 2 and len(right) == 1)
    return None if is_symbol and not _is_between_determiners(found) else found


def slash_choices(text: str) -> list[str]:
    """Lists each way to read a text with slashes: `el/la guía` gives `el guía` and `la guía`.

    The text is given back unchanged if it is unclear how far each choice reaches, as in
    `a car/motor vehicle`, or if a choice would cut a sentence.
    """
    found = _find_choice(text)
    if not found or text.count("/") > _MAX_SLASHES:
        return [text]
    left, _, right = found.groups()
    before = text[: found.start()]
    after = text[found.end() :]
    ending = _OTHER_SPELLING.fullmatch(right)
    if ending and _OTHER_SPELLING.fullmatch(left[-len(ending[1]) :]):  # organise/ize
        respelt = left[: -len(ending[1])] + ending[1]
        return [before + left + after, before + respelt + after]
    if _is_between_determiners(found):
        return _with_each_word(found, found[0].split("/"))
    if _is_before_an_ending(found):
        rest = re.sub(r"^[\w-]+(?:/-?\w{1,3}\b)*", "", text[found.start("right") :])  # bonus/a/um
        return slash_choices(before + left + rest)[:1]
    if left in _SEPARABLE_PREFIXES and right.islower() and right.endswith(("en", "eln", "ern")):
        return [text]  # `her/ stellen` may be one verb
    return _word_or_phrase_choices(found)


def _word_or_phrase_choices(found: re.Match[str]) -> list[str]:
    """Lists each way to read a text whose matched slash divides whole phrases or single words.

    `el coche / el carro` gives two phrases, and `go by bus/train` gives `go by bus` and
    `go by train`. If it is unclear which kind it is, the only way is the text unchanged.
    """
    text = found.string
    left = found["left"]
    before = text[: found.start()]
    after = text[found.end() :]
    is_whole = _repeats_first_word(found) or left.endswith(("?", "!"))
    if looks_like_sentence(text) and not (is_whole or left.endswith(".")):
        return [text]
    if is_whole or _starts_another_phrase(found) or _is_word_and_its_forms(text.split("/")):
        # A question or an exclamation keeps its closing mark: `ready/set?` gives `ready?`.
        rest = text[found.start("right") :]
        mark = "" if after or left.endswith(("?", "!")) else _closing_marks(rest)
        return [before + left + mark, *(choice.strip() for choice in rest.split("/"))]
    choices = found[0].split("/")
    if not after or _PREPOSITIONS.issuperset(choice.strip() for choice in choices):
        return _with_each_word(found, choices)
    return [text]


def _with_each_word(found: re.Match[str], words: list[str]) -> list[str]:
    """Gives the matched text once for each word, with that word in place of the slash's choice.

    If `bus/train?` was matched in `by bus/train?`, this gives `by bus?` and `by train?`. If the
    text has a later slash, its first choice is taken.
    """
    before = found.string[: found.start()]
    closing_mark = _closing_marks(found[0])
    after = closing_mark + found.string[found.end() :]
    texts = [before + word.strip(" ?!") + after for word in words]
    return [slash_choices(text)[0] for text in texts]


def _closing_marks(text: str) -> str:
    """Gives the question marks and exclamation marks at the end of the text, or ""."""
    return text.removeprefix(text.rstrip("?!"))


def _repeats_first_word(found: re.Match[str]) -> bool:
    """Returns True if the first word comes again after the slash: `en vez de/en lugar de`."""
    words_before = tokens(found.string[: found.start()])
    return words_before[:1] == [found["right"].lower()]


def _is_between_determiners(found: re.Match[str]) -> bool:
    """Returns True if the matched slash is between words like `der/die` or `his/her`."""
    choices = {choice.strip().lower() for choice in found[0].split("/")}
    return choices <= _DETERMINERS and not _repeats_first_word(found)


def _is_before_an_ending(found: re.Match[str]) -> bool:
    """Returns True if the matched slash comes before an ending: `alto/a`, not `a boat/a ship`."""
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
    """Returns True if the text after the matched slash can replace all the text before it.

    It can in `el coche / el carro` and `at once/right away`. It cannot in `a big/large house`,
    `orange / apple juice` or `make good/bad decisions`, where the choices may share their end.
    """
    left, slash, right = found.groups()
    if right.lower() in _PHRASE_STARTS:
        return True
    first, second = (tokens(part) for part in found.string.split("/")[:2])
    if len(first) < 2:
        return slash != "/" and len(second) < 2
    if slash != "/":
        return first[0] not in _DETERMINERS or len(second) < len(first) + 2
    are_single_words = (
        first[-2] in ("to", *_DETERMINERS)
        or left[-2:] == right[-2:]  # two adjectives or verbs in the same form
        or _PREPOSITIONS.issuperset((left, right))
    )
    return first[0] in _PREPOSITIONS and len(first) == len(second) and not are_single_words


def may_share_an_end(text: str) -> bool:
    """Returns True if the choices at a slash may share their last words: `in good / bad health`.

    It is also True for `bus stop / train station`, since nothing shows that those are two phrases.
    """
    found = _find_choice(text)
    if not found or text.count("/") > 1 or found["left"].endswith(("?", "!", ".")):
        return False
    first, second = (tokens(part) for part in text.split("/"))
    has_own_start = found["right"].lower() in _PHRASE_STARTS or _repeats_first_word(found)
    is_within_a_word = (
        _is_between_determiners(found)
        or _is_before_an_ending(found)
        or _OTHER_SPELLING.fullmatch(found["right"])
    )
    return len(second) > 1 and first[-1] != second[-1] and not (has_own_start or is_within_a_word)


def _is_word_and_its_forms(parts: list[str]) -> bool:
    """Returns True if the parts between slashes are each a whole form of one verb or name.

    Examples are `go/went/has gone` and `UK/Britain/Great Britain`.
    """
    if len(parts) < 3 or len(without_particles(parts[0])) != 1:
        return False
    last_words = parts[-1].split()
    is_name = len(last_words) > 1 and all(word[0].isupper() for word in last_words)
    return is_name or are_verb_forms(parts[0], parts[1:])
