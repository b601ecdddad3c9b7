"""From version 3 (release 1.2) to version 4 (release 2.0).

Release 1.2 knew the rules of the releases before it, and applied them to what those had saved.
This migration stores what those rules gave, so that the game needs only its own.

A record lacks each field that has its default, so read such a field with `get`.
"""

from collections import defaultdict
from pathlib import Path

from hangman_textual.storage.contents import Contents, Fields
from hangman_textual.storage.migrations import to_version_2, to_version_3
from hangman_textual.storage.migrations.cards_of_version_3 import give_rounds_their_cards

# Release 1.0 kept a word in practice until it was won this often in a row without a hint.
_WINS_TO_LEAVE_PRACTICE = 2
# The packs that release 1.0 dealt from when no list was chosen.
_MIXED_PACKS = [
    "actions",
    "advanced",
    "animals",
    "art",
    "birds",
    "body",
    "clothes",
    "computing",
    "countries",
    "feelings",
    "first-words",
    "food",
    "geography",
    "history",
    "home",
    "idioms",
    "jobs",
    "maths",
    "minibeasts",
    "music",
    "ocean",
    "plants",
    "school",
    "science",
    "space",
    "sport",
    "stories",
    "town",
    "transport",
    "weather",
]
_NO_CORRECTIONS = {
    "separator": None,
    "word_column": None,
    "clue_column": None,
    "group_column": None,
    "swap": False,
    "all_words": False,
    "as_written": False,
}


def migrate(contents: Contents) -> None:
    """Runs the steps in order. Each may rely on those before it."""
    _add_late_rounds(contents)
    _give_old_rounds_their_lists(contents)
    _give_old_duels_their_matches(contents)
    _store_duel_starts(contents)
    _store_clue_cost_of_runs(contents)
    _complete_lesson_plans(contents)
    _mark_second_tries(contents)
    _store_announced_teams(contents)
    _keep_practice_words_of_release_1_0(contents)
    _give_practice_rounds_their_readings(contents)
    _set_practises_setting(contents)
    _make_unfinished_dailies_normal(contents)
    _add_multipliers_to_unfinished_runs(contents)
    give_rounds_their_cards(contents)
    _drop_versions_from_records(contents)


def _add_late_rounds(contents: Contents) -> None:
    """Adds the rounds that a copy of release 1.0 saved after the file had been migrated."""
    late = Contents()
    late.tables["rounds"] = contents.tables.pop("rounds", [])
    to_version_2.migrate(late)
    to_version_3.migrate(late)
    contents.tables["unreadable_rounds"] += late.tables["unreadable_rounds"]
    contents.is_complete &= late.is_complete
    moves_saved = {round_["id"]: len(round_["game"]["moves"]) for round_ in contents.rounds()}
    for row in late.tables["saved_rounds"]:
        round_ = row["record"]
        # Of two copies of a round, the one with more moves is the later.
        if len(round_["game"]["moves"]) > moves_saved.get(round_["id"], -1):
            contents.tables["saved_rounds"].append(row)


def _give_old_rounds_their_lists(contents: Contents) -> None:
    """Sets the list to deal from after each round of release 1.0, which saved no options."""
    settings = contents.settings()
    for round_ in contents.rounds():
        if round_.get("choices"):
            continue
        source = round_.get("source", "")
        chosen = {
            "source": source,
            "group": None,
            "is_named": False,
            "is_file": False,
            "language": None,
            "encoding": None,
            "corrections": dict(_NO_CORRECTIONS),
        }
        if not source or source in _MIXED_PACKS:
            # The word was typed, or may have been one of the mix, so the player's setting applies.
            chosen["source"] = settings.get("pack", "mixed")
            chosen["group"] = settings.get("group") or None
        elif Path(source).is_absolute():
            language = round_["game"]["alphabet"]["language"]
            chosen["is_named"] = chosen["is_file"] = True
            chosen["language"] = None if language == "en" else language
        round_["choices"] = {"list": chosen}


def _give_old_duels_their_matches(contents: Contents) -> None:
    """Creates a match for each unfinished duel of release 1.0, and moves its score there."""
    for row in contents.tables["saved_rounds"]:
        round_ = row["record"]
        if round_ and round_["mode"] == "duel" and row["playing"] and not round_.get("match"):
            match = {
                "id": round_["id"],
                "mode": "duel",
                "started": round_["saved_at"],
                "state": round_.pop("state", {}),
                "choices": round_["choices"],
            }
            round_["match"] = match["id"]
            contents.tables["matches"].append({"record": match})


def _store_duel_starts(contents: Contents) -> None:
    """Stores each duel's starting score, and which player set its first word."""
    for duel in contents.matches("duel"):
        duel["state"] = {"points": [0, 0], "setter": 0, **duel.get("state", {})}


def _store_clue_cost_of_runs(contents: Contents) -> None:
    """Records that the clue costs no heart in a run that release 1.1 began."""
    for run in contents.matches("run"):
        run["state"].setdefault("paid_clue", False)


def _complete_lesson_plans(contents: Contents) -> None:
    """Records that a lesson of release 1.1 is no spelling test, and is for no named class."""
    for lesson in contents.matches("lesson", "class"):
        lesson["state"].setdefault("spell", False)
        lesson["state"].setdefault("class", None)


