"""The punctuation of a typed list: bullets, separators, comments and the names of sections."""

import re

from hangman_textual.words.cleaning import quoted

# U+F0xx are the bullets of Word's Symbol and Wingdings fonts.
_BULLETS = "•◦▪▫■□●○‣⁃∙·・☐☑☒✓✔➢➤►▶→❖◆★\uf000-\uf0ff"
MARKER = re.compile(
    rf"\s*(?:(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[{_BULLETS}]\s*|[o§Øü]\t)"
    r"|\(?\d{1,7}(?:\.\d{1,3})*(?:\.?[)、]\s*|\.-?(?:\s+|$|(?=[^\W\d])))|#\d{1,7}[.:]?\s+)"
)
# In "der Lehrer, - - teacher" the first dash is the plural.
DASH = re.compile(
    r"(?!(?<=,) - [-–] )\s(?:-{1,3}|[–—―−])(?:\s|$)|(?<=[\w)])[-–]\s(?!(?:and|or|und|oder) )|—+|\t"
)
ARROW = re.compile(r"\s?(?:<?[-=]+>|[→↔⇒]|=+)")
BARE_COLON = re.compile(r":(?!\d|//)")
COLON = re.compile(r"\s::+|:+\s|\s:|::|：")
ANY_SEPARATOR = re.compile("|".join(pattern.pattern for pattern in (DASH, ARROW, COLON)))
BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|\{[^{}]*\}|（[^（）]*）")
SECTION = re.compile(
    r"(?i)(?:(?:word|spelling|vocab\w*) )?"
    r"(?:week|unit|lesson|chapter|list|year|grade|term|part|day|set|level|module|topic|group"
    r"|stage|section|session|semana|unidade?|lecci[óo]n|cap[íi]tulo|tema|semaine|le[çc]on|chapitre"
    r"|unit[éeàa]|woche|lektion|kapitel|einheit|lezione|li[çc][ãa]o|les|hoofdstuk|vecka|lekcja"
    r"|урок|тема)\s?#?"
    r"(?:\d{1,3}(?:\.\d{1,2})?[a-d]?|(?<= )(?:one|two|three|four|five|six|seven|eight|nine|ten))\b"
)
GROUP_LABEL = re.compile(
    rf"{SECTION.pattern}|(?:mon|tues|wednes|thurs|fri)day|\w+ (?:group|table)|(?:group|table) \w+"
)
DELIMITERS = ("\t", ";", ",", "|")
SYMBOLS = r"(?!/-\w)[#@~^*>$%&/\\_+=|;-]{2,9}|[~@^#$\\]|\s(?:[/>*•·»]|<>|><)\s"
_NAMES = {"\t": "tabs", ",": "commas", ";": "semicolons", "-": "dashes", ":": "colons"}
_NAMES |= {"(": "brackets", "space": "the first space", "spaces": "spaces", " ": "spaces"}
DECORATED = re.compile(r"[-=*~#_]{2,} ?[^\W_].*?[-=*~#_]{2,}|\[[^\[\]]+\]|【.+】|= .+ =")
# A worksheet's line for the pupil's name.
TO_FILL_IN = re.compile(
    r"(?i:name|date|class)\s*(?::\s*(?:_|\.\.|$)|- )|[^_]{0,20}_{4,}+(?! ?[a-z.])"
)
FORMULA_ERROR = re.compile(r"#(?:[A-Z][A-Z/0_]+[!?]|N/A|GETTING_DATA)|Err:\d{3}")
RULE = re.compile(r'\s*(?:[-=_*~#+"`] ?){3,}\s*')
# A Markdown page's pictures, addresses, table of contents and HTML layout count as comments too.
_COMMENT = re.compile(
    r"\s*(?:#+(?: *$| +(?![ |,;\t]))|#\+\w+:|//|%+ |<!--|\[?!\[|(?:<\w+>)?<a href.*>\s*$"
    r"|[-*] \[[^\[\]]*\]\(#[^()]*\)\s*$|\[[^\[\]]*\]\(\S+\.md\)(?: *$| \|)"
    r"|\[[^\[\]]+\]: +(?:https?:|#|<>)"
    r"|<(?:/\w+|\w+ \w+=[^<>]*|[bh]r ?/?|details|center|table|tbody|thead)>\s*$|https?://\S+\s*$)"
)


def is_comment(line: str) -> bool:
    """True of `# a note` and `## Heading`, but not of a header row such as `#,Word,Clue`."""
    return line[:1] in "#/%<![h-* \t" and _COMMENT.match(line) is not None


def is_aside(line: str) -> bool:
    """True of a comment, a heading such as `--- Pets ---`, or Markdown's `> a remark`."""
    is_decorated = line[:1] in "-=*~#_[【" and DECORATED.fullmatch(line) is not None
    return is_decorated or is_comment(line) or line.lstrip().startswith(">")


def has_separator(text: str) -> bool:
    return ANY_SEPARATOR.search(outside_brackets(text.strip()), 1) is not None


def separator_name(separator: str) -> str:
    return _NAMES.get(separator) or quoted(separator)


def outside_brackets(text: str) -> str:
    """The text, as long as before, with filler inside each pair of brackets."""
    if "(" not in text and "[" not in text and "{" not in text and "（" not in text:
        return text
    return BRACKETS.sub(lambda pair: pair[0][0] + "x" * (len(pair[0]) - 2) + pair[0][-1], text)
