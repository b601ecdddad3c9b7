import io
import string

import pytest

from hangman_textual.cli.command import run as hangman
from hangman_textual.core import CLASSIC, Game, HangmanError, Move, Rules
from hangman_textual.play.commands import Action, ChangeSetting
from hangman_textual.play.rounds.challenge import Challenge, challenge_from, read_challenge
from hangman_textual.storage.records import Round
from hangman_textual.words.packs import load_pack, pack_names
from hangman_textual.words.request import MIXED
from tests.support.games import miss, start, win, write_list


def code_of(command):
    name, flag, code = command.split()
    assert (name, flag, code.isalnum()) == ("hangman", "--challenge", True)
    return code


def test_the_printed_command_plays_the_word_once(home, capsys):
    assert hangman(["challenge", "El Niño", "--clue", "Warm water", "--lang", "es"]) == 0
    code = code_of(capsys.readouterr().out)
    session = start(home, challenge=code.upper())
    assert (session.game.secret, session.game.alphabet.language) == ("el niño", "es")
    session.do(Action.HINT)
    assert session.view.caption.clue == "Warm water"
    win(session)
    session.do(Action.NEW_ROUND)
    assert (bool(session.round.source), session.statistics().played) == (True, 0)


def test_it_is_short_and_shows_nothing_of_the_word():
    first, second = (code_of(Challenge(word, "en").command) for word in ("aaaaaaaa", "aaaaaaab"))
    assert len(first) == 24
    assert sum(a == b for a, b in zip(first, second, strict=True)) < 5


def test_every_slip_of_one_character_is_refused():
    code = code_of(Challenge("otter", "en").command)
    slips = {
        code[:place] + typed + code[place + dropped :]
        for place in range(len(code) + 1)
        for typed in ("", *string.ascii_lowercase, *string.digits, "é")
        for dropped in (0, 1)
    }
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for slip in slips - {code} | {code[:n] for n in range(len(code))}:
        with pytest.raises(HangmanError, match="mistyped"):
            read_challenge(slip)


@pytest.mark.parametrize(
    "forged",
    [
        *(("a\x1b[2J", "en"), ("123", "en"), ("a" * 257, "en"), ("a", "xx"), ("a", "en", "\x07")),
        ("a", "en", "", "\x1b[2J", CLASSIC),
        ("a", "en", "", "two\nlines", CLASSIC),
        ("a", "en", "", "", CLASSIC, 66),
        ("a", "en", "", "", CLASSIC, -1),
        ("a", "en", "", "", Rules("classic", "_", 0)),
        ("a", "en", "", "", Rules("classic", "_", 999)),
        ("a", "en", "", "", Rules("other", "_", 6)),
    ],
)
def test_a_forged_code_is_refused(forged):
    with pytest.raises(HangmanError):
        read_challenge(code_of(Challenge(*forged).command))


@pytest.mark.parametrize("word", ["AC/DC", "50 Cent", "выдра"])
def test_the_card_offers_any_word_of_a_list(home, tmp_path, word):
    session = start(home, words=write_list(tmp_path, word))
    assert session.view.ending is None
    win(session)
    assert start(home, challenge=code_of(session.view.ending.challenge)).game.secret == word


def test_codes_that_1_1_made_still_open(home):
    session = start(home, challenge="lqcctxnl7dbr4czrxok3o74q6vxmvrjdxr2fqmpfii", lives=3)
    session.do(Action.HINT)
    assert (session.game.secret, session.view.caption.clue) == ("sea otter", "It floats")
    assert (session.game.lives_left, session.view.header.status) == (3, "")
    assert start(home, challenge="olp3dn22payivyk4c3je6iii").game.secret == "reindeer"


@pytest.fixture
def sent(tmp_path):
    """The code of a win with three of four lives left."""
    words = write_list(tmp_path, "Word,Clue,Group\notter,It swims,Rivers")
    sender = start(tmp_path / "sender", words=words, rules="stars", lives=4)
    miss(sender)
    win(sender)
    return code_of(sender.view.ending.challenge)


@pytest.mark.parametrize(
    ("misses", "verdict"),
    [
        (0, "You beat your friend, 40 to 30!"),
        (1, "A draw: you and your friend both scored 30."),
        (4, "Your friend wins the challenge, 30 to 0."),
    ],
)
def test_a_result_is_a_score_to_beat_on_the_same_terms(home, sent, misses, verdict):
    session = start(home, challenge=sent)
    assert session.view.feedback.text == "Your friend scored 30 points. Can you beat that?"
    session.do(ChangeSetting("rules", "classic"))
    session.do(ChangeSetting("clue", "always"))
    view = (session := start(home)).view
    assert (view.header.status, view.caption.category, view.turn.hint_is_the_clue) == (
        "30 to beat",
        "Rivers",
        True,
    )
    assert (view.board.masked, view.board.lives_left) == ("*****", 4)
    miss(session, misses)
    if session.game:
        win(session)
    assert verdict in session.view.panel.body
    session.do(Action.NEW_ROUND)
    assert (session.view.header.status, session.game.rules) == ("", CLASSIC)


