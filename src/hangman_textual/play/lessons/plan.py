"""A lesson's plan, which is the `state` of its match.

It has a copy of its words, so the lesson can go on if their file is gone. It has these keys:
title: The title of the list, with its group if only one is played.
source: The list that the words are from.
words: Each word's "word", "clue", "note", "group" and "keyboard", and what its Listing holds.
keyboards: Each alphabet that the words use. A word's "keyboard" is an index into this.
special_letters: The accented letters that are offered as buttons for typing these words.
teams: The names of the teams, if any.
spell: True for a spelling test.
class: The name of the class, or None.
is_second_try: True if it plays again the words that another lesson missed.
extras: For a served class, what is kept about the serving, such as its code.
announced: For a served class that has ended, the teams' figures at that time.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from hangman_textual.core import Alphabet, Game
from hangman_textual.core.rules import SPELLING
from hangman_textual.learning.meanings import clue_key
from hangman_textual.play.context import Context
from hangman_textual.play.names import name_key
from hangman_textual.play.options import ARTS
from hangman_textual.play.sources.lists import listing_of, special_letters_of
from hangman_textual.storage.records import Listing, Meaning, State
from hangman_textual.words.entry import Entry
from hangman_textual.words.text.cleaning import folded
from hangman_textual.words.text.homophones import sounds_like_another
from hangman_textual.words.word_list import WordList

_GENTLE_ART = "balloons"
# The fields of its Listing that a word keeps, unless they are empty or False.
_LISTING_FIELDS = ("also", "synonyms", "needs_capitals", "sounds_like_another")


def lesson_plan(context: Context) -> State:
    """Makes the plan of a new lesson or class, from the words in play and the options."""
    lists, options = context.lists, context.choices.options
    keyboards: dict[Alphabet, int] = {}
    words: dict[tuple[str, tuple[Meaning, ...]], State] = {}
    played: list[Entry] = []
    for source in lists.sources_in_play():
        word_list = lists.load(source)
        played += lists.entries(source)
        for entry, listing in _with_listings(lists.entries(source), word_list):
            alphabet = word_list.alphabet_for(entry.word)
            word = {
                "word": entry.word,
                "clue": entry.clue,
                "note": entry.note,
                "group": entry.group if lists.chosen else word_list.title,
                "keyboard": keyboards.setdefault(alphabet, len(keyboards)),
                **{
                    name: getattr(listing, name)
                    for name in _LISTING_FIELDS
                    if getattr(listing, name)
                },
            }
            # A word that a later week repeats with the same meaning is played once.
            words.setdefault((entry.word, listing.other_meanings), word)
    order = list(words.values())
    # A teacher's list keeps its order. A pack is shuffled, because it may be in alphabetical order,
    # which would be a hint.
    if options.seed is not None or not lists.chosen or lists.library.pack_for(lists.source):
        context.dealer.random.shuffle(order)
    return {
        "title": lists.title,
        "source": lists.source,
        "words": order,
        "keyboards": [[language, letters, list(rows)] for language, letters, rows in keyboards],
        "special_letters": special_letters_of(played),
        "teams": list(options.teams or ()),
        "spell": options.spell,
        "class": options.class_,
    }


def _with_listings(
    entries: Sequence[Entry], whole_list: WordList
) -> Iterator[tuple[Entry, Listing]]:
    """Pairs each entry with its Listing: its synonyms, other meanings and so on.

    These are looked up in the whole list, of which `entries` may be just one group.
    """
    # Indexed first, since searching the list for each entry would take too long on a large one.
    by_word, by_clue = defaultdict(list), defaultdict(list)
    for entry in whole_list.entries:
        by_word[folded(entry.word)].append(entry)
        by_clue[clue_key(entry.clue)].append(entry)
    for entry in entries:
        same_word = by_word[folded(entry.word)]
        language = whole_list.alphabet_for(entry.word).language
        sounds_alike = sounds_like_another(entry.word, language, (each.word for each in same_word))
        listing = listing_of(entry, same_word, by_clue[clue_key(entry.clue)])
        yield entry, listing._replace(sounds_like_another=sounds_alike)


def planned_word(plan: State, place: int) -> tuple[Game, Entry, Listing]:
    """Returns a new game, the entry and the listing for the plan's word at this index."""
    word = plan["words"][place]
    language, letters, rows = plan["keyboards"][word["keyboard"]]
    game = Game(word["word"], alphabet=Alphabet(language, letters, tuple(rows)))
    listing = Listing(
        also=tuple(word.get("also", ())),
        synonyms=tuple(word.get("synonyms", ())),
        needs_capitals=word.get("needs_capitals", False),
        sounds_like_another=word.get("sounds_like_another", False),
        special_letters=plan.get("special_letters", ""),
    )
    return (
        game._replace(rules=SPELLING) if plan["spell"] else game,
        Entry(word["word"], word["clue"], word["note"], word["group"]),
        listing,
    )


def lesson_art(context: Context) -> str:
    """Returns the drawing for a lesson.

    It is the one in the settings, but balloons replace the gallows unless the player has just asked
    for the gallows.
    """
    choices = context.choices
    is_unasked = choices.options.art is None and choices.settings.art == ARTS[0]
    return _GENTLE_ART if is_unasked else choices.settings.art


def has_same_words(plan: State, other: State) -> bool:
    """Whether two plans have the same words, clues, notes and groups, in any order."""
    return _entries(plan) == _entries(other)


def _entries(plan: State) -> Counter[tuple[str | None, ...]]:
    """Counts how often the plan has each combination of word, clue, note and group."""
    return Counter((w["word"], w["clue"], w["note"], w["group"]) for w in plan["words"])


def has_same_setup(plan: State, other: State) -> bool:
    """Whether two plans are for the same class and teams, and both or neither a spelling test."""
    return bool(
        name_key(plan["class"] or "") == name_key(other["class"] or "")
        and plan["teams"] == other["teams"]
        and plan["spell"] == other["spell"]
    )
