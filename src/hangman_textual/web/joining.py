"""The forms by which a pupil joins a class, or asks for their place back."""

import secrets
from urllib.parse import parse_qsl

from aiohttp import web

from hangman_textual.core import HangmanError
from hangman_textual.play.rounds.feedback import count
from hangman_textual.play.teams import split_number
from hangman_textual.teaching.classroom import Classroom
from hangman_textual.web import limits, pages


class Joining:
    """Shows the forms that ask for a pupil's name, and gives a ticket for one that is sent back.

    A form has these fields. `name` joins under that name, and `place` asks for the place of the
    pupil of that name. With `check`, a name that is taken leads to a choice between the two.
    `token` is random, and differs each time that a form is shown.
    """

    def __init__(self, classroom: Classroom, code: str) -> None:
        self._classroom = classroom
        self._code = code
        # A double tap sends one form twice, and the browser keeps only the second reply.
        self._tickets_by_form: dict[bytes, int] = {}

    def name_form(self, name: str = "", error: str = "") -> web.Response:
        """The page that asks for a name, with what was wrong with the last one, if anything."""
        classroom = self._classroom
        if self._why_closed:
            status, button = 403, "Find my place"
            about = f"{self._why_closed} If you were playing, you can ask for your place back."
        else:
            status, button = (400 if error else 200), "Play"
            about = f"{classroom.title} · {count(classroom.total, 'word')}"
        return self._form("name", status, about=about, name=name, error=error, button=button)

    def submit(self, sent: bytes, held_ticket: int | None) -> int | web.Response:
        """The ticket that a form earns or, if the pupil must say more, the page that asks.

        `held_ticket` is the one that the browser has already, if any.
        """
        classroom = self._classroom
        earlier_ticket = self._tickets_by_form.get(sent)
        if earlier_ticket is not None and earlier_ticket in classroom.by_ticket:
            return earlier_ticket
        if held_ticket is not None and held_ticket in classroom.by_ticket:
            desk = classroom.by_ticket[held_ticket]
            if desk.ticket == held_ticket:
                return held_ticket
            # This browser was asking for that place, and has changed its mind.
            classroom.answer(desk, allow=False)

        form = dict(parse_qsl(sent.decode(errors="replace")))
        name = form.get("name", form.get("place", ""))
        try:
            if "check" in form and (namesakes := classroom.namesakes(name)):
                return self._namesake_form(namesakes)
            ticket = classroom.ask_for(name) if "place" in form else self._join(name)
        except HangmanError as error:
            return self.name_form(name, str(error))
        if "token" in form:
            self._remember(sent, ticket)
        return ticket

    def _join(self, name: str) -> int:
        """Seat a new pupil, and give their ticket. Raises HangmanError if they cannot join."""
        if self._why_closed:
            raise HangmanError("Ask your teacher to let you in.")
        return self._classroom.join(name).ticket

    def _remember(self, sent: bytes, ticket: int) -> None:
        """Note which ticket the form earned, and forget the forms whose tickets are void."""
        self._tickets_by_form = {
            form: its_ticket
            for form, its_ticket in self._tickets_by_form.items()
            if its_ticket in self._classroom.by_ticket
        }
        self._tickets_by_form[sent] = ticket

    def _namesake_form(self, namesakes: list[str]) -> web.Response:
        """The page that asks whether the newcomer is one of these pupils, or another."""
        buttons = "".join(pages.fill("place", name=each) for each in namesakes)
        name, _ = split_number(namesakes[0])
        hide_new = "hidden" if self._why_closed else ""
        return self._form("namesake", 200, buttons, name=name, hide_new=hide_new)

    def _form(self, template: str, status: int, body: str = "", /, **values: str) -> web.Response:
        token = secrets.token_hex(16)
        return pages.door(template, status, body, code=self._code, token=token, **values)

    @property
    def _why_closed(self) -> str:
        """Why no new pupil can join. Empty if they can."""
        if len(self._classroom.desks) >= limits.MOST_PUPILS:
            return f"This game is full: it has {limits.MOST_PUPILS} players."
        return "" if self._classroom.is_open else "Your teacher has stopped new players joining."
