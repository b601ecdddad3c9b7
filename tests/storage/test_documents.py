import stat

import pytest

from hangman_textual.core import HangmanError
from hangman_textual.storage.documents import save_document, write_output
from tests.support.commands import run


def permissions(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_document_never_replaces_another(documents):
    paths = [save_document("Week 3", ".html", text) for text in (b"a", b"b", b"c")]
    assert paths == [documents / f"Week 3{number}.html" for number in ("", " (2)", " (3)")]
    assert [path.read_bytes() for path in paths] == [b"a", b"b", b"c"]


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("term · Week 3, 3B", "term Week 3, 3B"),
        ("../../.profile", "profile"),
        ('a<b>:"c"\\|?*\x1b\n', "a b c"),
        ("Élèves d'Ольга", "Élèves d'Ольга"),
        ("हिन्दी E\u0301te\u0301", "हिन्दी E\u0301te\u0301"),
        ("aux", "Hangman aux"),
        ("???", "Hangman"),
        ("𐐀" * 300, "𐐀" * 60),
    ],
)
def test_its_name_is_plain(documents, name, plain):
    assert save_document(name, ".xlsx", b"") == documents / f"{plain}.xlsx"


def test_a_private_file_is_its_owner_s_alone(tmp_path):
    old = tmp_path / "old.xlsx"
    old.write_bytes(b"longer than the new")
    old.chmod(0o644)
    for path in (old, tmp_path / "new.xlsx"):
        write_output(path, b"Ann", private=True)
        assert (permissions(path), path.read_bytes()) == (0o600, b"Ann")
    assert permissions(save_document("Marks", ".xlsx", b"Ann", private=True)) == 0o600


def test_a_folder_that_cannot_be_used_is_named(documents):
    documents.write_text("A file is in the way")
    with pytest.raises(HangmanError, match=r"Week 3\.html cannot be written"):
        save_document("Week 3", ".html", b"")


def test_a_command_that_a_test_starts_has_the_test_s_folder(documents):
    program = "import platformdirs; print(platformdirs.user_documents_path())"
    assert run("python", "-c", program).stdout.strip() == str(documents)
