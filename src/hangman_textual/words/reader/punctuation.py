"""The punctuation of a typed list: bullets, separators, comments and the names of sections."""

import re

from hangman_textual.words.text.cleaning import quoted

# U+F0xx are the bullets of Word's Symbol and Wingdings fonts.
_BULLETS = "•◦▪▫■□●○‣⁃∙·・☐☑☒✓✔➢➤►▶→❖◆★\uf000-\uf0ff"
# The bullet, check box or number before an item: `- `, `- [x] `, `•`, `1. `, `(2)` or `#3 `.
MARKER = re.compile(
    rf"\s*(?:(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[{_BULLETS}]\s*|[o§Øü]\t)"
    r"|\(?\d{1,7}(?:\.\d{1,3})*(?:\.?[)、]\s*|\.-?(?:\s+|$|(?=[^\W\d])))|#\d{1,7}[.:]?\s+)"
)

# What may stand between a word and its clue.
# `cat - a pet`, `cat—a pet` or a tab. In `der Lehrer, - - teacher` the first dash is the plural.
DASH = re.compile(
    r"(?!(?<=,) - [-–] )\s(?:-{1,3}|[–—―−])(?:\s|$)|(?<=[\w)])[-–]\s(?!(?:and|or|und|oder) )|—+|\t"
)
# `cat -> a pet` or `cat = a pet`.
ARROW = re.compile(r"\s?(?:<?[-=]+>|[→↔⇒]|=+)")
# `cat: a pet` or `cat :: a pet`.
COLON = re.compile(r"\s::+|:+\s|\s:|::|：")
# `cat:a pet`, but not the colon of a time or a web address.
BARE_COLON = re.compile(r":(?!\d|//)")
ANY_SEPARATOR = re.compile("|".join(pattern.pattern for pattern in (DASH, ARROW, COLON)))
# What programs put between cells.
DELIMITERS = ("\t", ";", ",", "|")
# A separator that someone has made up, such as `#`, `@@` or ` <> `.
MADE_UP_SEPARATOR = r"(?!/-\w)[#@~^*>$%&/\\_+=|;-]{2,9}|[~@^#$\\]|\s(?:[/>*•·»]|<>|><)\s"
_SEPARATOR_NAMES = {
    "\t": "tabs",
    ",": "commas",
    ";": "semicolons",
    "-": "dashes",
    ":": "colons",
    "(": "brackets",
    " ": "spaces",
    "spaces": "spaces",
    "space": "the first space",
}

# A pair of brackets of any shape, with what is inside it.
BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|\{[^{}]*\}|（[^（）]*）")
# A numbered part of a course, such as `Week 3`, `Unit 2b` or `Lektion 4`.
SECTION_NAME = re.compile(
    r"(?i)(?:(?:word|spelling|vocab\w*) )?"
    r"(?:week|unit|lesson|chapter|list|year|grade|term|part|day|set|level|module|topic|group"
    r"|stage|section|session|semana|unidade?|lecci[óo]n|cap[íi]tulo|tema|semaine|le[çc]on|chapitre"
    r"|unit[éeàa]|woche|lektion|kapitel|einheit|lezione|li[çc][ãa]o|les|hoofdstuk|vecka|lekcja"
    r"|урок|тема)\s?#?"
    r"(?:\d{1,3}(?:\.\d{1,2})?[a-d]?|(?<= )(?:one|two|three|four|five|six|seven|eight|nine|ten))\b"
)
# What may head a column of one group's words: `Week 3`, `Monday` or `Red table`.
GROUP_LABEL = re.compile(
    rf"{SECTION_NAME.pattern}|(?:mon|tues|wednes|thurs|fri)day"
    r"|\w+ (?:group|table)|(?:group|table) \w+"
)
# A word that shows a line to be a list's title, as in `Spellings for May`.
LIST_TITLE = re.compile(
    r"(?i)\b(?:words|vocab\w*|spellings?|list|glossary|nouns|verbs|wortschatz|vokabeln)\b"
)
# A heading such as `--- Pets ---` or `[Pets]`.
DECORATED_HEADING = re.compile(r"[-=*~#_]{2,} ?[^\W_].*?[-=*~#_]{2,}|\[[^\[\]]+\]|【.+】|= .+ =")
# A worksheet's line for the pupil to write on, such as `Name: ______`.
BLANK_TO_FILL_IN = re.compile(
    r"(?i:name|date|class)\s*(?::\s*(?:_|\.\.|$)|- )|[^_]{0,20}_{4,}+(?! ?[a-z.])"
)
# What a spreadsheet shows for a formula that failed, such as `#REF!`.
FORMULA_ERROR = re.compile(r"#(?:[A-Z][A-Z/0_]+[!?]|N/A|GETTING_DATA)|Err:\d{3}")
# A line drawn across the page, such as `-----`.
HORIZONTAL_RULE = re.compile(r'\s*(?:[-=_*~#+"`] ?){3,}\s*')
# A Markdown page's pictures, addresses, table of contents and HTML layout count as comments too.
_COMMENT = re.compile(
    r"\s*(?:#+(?: *$| +(?![ |,;\t]))|#\+\w+:|//|%+ |<!--|\[?!\[|(?:<\w+>)?<a href.*>\s*$"
    r"|[-*] \[[^\[\]]*\]\(#[^()]*\)\s*$|\[[^\[\]]*\]\(\S+\.md\)(?: *$| \|)"
    r"|\[[^\[\]]+\]: +(?:https?:|#|<>)"
    r"|<(?:/\w+|\w+ \w+=[^<>]*|[bh]r ?/?|details|center|table|tbody|thead)>\s*$|https?://\S+\s*$)"
)


def is_comment(line: str) -> bool:
    """Returns True for `# a note` and `## Heading`, but not for a header such as `#,Word,Clue`."""
    could_be_one = line[:1] in "#/%<![h-* \t"  # far quicker than the pattern
    return could_be_one and _COMMENT.match(line) is not None


def is_comment_or_heading(line: str) -> bool:
    """Returns True for a comment, a heading such as `--- Pets ---`, or Markdown's `> a remark`."""
    is_decorated = line[:1] in "-=*~#_[【" and DECORATED_HEADING.fullmatch(line) is not None
    return is_decorated or is_comment(line) or line.lstrip().startswith(">")


def is_indented(line: str) -> bool:
    """Returns True if the line starts with a tab or at least two spaces."""
    return line.startswith(("  ", "\t"))


def has_separator(text: str) -> bool:
    """Returns True if a dash, an arrow or a colon divides the text outside any brackets."""
    return ANY_SEPARATOR.search(mask_brackets(text.strip()), 1) is not None


def separator_name(separator: str) -> str:
    """Names a separator for a message: `,` gives "commas". A rare one is just put in quotes."""
    return _SEPARATOR_NAMES.get(separator) or quoted(separator)


def mask_brackets(text: str) -> str:
    """Replaces each character inside brackets with an x: `go (a, b)` gives `go (xxxx)`."""
    if "(" not in text and "[" not in text and "{" not in text and "（" not in text:
        return text
    return BRACKETS.sub(lambda pair: pair[0][0] + "x" * (len(pair[0]) - 2) + pair[0][-1], text)


def without_marker(text: str, marker_pattern: str) -> str:
    """Removes the number or bullet from the start of a text. An empty pattern removes nothing."""
    found = re.match(marker_pattern, text) if marker_pattern else None
    return text[found.end() :] if found else text
