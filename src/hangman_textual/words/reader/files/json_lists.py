"""JSON: a list of words, of rows or of records, however deep it lies in groups and wrappers.

A record is an object for one entry, such as {"word": "cat", "clue": "a pet"}. A wrapper is an
object that describes a list and holds it, such as {"name": "Pets", "words": [...]}.
"""

import json
import re
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from hangman_textual.words.reader import limits
from hangman_textual.words.reader.builder import ListBuilder
from hangman_textual.words.reader.document import Document, Table
from hangman_textual.words.reader.findings import ColumnUse
from hangman_textual.words.reader.labels import label_of
from hangman_textual.words.reader.refusals import BrokenTextError
from hangman_textual.words.reader.row_store import FileSize, RowStore
from hangman_textual.words.reader.sampling import most

# How JSON starts, as against a typed list whose first line is `[Pets]`.
_JSON_START = (
    r'(?:\[\s*)*(?:\{\s*"[^"\n]*"\s*:|\[\s*(?:\d+,\s*)?"(?:[^"\\\n]|\\.)*"\s*[,\]])'
    r"|\[\s*\]$|\{\s*\}$"
)
# A list from a program may bring along its comments, its name and its closing semicolon.
_PROGRAM_CODE = r"(?m)^ *+//.*|\A(?:\w+ ){1,3}= (?=[\[{]$)|^([]}]);$"
_GROUP_KEYS = re.compile(r"(?i:groups|categori[ae]s|lessons|units|weeks|topics|decks)")
# Keys that hold a list without naming a group.
_LIST_KEYS = re.compile(
    r"(?i)words?|word_?list|list|data|items|entries|cards|terms|vo[ck]ab\w*|results|palabras|mots"
    rf"|{_GROUP_KEYS.pattern}"
)
_ABOUT_KEYS = ("title", "name", "language", "lang", "description", "author", "version", "license")
_ITEMS_JUDGED = 100
_MAX_WRAPPER_KEYS = 20
_MAX_RECORD_FIELDS = 100
# An object with more keys than this is likelier to be a dictionary than a set of groups.
_USUAL_GROUPS = 20
# Arrays with fewer texts than this, on average, are words' meanings and not groups.
_SMALLEST_MEAN_GROUP = 1.5
# Objects share their keys if each key is used this many times, on average.
_USES_OF_A_SHARED_KEY = 1.5


class _Item(NamedTuple):
    """A JSON value, which may be an entry or a whole group of them."""

    # The key that it is under, or "" if it is in an array.
    key: str
    # The keys around it, such as "Unit 1 / Pets".
    group: str
    value: Any


def read_json(text: str, builder: ListBuilder) -> Document | None:
    """Gives the tables in a JSON text, or None for other text."""
    if not re.match(_JSON_START, _without_program_code(text[:65536]).strip()):
        return None
    limits.JSON_VALUES.check(text.count(",") + text.count("[") + text.count("{"))
    values = list(_parse_values(_without_program_code(text)))
    top = values[0] if len(values) == 1 else values
    if isinstance(top, dict):
        top = _take_title_and_language(top, builder)
    items = list(_contents(_Item("", "", top)))
    while _are_groups(items):
        items = [inner for item in items for inner in _contents(item)]
    return Document("a JSON file", list(_tables(items)))


def _without_program_code(text: str) -> str:
    """Extracts the JSON from a text such as `const words = [...];`, dropping `//` comments."""
    return re.sub(_PROGRAM_CODE, r"\1", text)


