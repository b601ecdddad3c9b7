"""The workbooks, and what becomes of the files that were saved from a lesson."""

import stat
from datetime import date

import openpyxl

from tests.teaching.pupils import LOSE, resumed


def saved(ask, tmp_path, *what):
    ask("report", *what, "--output", tmp_path / "marks.xlsx")
    return openpyxl.load_workbook(tmp_path / "marks.xlsx")


def test_a_class_s_first_sheet_has_a_number_for_each_pupil_and_lesson(teach, ask, tmp_path):
    teach(("Ann", {"weir": LOSE}), ("Bo", {"ford": ["hint"]}), class_="3B")
    teach(("Ann", {}), ("Sam", {}), ("Sam", 0), words="silt\nreed", class_="3B")
    workbook = saved(ask, tmp_path, "--class", "3B")
    sheet, today = workbook.worksheets[0], date.today()
    assert list(sheet.values) == [
        ("Pupil", f"{today}\nRivers\nout of 3", f"{today}\nRivers\nout of 2"),
        ("Ann", 2, 2),
        ("Bo", 2, None),
        ("Sam, in lesson 2", None, 2),
        ("Sam (2), in lesson 2", None, 0),
    ]
    assert list(workbook["Shaky"].values)[2] == ("Bo", 1, None)
    assert sheet.freeze_panes == "B2"
    assert sheet.column_dimensions["A"].width > len("Sam (2), in lesson 2")
    assert stat.S_IMODE((tmp_path / "marks.xlsx").stat().st_mode) == 0o600


def test_what_people_typed_is_never_a_formula_a_link_or_xml(teach, ask, tmp_path):
    names = ["<r><</r>", "=1+1", "http://a.example", "{=A1}"]
    teach(*((name, {"weir": ["=SUM(A1)"]}) for name in names), teams=("=A", "@B"), class_="&P")
    workbook = saved(ask, tmp_path)
    assert [row[0].strip() for row in list(workbook["Marks"].values)[1:]] == names
    cells = [cell for sheet in workbook for row in sheet.rows for cell in row]
    assert "=SUM(A1)" in [cell.value for cell in cells]
    assert {(cell.data_type, cell.hyperlink) for cell in cells} == {("s", None), ("n", None)}


def test_deleting_a_lesson_names_the_files_that_have_it(teach, ask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        teach(("Ann", 0), class_="3B")
    ask("report", "--class", "3B", "--output", "both.xlsx")
    for name, number in (("first", 1), ("second", 2), ("gone", 1), ("replaced", 1)):
        ask("print", "--report", number, "--output", f"{name}.html")
    ask("print", "--pack", "birds", "--output", "replaced.html")
    (tmp_path / "gone.html").unlink()
    for number, sheet in ((1, "first.html"), (2, "second.html")):
        files = [tmp_path / "both.xlsx", tmp_path / sheet]
        assert ask("report", number, "--delete").splitlines()[2:] == [f"  {f}" for f in files]
        assert all(path.exists() for path in files)


def test_removing_a_pupil_gives_the_lesson_s_files(home, teach, ask, tmp_path):
    teach(("Ann", {}), ("Bo", {}))
    ask("report", "--output", tmp_path / "marks.xlsx")
    with resumed(home, 1) as room:
        assert room.remove(room.named("Bo")) == [tmp_path / "marks.xlsx"]
