"""What a lesson is set up with. It keeps its words, so it outlives their file."""

from collections import defaultdict
from typing import NamedTuple

from hangman_textual.core import Alphabet, Game
from hangman_textual.core.rules import SPELLING
from hangman_textual.play.context import Context
from hangman_textual.play.options import ARTS
from hangman_textual.play.sources.lists import clue_key, listing_of, special_letters_of
from hangman_textual.play.teams import name_key
from hangman_textual.storage.records import Listing, State
from hangman_textual.words.cleaning import folded
from hangman_textual.words.homophones import sounds_like_another
from hangman_textual.words.model import Entry

_GENTLE_ART = "balloons"


def lesson_plan(context: Context) -> State:
    """The `state` of a lesson or a class, from the words in play and the options."""
    lists, options = context.lists, context.choices.options
    keyboards: dict[Alphabet, int] = {}
    words: dict[tuple[str, str], State] = {}
    played: list[Entry] = []
    for source in lists.sources():
        word_list = lists.load(source)
        by_word, by_clue = defaultdict(list), defaultdict(list)
        for entry in word_list.entries:
            by_word[folded(entry.word)].append(entry)
            by_clue[clue_key(entry)].append(entry)
        played += lists.entries(source)
        for entry in lists.entries(source):
            alike = by_word[folded(entry.word)]
            listing = listing_of(entry, alike, by_clue[clue_key(entry)])
            alphabet = word_list.alphabet_for(entry.word)
            word: dict[str, object] = {
                "word": entry.word,
                "clue": entry.clue,
                "note": entry.note,
                "group": entry.group if lists.chosen else word_list.title,
                "keyboard": keyboards.setdefault(alphabet, len(keyboards)),
            }
            about = {
                "sense": listing.sense,
                "also": listing.also,
                "synonyms": listing.synonyms,
                "needs_capitals": listing.needs_capitals,
                "sounds_like_another": sounds_like_another(
                    entry.word, alphabet.language, (each.word for each in alike)
                ),
            }
            word |= {name: value for name, value in about.items() if value}
            words.setdefault((entry.word, listing.sense), word)
    order = list(words.values())
    # A teacher's list has an order of its own. A pack's may be the alphabet, which would be a hint.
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


def planned_word(plan: State, number: int) -> tuple[Game, Entry, Listing]:
    """All that a round on the word needs. Words count from 0."""
    word = plan["words"][number]
    language, letters, rows = plan["keyboards"][word["keyboard"]]
    game = Game(word["word"], alphabet=Alphabet(language, letters, tuple(rows)))
    listing = Listing(
        sense=word.get("sense", ""),
        also=tuple(word.get("also", ())),
        synonyms=tuple(word.get("synonyms", ())),
        needs_capitals=word.get("needs_capitals", False),
        sounds_like_another=word.get("sounds_like_another", False),
        special_letters=plan.get("special_letters", ""),
    )
    return (
        game._replace(rules=SPELLING) if plan.get("spell") else game,
        Entry(word["word"], word["clue"], word["note"], word["group"]),
        listing,
    )


def lesson_art(context: Context) -> str:
    """A lesson has no gallows unless it is asked for."""
    choices = context.choices
    is_unasked = choices.options.art is None and choices.settings.art == ARTS[0]
    return _GENTLE_ART if is_unasked else choices.settings.art


class Essentials(NamedTuple):
    """What makes two plans the same lesson, whatever their order."""

    words: list[str]
    players: object


def essentials(plan: State) -> Essentials:
    words = sorted(str((w["word"], w["clue"], w["note"], w["group"])) for w in plan["words"])
    of_class = name_key(plan.get("class") or "")
    return Essentials(words, (plan["teams"], bool(plan.get("spell")), of_class))
