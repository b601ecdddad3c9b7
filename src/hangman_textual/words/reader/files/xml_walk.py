"""Walks through XML of any size in little memory, and refuses XML that would expand."""

from collections.abc import Container, Iterator
from functools import lru_cache
from html import unescape
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from hangman_textual.words.reader import limits
from hangman_textual.words.word_list import ListError

_CHUNK_BYTES = 1 << 16
_MAX_DEPTH = 200


class PlacedElement(NamedTuple):
    """An XML element, and where it is in its document."""

    line: int
    # 1 for the root.
    depth: int
    element: Element


def walk(xml: bytes, whole_tags: Container[str] = ()) -> Iterator[PlacedElement]:
    """Gives the elements in document order, with no prefixes on their tags or attributes.

    An element whose tag is in `whole_tags` comes with everything inside it. Any other comes without
    its children, which follow it. Raises ExpatError if the XML is broken.
    """
    collector = _ElementCollector(whole_tags)
    last_progress = 0
    for start in range(0, len(xml), _CHUNK_BYTES):
        end = start + _CHUNK_BYTES
        collector.parser.Parse(xml[start:end], end >= len(xml))
        finished = collector.take_finished()
        if finished:
            last_progress = start
        limits.XML_PART.check(start - last_progress)
        limits.XML_NAMES.check(len(collector.parser.intern))
        yield from finished


def elements(xml: bytes, whole_tags: Container[str] = ()) -> Iterator[Element]:
    """Yields the same elements as `walk` gives, without their lines and depths."""
    return (placed.element for placed in walk(xml, whole_tags))


class _ElementCollector:
    """Builds elements from the calls of an expat parser.

    ElementTree's own parser would not do, since it reports neither lines nor declarations.
    """

    def __init__(self, whole_tags: Container[str]) -> None:
        self._whole_tags = whole_tags
        self._collected: list[PlacedElement] = []
        self._builder = TreeBuilder()
        self._depth = 0
        # The depth of the element that is being built whole, or 0 if none is.
        self._whole_depth = 0
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._on_start_tag
        self.parser.EndElementHandler = self._on_end_tag
        self.parser.CharacterDataHandler = self._on_text
        self.parser.SkippedEntityHandler = self._on_unknown_entity
        self.parser.EntityDeclHandler = refuse_declarations
        self.parser.AttlistDeclHandler = refuse_declarations

    def take_finished(self) -> list[PlacedElement]:
        """Removes and gives the elements collected so far, except one that is still being built."""
        count = len(self._collected) - 1 if self._whole_depth else len(self._collected)
        finished = self._collected[:count]
        del self._collected[:count]
        return finished

    def _on_start_tag(self, name: str, attributes: dict[str, str]) -> None:
        """Starts a child of the element that is being built whole, or else a new element."""
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise RecursionError
        tag = _without_prefix(name)
        if attributes:
            attributes = {_without_prefix(key): text for key, text in attributes.items()}
        if self._whole_depth:
            self._builder.start(tag, attributes)
            return
        self._builder = TreeBuilder()
        element = self._builder.start(tag, attributes)
        self._collected.append(PlacedElement(self.parser.CurrentLineNumber, self._depth, element))
        if tag in self._whole_tags:
            self._whole_depth = self._depth

    def _on_end_tag(self, name: str) -> None:
        """Closes a tag inside the element that is being built whole, or that element itself."""
        if self._whole_depth:
            self._builder.end(_without_prefix(name))
        if self._depth == self._whole_depth:
            self._whole_depth = 0
        self._depth -= 1

    def _on_text(self, text: str) -> None:
        """Adds text to the current element."""
        self._builder.data(text)

    def _on_unknown_entity(self, name: str, _is_parameter: bool) -> None:
        """Reads an entity such as `&eacute;` as HTML does, since files edited by hand use them."""
        self._builder.data(unescape(f"&{name};"))


def refuse_declarations(*_: object) -> None:
    """Always raises the ListError for XML that declares entities or default attributes."""
    raise ListError(
        "its XML declares entities or defaults, which could expand past the size limit. "
        "Save it again, or remove the part of the DOCTYPE that is in square brackets."
    )


def whole_number(text: str | None, default: int) -> int:
    """Gives the value of an XML attribute that counts something, or `default` if it is missing.

    Raises ExpatError, as for any broken XML, if the value is not a number.
    """
    if not text:
        return default
    if not text.isdecimal() or len(text) > 20:
        raise expat.ExpatError(text)
    return int(text)


@lru_cache(maxsize=1024)
def _without_prefix(name: str) -> str:
    """Gives an XML name without its namespace prefix: `w:val` gives `val`."""
    return name.rpartition(":")[2]
