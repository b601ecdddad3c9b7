import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import pytest

from hangman_textual.words.entry import Entry
from hangman_textual.words.library import Library
from hangman_textual.words.packs import english_pack_names, load_pack, pack_names, simple_words
from hangman_textual.words.reader import read_file, read_text
from hangman_textual.words.word_list import ListError

PETS = read_text("cat - a pet\nowl", "pets")
FARM = read_text("cow\nhen", "farm")


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "lists")


def test_a_list_is_added_loaded_and_removed(library):
    assert library.names() == pack_names()
    assert not library.folder.exists()
    added = library.add(PETS, " My  Pets ")
    assert (added.name, added.title, added.entries) == ("My Pets", "My Pets", PETS.entries)
    assert library.names() == [*pack_names(), "My Pets"]
    assert library.load("MY PETS") == added
    assert library.remove("my pets") == "My Pets"
    assert list(library.folder.glob("*.txt")) == []


def test_lists_saved_by_a_release_still_load(library):
    released = Library(Path(__file__).with_name("saved_lists"))
    assert released.own_names() == ["Week 3/4"]
    listed = released.load("week 3/4")
    assert listed.language == "es"
    assert listed.entries == (
        Entry("Word", "Clue", needs_capitals=True),
        Entry("#uno"),
        Entry("a - b", "c - d"),
        Entry("1. año", '"year", or so'),
    )
    library.add(listed)
    [old], [new] = released.folder.glob("*.txt"), library.folder.iterdir()
    assert new.name == old.name
    assert library.load("week 3/4") == listed


def test_nothing_is_overwritten_unless_asked(library):
    library.add(PETS)
    with pytest.raises(ListError, match='already a list named "PETS"'):
        library.add(FARM, "PETS")
    assert library.load("pets").entries == PETS.entries
    library.add(FARM, "Pets", replace=True)
    assert library.own_names() == ["Pets"]
    assert library.load("pets").entries == FARM.entries


@pytest.mark.parametrize("has_links", [True, False])
def test_one_of_several_adds_at_once_wins(library, monkeypatch, has_links):
    def no_link(*_):
        raise PermissionError

    def add(name):
        try:
            return library.add(read_text(f"{name}x", name))
        except ListError:
            return None

    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", no_link)
    with ThreadPoolExecutor(8) as pool:
        [winner] = filter(None, pool.map(add, ["pets", "Pets", "PETS", "peTs"] * 2))
    assert library.load("pets") == winner
    assert len(list(library.folder.iterdir())) == 1


def test_a_failed_write_keeps_the_old_list(library, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    library.add(PETS)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ListError, match="No space left"):
        library.add(FARM, "pets", replace=True)
    assert library.load("pets").entries == PETS.entries
    assert len(list(library.folder.iterdir())) == 1


def test_a_folder_that_cannot_be_made(library):
    library.folder.touch()
    with pytest.raises(ListError, match="Cannot save"):
        library.add(PETS)


@pytest.mark.parametrize(
    "name",
    ["../up", "/root", "C:\\x", "Y3/4: week 1?", "CON", "nul.txt", ".a", "a.", "%2F", "[/]x", "İş"],
)
def test_any_name_stays_in_the_folder_and_suits_windows(library, name):
    library.add(PETS, name)
    [path] = (path for path in library.folder.parent.rglob("*") if path.is_file())
    assert path.parent == library.folder
    assert set(path.name).isdisjoint('<>:"/\\|?*')
    assert PureWindowsPath(path.name).name.split(".")[0] not in ("con", "nul", "")
    assert library.own_names() == [name]
    assert library.load(name).title == name


@pytest.mark.parametrize(
    ("name", "message"),
    [("Animals", "built-in"), ("MIXED", "built-in"), ("..", "a letter"), ("x" * 61, "too long")],
)
def test_names_that_are_refused(library, name, message):
    with pytest.raises(ListError, match=message):
        library.add(PETS, name, replace=True)


def test_an_unknown_name_gets_near_matches(library):
    with pytest.raises(ListError, match='Did you mean "animals"'):
        library.load("animls")
    with pytest.raises(ListError, match="is built in"):
        library.remove("animals")


