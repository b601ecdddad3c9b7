"""The one way to make a session, for the commands and for tests."""

import os
from collections.abc import Callable
from datetime import date
from pathlib import Path

from hangman_textual.core import CLASSIC, HangmanError
from hangman_textual.core.languages import LANGUAGES, language_code
from hangman_textual.play.dealer import Dealer
from hangman_textual.play.modes import MODES
from hangman_textual.play.options import Options
from hangman_textual.play.session import Session
from hangman_textual.play.shelf import Shelf, pack_for_language
from hangman_textual.play.typed import secret_game
from hangman_textual.storage.folder import lists_folder
from hangman_textual.storage.store import Store
from hangman_textual.words.library import Library

_CLASHES = (
    ("secret", "pack"),
    ("secret", "words"),
    ("pack", "words"),
    ("secret", "level"),
)


class OptionsError(HangmanError):
    """Options that cannot work together."""


def prepare(options: Options, folder: Path) -> tuple[Options, Shelf]:
    """Check the options and read the list that they name. Nothing is written yet."""
    _refuse_clashes(options)
    if options.lang is not None:
        options = _with_language(options, options.lang)
    shelf = Shelf(Library(lists_folder(folder)))
    if options.secret is not None:
        secret_game(options.secret, CLASSIC, options.lang)
    if options.words:
        if str(options.words) in shelf.library and not os.access(options.words, os.F_OK):
            raise HangmanError(f"{options.words} is a list's name, not a file: use --pack.")
        shelf.choose_file(options.words, options.lang, options.encoding)
    if options.pack is not None:
        if (
            "." in options.pack
            and options.pack not in shelf.library
            and os.access(options.pack, os.F_OK)
        ):
            raise HangmanError(f"{options.pack} is a file, not a list's name: use --words.")
        shelf.choose_pack(options.pack)
        if options.lang not in (None, shelf.alphabet.language):
            raise OptionsError(
                f"--lang {options.lang} is not the language of --pack {options.pack}."
            )
    return options, shelf


def open_session(
    options: Options, shelf: Shelf, folder: Path, today: Callable[[], date] = date.today
) -> Session:
    """Takes what `prepare` gave, and returns a session on its first round."""
    session = Session(Dealer(options, Store(folder), shelf, today))
    if not options.words and not options.pack:
        try:
            shelf.choose_pack(session.settings.pack)
        except HangmanError as error:
            session.warnings.append(f"{error} New words come from {shelf.title}.")
            if session.settings.pack not in shelf.library:
                session.change_setting("pack", shelf.source)
    session.start()
    return session


def _refuse_clashes(options: Options) -> None:
    given = {name for name, value in options._asdict().items() if value is not None}
    for first, second in _CLASHES:
        if {first, second} <= given:
            raise OptionsError(f"--{first} and --{second} cannot be used together. Choose one.")
    for name in MODES[options.mode or "normal"].refuses:
        if name in given:
            raise OptionsError(f"--{name} cannot be used with --mode {options.mode}.")
    if "encoding" in given and "words" not in given:
        raise OptionsError("--encoding describes a file, so it needs --words FILE.")


def _with_language(options: Options, name: str) -> Options:
    code = language_code(name)
    if code is None:
        known = ", ".join(sorted(LANGUAGES))
        raise OptionsError(f"--lang {name} is not a language we know. Choose from {known}.")
    has_words = options.words or options.pack is not None or options.secret is not None
    if has_words or options.mode in ("duel", "reverse"):
        return options._replace(lang=code)
    pack = pack_for_language(code)
    if pack is None:
        raise OptionsError(
            f"There is no built-in {LANGUAGES[code].name} pack, so --lang {name} needs --words "
            "FILE or --secret TEXT."
        )
    return options._replace(lang=code, pack=pack)
