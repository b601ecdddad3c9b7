"""The daily five: five words that share a secret theme, the same for everyone."""

from datetime import date, timedelta

from hangman_textual.core import CLASSIC, Game, Rules, score
from hangman_textual.play.commands import Action, Command, Reply
from hangman_textual.play.context import Context
from hangman_textual.play.modes.base import LISTED_WORDS, TYPED_WORDS, Effect, NothingToPlayError
from hangman_textual.play.modes.hearts import HeartsMatch, sign_of
from hangman_textual.play.series.days import DayResult, daily_streaks, day_results
from hangman_textual.play.view import Ending, Header, Panel, WordResult
from hangman_textual.play.wording import count, listed
from hangman_textual.storage.records import Match, Result, Round, State
from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library
from hangman_textual.words.packs.daily_five import FIRST_DAY, WORDS_A_DAY, set_for

# Tuned with benchmarks/daily.py, so that a player who never sees the theme solves half the days.
HEARTS = 25
# The title of its rounds. That of their pack would give the theme away.
_TITLE = "Daily five"


class Daily(HeartsMatch):
    """Plays today's words, or those of the day that the options name. A day is played once."""

    name = noun = "daily"
    title = "Daily"
    summary = "Five words, one secret theme"
    refuses = (*TYPED_WORDS, *LISTED_WORDS, "rules", "lives", "seed", "lang")
    takes = ("day",)
    can_play_again = False
    category_is_a_hint = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # A sitting that runs past midnight still belongs to the day on which it began.
        self._opened_on = context.today()
        self._saved_results: list[Result] | None = None

    @property
    def day(self) -> date:
        """The day whose words are in play."""
        if self.begun:
            return date.fromisoformat(self.begun.state["day"])
        return self.context.choices.options.day or self._opened_on

    @property
    def _is_late(self) -> bool:
        return self.day < self._opened_on

    # Dealing and resuming

    def setup(self) -> State:
        return {"day": self.day.isoformat(), "hearts": HEARTS, "words": WORDS_A_DAY}

    def begin(self, state: State) -> Match:
        self.begun = super().begin(state)._replace(id=_match_id(self.day))
        return self.begun

    def deal(self, reply: Reply) -> Round:
        if self.begun is None:
            self._take_up_the_day()
        if self.is_finished:
            raise NothingToPlayError(self.closing_panel())
        rounds = self.match.rounds
        if rounds and not rounds[-1].game.over:
            return self.resumed(rounds[-1])
        word, pack, clue = set_for(self.day).words[len(rounds)]
        state = {"day": self.day.isoformat(), "is_late": self._is_late, "paid_clue": True}
        source = Library.builtin_name(pack)
        return self.new_round(Game(word), _TITLE, source, Entry(word, clue), state)

    def _take_up_the_day(self) -> None:
        """Locks the day, and loads what has been played of it.

        Raises NothingToPlayError if another copy of the game is in the middle of it.
        """
        store, match_id = self.context.store, _match_id(self.day)
        is_ours = store.claim(match_id)
        saved = store.match(match_id)
        if not is_ours and not (saved and saved.ended):
            raise NothingToPlayError(Panel("This daily is being played in another window."))
        self.begun = saved

    def is_wanted(self, match: Match) -> bool:
        return match.id == _match_id(self.day)

    def goes_on_from(self, round_: Round) -> bool:
        return True

    def resumed(self, round_: Round) -> Round:
        return round_._replace(state={**round_.state, "is_late": self._is_late})

    def rules(self, game: Game) -> Rules:
        return CLASSIC._replace(lives=self.hearts)

    # Playing

    def actions(self, round_: Round | None) -> dict[Action, str]:
        actions = super().actions(round_)
        # Ending it before a word is finished would let the player start the day afresh.
        actions.pop(Action.END_MATCH, None)
        if self.is_finished and round_ is None:
            actions[Action.PROCEED] = "Play on"
            if day := self._latest_open_day():
                is_today = day == self.context.today()
                actions[Action.TAKE_OFFER] = "Today's five" if is_today else "Earlier day"
        return actions

    def perform(self, round_: Round | None, command: Command) -> Effect | None:
        if command is not Action.TAKE_OFFER:
            return None
        self.context.choices.change_options(day=self._latest_open_day())
        self._opened_on = self.context.today()
        self.begun = None
        return Effect()

    def changed(self, round_: Round) -> None:
        if round_.game.over:
            self._saved_results = None

    def _results(self) -> list[Result]:
        """The player's results in the daily, read again only after a word is finished."""
        if self._saved_results is None:
            self._saved_results = self.context.store.results(self.name)
        return self._saved_results

    def _streak(self) -> int:
        return daily_streaks(self._results(), self.context.today()).current

    def _latest_open_day(self) -> date | None:
        """Today, or else the latest earlier day that is not over. None if every day is."""
        played = day_results(self._results())
        day = self.context.today()
        while played.get(day, DayResult()).is_over:
            day -= timedelta(days=1)
        return day if day >= FIRST_DAY else None

    # What is shown

    def reminder(self) -> str:
        saved = self.context.store.match(_match_id(self.context.today()))
        return "" if saved and saved.ended else "Today's five are waiting"

    def header(self, round_: Round | None) -> Header:
        status = f"{self.day.day} {self.day:%B}"
        if round_:
            status += f" · word {len(self.match.rounds)} of {WORDS_A_DAY}"
        return Header(mode=self.title, status=status, title=self.title)

    def category(self, round_: Round) -> str:
        """The words so far, which are the only sign of the theme until the day is over."""
        if self.is_finished:
            return f"The theme: {set_for(self.day).theme}"
        earlier = [each.game.secret for each in self.match.rounds[:-1]]
        return f"Goes with {listed(earlier)}" if earlier else "Five words share a secret theme"

    def opening(self, round_: Round) -> str:
        place = len(self.match.rounds)
        if place == 1 and self._is_late:
            return "This day leaves your streak alone."
        if place == 1:
            return "These hearts are for all five words."
        if place == WORDS_A_DAY:
            return "The last word. Have you got the theme?"
        return super().opening(round_)

    def ending(self, round_: Round) -> Ending:
        """There is no challenge, since it would spoil a word that the friend has yet to play."""
        return super().ending(round_)._replace(challenge="")

    def closing_panel(self) -> Panel:
        daily, games = set_for(self.day), self.match.games
        has_all = self.words_won == WORDS_A_DAY
        found = "all five" if has_all else f"{self.words_won} of {WORDS_A_DAY}"
        not_reached = [WordResult(each.word, "not reached") for each in daily.words[len(games) :]]
        return Panel(
            banner=f"{found}!" if has_all else found,
            headline=f"The theme: {daily.theme}",
            body=(
                f"You found {found}, for {count(self.total_points, 'point')}.",
                self._what_comes_next(),
            ),
            tone="good" if has_all else "note",
            words=(*map(_word_result, games), *not_reached),
        )

    def _what_comes_next(self) -> str:
        """A sentence or two with the streak, and when there will be new words."""
        streak = self._streak()
        kept = f"Streak: {count(streak, 'day')}. " if streak else ""
        now = self.context.clock()
        if self._latest_open_day() == now.date():
            return f"{kept}Today's five are waiting."
        minutes = 24 * 60 - now.hour * 60 - now.minute
        wait = count(round(minutes / 60), "hour") if minutes >= 60 else count(minutes, "minute")
        return f"{kept}Five more in {wait}."

    def share(self) -> tuple[str, ...]:
        games = self.match.games
        rows = [sign_of(game) + _hearts_spent(game) for game in games]
        rows += ["⬜"] * (WORDS_A_DAY - len(games))
        later = ", played later" if self.match.rounds[-1].state["is_late"] else ""
        return (
            f"Hangman daily {self.day}{later}",
            *rows,
            f"{self.words_won} of {WORDS_A_DAY}, {count(self.total_points, 'point')}",
            f"Streak: {self._streak()}",
        )


def _match_id(day: date) -> int:
    """The date as a number, such as 20270314, so that all copies of the game share one match."""
    return day.year * 10_000 + day.month * 100 + day.day


def _word_result(game: Game) -> WordResult:
    """A finished word's line on the closing panel."""
    if game.outcome == "lost":
        return WordResult(game.secret, "lost", "bad")
    return WordResult(game.secret, f"+{score(game).points}", "good")


def _hearts_spent(game: Game) -> str:
    """A red square for each miss and a yellow one for each hint. They tell nothing of the word."""
    paid = [move for move in game.moves if move.kind != "give_up" and game.costs_a_life(move)]
    return "".join("🟨" if move.kind in ("clue", "reveal") else "🟥" for move in paid)
