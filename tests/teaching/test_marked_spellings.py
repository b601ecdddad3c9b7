"""A served spelling test is strict, and the teacher sees each fault."""

from hangman_textual.teaching.tables import one_player
from tests.support.classroom import do, open_class, secret_of
from tests.support.games import write_list


def test_a_pupil_s_report_has_what_was_written_and_the_letters_that_were_wrong(home, tmp_path):
    written = {"mangé": "mange", "Paris": "paris", "cœur": "coeur", "chien": "abracadabra"}
    words = write_list(tmp_path, "\n".join(written))
    with open_class(home, words=words, lang="fr", spell=True) as classroom:
        desk = classroom.join("Ann")
        for _ in written:
            do(desk, "answer", written[secret_of(desk)])
            do(desk, "next")
        report = classroom.end()
    table = one_player(report, report.players[0])
    rows = [dict(zip(table.headings, row, strict=True)) for row in table.rows]
    assert [(row["Wrong answers"], row["Misspelling"]) for row in rows] == [
        ("mange", "e for é"),
        ("paris", "p for P"),
        ("", ""),
        ("abracadabra", ""),
    ]