def test_files_edited_or_added_by_hand(library):
    library.add(PETS)
    with (library.folder / "pets.txt").open("a", encoding="utf-8") as file:
        file.write("ox\ta beast\r\nhen – a bird\n")
    (library.folder / "My Farm.txt").write_text("1. cow\n2. pig\n")
    assert library.load("pets").entries[2:] == (Entry("ox", "a beast"), Entry("hen", "a bird"))
    assert library.load("my farm").entries == (Entry("cow"), Entry("pig"))
    with pytest.raises(ListError, match="already"):
        library.add(FARM, "my farm")


def test_a_newer_format_is_not_misread():
    with pytest.raises(ListError, match="newer version"):
        read_text("# format: hangman-list 4\ncat", "test")


def test_built_in_packs(library):
    assert library.load("Animals") is load_pack("animals")
    assert english_pack_names() == [n for n in pack_names() if load_pack(n).language == "en"]
    assert "spanish" not in english_pack_names()
    with pytest.raises(ListError, match="no built-in pack"):
        load_pack("../packs/animals")


def test_simple_words():
    words = simple_words()
    assert words == sorted(set(words))
    assert "tiger" in words
    assert set("".join(words)) == set("abcdefghijklmnopqrstuvwxyz")


def test_a_list_keeps_a_name_that_a_later_pack_took(library):
    library.folder.mkdir()
    (library.folder / "italian.txt").write_text("# format: hangman-list 1\ngatto - cat\n")
    assert {"italian", "built-in:italian"} <= set(library.names())
    assert library.load("Italian").entries == (Entry("gatto", "cat"),)
    library.add(FARM, "italian", replace=True)
    assert library.load("italian").entries == FARM.entries
    assert library.load("built-in:italian").entries == load_pack("italian").entries


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (PermissionError(13, "Access is denied", "new", None, "old"), "open in another program"),
        (UnicodeEncodeError("latin-1", "кот", 0, 3, ""), "in this system's encoding"),
    ],
)
def test_a_file_that_the_system_refuses(library, monkeypatch, error, message):
    def refuse(*_):
        error.winerror = 5
        raise error

    library.add(PETS)
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(ListError, match=message):
        library.add(FARM, "pets", replace=True)
    assert library.load("pets").entries == PETS.entries


def test_the_saved_data_is_refused_without_being_opened(tmp_path, monkeypatch):
    monkeypatch.delattr(Path, "open")
    with pytest.raises(ListError, match="saved data"):
        read_file(tmp_path / "hangman.db")


def test_other_answers_are_kept(library):
    entries = (Entry("grey", "ash", "grey / gray"), Entry("big", stated_also=("large", "huge")))
    library.add(FARM._replace(entries=entries), "kept")
    assert [entry.also for entry in library.load("kept").entries] == [("gray",), ("large", "huge")]


def test_one_entry_is_changed_or_dropped(library):
    candle, sail = Entry("vela", "candle", None, "Unit 1"), Entry("vela", "sail", None, "Unit 2")
    library.add(FARM._replace(entries=(candle, sail, Entry("mar", "sea", None, "Unit 2"))), "mine")
    library.change_entry("mine", sail, replace(sail, word=" la  vela", note="f."))
    changed = library.change_entry("Mine", candle, None)
    assert (
        changed.entries
        == library.load("mine").entries
        == (Entry("la vela", "sail", "f.", "Unit 2"), Entry("mar", "sea", group="Unit 2"))
    )


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("mine", "cat", "42", "no letter to guess"),
        ("mine", "cat", " ", "Type a word"),
        ("mine", "cat", "OWL", "already in the list"),
        ("mine", "hen", "ox", "no longer in"),
        ("animals", "fox", "vixen", "built in"),
    ],
)
def test_a_change_that_cannot_be_made_changes_nothing(library, name, old, new, message):
    before = library.add(read_text("cat\nowl", "mine")).entries
    with pytest.raises(ListError, match=message):
        library.change_entry(name, Entry(old), Entry(new))
    assert library.load("mine").entries == before
    assert library.own_names() == ["mine"]


