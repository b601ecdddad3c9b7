"""A lesson: each word of a list once, alone or in teams, as hangman or as a spelling test."""

from collections.abc import Sequence
from functools import cached_property

from hangman_textual.play.commands import Action, Command, Reply
from hangman_textual.play.kinds import RoundKind
from hangman_textual.play.lessons import tallies
from hangman_textual.play.lessons.marked_words import Marks, mark_words
from hangman_textual.play.lessons.plan import (
    has_same_setup,
    has_same_words,
    lesson_art,
    lesson_plan,
    planned_word,
)
from hangman_textual.play.lessons.tallies import Tally, WordTally
from hangman_textual.play.modes.base import SECRET_OPTIONS, Effect, NothingToPlayError
from hangman_textual.play.modes.match import MatchMode
from hangman_textual.play.view import (
    Drawing,
    Ending,
    Feedback,
    Header,
    Panel,
    Points,
    Progress,
    Standing,
    Tone,
    WordResult,
)
from hangman_textual.play.wording import count
from hangman_textual.storage.records import Match, Round, State
from hangman_textual.words.request import ListRequest

_HARDEST_SHOWN = 5


class Lesson(MatchMode):
    """Plays the words of its plan in order. With teams, each word goes to the next team."""

    name = noun = "lesson"
    title = "Lesson"
    summary = "Lessons, tests and worksheets"
    menu_heading = "Learn"
    refused_options = (*SECRET_OPTIONS, "level")
    own_options = ("teams", "spell", "class_")
    kind = RoundKind.LESSON

    @property
    def plan(self) -> State:
        return self.match.state

    @property
    def marks(self) -> Marks:
        """The marks for all the plan's words, as if one player had them all."""
        return mark_words(self.plan, self.match.rounds)

    def initial_state(self) -> State:
        """Returns the lesson's plan. Raises NothingToPlayError if a team would get no word."""
        plan = self._fresh_plan
        words, teams = len(plan["words"]), len(plan["teams"])
        if words < teams:
            headline = f"{teams} teams cannot share {count(words, 'word')}."
            raise NothingToPlayError(Panel(headline, ("Choose fewer teams, or a longer list.",)))
        return plan

    @cached_property
    def _fresh_plan(self) -> State:
        """The plan that a new lesson would have, on the words and options that are chosen now."""
        return lesson_plan(self.context)

    def is_over(self, match: Match) -> bool:
        return len(match.finished_rounds) >= len(self.plan["words"])

    def should_resume(self, round_: Round) -> bool:
        """Whether the command line asks for the lesson that this saved round is in.

        The list, teams, class and kind of test must be the same. If the list has been edited, the
        lesson is resumed only if it has a move, and `outdated_warning` then says so.
        """
        if set(self.context.choices.options.given_flags) <= {"mode", "art"}:
            return True
        saved = self.context.store.match(round_.match or 0)
        if not saved or not super().should_resume(round_) or _is_second_try(saved.state):
            return False
        if not has_same_setup(saved.state, self._fresh_plan):
            return False
        is_begun = any(each.game.moves for each in saved.rounds)
        return is_begun or has_same_words(saved.state, self._fresh_plan)

    def outdated_warning(self) -> str:
        """Returns a warning if the list has been edited since this lesson began, or else ""."""
        lessons_list = ListRequest.from_saved(self.match.choices.get("list", {}))
        if not self.context.lists.is_in_play(lessons_list) or _is_second_try(self.plan):
            return ""
        if has_same_words(self.plan, self._fresh_plan):
            return ""
        played = f"{len(self.match.games)} of {count(len(self.plan['words']), 'word')}"
        return f"{self.plan['title']} has been edited since its lesson was paused, after {played}."

    def deal(self, reply: Reply) -> Round:
        plan = self.plan
        game, entry, listing = planned_word(plan, len(self.match.finished_rounds))
        title = plan["title"].removesuffix(f" · {entry.group}")
        return self.new_round(game, title, plan["source"], entry)._replace(listing=listing)

    def after_save(self, round_: Round) -> None:
        """Copies this lesson's class, teams and --spell to the options, for the next lesson.

        The options would otherwise lack them if this lesson was resumed.
        """
        plan, choices = self.plan, self.context.choices
        choices.change_options(spell=plan["spell"], class_=plan["class"])
        if not _is_second_try(plan):
            choices.change_options(teams=tuple(plan["teams"]) or None)

    def actions(self, round_: Round | None) -> dict[Action, str]:
        """Adds Undo to a match's buttons and, at the end, a second try at the missed words."""
        actions = super().actions(round_)
        has_moves = self.begun_match and any(each.game.moves for each in self.begun_match.rounds)
        if has_moves and self._may_undo(round_):
            actions[Action.UNDO] = "Undo"
        if round_ is None and self.is_finished:
            actions[Action.PROCEED] = "Start again"
            if self._missed():
                actions[Action.TAKE_OFFER] = "Play the missed ones again"
        return actions

    def perform(self, round_: Round | None, command: Command) -> Effect | None:
        match command:
            case Action.UNDO:
                return self._undo()
            case Action.TAKE_OFFER:
                return self._play_the_missed()
        return None

    def _may_undo(self, round_: Round | None) -> bool:
        """Whether the last move may be taken back.

        In a spelling test it may not, except that a teacher who types for teams may undo the answer
        just given.
        """
        if not self.plan["spell"]:
            return True
        return bool(self.plan["teams"] and round_ and round_.game.over)

    def _undo(self) -> Effect:
        """Takes back the last move, even if it ended the word before this one."""
        last = next(each for each in reversed(self.match.rounds) if each.game.moves)
        game = last.game._replace(moves=last.game.moves[:-1])
        return Effect(last._replace(game=game), Feedback("The last move was taken back."))

    def _play_the_missed(self) -> Effect:
        """Begins a second try at the missed words, with the same teams if each can have a word."""
        words, teams = self._missed(), self.plan["teams"]
        title = self.plan["title"] if _is_second_try(self.plan) else f"{self.plan['title']}, again"
        teams = teams if len(teams) <= len(words) else []
        self.begin(
            {**self.plan, "title": title, "words": words, "teams": teams, "is_second_try": True}
        )
        return Effect()

    def _missed(self) -> list[State]:
        """Returns the plan's words that were played and are not marked right."""
        return [self.plan["words"][word.place] for word in self.marks.to_practise if word.round]

    def opening_sentence(self, round_: Round) -> str:
        if team := self._team:
            return f"{team}, it is your word."
        return "Type the whole word." if self.plan["spell"] else super().opening_sentence(round_)

    def header(self, round_: Round | None) -> Header:
        header = super().header(round_)
        return header._replace(mode="Spelling") if self._is_spelling_test else header

    def status(self, round_: Round) -> str:
        return f"Word {len(self.match.rounds)} of {len(self.plan['words']):,}"

    def drawing(self, round_: Round | None) -> Drawing | None:
        return None if self._is_spelling_test else Drawing(lesson_art(self.context))

    def progress(self, round_: Round | None) -> Progress | None:
        if not self._is_spelling_test:
            return None
        return Progress(len(self.match.finished_rounds), 0, len(self.plan["words"]))

    def points(self, round_: Round, usual: Points) -> Points | None:
        """Shows the lesson's total, unless there are teams, whose totals are on the scoreboard."""
        return usual._replace(total=None if self.plan["teams"] else self.total_points)

    def ending(self, round_: Round) -> Ending:
        ending = super().ending(round_)
        if self._is_spelling_test:
            return ending._replace(headline="Right!" if ending.player_won else "Not quite.")
        return ending

    @property
    def _is_spelling_test(self) -> bool:
        return bool(self.begun_match and self.plan["spell"])

    @property
    def _team(self) -> str | None:
        """The team whose word it is, if there are teams."""
        teams: list[str] = self.plan["teams"]
        return teams[(len(self.match.rounds) - 1) % len(teams)] if teams else None

    def scoreboard(self, round_: Round | None) -> tuple[Standing, ...]:
        """Lists each team's score, and highlights whose turn it is or, at the end, the winner."""
        if not (self.begun_match and self.plan["teams"]):
            return ()
        teams = tallies.teams_taking_turns(self.plan["teams"], self.match.games)
        active = [self._team] if round_ else tallies.winners(teams)
        # If the teams end with different numbers of words, the averages decide, so they are shown.
        will_even_out = round_ is not None and len(self.plan["words"]) % len(teams) == 0
        shows_average = tallies.is_uneven(teams) and not will_even_out
        return tuple(
            Standing(
                name=team.name,
                score=team.score,
                detail=f"{team.average:g} a word" if shows_average and team.played else "",
                is_active=team.name in active,
            )
            for team in teams
        )

    def closing_panel(self) -> Panel:
        """Names the winning team or gives the total, and then lists the hardest words."""
        games = self.match.games
        teams = tallies.teams_taking_turns(self.plan["teams"], games)
        words = tallies.word_tallies(games)
        if self.plan["spell"]:
            got, out_of, verb = self.marks.right, self.marks.out_of, "right"
            title, lines = "Words to look at again", _words_to_look_at(words)
        else:
            got, out_of, verb = sum(word.won for word in words), len(games), "found"
            title, lines = "Hardest words", _hardest_words(words)
        total = f"{got} of {count(out_of, 'word')} {verb}"
        if teams:
            headline, body = tallies.verdict(teams), [f"{total}.", *_why_they_won(teams)]
        else:
            got_most = got > out_of / 2
            headline = f"{total}!" if got_most else f"{total}."
            body = [f"{count(self.total_points, 'point')}."]
        if games and not lines and not self.plan["spell"]:
            body.append("Not a life was lost.")
        tone: Tone = "good" if self.total_points else "note"
        return Panel(headline, tuple(body), tone, title if lines else "", tuple(lines))


