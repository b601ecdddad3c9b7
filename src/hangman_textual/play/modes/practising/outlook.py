"""The panel and buttons that practice shows when it has no word to ask."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from hangman_textual.learning.agenda import Agenda
from hangman_textual.learning.schedule import days_until_due, is_known
from hangman_textual.learning.sitting import MOST_REVIEWS, Sitting
from hangman_textual.play.commands import Action
from hangman_textual.play.view import Panel, WordResult
from hangman_textual.play.wording import count
from hangman_textual.storage.cards import Card

NEW_AT_A_TIME = 10
_HOW_IT_WORKS = (
    "Practice shows you a few new words at a time, "
    "and asks for each one again just before you would forget it."
)
_HOW_WORDS_ENTER = "Words that you miss in a game come here too."
_MOST_MISSES_NAMED = 5
# More than this would push the buttons off a small screen.
_MOST_WORDS_SHOWN = 12
_LEAVE = "Play a normal round"


class Outlook(NamedTuple):
    """A panel, and the buttons that go with it."""

    panel: Panel
    actions: dict[Action, str]


def outlook(agenda: Agenda, sitting: Sitting, title: str, today: date) -> Outlook:
    """Chooses the panel and buttons for when practice has no word left to ask.

    It may offer more reviews, sum up the day, or welcome a newcomer. `title` names the words that
    are in play.
    """
    if due := len(agenda.due(today)):
        return _more_are_due(agenda, sitting, due, today)
    if agenda.cards or sitting.begun:
        return _nothing_is_due(agenda, sitting, title, today)
    if agenda.new_words:
        return _first_words(agenda, title)
    if agenda.chosen_word_count and agenda.is_limited_to_list:
        panel = Panel(f"Every word of {title} is set aside.", ("Miss one, and it comes back.",))
        return Outlook(panel, {Action.PROCEED: _LEAVE} | _offer_of_all(agenda))
    panel = Panel("What would you like to learn?", (_HOW_IT_WORKS, _HOW_WORDS_ENTER))
    return Outlook(panel, {Action.CHOOSE_LIST: "Choose a list"})


def when(days: int) -> str:
    """A number of days from now, in words: `tomorrow` or `in 5 days`."""
    return "tomorrow" if days <= 1 else f"in {days} days"


def _first_words(agenda: Agenda, title: str) -> Outlook:
    """Welcomes the player to a list that they have not begun, and shows its first words."""
    first = list(islice(agenda.new_words.values(), NEW_AT_A_TIME))
    panel = Panel(
        headline=f"{title} has {count(len(agenda.new_words), 'word')} to learn.",
        body=(_HOW_IT_WORKS,),
        words_title="Your first words",
        words=tuple(WordResult(entry.word, entry.clue or "") for entry in first),
    )
    actions = {Action.TAKE_OFFER: count(len(first), "new word"), Action.CHOOSE_LIST: "Another list"}
    return Outlook(panel, actions)


def _more_are_due(agenda: Agenda, sitting: Sitting, due: int, today: date) -> Outlook:
    """Sums up a go at practice that has ended with more words still due, and offers those."""
    panel = Panel(
        headline=f"That is {count(sitting.begun, 'word')} done.",
        body=(
            f"{count(due, 'more is', 'more are')} due, for now or for another day.",
            "The most urgent always come first.",
        ),
        tone="good",
    )
    actions = {Action.TAKE_OFFER: f"Review {min(due, MOST_REVIEWS)} more"}
    return Outlook(_with_todays_words(panel, agenda.cards, today), actions)


def _nothing_is_due(agenda: Agenda, sitting: Sitting, title: str, today: date) -> Outlook:
    """What is said when nothing is due: when to come back, and what can be done meanwhile."""
    cards = agenda.cards
    known = sum(is_known(card.schedule) for card in cards)
    total = len(cards) + len(agenda.new_words) if agenda.is_limited_to_list else len(cards)
    body = [_next_due(cards, today), f"{known:,} of {total:,} known."] if cards else []
    if cards and not known:
        body[-1] += " A word takes a few days to learn."
    actions = {Action.PROCEED: _LEAVE}
    if agenda.new_words:
        body.append(f"{title} has {count(len(agenda.new_words), 'word')} that you have not met.")
        actions[Action.TAKE_OFFER] = count(min(NEW_AT_A_TIME, len(agenda.new_words)), "new word")
    else:
        actions[Action.CHOOSE_LIST] = (
            "Another list" if agenda.chosen_word_count else "Choose a list"
        )
    headline = "Practice is done for today."
    if sitting.takes_all:
        headline = "You have been through them all."
        body.insert(0, _missed_today(cards, today))
    elif not sitting.begun:
        body.append("Is there a test coming up? You can go through every word now.")
    panel = _with_todays_words(Panel(headline, tuple(body), "good"), cards, today)
    return Outlook(panel, actions | _offer_of_all(agenda))


def _offer_of_all(agenda: Agenda) -> dict[Action, str]:
    """Returns the button for going through the whole chosen list or, with none, every card."""
    size = agenda.chosen_word_count or len(agenda.cards)
    if not size:
        return {}
    return {Action.PRACTISE_ALL: f"Go through all {size:,}" if size > 1 else "Go through it now"}


def _next_due(cards: Sequence[Card], today: date) -> str:
    """A sentence that says when the first of these cards are due, and how many."""
    waits = [days_until_due(card.schedule, today) for card in cards]
    days = min(waits)
    day = today + timedelta(days)
    on_day = f", on {day:%A} {day.day} {day:%B}" if days > 1 else ""
    return f"Next due: {count(waits.count(days), 'word')} {when(days)}{on_day}."


def _missed_today(cards: Sequence[Card], today: date) -> str:
    """A sentence that names those of these cards that were missed today, or counts them."""
    missed = [card.word for card in cards if card.schedule.missed == today]
    if not missed:
        return "Not one slip today!"
    if len(missed) > _MOST_MISSES_NAMED:
        return f"{len(missed):,} words needed another try today."
    return f"Worth another look: {', '.join(missed)}."


def _with_todays_words(panel: Panel, cards: Sequence[Card], today: date) -> Panel:
    """The panel with the cards practised today, and when each comes back. Misses are first."""
    results = [
        WordResult(
            word=card.word,
            detail=when(days_until_due(card.schedule, today)),
            tone="bad" if card.schedule.missed == today else "good",
        )
        for card in cards
        if card.practised == today
    ]
    if not results:
        return panel
    results.sort(key=lambda result: result.tone == "good")
    which = "Some of today's words" if len(results) > _MOST_WORDS_SHOWN else "Today's words"
    return panel._replace(
        words_title=f"{which}, and when they come back", words=tuple(results[:_MOST_WORDS_SHOWN])
    )
