"""Takes the numbers and bullets off a list's items, and the headings out from among them."""

import re

from hangman_textual.words.draft import Draft, Line, Pair, joined, sample, share

# U+F0xx are the bullets of Word's Symbol and Wingdings fonts.
_BULLETS = "•◦▪▫■□●○‣⁃∙·☐☑☒✓✔➢➤►▶→❖◆★\uf000-\uf0ff"
MARKER = re.compile(
    rf"\s*(?:(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[{_BULLETS}]\s*|[o§Øü]\t)"
    r"|\(?\d{1,7}(?:\.\d{1,3})*(?:\.?\)\s*|\.-?(?:\s+|$|(?=[^\W\d])))|#\d{1,7}[.:]?\s+)"
)
# These are markers only in a list that is full of them: think of "E. coli" and "7 seas".
_NUMBER = re.compile(r"\s*(\d{1,7})(?:\s*[-–—:]\s*|\s+)(?=\D)")
_LETTER = re.compile(r"\s*\(?([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+")
_TIGHT_BULLET = re.compile(r"\s*[-*](?=\w)")
SECTION = re.compile(
    r"(?i)\b(?:week|unit|lesson|chapter|list|year|grade|term|part|semana|unidad|tema|semaine"
    r"|leçon|woche|lektion|kapitel|урок) ?#?\d{1,2}\b"
)
GRAMMAR_TAG = (
    r"(?i:n|v|vb|vt|vi|adj|adv|prep|pron|conj|noun|verb|adjective|adverb|preposition|pronoun"
    r"|conjunction|m|f|nm|nf|pl|plural)\.?"
)
_TAGGED = re.compile(rf"(.*\S)\s+(\({GRAMMAR_TAG}\))\s*")
_LIST_TITLE = re.compile(r"(?i)\b(?:words|vocab|vocabulary|spellings|list|glossary)\b")


def untab_markers(lines: list[Line]) -> list[Line]:
    """Word puts a tab after each number or bullet. It starts no column unless a header says so."""
    first = next((line for _, line in lines if "\t" in line.strip()), "")
    if not _marker_end(first):
        return lines
    return [
        (number, f"{line[:end].strip().replace('o', '•')} {line[end:]}")
        if (end := _marker_end(line))
        else (number, line)
        for number, line in lines
    ]


def _marker_end(line: str) -> int:
    marker = MARKER.match(line) or _LETTER.match(line)
    return marker.end() if marker and "\t" in marker[0].lstrip() else 0


def without_markers(pairs: list[Pair], draft: Draft) -> list[Pair]:
    """In a numbered list, the lines that lead up to an item and have no number are headings."""
    marker = _marker_in_use([word for _, word, _ in sample(pairs)])
    marks = [marker.match(word) for _, word, _ in pairs]
    marked = len(marks) - marks.count(None)
    if not marked:
        return pairs
    is_numbered = marked > 1 and 2 * marked >= len(pairs)
    items: list[Pair] = []
    for index, ((line, word, clue), mark) in enumerate(zip(pairs, marks, strict=True)):
        if mark:
            items.append((line, word[mark.end() :], clue))
        elif is_numbered and (
            not items or (line > items[-1][0] + 1 and any(marks[index + 1 : index + 2]))
        ):
            draft.skip_heading(line, joined([word, clue]), may_be_title=not items)
        else:
            items.append(_untagged(line, word, clue))
    return items


def _marker_in_use(words: list[str]) -> re.Pattern[str]:
    for pattern, starts in ((_NUMBER, ("1", "01")), (_LETTER, ("a", "A", "i", "I"))):
        labels = [found[1] for found in map(pattern.match, words) if found]
        if len(set(labels)) > 1 and 2 * len(labels) > len(words) and labels[0] in starts:
            return re.compile(f"{MARKER.pattern}|{pattern.pattern}")
    if len(words) > 1 and share(map(_TIGHT_BULLET.match, words)) > 0.7:
        return re.compile(f"{MARKER.pattern}|{_TIGHT_BULLET.pattern}")
    return MARKER


def without_headings(pairs: list[Pair], draft: Draft, *, find_title: bool = True) -> list[Pair]:
    if find_title and not draft.title and _starts_with_title(pairs):
        draft.skip_heading(pairs[0][0], ": ".join(filter(str.strip, pairs[0][1:])))
        pairs = pairs[1:]
    items: list[Pair] = []
    for pair in pairs:
        line, word, clue = pair
        if word.isalpha():
            items.append(pair)
        elif word.lstrip().startswith("#"):
            draft.skip(line, word, "starts with #, so it was read as a comment or an error")
        elif not clue and (word.rstrip().endswith(":") or SECTION.fullmatch(word.strip())):
            draft.skip_heading(line, word, may_be_title=not items)
        else:
            items.append(_untagged(line, word, clue))
    return items


def _untagged(line: int, word: str, clue: str) -> Pair:
    """In `orbit (v.)` the word is `orbit`, and its part of speech belongs with the clue."""
    if "(" in word and len(word) < 300 and (tagged := _TAGGED.fullmatch(word)):
        return line, tagged[1], f"{tagged[2]} {clue}"
    return line, word, clue


def _starts_with_title(pairs: list[Pair]) -> bool:
    if len(pairs) < 2:
        return False
    (line, first, clue), (next_line, second, _) = pairs[:2]
    first = first.strip()
    if SECTION.search(first) or re.fullmatch(r"\s*(?:={3,}|-{3,})\s*", second):
        return True
    if clue.strip() or len(pairs) < 3:
        return False
    rest = sample(pairs[1:])
    is_longer = len(first.split()) > 1 and share(len(w.split()) == 1 for _, w, _ in rest) > 0.7
    only_capital = first[:1].isupper() and share(w.strip()[:1].isupper() for _, w, _ in rest) < 0.2
    clued = share(clue.strip() for _, _, clue in rest)
    is_set_apart = next_line > line + 1 and pairs[2][0] == next_line + 1
    if is_set_apart and first[:1].isupper():
        return is_longer or only_capital or clued > 0.6
    if only_capital and (clued == 1 or (is_longer and clued > 0.6)):
        return True
    return is_longer and bool(_LIST_TITLE.search(first))
