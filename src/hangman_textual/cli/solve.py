"""`hangman solve`: the best letters for a pattern, and the words that fit it."""

import textwrap
import unicodedata
from collections import defaultdict
from shutil import get_terminal_size

import click

from hangman_textual.cli.output import print_json, print_table, warn
from hangman_textual.core import (
    ENGLISH,
    LOSING_MISTAKE,
    MAX_LENGTH,
    MAX_LIVES,
    Alphabet,
    HangmanError,
)
from hangman_textual.core.alphabet import script_of, tiles_of
from hangman_textual.core.validation import printable, straighten_apostrophes
from hangman_textual.play.rounds.review_text import percent
from hangman_textual.play.wording import count
from hangman_textual.solver import Solver
from hangman_textual.solver.dictionary import english_words
from hangman_textual.storage.folder import lists_folder
from hangman_textual.words.check.check import Check
from hangman_textual.words.check.opening import open_file
from hangman_textual.words.library import Library
from hangman_textual.words.packs import english_pack_names, load_pack
from hangman_textual.words.request import ListRequest

_BLANKS = "_*.?"
_LETTERS_SHOWN = 5
_WORDS_SHOWN = 60


@click.command()
@click.argument("pattern")
@click.option("--missed", metavar="LETTERS", default="", help="Letters that are not in the word.")
@click.option(
    "--lives",
    metavar="N",
    type=click.IntRange(1, MAX_LIVES),
    help=f"Lives left. Default: {LOSING_MISTAKE} less the misses, and at least 1.",
)
@click.option(
    "--words",
    "source",
    metavar="PACK|FILE",
    help="Use this pack, added list or file instead of the English dictionary.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every word that fits.")
def solve(pattern: str, missed: str, lives: int | None, source: str | None, as_json: bool) -> None:
    """Show the best letters to try, and the words that fit.

    In PATTERN, each of _ * . ? is one blank, and a space parts two words.

    \b
    Examples:
      hangman solve _a__le --missed ts
      hangman solve "i__ _rea_" --lives 2
      hangman solve ..ñ. --words spanish.txt
    """
    alphabet, written = _english_words() if source is None else _own_words(source, pattern + missed)
    pattern, missed = _validated_input(pattern, missed, alphabet)
    is_one_life_assumed = lives is None and len(missed) >= LOSING_MISTAKE
    lives = lives or max(LOSING_MISTAKE - len(missed), 1)
    solver = Solver(written, alphabet.letters)
    letter = solver.best_letter(pattern, missed, lives)
    odds = solver.odds(pattern, missed)
    fits = solver.words_that_fit(pattern, missed)
    words = _as_written(fits, written, alphabet)
    word_by_word = bool(fits) and len(fits[0]) != len(pattern)
    if as_json:
        answer = {
            "letter": letter,
            "candidates": len(words),
            "words": words,
            "word_by_word": word_by_word,
            "lives": lives,
            "odds": {key: round(chance, 4) for key, chance in odds.items()},
        }
        print_json(answer)
    else:
        _print_letters(letter, odds, lives, is_one_life_assumed)
        _print_words(words, word_by_word)


def _english_words() -> tuple[Alphabet, dict[str, list[str]]]:
    """The English alphabet, and the words of the dictionary and the English packs.

    The words are a map from each spelling in keyboard letters ("cafe") to its written forms.
    """
    packs = map(load_pack, english_pack_names())
    written = {ENGLISH.spell(entry.word): [entry.word] for pack in packs for entry in pack.entries}
    return ENGLISH, written | {word: [word] for word in english_words()}


def _own_words(source: str, typed: str) -> tuple[Alphabet, dict[str, list[str]]]:
    """The alphabet and words of a pack, kept list or file, in the script that `typed` is in.

    The words are a map from each spelling in keyboard letters ("cafe") to its written forms.
    """
    library = Library(lists_folder())
    if library.means_a_file(source):
        check = open_file(ListRequest.for_file(source), library.folder)
    else:
        check = Check.of_kept(library.examine(source))
    for notice in check.notices():
        warn(notice)
    word_list = check.chosen_words()
    alphabet = word_list.alphabet_for(typed)
    written = defaultdict(list)
    for entry in word_list.entries:
        if word_list.alphabet_for(entry.word) == alphabet:
            written[alphabet.spell(entry.word)].append(entry.word)
    return alphabet, written


