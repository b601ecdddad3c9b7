"""The daily five: five words that share a secret theme, the same for everyone."""

from datetime import date, timedelta

from hangman_textual.core import CLASSIC, Game, Rules, score
from hangman_textual.play.commands import Action, Command, Reply
from hangman_textual.play.context import Context
from hangman_textual.play.modes.base import LIST_OPTIONS, SECRET_OPTIONS, Effect, NothingToPlayError
from hangman_textual.play.modes.hearts import HeartsMatch, emoji_for
from hangman_textual.play.series.days import DayResult, daily_streaks, day_results
from hangman_textual.play.view import Ending, Header, Panel, WordResult
from hangman_textual.play.wording import count, listed
from hangman_textual.storage.records import Match, Result, Round, State
from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library
from hangman_textual.words.packs.daily_five import FIRST_DAY, WORDS_A_DAY, set_for

# Tuned with benchmarks/daily.py, so that a player who never sees the theme solves half the days.
HEARTS = 25
# The title of its rounds. The title of their pack would give the theme away.
_TITLE = "Daily five"


class Daily(HeartsMatch):
    """Plays today's words, or those of the day that the options name. A day is played once."""

    name = noun = "daily"
    title = "Daily"
    summary = "Five words, one secret theme"
    refused_options = (*SECRET_OPTIONS, *LIST_OPTIONS, "rules", "lives", "seed", "lang")
    own_options = ("day",)
    can_play_again = False
    reuses_match_ids = True
    category_is_a_hint = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # Play that goes on past midnight still counts for the day on which it began.
        self._opened_on = context.today()
        self._saved_results: list[Result] | None = None

    @property
    def day(self) -> date:
        """The day whose words are in play."""
        if self.begun_match:
            return date.fromisoformat(self.begun_match.state["day"])
        return self.context.choices.options.day or self._opened_on

    @property
    def _is_late(self) -> bool:
        """Whether the player is playing an earlier day, which does not count for the streak."""
        return self.day < self._opened_on

    # Dealing and resuming

    def initial_state(self) -> State:
        return {"day": self.day.isoformat(), "hearts": HEARTS, "words": WORDS_A_DAY}

    def begin(self, state: State) -> Match:
        self.begun_match = super().begin(state)._replace(id=_match_id(self.day))
        return self.begun_match

    def deal(self, reply: Reply) -> Round:
        """Deals the day's next word, or the one that was left unfinished."""
        if self.begun_match is None:
            self._load_the_day()
        if self.is_finished:
            raise NothingToPlayError(self.closing_panel())
        rounds = self.match.rounds
        if rounds and not rounds[-1].game.over:
            return self.prepare_to_resume(rounds[-1])
        word, pack, clue = set_for(self.day).words[len(rounds)]
        state = {"day": self.day.isoformat(), "is_late": self._is_late, "paid_clue": True}
        source = Library.builtin_name(pack)
        return self.new_round(Game(word), _TITLE, source, Entry(word, clue), state)

    def _load_the_day(self) -> None:
        """Locks the day's match, and loads what has been played of it.

        Raises NothingToPlayError if another window is in the middle of it.
        """
        store, match_id = self.context.store, _match_id(self.day)
        is_ours = store.claim(match_id)
        saved = store.match(match_id)
        if not is_ours and not (saved and saved.ended):
            raise NothingToPlayError(Panel("This daily is being played in another window."))
        self.begun_match = saved

    def can_resume_match(self, match: Match) -> bool:
        return match.id == _match_id(self.day)

    def should_resume(self, round_: Round) -> bool:
        return True

    def prepare_to_resume(self, round_: Round) -> Round:
        return round_._replace(state={**round_.state, "is_late": self._is_late})

    def rules(self, game: Game) -> Rules:
        return CLASSIC._replace(lives=self.hearts)

    # Playing

    def actions(self, round_: Round | None) -> dict[Action, str]:
        """Offers a match's buttons, but not End. After the last word, it offers another day."""
        actions = super().actions(round_)
        # Ending it before a word is finished would let the player start the day afresh.
        actions.pop(Action.END_MATCH, None)
        if self.is_finished and round_ is None:
            actions[Action.PROCEED] = "Play on"
            if day := self._latest_unfinished_day():
                is_today = day == self.context.today()
                actions[Action.TAKE_OFFER] = "Today's five" if is_today else "Earlier day"
        return actions

    def perform(self, round_: Round | None, command: Command) -> Effect | None:
        """On TAKE_OFFER, moves to the latest day that the player has not finished."""
        if command is not Action.TAKE_OFFER:
            return None
        self.context.choices.change_options(day=self._latest_unfinished_day())
        self._opened_on = self.context.today()
        self.begun_match = None
        return Effect()

    def after_save(self, round_: Round) -> None:
        if round_.game.over:
            self._saved_results = None

    def _results(self) -> list[Result]:
        """The player's results in the daily, read again only after a word is finished."""
        if self._saved_results is None:
            self._saved_results = self.context.store.results(self.name)
        return self._saved_results

    def _streak(self) -> int:
        return daily_streaks(self._results(), self.context.today()).current

    def _latest_unfinished_day(self) -> date | None:
        """Returns the latest day, up to today, that the player has not finished, or None."""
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
        """Lists the earlier words as a hint at the theme. Once the day is over, names the theme."""
        if self.is_finished:
            return f"The theme: {set_for(self.day).theme}"
        earlier = [each.game.secret for each in self.match.rounds[:-1]]
        return f"Goes with {listed(earlier)}" if earlier else "Five words share a secret theme"

    def opening_sentence(self, round_: Round) -> str:
        word_number = len(self.match.rounds)
        if word_number == 1 and self._is_late:
            return "This day leaves your streak alone."
        if word_number == 1:
            return "These hearts are for all five words."
        if word_number == WORDS_A_DAY:
            return "The last word. Have you got the theme?"
        return super().opening_sentence(round_)

    def ending(self, round_: Round) -> Ending:
        """Offers no challenge, because that would spoil a word of the friend's own daily."""
        return super().ending(round_)._replace(challenge="")

    def closing_panel(self) -> Panel:
        """Reveals the theme, and shows the points, the streak and all five words."""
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
        """Says how long the streak is, and when there will be new words."""
        streak = self._streak()
        streak_sentence = f"Streak: {count(streak, 'day')}. " if streak else ""
        now = self.context.clock()
        if self._latest_unfinished_day() == now.date():
            return f"{streak_sentence}Today's five are waiting."
        minutes = 24 * 60 - now.hour * 60 - now.minute
        wait = count(round(minutes / 60), "hour") if minutes >= 60 else count(minutes, "minute")
        return f"{streak_sentence}Five more in {wait}."

    def share(self) -> tuple[str, ...]:
        """Returns the day's result as lines of emoji, which give away no word."""
        games = self.match.games
        rows = [emoji_for(game) + _hearts_spent(game) for game in games]
        rows += ["⬜"] * (WORDS_A_DAY - len(games))
        later = ", played later" if self.match.rounds[-1].state["is_late"] else ""
        return (
            f"Hangman daily {self.day}{later}",
            *rows,
            f"{self.words_won} of {WORDS_A_DAY}, {count(self.total_points, 'point')}",
            f"Streak: {self._streak()}",
        )


def _match_id(day: date) -> int:
    """Returns the id of a day's match, such as 20270314, which is the same in every window."""
    return day.year * 10_000 + day.month * 100 + day.day


def _word_result(game: Game) -> WordResult:
    """A finished word's line on the closing panel."""
    if game.outcome == "lost":
        return WordResult(game.secret, "lost", "bad")
    return WordResult(game.secret, f"+{score(game).points}", "good")


def _hearts_spent(game: Game) -> str:
    """Returns a red square for each miss and a yellow one for each hint, for sharing."""
    paid = [move for move in game.moves if move.kind != "give_up" and game.costs_a_life(move)]
    return "".join("🟨" if move.kind in ("clue", "reveal") else "🟥" for move in paid)
