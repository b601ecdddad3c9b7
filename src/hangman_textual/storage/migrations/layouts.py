"""The tables of each older version."""

from hangman_textual.storage.schema import Layout

_VERSION_1 = {
    "rounds": (
        "id",
        "position",
        "saved_at",
        "mode",
        "source",
        "title",
        "secret",
        "clue",
        "day",
        "language",
        "outcome",
        "misses",
        "hint",
        "setup",
        "moves",
    ),
    "drawn": ("source", "word"),
    "settings": ("name", "value"),
}
# Versions 2 and 3 kept `rounds` in a file that they had migrated, for a copy of release 1.0 that
# was still running. It holds whatever that copy saved since the file was last opened.
_VERSION_2 = _VERSION_1 | {
    "saved_rounds": (
        "position",
        "id",
        "mode",
        "playing",
        "match",
        "parent",
        "place",
        "outcome",
        "result",
        "record",
    ),
    "matches": ("position", "id", "mode", "ended", "parent", "record"),
    "deleted_matches": ("id",),
}
_VERSION_3 = _VERSION_2 | {
    "saved_rounds": (*_VERSION_2["saved_rounds"], "lesson_word", "hard_on"),
    "lessons": ("number", "id"),
}

OLD_LAYOUTS = {
    1: Layout(1, _VERSION_1),
    2: Layout(2, _VERSION_2, checksum_start=0),
    3: Layout(3, _VERSION_3, checksum_start=3),
}