def _parse_values(text: str) -> Iterator[Any]:
    """Parses each JSON value in the text, which may have one on every line. Numbers stay text."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    not_blank = re.compile(r"\S")
    position = 0
    while start := not_blank.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
            if not not_blank.search(text, error.pos):
                cause = "the file ends too soon"
            raise BrokenTextError("JSON", error.lineno, error.colno, cause) from None
        yield value


def _take_title_and_language(top: dict[str, Any], builder: ListBuilder) -> dict[str, Any]:
    """Moves a JSON object's title and language to the builder, and gives the rest of it.

    An object that maps words to meanings is given back whole, since `title` may be one of its
    words.
    """
    about = {
        key.lower(): value
        for key, value in top.items()
        if key.lower() in _ABOUT_KEYS and isinstance(value, str)
    }
    rest = {key: value for key, value in top.items() if key.lower() not in about}
    if not _wrapped_lists(rest) and not _are_groups(list(_contents(_Item("", "", rest)))):
        return top
    builder.title = about.get("title") or about.get("name", "")
    builder.language = about.get("language") or about.get("lang", "")
    return rest


def _contents(item: _Item) -> Iterator[_Item]:
    """Yields the items one level inside an array or an object. Its key is added to their group.

    For a wrapper such as {"name": "Pets", "words": [...]}, it yields the items of the list inside.
    """
    key, group, value = item
    inner_group = " / ".join(name for name in (group, key) if name)[:200]
    if wrapped_lists := _wrapped_lists(value):
        for wrapped in wrapped_lists:
            yield from _contents(_Item(_wrapper_name(value) or key, group, wrapped))
    elif isinstance(value, dict):
        for inner_key, inner in value.items():
            yield _Item(inner_key, inner_group, inner)
    elif isinstance(value, list):
        for inner in value:
            yield _Item("", inner_group, inner)
    elif not key:  # a bare word beside the groups
        yield item


def _wrapped_lists(value: Any) -> list[Any]:
    """Gives the lists in a wrapper such as {"name": "Pets", "words": [...]}, or else []."""
    if not isinstance(value, dict) or len(value) > _MAX_WRAPPER_KEYS:
        return []
    containers = {
        key: inner for key, inner in value.items() if inner and isinstance(inner, list | dict)
    }
    other_roles = {label_of(key).role for key in value if key not in containers}
    is_record = "word" in other_roles or ("word" in containers and "clue" in other_roles)
    has_only_groups = len(containers) == len(value) and len(value) > 2
    if is_record or has_only_groups:
        return []
    lists_of_records = [
        inner
        for inner in containers.values()
        if isinstance(inner, list) and not isinstance(inner[0], str)
    ]
    under_list_keys = [
        inner
        for key, inner in containers.items()
        if _LIST_KEYS.fullmatch(key) and not (lists_of_records and _are_group_names(key, inner))
    ]
    if under_list_keys:
        return under_list_keys
    # Under any other key, records are a wrapper's list only if the object is not itself an entry.
    if other_roles and other_roles.isdisjoint(("language", "clue")):
        return lists_of_records
    return []


def _are_group_names(key: str, value: Any) -> bool:
    """Returns True for a key and a value such as "categories": ["pets", "birds"]."""
    is_list_of_text = isinstance(value, list) and isinstance(value[0], str)
    return is_list_of_text and _GROUP_KEYS.fullmatch(key) is not None


def _are_groups(items: Sequence[_Item]) -> bool:
    """Returns True if the items each hold several entries, and False if they are entries."""
    sample = items[:_ITEMS_JUDGED]
    objects = [item.value for item in sample if isinstance(item.value, dict)]
    arrays = [item.value for item in sample if isinstance(item.value, list) and item.value]
    if len(objects) + len(arrays) <= len(sample) / 2:
        return False
    if len(objects) > len(arrays):
        return most(_wrapped_lists(each) for each in objects) or not _are_records(objects)
    if not most(isinstance(array[0], str) for array in arrays):  # arrays of rows or of records
        return True
    if not sample[0].key:  # rows, such as ["cat", "a pet"]
        return False
    # {"pets": ["cat", "dog"]} has a group, but {"cat": ["Katze", "Kater"]} has a word's meanings.
    texts_under_a_key = fmean(len(array) for array in arrays)
    are_numbered = most(re.search(r"\d", item.key) for item in sample)
    if len(items) > _USUAL_GROUPS and not are_numbered:
        return texts_under_a_key >= max(4, len(items) / _USUAL_GROUPS)
    return texts_under_a_key >= _SMALLEST_MEAN_GROUP


def _are_records(objects: list[dict[str, Any]]) -> bool:
    """Returns True if the objects share their keys, or have keys such as "word" and "meaning"."""
    keys = [key for each in objects for key in each]
    distinct = len(set(keys))
    are_shared = len(keys) >= _USES_OF_A_SHARED_KEY * distinct and distinct <= _MAX_RECORD_FIELDS
    if are_shared and not most(key.isdecimal() for key in keys):
        return True
    return most(label_of(key).role for key in keys)


def _wrapper_name(wrapper: dict[str, Any]) -> str:
    """Gives the name of an object's list, or "". {"unit": 2, "words": []} gives "Unit 2"."""
    keys = [key for key in wrapper if key.lower() in ("title", "name")]
    keys += [key for key in wrapper if label_of(key).role == "group"]
    for key in keys:
        name = wrapper[key]
        if isinstance(name, str):
            return f"{key.title()} {name}" if name.isdecimal() else name
    return ""


def _tables(items: list[_Item]) -> Iterator[Table]:
    """Yields a table for each kind of entry: bare words, rows, keys with meanings, and records."""
    size = FileSize()
    words = RowStore(size)
    rows = RowStore(size)
    meanings = RowStore(size)
    records = RowStore(size)
    # A dict, since it keeps the order in which the fields are first seen.
    field_names: dict[str, None] = {}
    are_records = most(isinstance(item.value, dict) for item in items[:_ITEMS_JUDGED])
    for number, (key, group, value) in enumerate(items, 1):
        if isinstance(value, dict) and (are_records or not key):
            is_key_the_word = key and not key.isdecimal()
            record = {"word": key, **value} if is_key_the_word else value
            field_names.update(dict.fromkeys(record))
            records.add(number, [_cell_text(record.get(name)) for name in field_names], group)
        elif key:
            meanings.add(number, [key, _cell_text(value)], group)
        elif isinstance(value, list):
            rows.add(number, [_cell_text(cell) for cell in value], group)
        else:
            words.add(number, [_cell_text(value)], group)
    if words.width:
        yield words.as_table(["Word"], "Group")._replace(stated_use=ColumnUse(word=0))
    if rows.width:
        yield rows.as_table(None, "Group")
    if meanings.width:
        yield meanings.as_table([], "Group")
    if records.width:
        yield records.as_table(list(field_names), "Group")


def _cell_text(value: Any) -> str:
    """Turns a JSON value into a cell: ["Katze", "Kater"] gives "Katze; Kater". Null gives ""."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        texts = [_cell_text(inner) for inner in value]
        return "; ".join(text for text in texts if text)
    return value if isinstance(value, str) else ""