def _as_written(fits: list[str], written: dict[str, list[str]], alphabet: Alphabet) -> list[str]:
    """Turns the solver's spellings, such as "cafe", back into the list's words, such as "café".

    A word that is known only from a phrase is written as it is in that phrase.
    """
    if not written.keys() >= set(fits):
        phrases = (forms[0] for spelling, forms in written.items() if not spelling.isalpha())
        parts = (part for phrase in phrases for part in phrase.replace("-", " ").split())
        written = {alphabet.spell(part): [part] for part in parts} | written
    return [word for fit in fits for word in written.get(fit, [fit])]


def _validated_input(pattern: str, missed: str, alphabet: Alphabet) -> tuple[str, str]:
    """Gives the pattern and the distinct missed letters in keyboard letters, for the solver.

    Each blank becomes "_". Raises HangmanError if they could not come from an unfinished game.
    """
    pattern = straighten_apostrophes(unicodedata.normalize("NFC", " ".join(pattern.split())))
    tiles, missed_tiles = tiles_of(pattern), tiles_of(unicodedata.normalize("NFC", missed))
    if len(tiles) > MAX_LENGTH:
        raise HangmanError(f"The pattern is over {MAX_LENGTH} characters. Give a shorter one.")
    if not (pattern + missed).isprintable():
        raise HangmanError("The pattern or --missed has a control character. Type it again.")
    for tile in missed_tiles:
        if not script_of(tile[0]):
            raise HangmanError(f"--missed has '{tile}'. Give only letters, as in --missed ts.")
    for tile in tiles + missed_tiles:
        if script_of(tile[0]) and not alphabet.key_for(tile):
            raise HangmanError(
                f"'{tile}' is not in the alphabet of these words. "
                "Name a list in its language with --words."
            )
    pattern = "".join("_" if tile[0] in _BLANKS else alphabet.spell(tile) for tile in tiles)
    missed = "".join(dict.fromkeys(map(alphabet.spell, missed_tiles)))
    if "_" not in pattern:
        raise HangmanError("The pattern has no blank. Write _ for each letter still to find.")
    for key in missed:
        if key in pattern:
            raise HangmanError(f"'{key}' is both in the pattern and in --missed. Remove one.")
    if set(alphabet.letters) <= set(pattern + missed):
        raise HangmanError("Every letter is shown or missed, yet a blank is left. Check --missed.")
    return pattern, missed


def _print_letters(
    best: str, odds: dict[str, float], lives: int, is_one_life_assumed: bool
) -> None:
    """Prints the best letter, and a table of the likeliest letters with their chances.

    `is_one_life_assumed` is True if --lives was not given, and the misses would use up all lives.
    """
    if is_one_life_assumed:
        click.echo(f"Best letter, assuming 1 life (set it with --lives): {best}")
    else:
        click.echo(f"Best letter, with {count(lives, 'life', 'lives')} left: {best}")
    if odds[best] < max(odds.values()):
        click.echo("Another is likelier to hit, but this one wins more rounds.")
    others = [letter for letter in odds if letter != best and odds[letter]]
    rows = [(letter, percent(odds[letter]).rjust(6)) for letter in [best, *others][:_LETTERS_SHOWN]]
    click.echo()
    print_table(("Letter", "Chance"), rows)


def _print_words(words: list[str], word_by_word: bool) -> None:
    """Prints how many words fit, and the first of them.

    `word_by_word` says that they fit single words of a phrase, and not all of it.
    """
    if not words:
        click.echo("No known word fits, so the chances come from how words are usually spelled.")
        return
    fit = count(len(words), "word fits", "words fit")
    click.echo(f"{fit} a part of the phrase:" if word_by_word else f"{fit}:")
    shown = printable(", ".join(words[:_WORDS_SHOWN]))
    click.echo(textwrap.fill(shown, get_terminal_size().columns, break_on_hyphens=False))
    if len(words) > _WORDS_SHOWN:
        click.echo(f"and {len(words) - _WORDS_SHOWN:,} more; --json lists them all.")
