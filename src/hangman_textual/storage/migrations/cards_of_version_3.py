"""Assigns each round of release 1.2 to a card. This is part of the migration to version 4.

Release 1.2 stored no cards. It treated all the rounds with the same lowercase spelling, language
and "sense" as one word. Each such word gets a card's id here. The cards themselves are built from
those rounds when the player's deck is first opened.
"""

from collections import defaultdict

from hangman_textual.storage.contents import Contents, Fields

# What identified a word in release 1.2: its lowercase spelling, language and sense.
_Word = tuple[str, str, str]
_LESSON_MODES = ("lesson", "pupil")


def give_rounds_their_cards(contents: Contents) -> None:
    """Adds a `card` to each round that affected 1.2's schedule, and removes every `sense`."""
    for record in contents.rounds("evil") + contents.results("evil"):
        record["affects_practice"] = False
    card_ids: dict[_Word, int] = {}
    results = contents.results()
    for result in _scheduled_results(results):
        result["card"] = card_ids.setdefault(_word_of(result), result["id"])
    for row in contents.tables["saved_rounds"]:
        if row["playing"] and row["record"] and row["record"]["mode"] == "practice":
            _complete_waiting_round(row["record"], card_ids)
    listings = [round_["listing"] for round_ in contents.rounds()]
    lessons = contents.matches("lesson", "class")
    planned_words = [word for lesson in lessons for word in lesson["state"]["words"]]
    for record in results + listings + planned_words:
        record.pop("sense", None)


def _scheduled_results(results: list[Fields]) -> list[Fields]:
    """Gives the results that release 1.2 used to schedule practice.

    These are the player's own results, plus some misses in lessons. A miss in a lesson is included
    if it was the only reason that the player later practised the word.
    """
    scheduled = []
    own_words: set[_Word] = set()
    lesson_misses: dict[_Word, list[Fields]] = defaultdict(list)
    for result in results:
        if not result.get("affects_practice", True):
            continue
        word = _word_of(result)
        counts = result.get("counts", True)
        if result["mode"] in _LESSON_MODES:
            if result["rating"] == "again" and word not in own_words:
                lesson_misses[word].append(result)
            continue
        was_practised_or_missed = result["mode"] == "practice" or result["rating"] == "again"
        if (counts and was_practised_or_missed) or result["rating"] == "met":
            own_words.add(word)
        elif result["mode"] == "practice" and word not in own_words:
            scheduled += lesson_misses.pop(word, [])
        scheduled.append(result)
    return scheduled


def _complete_waiting_round(round_: Fields, card_ids: dict[_Word, int]) -> None:
    """Adds a card and a sitting to an unfinished round of practice.

    A sitting is the plan for one spell of practice. This one holds only how many new words are
    still to be shown.
    """
    game, listing, choices = round_["game"], round_["listing"], round_["choices"]
    word = game["secret"].lower(), game["alphabet"].get("language", "en"), listing.get("sense", "")
    new = choices.pop("new", 0)
    if round_.get("rating") == "met":
        # Release 1.2 did not count the new word that was being shown.
        new += 1
    elif word in card_ids:
        listing["card"] = card_ids[word]
    # The empty day makes the game plan the sitting again when the round is resumed.
    choices["sitting"] = {"day": "", "new": new}


def _word_of(result: Fields) -> _Word:
    """Gives the spelling, language and sense by which release 1.2 identified a result's word."""
    return result["secret"].lower(), result["language"], result.get("sense", "")
