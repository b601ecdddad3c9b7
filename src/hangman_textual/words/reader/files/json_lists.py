"""JSON: a list of words, of rows or of records, however deep it lies in groups and wrappers."""

import json
import re
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from hangman_textual.words.model import Choice
from hangman_textual.words.reader import limits
from hangman_textual.words.reader.cells import SAMPLE_COLUMNS, TOP_ROWS, most
from hangman_textual.words.reader.document import Document, Table
from hangman_textual.words.reader.draft import Draft
from hangman_textual.words.reader.files.rows import Rows, Tally
from hangman_textual.words.reader.refusals import broken_text
from hangman_textual.words.reader.tables.header import label_of

_START = (
    r'(?:\[\s*)*(?:\{\s*"[^"\n]*"\s*:|\[\s*(?:\d+,\s*)?"(?:[^"\\\n]|\\.)*"\s*[,\]])'
    r"|\[\s*\]$|\{\s*\}$"
)
# A list from a program may bring along its comments, its name and its closing semicolon.
_CODE = r"(?m)^ *+//.*|\A(?:\w+ ){1,3}= (?=[\[{]$)|^([]}]);$"
_GROUP_KEYS = re.compile(r"(?i:groups|categori[ae]s|lessons|units|weeks|topics|decks)")
# Keys that hold a list without naming a group.
_PLAIN_KEYS = re.compile(
    r"(?i)words?|word_?list|list|data|items|entries|cards|terms|vo[ck]ab\w*|results|palabras|mots"
    rf"|{_GROUP_KEYS.pattern}"
)
_ABOUT_KEYS = ("title", "name", "language", "lang", "description", "author", "version", "license")
# A value, after its key (or "") and its group.
Item = tuple[str, str, Any]


def read_json(text: str, draft: Draft) -> Document | None:
    """None for other text."""
    if not re.match(_START, re.sub(_CODE, r"\1", text[:65536]).strip()):
        return None
    limits.JSON_VALUES.check(sum(map(text.count, ",[{")))
    values = list(_values(re.sub(_CODE, r"\1", text)))
    top = values[0] if len(values) == 1 else values
    if isinstance(top, dict):
        about = {k.lower(): v for k, v in top.items() if k.lower() in _ABOUT_KEYS and _is_text(v)}
        rest = {key: value for key, value in top.items() if key.lower() not in about}
        if _lists_in(rest) or _are_groups(list(_inside("", "", rest))):
            top, draft.title = rest, about.get("title") or about.get("name", "")
            draft.language = about.get("language") or about.get("lang", "")
    items = list(_inside("", "", top))
    while _are_groups(items):
        items = [each for item in items for each in _inside(*item)]
    return Document("a JSON file", list(_tables(items)))


def _values(text: str) -> Iterator[Any]:
    """One value, or one on each line. Numbers stay as they are written."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    filled, position = re.compile(r"\S"), 0
    while start := filled.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
            cause = cause if filled.search(text, error.pos) else "the file ends too soon"
            raise broken_text("JSON", error.lineno, error.colno, cause) from None
        yield value


def _inside(key: str, group: str, value: Any) -> Iterator[Item]:
    """What is in a group. A wrapper may name it better than its key does."""
    inner_group = " / ".join(filter(None, (group, key)))[:200]
    if lists := _lists_in(value):
        for each in lists:
            yield from _inside(_name_of(value) or key, group, each)
    elif isinstance(value, dict):
        yield from ((name, inner_group, each) for name, each in value.items())
    elif isinstance(value, list):
        yield from (("", inner_group, each) for each in value)
    elif not key:
        yield key, group, value


def _lists_in(value: Any) -> list[Any]:
    """The lists in a wrapper such as {"name": "Pets", "words": []}. Anything else has none."""
    if not isinstance(value, dict) or len(value) > TOP_ROWS:
        return []
    inner = {key: each for key, each in value.items() if each and isinstance(each, list | dict)}
    roles = {label_of(key).role for key in value if key not in inner}
    is_record = "word" in roles or ("word" in inner and "clue" in roles)
    if is_record or len(inner) == len(value) > 2:
        return []
    nested = [each for each in inner.values() if isinstance(each, list) and not _is_text(each[0])]
    named = [
        each
        for key, each in inner.items()
        if _PLAIN_KEYS.fullmatch(key) and not (nested and _are_group_names(key, each))
    ]
    return named or (nested if roles and roles.isdisjoint(("language", "clue")) else [])


def _are_group_names(key: str, value: Any) -> bool:
    """True of "categories": ["pets", "birds"]. Beside records, these are no words."""
    return bool(_GROUP_KEYS.fullmatch(key)) and isinstance(value, list) and _is_text(value[0])


def _are_groups(items: Sequence[Item]) -> bool:
    """False of words, rows and records, and of words as keys to their meanings."""
    top = items[:SAMPLE_COLUMNS]
    dicts = [value for _, _, value in top if isinstance(value, dict)]
    lists = [value for _, _, value in top if isinstance(value, list) and value]
    if 2 * (len(dicts) + len(lists)) <= len(top):
        return False
    if len(dicts) > len(lists):
        keys = [key for each in dicts for key in each]
        are_shared = len(keys) >= 1.5 * len(set(keys)) and len(set(keys)) <= SAMPLE_COLUMNS
        are_fields = are_shared and not most(map(str.isdecimal, keys))
        are_records = are_fields or most(label_of(key).role for key in keys)
        return most(map(_lists_in, dicts)) or not are_records
    if not (top[0][0] and most(_is_text(each[0]) for each in lists)):
        return not most(_is_text(each[0]) for each in lists)
    # Many keys, with few texts under each, are words with their meanings, unless they are numbered.
    are_many = len(items) > TOP_ROWS and not most(re.search(r"\d", key) for key, _, _ in top)
    return fmean(map(len, lists)) >= (max(4, len(items) / TOP_ROWS) if are_many else 1.5)


def _name_of(wrapper: dict[str, Any]) -> str:
    keys = [key for key in wrapper if key.lower() in ("title", "name")]
    keys += [key for key in wrapper if label_of(key).role == "group"]
    key, name = next(((key, wrapper[key]) for key in keys if _is_text(wrapper[key])), ("", ""))
    return f"{key.title()} {name}" if name.isdecimal() else name


def _tables(items: list[Item]) -> Iterator[Table]:
    """Items of one shape share a table, whichever group they are in."""
    tally, fields = Tally(), dict[str, None]()
    words, rows, pairs, records = (Rows(tally) for _ in range(4))
    are_records = most(isinstance(value, dict) for _, _, value in items[:SAMPLE_COLUMNS])
    for number, (key, group, value) in enumerate(items, 1):
        if isinstance(value, dict) and (are_records or not key):
            record = {"word": key} | value if key and not key.isdecimal() else value
            fields.update(dict.fromkeys(record))
            records.add(number, [_text(record.get(field)) for field in fields], group)
        elif key:
            pairs.add(number, [key, _text(value)], group)
        elif isinstance(value, list):
            rows.add(number, list(map(_text, value)), group)
        else:
            words.add(number, [_text(value)], group)
    if words.width:
        yield words.table(["Word"], "Group")._replace(choice=Choice(0))
    for each, names in (rows, None), (pairs, []), (records, list(fields)):
        if each.width:
            yield each.table(names, "Group")


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _text(value: Any) -> str:
    """Several meanings share a cell."""
    if isinstance(value, list | dict):
        parts = value.values() if isinstance(value, dict) else value
        return "; ".join(filter(None, map(_text, parts)))
    return value if isinstance(value, str) else ""
