"""All that a player can ask of a session. A key, click or tap becomes one of these commands."""

from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from hangman_textual.storage.records import Match
from hangman_textual.words.entry import Entry
from hangman_textual.words.request import ListRequest


class Action(Enum):
    """A command that is just a button. It does nothing unless it is in `View.actions`."""

    HINT = auto()
    GIVE_UP = auto()
    # Go on from a finished round, a finished match, or a mode with nothing to play.
    PROCEED = auto()
    # Skip to another round. It is offered only when that loses nothing.
    NEW_ROUND = auto()
    END_MATCH = auto()
    UNDO = auto()
    # Accept the offer on a closing panel, such as a second try at the missed words.
    TAKE_OFFER = auto()
    # In practice, see the word and copy it, instead of answering.
    SHOW_ME = auto()
    # See a spoken word instead of hearing it.
    CANNOT_HEAR = auto()
    # Cover a word that was shown, so that it is not shown again.
    COVER = auto()
    # In practice, have the last wrong answer counted as right.
    I_WAS_RIGHT = auto()
    # Set the word aside, so that practice no longer asks it.
    DROP_WORD = auto()
    # Go through every word now, due or not.
    PRACTISE_ALL = auto()
    # The interface lets the player pick a list to learn, and then gives `ChooseWords`.
    CHOOSE_LIST = auto()
    # Tell the computer that its letter is in the chosen tiles, and in no others.
    CONFIRM_TILES = auto()


class Guess(NamedTuple):
    """Guess one letter."""

    letter: str


class Answer(NamedTuple):
    """Answer with the whole word or phrase."""

    text: str
    # Whether a wrong answer that is too long or too short for the board costs no life.
    wrong_length_is_free: bool = True
    # Whether the text may be just the letters for the blanks, as `wlus` is for `_a_r__`.
    fills_blanks: bool = False


class Reply(NamedTuple):
    """Give the text that `View.prompt` or `Ending.question` asks for."""

    text: str = ""
    # The clue that was typed with a secret. It is empty for any other reply.
    clue: str = ""


class MoveCursor(NamedTuple):
    """While the computer guesses, move the cursor by this many blanks."""

    step: int


class ToggleTile(NamedTuple):
    """While the computer guesses, mark or unmark the tile at this index as having its letter."""

    place: int


class EditEntry(NamedTuple):
    """Replace `Ending.entry_to_edit` with this entry, in the list that it comes from."""

    entry: Entry


class ChangeSetting(NamedTuple):
    """Save a new value for one of the `Settings`."""

    name: str
    value: str


class ChooseWords(NamedTuple):
    """Play on this list, or on one of its groups, from now on."""

    name: str
    group: str | None = None


class ChooseLevel(NamedTuple):
    """Play only words of this level or, with None, of any level."""

    level: str | None


class SwitchMode(NamedTuple):
    """Switch to this mode, and resume its saved round if any. The current round stays saved."""

    name: str
    # For the daily, an earlier day to play in place of today.
    day: date | None = None


class StartMatch(NamedTuple):
    """Start a new match on these words, with these options, which last until the player quits."""

    mode: str
    words: ListRequest
    # New values for fields of `Options`, by name.
    options: Mapping[str, object]


class ResumeMatch(NamedTuple):
    """Go on with a match that was left."""

    match: Match


class StartAgain(NamedTuple):
    """End the match in play, and start another like it on the words as they are now."""


Command = (
    Action
    | Guess
    | Answer
    | Reply
    | MoveCursor
    | ToggleTile
    | EditEntry
    | ChangeSetting
    | ChooseWords
    | ChooseLevel
    | SwitchMode
    | StartMatch
    | ResumeMatch
    | StartAgain
)
