"""A damaged file gives a list or a ListError. FUZZ_RUNS=5000 makes the long run."""

import json
import os
import random
import re
from contextlib import suppress

import pytest

from hangman_textual.words.word_list import ListError
from tests.words import made_files as made
from tests.words.reading import read_list
from tests.words.test_kvtml import VERSION_1, VERSION_2

RUNS = int(os.environ.get("FUZZ_RUNS", "60"))
NOTES = [("A::B", "cat<br>x", "pet"), ("A::C", "{{c1::owl {{c2::eye::hint}}}} sees", "")]
SAMPLES = {
    "xlsx": lambda: made.xlsx(
        lambda sheet: sheet.merge_cells("C1:C2"), A=[["cat", "pet", 0.5], ["owl", "=A1"]]
    ),
    "shared strings": lambda: made.raw_xlsx(
        '<row r="1"><c r="A1" t="s"><v>0</v></c><c s="0"><v>1</v></c></row>', "<si><t>cat</t></si>"
    ),
    "xls": made.xls,
    "ods": lambda: made.ods(
        made.ods_row(
            "cat", "pet", row='table:number-rows-repeated="2"', cell='table:number-rows-spanned="2"'
        )
    ),
    "docx": lambda: made.docx(
        made.paragraph("Week 1", "heading"),
        made.word_table(["cat", "pet"], ['<w:tcPr><w:gridSpan w:val="2"/><w:vMerge/></w:tcPr>']),
        made.paragraph("owl - bird", "item"),
    ),
    "new deck": lambda: made.apkg(NOTES),
    "old deck": lambda: made.apkg(NOTES, "collection.anki2"),
    "anki text": lambda: (
        b"#separator:tab\n#html:true\n#deck column:1\n#columns:Deck\tFront\tBack\n"
        b'A::B\t"cat<br>""x"""\tpet&nbsp;[sound:a]\nA\t{{c1::owl::a}} sees\nA\ta [...] b\ta ox b'
    ),
    "kvtml 1": VERSION_1.encode,
    "kvtml 2": VERSION_2.encode,
    "json": json.dumps(
        {
            "title": "A",
            "units": [{"name": "B", "words": [{"word": "cat", "clue": ["pet", 1]}, "ox"]}],
        }
    ).encode,
}
NUMBERS = [b"-1", b"0", b"", b"9" * 5000, b"1e999", b"nan", b"16384", "²".encode(), b"99999999999"]
SCRAPS = [
    b"\0",
    b"\xff\xff\xff\x7f",
    b"\\ud800",
    b"&#xD800;",
    b"\x1b[2J",
    *(bytes([b]) for b in b'<>"{}[]\t\n'),
]


def damaged(data, rng):
    start = rng.randrange(len(data) + 1)
    end = start + rng.choice([1, 4, 40])
    numbers = list(re.finditer(rb"\d+", data))
    match rng.randrange(6):
        case 0:
            return data[:start]
        case 1:
            return data[:start] + data[end:]
        case 2:
            return data[:end] + data[start:end] * rng.choice([1, 300]) + data[end:]
        case 3 if numbers:
            number = rng.choice(numbers)
            return data[: number.start()] + rng.choice(NUMBERS) + data[number.end() :]
    scrap = rng.choice([rng.choice(SCRAPS), rng.randbytes(2)])
    return data[:start] + scrap + data[start + len(scrap) :]


def damaged_inside(data, rng):
    """A zip's checksums would catch most damage before any format saw it."""
    parts = made.unzipped(data)
    name = rng.choice([name for name in parts if not re.search("docProps|theme|Types", name)])
    if name.endswith("21b"):
        content = made.zstd.compress(damaged(made.zstd.decompress(parts[name]), rng))
    else:
        content = damaged(parts[name], rng)
    return made.zipped(parts | {name: content})


@pytest.mark.parametrize("kind", SAMPLES)
def test_damage_gives_a_list_or_a_clear_error(kind):
    assert read_list(SAMPLES[kind](), "test").entries
    fuzz(kind)


@pytest.mark.parametrize(
    ("kind", "function"),
    [
        ("xlsx", "workbook._with_merges_filled_down"),
        ("xls", "workbook._with_merges_filled_down"),
        ("ods", "ods.whole_number"),
        ("docx", "docx._table_rows"),
        ("new deck", "anki_notes._field_text"),
    ],
)
def test_the_fuzzing_sees_a_fault_of_ours(kind, function, monkeypatch):
    monkeypatch.setattr(
        f"hangman_textual.words.reader.files.{function}", lambda *_, **__: None.missing
    )
    with pytest.raises(AttributeError, match="missing"):
        fuzz(kind)


def fuzz(kind):
    whole = SAMPLES[kind]()
    rng = random.Random(kind)
    for _ in range(RUNS):
        data = whole
        for _ in range(rng.randint(1, 3) if whole.startswith(b"PK") else 0):
            with suppress(made.zstd.ZstdError):
                data = damaged_inside(data, rng)
        for _ in range(rng.randint(1, 3) if data is whole or rng.random() < 0.2 else 0):
            data = damaged(data, rng)
        try:
            listed = read_list(data, "test")
        except ListError as error:
            shown = [str(error)]
        else:
            shown = [listed.title, *listed.warnings, *(reason for _, reason in listed.skipped)]
            for entry in listed.entries:
                shown += filter(None, (*entry, entry.note, entry.group))
        assert all(map(str.isprintable, shown)), shown
