"""A picture of every screen and state. `make snapshots` renews them: look at what changed."""


from tests.support.games import guess, lose, start, win, write_list

PHRASE = "don't go in empty-handed"
LONGEST = ("the quick brown fox jumps over the lazy dog " * 6)[:255] + "s"


def test_start(shot, penguin):
    shot(words=penguin, shows="6 lives left")


def test_mid_round(shot, penguin):
    shot("etans?i", words=penguin, shows="A S T")


def test_win(shot, penguin):
    shot("eapngui", words=penguin, shows="You win! The secret phrase was: penguin")


def test_loss(shot, penguin):
    shot("etansroli", words=penguin, shows="You lose! The secret phrase was: penguin")


def test_phrase(shot):
    shot("thequ", secret=PHRASE, shows="Q U")


def test_long_phrase(shot):
    shot("eotr", secret=LONGEST, shows="t_e")


def test_long_phrase_lost(shot):
    shot("eotr", "<escape>", "@Give up", secret=LONGEST, shows="You lose!")


def test_stars_rules(shot):
    shot("tas", secret="bottle", rules="stars", shows="* * t t * *")


def test_twelve_lives(shot):
    shot("acdfghijkm", secret="bottle", lives=12, shows="2 lives left")


def test_small(shot, penguin):
    shot("etans", words=penguin, size=(40, 12), shows="Eliminated A S T")


def test_small_loss(shot, penguin):
    shot("etansroli", words=penguin, size=(40, 12), shows="You lose!")


def test_small_menu(shot):
    shot("<escape>", secret="otter", size=(40, 12), shows="Quit")


def test_too_small(shot):
    shot(secret="otter", size=(30, 8), shows="too small")


def test_large(shot, penguin):
    shot("etans?i", words=penguin, size=(160, 48), shows="waddles")


def test_large_loss(shot, words):
    french = words(
        "# title: French\n# language: fr\nDéjà vu - The feeling of a moment lived before"
    )
    shot("eacsuwxyz", words=french, size=(160, 48), art="balloons", shows="(j)")


def test_light(shot, penguin):
    shot("etans?i", words=penguin, settings={"theme": "light"}, shows="3 lives left")


def test_light_loss(shot, penguin):
    shot("etansroli", words=penguin, settings={"theme": "light"}, shows="You lose!")


def test_no_colour(shot, penguin, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    shot("etans", words=penguin, shows="E✓ R T×")


def test_snowman(shot, penguin):
    settings = {"layout": "alphabetical", "theme": "contrast"}
    shot("etn", words=penguin, art="snowman", settings=settings, shows="A B C D")


def test_balloons(shot, words):
    russian = words("# title: Russian\nйогурт - Milk made thick and sour")
    shot("оатм?", words=russian, art="balloons", shows="Й Ц У К")


def test_menu(shot, penguin):
    shot("e", "<escape>", words=penguin, shows="gives this one up")


def test_help(shot):
    shot("<f1>", secret="otter", shows="Reverse")


def test_solve(shot):
    shot("t!otte", secret="otter", shows="_ t t _ _")


def test_modes(shot):
    shot("<escape>", "@Mode", secret="otter", shows="Practice")


def test_levels(shot):
    shot("<escape>", "@Level", secret="otter", shows="hardest")


def test_settings(shot):
    shot("<escape>", "@Settings", secret="otter", shows="Motion")


def test_packs(shot):
    shot("<escape>", "@Words", secret="otter", shows="Animals")


def test_add_file(shot, tmp_path, monkeypatch):
    folder = tmp_path / "Documents"
    (folder / "Autumn term").mkdir(parents=True)
    for name in ("spelling week 3.txt", "rivers.csv"):
        write_list(folder, "delta", name)
    monkeypatch.chdir(folder)
    shot("<escape>", "@Words", "@from a file", secret="otter", shows="rivers.csv")


def test_add_pasted(shot):
    shot("<escape>", "@Words", "@pasted text", secret="otter", shows="Continue")


def test_add_name(shot, tmp_path, monkeypatch):
    write_list(tmp_path, "delta,Where a river fans out\n42,A number\nweir,A low dam", "rivers.csv")
    monkeypatch.chdir(tmp_path)
    keys = ("<escape>", "@Words", "@from a file", "@rivers.csv")
    shot(*keys, secret="otter", shows="line 2 skipped")


def test_statistics_empty(shot):
    shot("<escape>", "@Statistics", secret="otter", shows="No finished rounds yet")


def test_statistics(shot, home, words):
    lists = {
        "Rivers": "delta - Where a river fans out\nweir - A low dam\nford - A shallow crossing",
        "Space": "comet - An icy visitor\norbit - A path round a star\nnebula - A cloud of dust",
    }
    for title, entries in lists.items():
        session = start(home, words=words(f"# title: {title}\n{entries}"), seed=1)
        for misses in ("z", "zq", None, "zq", "", "zqx")[: len(title)]:
            guess(session, misses or "")
            (lose if misses is None else win)(session)
            session.next_round()
    shot("<escape>", "@Statistics", session=session, shows="9 (82%)")


def test_review(shot):
    shot("etansigup", "<f2>", secret="penguin", shows="The solver won")


def test_daily(shot, home):
    session = start(home, mode="daily")
    guess(session, "z")
    win(session)
    shot(session=session, shows="Streak: 1")


def test_practice_empty(shot):
    shot(mode="practice", art="snowman", shows="Nothing to practise")


def test_practice(shot, home, penguin):
    lose(start(home, words=penguin))
    shot("n", mode="practice", shows="1 word left")


def test_duel_secret(shot):
    shot("sea otter4", mode="duel", shows="invalid character: '4'")


def test_duel(shot):
    shot("sea otter", "<enter>", "<enter>", "seaotr", mode="duel", shows="A point for Player 2")


def test_reverse_shape(shot):
    shot("3 5", mode="reverse", shows="_ _ _ _ _ _ _ _")


def test_reverse(shot):
    shot("5", "<enter>", "4", mode="reverse", shows="I am considering")


def test_evil(shot, words):
    shot(words=words("# title: Rhymes\nlight\nnight\nsight"), mode="evil", shows="never lie")