def test_a_list_written_by_hand_is_kept_aside_when_it_is_rewritten(library):
    library.folder.mkdir()
    (library.folder / "notes.txt").write_text("cat - pet\n42\nowl - bird\n")
    library.change_entry("notes", Entry("cat"), None)
    assert (library.folder / "notes.bak").read_text() == "cat - pet\n42\nowl - bird\n"
    with pytest.raises(ListError, match="at least one word"):
        library.change_entry("notes", Entry("owl"), None)


def test_a_later_copy_does_not_overwrite_an_earlier_one(library):
    library.folder.mkdir()
    for text in ("cat - pet\nowl - bird\n", "cat - puss\nhen - bird\n"):
        (library.folder / "notes.txt").write_text(text)
        library.change_entry("notes", Entry("cat"), None)
    assert {path.read_text()[:9] for path in library.folder.glob("*.bak")} == {
        "cat - pet",
        "cat - pus",
    }


COMMENTED = """# title: Mine
# language: en
# format: hangman-list 2
# From the red book
## Week 1
# ask Sam
cat\tpet
# hard
owl\tbird
#
# after half term
## Week 2
hen\tit lays
# more to come
"""


def test_comments_stay_where_they_were_written(library):
    library.folder.mkdir()
    (path := library.folder / "mine.txt").write_text(COMMENTED)
    library.change_entry("mine", Entry("cat", group="Week 1"), None)
    library.change_entry(
        "mine", Entry("owl", group="Week 1"), Entry("owl", "hoots", None, "Week 1")
    )
    library.rename("mine", "Ours")
    lines = path.with_stem("ours").read_text().splitlines()
    assert lines[0] == "# title: Ours"
    assert (
        lines[4:] == COMMENTED.replace("cat\tpet\n", "").replace("bird", "hoots").splitlines()[3:]
    )
    assert list(library.folder.glob("*.bak")) == []


def test_what_another_window_saved_meanwhile_is_kept(library):
    loaded = library.add(read_text("cat - pet\nowl - bird\nhen - it lays\nox - beast", "mine"))
    cat, _, hen, ox = loaded.entries
    first = library.save_changes(loaded, [cat, Entry("bee"), Entry("owl", "hoots"), ox])
    second = library.save_changes(loaded, [cat, Entry("owl", "wise"), hen, Entry("yak")])
    assert first.news == ""
    assert "also changed in another window" in second.news
    assert "both its clues" in second.news
    expected = (cat, Entry("bee"), Entry("owl", "hoots; wise"), Entry("yak"))
    assert library.load("mine").entries == second.word_list.entries == expected


def test_a_list_that_was_removed_while_it_was_edited_is_saved_again(library):
    loaded = library.add(PETS)
    library.remove("pets")
    assert "removed or renamed" in library.save_changes(loaded, FARM.entries).news
    assert library.load("pets").entries == FARM.entries


def test_a_list_is_renamed_and_can_be_followed(library):
    library.add(PETS)
    library.add(FARM)
    assert library.rename("PETS", "Flat") == ("pets", "Flat")
    assert library.rename("flat", "FLAT") == ("Flat", "FLAT")
    library.rename("flat", "House")
    assert library.own_names() == ["farm", "House"]
    assert library.load("house").entries == PETS.entries
    assert library.present_name("pets") == "House"
    assert library.was_removed("pets")
    library.add(FARM, "pets")
    assert library.present_name("pets") == "pets"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("pets", "FARM", "already a list"),
        ("pets", "animals", "built-in"),
        ("animals", "beasts", "built in"),
        ("pest", "beasts", "Did you mean"),
    ],
)
def test_a_rename_that_cannot_be_made_changes_nothing(library, old, new, message):
    library.add(PETS)
    library.add(FARM)
    with pytest.raises(ListError, match=message):
        library.rename(old, new)
    assert sorted(path.name for path in library.folder.iterdir()) == ["farm.txt", "pets.txt"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_the_owner_can_read_what_the_library_writes(tmp_path):
    library = Library(tmp_path / "data" / "lists")
    library.add(PETS)
    library.add(FARM)
    library.rename("pets", "flat")
    library.remove("farm")
    paths = [tmp_path / "data", *(tmp_path / "data").rglob("*")]
    assert [path for path in paths if path.stat().st_mode & 0o077] == []