def _why_they_won(teams: Sequence[Tally]) -> list[str]:
    """Returns the sentences that explain which team won."""
    sentences = []
    if tallies.is_uneven(teams):
        sentences.append("The teams had different numbers of words, so the higher average wins.")
    if reason := tallies.reason(teams):
        sentences.append(reason)
    return sentences


def _words_to_look_at(words: Sequence[WordTally]) -> list[WordResult]:
    """A line for each word of a spelling test that was not right, with what was written."""
    return [
        WordResult(tally.word, _what_was_written(tally))
        for tally in words
        if tally.right < tally.played
    ]


def _what_was_written(tally: WordTally) -> str:
    """Why a word of a spelling test was not right, in a few words."""
    if tally.wrong_answers:
        return f"not {tally.answers_typed}"
    return "no answer" if tally.wrong else "seen, not heard"


def _hardest_words(words: Sequence[WordTally]) -> list[WordResult]:
    """A line for each of the first few words that cost a life or a wrong answer."""
    costly = [tally for tally in words if tally.lives_lost or tally.wrong_answers]
    return [
        WordResult(tally.word, _cost_of(tally), "note" if tally.won else "bad")
        for tally in costly[:_HARDEST_SHOWN]
    ]


def _cost_of(tally: WordTally) -> str:
    """Says briefly why a word of a hangman lesson was hard, such as "lost" or "2 misses"."""
    if tally.wrong:
        return "lost"
    if tally.misses:
        return count(tally.misses, "miss", "misses")
    return "needed a hint" if tally.lives_lost else "misspelt"


def _is_second_try(plan: State) -> bool:
    """Whether the lesson plays again the words that another lesson missed."""
    return bool(plan.get("is_second_try"))
