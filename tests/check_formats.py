"""A sample of every format of word list, and the words that an installed `hangman` must find."""

import json
import subprocess
from pathlib import Path

import xlwt

WORDS = Path(__file__).with_name("words")
FARM_DECK = ["la oveja", "el gallo", "la cabra", "la sartén", "el horno"]
SAMPLES = {
    "samples/anki.txt": ["élève", "l'œuf"],
    "samples/campo.kvtml": ["araña", "ratón", "vaca"],
    "samples/excel-cp1252.csv": ["Bär", "Straße", "Käse"],
    "samples/notepad-utf16.txt": ["harbour", "café", "lighthouse"],
    "samples/vocabulary.xlsx": ["delta", "glacier"],
    "vocabulary/categories.json": ["heron", "wren", "puffin", "chisel", "spanner", "mallet"],
    "vocabulary/deck-legacy.apkg": FARM_DECK,
    "vocabulary/deck.apkg": FARM_DECK,
    "vocabulary/quoted-clues.md": ["madrugar", "charco", "erizo", "bostezo", "escoba"],
    "vocabulary/rivers.ods": ["delta", "weir", "ford"],
    "vocabulary/table.docx": ["address", "arrive", "believe"],
}
TABLE = [("word", "clue"), ("otter", "It swims in rivers"), ("badger", "It digs a sett")]


def made_samples(folder):
    """Writes the formats of which no sample is kept, and gives each file's words."""
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Words")
    for row, cells in enumerate(TABLE):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    workbook.save(folder / "animals.xls")
    (folder / "animals.tsv").write_text("".join(f"{word}\t{clue}\n" for word, clue in TABLE))
    return {folder / name: ["otter", "badger"] for name in ("animals.xls", "animals.tsv")}


def check_formats(program, folder, environment):
    """Has this `hangman` open each sample, and gives the names of those that it opened."""
    samples = {WORDS / name: words for name, words in SAMPLES.items()} | made_samples(folder)
    for path, expected in samples.items():
        command = [program, "words", "show", path, "--json"]
        done = subprocess.run(command, capture_output=True, text=True, env=environment, cwd=folder)
        assert done.returncode == 0, f"{path.name}: {done.stderr}"
        found = [entry["word"] for entry in json.loads(done.stdout)["entries"]]
        assert found == expected, f"{path.name}: {found}"
    return [path.name for path in samples]
