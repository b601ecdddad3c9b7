"""From version 2 (release 1.1) to version 3 (release 1.2).

Version 2 stored each record as a list, and version 3 stores its fields by name. Results gain the
ratings that release 1.1 worked out as it went, and lessons gain their numbers.
"""

from typing import Any

from hangman_textual.storage.contents import Contents, Fields

_ROUND_FIELDS = [
    "saved_at",
    "version",
    "id",
    "mode",
    "game",
    "title",
    "source",
    "clue",
    "note",
    "group",
    "counts",
    "match",
    "state",
    "choices",
]
_RESULT_FIELDS = [
    "id",
    "mode",
    "title",
    "source",
    "secret",
    "clue",
    "language",
    "outcome",
    "misses",
    "hint",
    "lives",
    "lives_lost",
    "letters",
    "wrong_answers",
    "gave_up",
    "score",
    "counts",
    "match",
    "state",
    "saved_at",
    "version",
]
_MATCH_FIELDS = ["started", "id", "mode", "state", "choices", "ended", "parent"]
_LESSON_WORD_FIELDS = ["word", "clue", "note", "group", "keyboard"]


def migrate(contents: Contents) -> None:
    """Names the fields of every round, result and match, and numbers the lessons."""
    for row in contents.tables["saved_rounds"]:
        if row["record"]:
            row["record"] = _round(row["record"])
        if row["result"]:
            row["result"] = _result(row["result"], row["record"])
    for row in contents.tables["matches"]:
        row["record"] = _match(row["record"])
    _number_lessons(contents)


def _round(values: list[Any]) -> Fields:
    """Converts a round's list of fields to a dict.

    If its word came from a file, the options for reading that file are copied to its `listing`.
    """
    record = _named(_ROUND_FIELDS, values)
    secret, rules, alphabet, moves = record["game"]
    record["game"] = {
        "secret": secret,
        "rules": _named(["name", "blank", "lives"], rules),
        "alphabet": _named(["language", "letters", "rows"], alphabet),
        "moves": [_named(["kind", "value"], move) for move in moves],
    }
    record["listing"] = {}
    chosen = record["choices"].get("list", {})
    if chosen.get("is_file") and chosen["source"] == record["source"]:
        reading = {name: chosen[name] for name in ("language", "encoding", "corrections")}
        record["listing"]["reading"] = reading
    return record


def _result(values: list[Any], round_: Fields | None) -> Fields:
    """Converts a result's list of fields to a dict, and adds its rating.

    `round_` is the record of its round, or None if that is damaged.
    """
    result = _named(_RESULT_FIELDS, values)
    lives_lost = result.pop("lives_lost")
    letters = result.pop("letters")
    wrong_answers = result.pop("wrong_answers")
    slipped = result["outcome"] == "lost" or result["hint"] == "reveal" or wrong_answers
    if slipped or 2 * lives_lost >= result["lives"]:
        result["rating"] = "again"
    else:
        result["rating"] = "hard" if letters else "good"
    if round_:
        result["group"] = round_["group"]
        result["reading"] = round_["listing"].get("reading")
    return result


def _match(values: list[Any]) -> Fields:
    """Converts a match's list of fields to a dict, and does the same for a lesson's words."""
    record = _named(_MATCH_FIELDS, values)
    if record["mode"] in ("lesson", "class"):
        plan = record["state"]
        plan["words"] = [_named(_LESSON_WORD_FIELDS, word) for word in plan["words"]]
    return record


def _number_lessons(contents: Contents) -> None:
    """Numbers the lessons that had something to report from 1, in order, as release 1.1 did."""
    with_pupils = {pupil["parent"] for pupil in contents.matches("pupil")}
    with_results = {result["match"] for result in contents.results("lesson")}
    with_rounds = {round_["match"] for round_ in contents.rounds("lesson")}
    for lesson in contents.matches("lesson", "class"):
        was_cut_short = lesson["ended"] and lesson["id"] in with_rounds
        if lesson["id"] in with_pupils or lesson["id"] in with_results or was_cut_short:
            number = len(contents.tables["lessons"]) + 1
            contents.tables["lessons"].append({"number": number, "id": lesson["id"]})


def _named(names: list[str], values: list[Any]) -> Fields:
    """Pairs the names with the values, which are in the same order."""
    return dict(zip(names, values, strict=True))
