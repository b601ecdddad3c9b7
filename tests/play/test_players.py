"""Players share the lists, and nothing else."""

import sys

import pytest

from hangman_textual.core import HangmanError
from hangman_textual.play.commands import Action, ChangeSetting
from hangman_textual.play.players import Household, describe_saved_data
from tests.storage.saved import copy_fixture
from tests.support.games import close_sessions, guess, lose, start, win, write_list


@pytest.fixture
def household(home):
    household = Household(home)
    household.add("Ben", "Ana")
    return household


def names(household):
    return [player.name for player in household.players()]


def test_one_player_has_no_name_on_the_screen_and_no_files_of_their_own(home):
    session = start(home, pack="space")
    win(session)
    assert (names(Household(home)), session.view.player) == (["Me"], "")
    assert not (home / "players").exists()


def test_the_first_player_keeps_all_that_an_older_release_saved(home):
    copy_fixture("version-3", home)
    ben = Household(home).add("Ben", "Ana")
    ana = start(home)
    assert (ana.view.player, ana.game.secret, ana.statistics().played) == ("Ana", "ratón", 98)
    session = start(home, player=ben)
    assert (session.view.player, session.statistics().played) == ("Ben", 0)
    assert (session.settings.theme, session.store.lessons()) == ("dark", [])
    assert "campo" in session.lists.library


def test_each_has_their_own_waiting_round_and_settings(home, household):
    ana, ben = household.players()
    for player, secret, art in ((ana, "otter", "snowman"), (ben, "heron", "balloons")):
        session = start(home, player=player, secret=secret)
        guess(session, "e")
        session.do(ChangeSetting("art", art))
    resumed = [start(home, player=player) for player in (ana, ben)]
    assert [(each.game.secret, each.settings.art) for each in resumed] == [
        ("otter", "snowman"),
        ("heron", "balloons"),
    ]


def test_two_children_are_each_asked_a_word_that_their_lists_share(home, household, tmp_path):
    words = write_list(tmp_path, "because - For the reason that")
    for player in household.players():
        session = start(home, player=player, words=words, mode="practice", new=1)
        asked = 0
        while session.game:
            asked += 1
            session.solve("because")
            session.do(Action.PROCEED)
        assert asked == 2


def test_two_players_can_play_the_same_daily_at_once(home, household):
    ana, ben = household.players()
    first = start(home, player=ana, mode="daily")
    second = start(home, player=ben, mode="daily", beside=True)
    assert first.game.secret == second.game.secret
    second.close()


@pytest.mark.parametrize("name", ["../../x", "/etc", "a\\b", ".", "CON", "[b]Zoë[/]", "1", "--all"])
def test_a_name_is_text_and_never_a_path(home, household, tmp_path, name):
    player = household.add(name)
    win(start(home, player=player, pack="space"))
    assert (household.named(name.upper()), player.folder) == (player, home / "players" / "3")
    assert [path.name for path in tmp_path.iterdir() if "home" in path.name] == ["home"]
    assert sorted(path.name for path in (home / "players").iterdir()) == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("name", "cause"), [(" ben ", "already"), ("\x1b", "empty"), ("x" * 25, "Shorten")]
)
def test_a_name_that_will_not_do_changes_nothing(household, name, cause):
    for change in (household.add, lambda name: household.rename(household.first, name)):
        with pytest.raises(HangmanError, match=cause):
            change(name)
    assert names(household) == ["Ana", "Ben"]


def test_the_two_first_names_must_differ(home):
    with pytest.raises(HangmanError, match="already"):
        Household(home).add("Sam", "sam")
    assert Household(home).is_first_unnamed
    Household(home).add("Me", "Sam")
    assert names(Household(home)) == ["Sam", "Me"]


def test_an_unknown_name_is_refused_with_the_known_ones(household):
    with pytest.raises(HangmanError, match=r"No player is called Cy\. The players are Ana and Ben"):
        household.named("Cy")


def test_renaming_keeps_the_rounds_and_who_played_last(home, household):
    ben = household.named("ben")
    household.note_playing(ben)
    win(start(home, player=ben, pack="space"))
    household.rename(ben, "BEN")
    assert household.last_to_play.name == "BEN"
    assert start(home, player=household.last_to_play).statistics().played == 1


@pytest.mark.parametrize(("removed", "left"), [("Ana", "Ben"), ("Ben", "Ana")])
def test_removing_a_player_deletes_all_of_theirs_and_nothing_else(home, household, removed, left):
    (home / "notes.txt").write_text("mine")
    for player in household.players():
        lose(start(home, player=player, secret=f"secret of {player.name}"))
        win(session := start(home, player=player, pack="space"))
    session.lists.library.add(session.lists.chosen, "Sky")
    close_sessions()
    household.remove(household.named(removed))
    saved = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file()).lower()
    assert [f"secret of {n}".lower().encode() in saved for n in (removed, left)] == [False, True]
    session = start(home, pack="Sky")
    assert (names(household), session.statistics().played, session.view.player) == ([left], 1, "")
    assert (home / "notes.txt").exists()
    assert start(home, player=household.add("Cy")).statistics().played == 0


def test_neither_the_only_player_nor_one_in_a_game_can_be_removed(home, household):
    ana, ben = household.players()
    start(home, player=ben)
    with pytest.raises(HangmanError, match="another window"):
        household.remove(ben)
    household.remove(ana)
    with pytest.raises(HangmanError, match="only player"):
        household.remove(ben)


def test_what_would_be_lost_is_named(home):
    copy_fixture("version-3", home)
    assert describe_saved_data(Household(home).first).startswith(
        "98 finished rounds, their score, their streaks, their progress in practice, "
        "the reports of 5 lessons, "
    )


def test_a_player_whose_name_is_lost_is_still_there(home, household):
    win(start(home, player=household.named("Ben"), pack="space"))
    (home / "players" / "2" / "name.txt").unlink()
    (home / "players" / "last.txt").write_bytes(b"\xff")
    assert (names(household), household.last_to_play.name) == (["Ana", "Player 2"], "Ana")


def test_a_folder_that_cannot_be_written_gives_a_sentence(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(HangmanError, match="Cannot change the players"):
        Household(tmp_path / "file" / "home").add("Ben")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_the_players_files_are_private_even_after_a_careless_copy(home, household):
    def modes():
        return {path.stat().st_mode & 0o077 for path in (home, *home.rglob("*"))}

    household.note_playing(ben := household.named("Ben"))
    start(home, player=ben).close()
    assert modes() == {0}
    for path in (home, *home.rglob("*")):
        path.chmod(path.stat().st_mode | 0o044)
    start(home, player=ben).close()
    assert modes() == {0}


@pytest.mark.parametrize("mode", ["practice", "duel", "reverse"])
def test_a_player_whose_window_is_open_between_rounds_cannot_be_removed(home, household, mode):
    ben = household.named("Ben")
    first, second = (start(home, beside=True, player=ben, mode=mode) for _ in range(2))
    assert (first.round, second.round) == (None, None)
    for window in (first, second):
        with pytest.raises(HangmanError, match="another window"):
            household.remove(ben)
        window.close()
    household.remove(ben)
    assert not ben.folder.exists()


def test_a_question_left_open_cannot_remove_a_later_player_with_the_same_number(household):
    ben = household.named("Ben")
    household.remove(ben)
    assert household.add("Cy").number == ben.number
    with pytest.raises(HangmanError, match="removed or renamed"):
        household.remove(ben)
    assert names(household) == ["Ana", "Cy"]