@pytest.mark.parametrize("option", [("--lives", "12"), ("--rules", "classic")])
def test_the_terms_cannot_be_changed(sent, option, capsys):
    assert hangman(["--plain", "--challenge", sent, *option]) == 2
    assert f"{option[0]} cannot be used" in capsys.readouterr().err


def test_a_word_of_a_run_comes_with_its_hearts_and_the_cost_of_its_clue(home):
    (sender := start(home, mode="run", seed=1)).do(Action.GIVE_UP)
    friend = start(home, challenge=code_of(sender.view.ending.challenge))
    assert (friend.game.rules, friend.view.header.status) == (sender.round.game.rules, "0 to beat")
    assert (friend.view.caption.category, friend.view.turn.clue_costs_a_life) == (
        sender.view.caption.category,
        True,
    )


def won_at_once(word, alphabet, **fields):
    """A round with the longest terms that there are: a run's hearts, and the most points."""
    game = Game(word, CLASSIC._replace(lives=20), alphabet).play(Move("phrase", word))
    return Round(id=1, mode="run", game=game, state={"paid_clue": True}, **fields)


def test_the_command_for_every_built_in_entry_fits_a_line_and_is_its_own():
    commands = []
    for name in pack_names():
        pack = load_pack(name)
        for entry in pack.entries:
            about = {"title": pack.title, "source": name, "clue": entry.clue, "group": entry.group}
            round_ = won_at_once(entry.word, pack.alphabet_for(entry.word), **about)
            challenge = challenge_from(round_, with_clue=True)
            assert len(challenge.command) < 80
            commands.append(challenge._replace(points=0).command)
        assert read_challenge(code_of(challenge.command)) == challenge
    assert len(set(commands)) == len(commands) > 6000


def test_the_longest_word_of_evil_mode_fits_a_line():
    game = Game("strawberry", CLASSIC._replace(lives=12)).play(Move("phrase", "strawberry"))
    round_ = Round(id=1, mode="evil", game=game, title="Mixed English", source=MIXED)
    assert len(challenge_from(round_, with_clue=False).command) < 80


@pytest.mark.parametrize("words", [{"pack": "countries"}, {"pack": "idioms"}, {"lang": "de"}])
def test_a_built_in_word_is_sent_on_with_its_clue_and_category(home, tmp_path, words):
    win(sender := start(tmp_path / "sender", seed=1, **words))
    win(friend := start(home, challenge=code_of(sender.view.ending.challenge)))
    assert (friend.round.game, friend.round.clue) == (sender.round.game, sender.round.clue)
    assert friend.view.caption.category == sender.view.caption.category
    assert friend.view.ending.challenge == sender.view.ending.challenge


def test_editing_a_pack_never_makes_a_code_open_another_word(monkeypatch):
    pack = load_pack("animals")
    code = code_of(Challenge("otter", "en", "Swims", "", CLASSIC, pack="animals").command)
    monkeypatch.setattr(
        "hangman_textual.play.rounds.challenge.load_pack",
        lambda name: pack._replace(entries=entries),
    )
    entries = pack.entries[:0:-1]
    assert read_challenge(code).secret == "otter"
    entries = tuple(entry for entry in pack.entries if entry.word != "otter")
    with pytest.raises(HangmanError, match="packs do not have"):
        read_challenge(code)


def test_a_list_with_the_name_of_a_pack_sends_its_own_clue():
    round_ = won_at_once(
        "otter", Game("otter").alphabet, title="Mine", source="animals", clue="Wet"
    )
    challenge = read_challenge(code_of(challenge_from(round_, with_clue=True).command))
    assert (challenge.clue, challenge.category) == ("Wet", "Mine")


@pytest.mark.parametrize("gap", [[" "], ["\n"], ["\r\n  "], ["\N{NO-BREAK SPACE}"], ["", ""]])
def test_a_code_that_was_broken_in_pasting_opens(gap, capsys, monkeypatch):
    code = code_of(Challenge("otter", "en", "It swims").command)
    # A gap of two parts is a space outside quotes, where the shell starts another argument.
    broken = (code[:9] + "|".join(gap) + code[9:]).split("|")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"otter\n")))
    assert hangman(["--challenge", *broken, "--plain"]) == 0
    assert "You win! The secret phrase was: otter" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("5f2aexkttql7zqhax5a5uyi", Challenge("Estonia", "en")),
        ("lki4bxpxks3fi7vcdqe3l66dmnwgasv5rtbtjtmene", Challenge("el niño", "es", "Warm water")),
        (
            "axrhqggdm3rpdzq2n6vz3cymwb7tthshcip2cu7oey6gk6ya4zgwvgsbp2kokq2e",
            Challenge("playa", "es", "beach", "Nature", CLASSIC, 50),
        ),
    ],
)
def test_codes_that_earlier_releases_made_from_a_result_still_open(code, expected):
    assert read_challenge(code) == expected
