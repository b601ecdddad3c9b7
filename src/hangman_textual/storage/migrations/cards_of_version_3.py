"""The part of the migration to version 4 that says which card each of release 1.2's rounds was for.

Release 1.2 stored no cards. It took all the rounds with one lowercase spelling, language and
"sense" to be one word. Each such word gets the id of a card here, and the cards themselves are
made from those rounds when the player's deck is first opened.
"""

from collections import defaultdict

from hangman_textual.storage.contents import Contents, Fields

# A word as release 1.2 told one from another: its lowercase spelling, language and sense.
_Word = tuple[str, str, str]
_LESSON_MODES = ("lesson", "pupil")


def give_rounds_their_cards(contents: Contents) -> None:
    """Give a `card` to each round that release 1.2 scheduled from, and remove every `sense`."""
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
    """The results that made up some word's schedule.

    These are the player's own, and the misses in lessons that led them to practise a word which
    was not otherwise theirs.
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
        if (counts and (result["mode"] == "practice" or result["rating"] == "again")) or result[
            "rating"
        ] == "met":
            own_words.add(word)
        elif result["mode"] == "practice" and word not in own_words:
            scheduled += lesson_misses.pop(word, [])
        scheduled.append(result)
    return scheduled


def _complete_waiting_round(round_: Fields, card_ids: dict[_Word, int]) -> None:
    """Give an unfinished round of practice its card, and a sitting with its new words to come."""
    game, listing, choices = round_["game"], round_["listing"], round_["choices"]
    word = game["secret"].lower(), game["alphabet"].get("language", "en"), listing.get("sense", "")
    new = choices.pop("new", 0)
    if round_.get("rating") == "met":
        # Release 1.2 did not count the new word that was being shown.
        new += 1
    elif word in card_ids:
        listing["card"] = card_ids[word]
    # A sitting that was planned for no day is planned again when it is resumed.
    choices["sitting"] = {"day": "", "new": new}


def _word_of(result: Fields) -> _Word:
    """The word that release 1.2 took a result to be about."""
    return result["secret"].lower(), result["language"], result.get("sense", "")