def _mark_second_tries(contents: Contents) -> None:
    """Sets `is_second_try` on each lesson that replayed the words missed in an earlier one.

    Earlier releases only added ", again" to the title, but a list's own title may end that way too.
    So a lesson is a second try only if ", again" follows the name of its list or group, or if an
    earlier lesson on the same list missed all its words.
    """
    missed_in = defaultdict(set)
    for result in contents.results("lesson"):
        if result["rating"] == "again":
            missed_in[result.get("match")].add(result["secret"])
    missed_on_list: dict[str, list[set[str]]] = defaultdict(list)
    for lesson in contents.matches("lesson"):
        plan = lesson["state"]
        if plan["title"].endswith(", again"):
            group = lesson.get("choices", {}).get("list", {}).get("group")
            name = group or Path(plan["source"]).stem
            words = {word["word"] for word in plan["words"]}
            was_added = plan["title"].lower().endswith(f"{name}, again".lower())
            were_missed = any(words <= missed for missed in missed_on_list[plan["source"]])
            plan["is_second_try"] = was_added or were_missed
        missed_on_list[plan["source"]].append(missed_in[lesson["id"]])


def _store_announced_teams(contents: Contents) -> None:
    """Stores each team's final figures in every ended class, so that its winner cannot change.

    Release 1.2 ranked teams by their average points for each pupil, and release 1.1 by their
    average for each word. A team with None for `pupils` is ranked the second way.
    """
    pupils_of_team = defaultdict(list)
    for pupil in contents.matches("pupil"):
        pupils_of_team[pupil.get("parent"), pupil["state"]["team"]].append(pupil["id"])
    results_of_pupil = defaultdict(list)
    for result in contents.results("pupil"):
        results_of_pupil[result.get("match")].append(result)
    for class_ in contents.matches("class"):
        plan = class_["state"]
        ranks_by_pupil = plan.get("extras", {}).pop("ranks_by_pupil", False)
        if not class_.get("ended"):
            continue
        plan["announced"] = []
        for team in plan["teams"]:
            pupils = pupils_of_team[class_["id"], team]
            results = [result for pupil in pupils for result in results_of_pupil[pupil]]
            figures = {
                "name": team,
                "score": sum(result.get("score", 0) for result in results),
                "played": len(results),
                "won": sum(result["outcome"] == "won" for result in results),
                "pupils": len(pupils) if ranks_by_pupil else None,
            }
            plan["announced"].append(figures)


def _keep_practice_words_of_release_1_0(contents: Contents) -> None:
    """Keeps in practice exactly the words that release 1.0 still had there.

    No round won in 1.0 affects the schedule. A missed round does, unless the word was then won
    often enough to leave practice.
    """
    lapses: dict[tuple[str, str], list[Fields]] = defaultdict(list)
    wins_in_a_row: dict[tuple[str, str], int] = defaultdict(int)
    for result in contents.results("normal", "daily", "practice"):
        if result["version"] != 1:
            continue
        word = result["secret"].lower(), result["language"]
        if result["rating"] == "again":
            lapses[word].append(result)
            wins_in_a_row[word] = 0
            continue
        result["affects_practice"] = False
        wins_in_a_row[word] = 0 if result.get("hint") else wins_in_a_row[word] + 1
        if wins_in_a_row[word] >= _WINS_TO_LEAVE_PRACTICE:
            for lapse in lapses.pop(word, []):
                lapse["affects_practice"] = False


def _give_practice_rounds_their_readings(contents: Contents) -> None:
    """Adds the options for reading a word's file to practice rounds of release 1.1.

    That release did not store them, so they are copied from an earlier round on the same word.
    """
    readings: dict[tuple[str, str], Fields] = {}
    for row in contents.tables["saved_rounds"]:
        round_, result = row["record"], row["result"]
        if not round_:
            continue
        word = round_.get("source", ""), round_["game"]["secret"].lower()
        if reading := round_["listing"].get("reading"):
            readings[word] = reading
        elif round_["mode"] == "practice" and word in readings:
            round_["listing"]["reading"] = dict(readings[word])
            if result:
                result["reading"] = dict(readings[word])


def _set_practises_setting(contents: Contents) -> None:
    """Sets "practises" for a player who has practised. Release 1.2 was the first to set it."""
    if contents.results("practice") and "practises" not in contents.settings():
        contents.tables["settings"].append({"name": "practises", "value": "yes"})


def _make_unfinished_dailies_normal(contents: Contents) -> None:
    """Turns each unfinished one-word daily into a normal round. Finished ones keep their day."""
    for row in contents.tables["saved_rounds"]:
        round_ = row["record"]
        if round_ and round_["mode"] == "daily" and row["playing"]:
            round_["mode"] = "normal"
            round_.pop("state", None)


def _add_multipliers_to_unfinished_runs(contents: Contents) -> None:
    """Gives the nth word of each unfinished run a score multiplier of n.

    Finished runs are left alone, so that they keep their totals.
    """
    words_so_far = {run["id"]: 0 for run in contents.matches("run") if not run.get("ended")}
    for row in contents.tables["saved_rounds"]:
        records = [record for record in (row["record"], row["result"]) if record]
        run = records[0].get("match")
        if run in words_so_far:
            words_so_far[run] += 1
            for record in records:
                record["state"] = {**record.get("state", {}), "multiplier": words_so_far[run]}


def _drop_versions_from_records(contents: Contents) -> None:
    """Removes the `version` field from each round and result, since nothing reads it."""
    for record in contents.rounds() + contents.results():
        del record["version"]
