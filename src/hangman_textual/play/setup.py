"""The one way to make a session, for the commands and for tests."""

import os
from datetime import date
from pathlib import Path

from hangman_textual.core import CLASSIC, HangmanError
from hangman_textual.core.languages import LANGUAGES, language_code
from hangman_textual.play.choices import Choices
from hangman_textual.play.context import Context
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.modes import all_modes, mode_named
from hangman_textual.play.options import DEFAULT_MODE, Options, OptionsError
from hangman_textual.play.players import Household, Player
from hangman_textual.play.rounds.challenge import read_challenge
from hangman_textual.play.rounds.typed import secret_game
from hangman_textual.play.session import Session
from hangman_textual.play.sources.lists import Lists, Settle, pack_for_language
from hangman_textual.storage.folder import lists_folder
from hangman_textual.storage.privacy import protect
from hangman_textual.storage.store import Clock, Store, local_time
from hangman_textual.words.library import Library
from hangman_textual.words.packs.daily_five import FIRST_DAY, is_open
from hangman_textual.words.request import Corrections, ListRequest

# Each option, with those that it cannot be used with.
_CLASHES = {
    "secret": ("challenge", "pack", "words", "level", "group"),
    "challenge": ("pack", "words", "level", "group", "lang"),
    "all": ("new",),
    "spell": ("lives", "rules", "art"),
}
# These options can be used only with a mode that has them in its `own_options`.
_FOR_SOME_MODES = ("teams", "new", "all", "spell", "class_", "day")
# These options say how to read a file, so they need --words.
_FOR_A_FILE = ("encoding", *Corrections._fields)


def prepare(options: Options, folder: Path, settle: Settle | None = None) -> tuple[Options, Lists]:
    """Checks the options, and reads the list that they name. Raises HangmanError.

    If that list is a file, `settle` is called to let the user check how it was read.
    """
    _refuse_clashes(options)
    if options.lang is not None:
        options = _with_language(options, options.lang)
    lists = Lists(Library(lists_folder(folder)))
    if options.secret is not None:
        secret_game(options.secret, CLASSIC, options.lang)
    if options.challenge is not None and read_challenge(options.challenge).rules:
        for name in ("lives", "rules"):
            if name in options.given_flags:
                raise OptionsError(f"--{name} cannot be used: this challenge comes with its own.")
    if options.words.is_file:
        _choose_file(lists, options.words._replace(language=options.lang), settle)
    elif options.words.is_named:
        _choose_pack(lists, options.words, options.lang)
    return options, lists


def open_session(
    options: Options,
    lists: Lists,
    folder: Path,
    clock: Clock = local_time,
    player: Player | None = None,
) -> Session:
    """Takes what `prepare` gave, and returns a session on its first round.

    It is for this player of the data folder, or else for its first player.
    """
    if options.day:
        _refuse_closed_day(options.day, clock().date())
    mode = mode_named(options.mode or DEFAULT_MODE)
    context, warnings = open_context(options, lists, player or Household(folder).first, clock)
    session = Session(mode(context))
    session.warnings += warnings
    session.start()
    return session


def open_context(
    options: Options, lists: Lists, player: Player, clock: Clock
) -> tuple[Context, list[str]]:
    """Opens the player's saved data, and returns a context on it with any warnings.

    If the options name no list, the one in the settings is put in play.
    """
    protect(player.data_folder)
    store = Store(player.folder, clock)
    choices = Choices(options, store)
    try:
        warnings = [] if options.words.is_named else _choose_usual_list(lists, choices)
    except HangmanError:
        store.close()
        raise
    return Context(choices, lists, store, clock, player), warnings


def _choose_usual_list(lists: Lists, choices: Choices) -> list[str]:
    """Puts in play the list that the settings name, and returns any warnings.

    If that list cannot be read, the mixed packs stay in play. But --group, --new and --all apply
    to that very list, so with any of them this raises HangmanError instead.
    """
    options = choices.options
    pack, group = choices.settings.pack, choices.settings.group or None
    is_needed = options.words.group is not None or options.new is not None or options.all
    try:
        lists.choose_pack(pack, group, is_named=is_needed)
    except HangmanError as error:
        if is_needed:
            raise
        # A list that is still in the library may be mended, so the setting keeps its name.
        if pack not in lists.library or group:
            choices.change_setting("pack", lists.source)
            choices.change_setting("group", "")
        return [f"{error} New words come from {lists.title}."]
    if options.new is not None and not lists.chosen:
        raise OptionsError("--new needs a list to take words from: add --pack or --words.")
    return []


def _choose_file(lists: Lists, request: ListRequest, settle: Settle | None) -> None:
    """Puts the file of --words in play. If that is a list's name, the error suggests --pack."""
    name = request.source
    if name in lists.library and not os.access(name, os.F_OK):
        raise HangmanError(f"{name} is a list's name, not a file: use --pack.")
    lists.choose_file(request, settle)


def _choose_pack(lists: Lists, request: ListRequest, language: str | None) -> None:
    """Puts the list of --pack in play. If that is a file's name, the error suggests --words."""
    name = request.source
    if "." in name and name not in lists.library and os.access(name, os.F_OK):
        raise HangmanError(f"{name} is a file, not a list's name: use --words.")
    lists.choose_pack(name, request.group)
    if language not in (None, lists.alphabet.language):
        raise OptionsError(f"--lang {language} is not the language of --pack {name}.")


def _refuse_clashes(options: Options) -> None:
    """Raises OptionsError if some options cannot work together, and names them."""
    given, mode = options.given_flags, mode_named(options.mode or DEFAULT_MODE)
    for name in given:
        flag = "--" + name.rstrip("_").replace("_", "-")
        if other := next((other for other in _CLASHES.get(name, ()) if other in given), None):
            raise OptionsError(f"{flag} and --{other} cannot be used together. Choose one.")
        if name in mode.refused_options:
            raise OptionsError(f"{flag} cannot be used with --mode {mode.name}.")
        if name in _FOR_SOME_MODES and name not in mode.own_options:
            modes = " or ".join(each.name for each in all_modes() if name in each.own_options)
            raise OptionsError(f"{flag} needs --mode {modes}.")
        if name in _FOR_A_FILE and "words" not in given:
            raise OptionsError(f"{flag} describes a file, so it needs --words FILE.")


def _refuse_closed_day(day: date, today: date) -> None:
    """Raises OptionsError if the daily of that day cannot be played today."""
    if day > today:
        raise OptionsError(f"--day {day} has not come yet. Choose today, {today}, or earlier.")
    if not is_open(day, today):
        raise OptionsError(f"--day {day} is too early. The first daily was on {FIRST_DAY}.")


def known_language(name: str) -> str:
    """The code of the language that --lang names. Raises OptionsError if it is unknown."""
    code = language_code(name)
    if code is None:
        known = ", ".join(sorted(LANGUAGES))
        raise OptionsError(f"--lang {name} is not a language we know. Choose from {known}.")
    return code


def _with_language(options: Options, name: str) -> Options:
    """Returns the options with --lang as a language code.

    If no other option says which words to play, the pack of that language is chosen too.
    """
    code = known_language(name)
    has_words = options.words.is_named or options.secret is not None
    if has_words or mode_named(options.mode or DEFAULT_MODE).kind is RoundKind.OWN_WORD:
        return options._replace(lang=code)
    pack = pack_for_language(code)
    if pack is None:
        raise OptionsError(
            f"There is no built-in {LANGUAGES[code].name} pack, so --lang {name} needs --words "
            "FILE or --secret TEXT."
        )
    return options._replace(lang=code, words=options.words._replace(source=pack, is_named=True))
