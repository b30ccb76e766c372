"""Finds the strings, numbers and JSX elements of a syntax tree, each with its role. The grammars share most of this."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import ClassVar, Literal, NamedTuple

from tree_sitter import Node

from copygate.base import limits
from copygate.pages.code.roles import Role, Use, role_of_arguments
from copygate.pages.excerpt import Edit, Excerpt
from copygate.pages.page import BARRIER
from copygate.pages.values import IN_CODE
from copygate.sources.syntax import Syntax

_LAST_NAME = re.compile(r"(\w+)\W*$")
_LONGEST_NAME = 80
_COMPARISONS = frozenset("== === != !== <> <=> < > <= >= instanceof".split())
_ALTERNATIVES = frozenset("&& || ?? and or in".split())


class Piece(NamedTuple):
    """Something in the code that may be copy."""

    kind: Literal["text", "number", "key", "element"]
    node: Node
    excerpt: Excerpt
    role: Role


class Visit(NamedTuple):
    node: Node
    role: Role


Steps = Iterable[Piece | Visit]
PLAIN = Role(Use.VALUE)
UNSHOWN = Role(Use.TECHNICAL)


class Walk(ABC):
    """A subclass names its grammar's nodes. The tree is walked without recursion, since code nests without limit."""

    strings: ClassVar[frozenset[str]]
    numbers: ClassVar[frozenset[str]]
    without_copy: ClassVar[frozenset[str]]
    wrappers: ClassVar[frozenset[str]]
    """What is inside these has their own role, as in brackets."""
    assignments: ClassVar[frozenset[str]]
    """Their first child names their last."""
    joins_strings: ClassVar[str]
    """The operator."""

    def __init__(self, source: Excerpt, syntax: Syntax) -> None:
        self.source = source
        self.syntax = syntax
        self._handlers = {
            "binary_expression": self._binary,
            "subscript_expression": self._subscript,
            **dict.fromkeys(self.strings, self._text),
            **dict.fromkeys(self.numbers, self._number),
            **dict.fromkeys(self.without_copy, self._nothing),
            **dict.fromkeys(self.wrappers, self.children),
            **dict.fromkeys(self.assignments, self._assignment),
            **self.own_handlers(),
        }

    @abstractmethod
    def own_handlers(self) -> Mapping[str, Callable[[Node, Role], Steps]]:
        """For the types of node that only this grammar has."""

    @abstractmethod
    def inside_of(self, string: Node) -> Iterator[tuple[Node, bool]]:
        """The parts of a string between its quotes, each with whether it is code."""

    def pieces(self, root: Node, role: Role) -> Iterator[Piece]:
        waiting: list[Piece | Visit] = [Visit(root, role)]
        while waiting:
            step = waiting.pop()
            if isinstance(step, Piece):
                limits.check_deadline()
                yield step
            elif handler := self._handlers.get(step.node.type):
                waiting += reversed(list(handler(*step)))
            elif step.node.named_child_count:
                waiting += reversed(self.children(step.node, PLAIN))

    def children(self, node: Node, role: Role) -> list[Visit]:
        return [Visit(child, role) for child in node.named_children]

    def name_of(self, node: Node | None) -> str:
        """The last name in it: the "title" of `$page->title` and of `page["title"]`."""
        if node is None:
            return ""
        start, end = self.syntax.span(node)
        found = _LAST_NAME.search(self.syntax.text, max(start, end - _LONGEST_NAME), end)
        return found[1] if found else ""

    def piece(self, kind: Literal["number", "element"], node: Node, role: Role) -> Piece:
        return Piece(kind, node, self.source.cut(*self.syntax.span(node)), role)

    def choice(self, node: Node, role: Role) -> Steps:
        """`condition ? one : other`"""
        condition, *branches = node.named_children
        return [Visit(condition, PLAIN), *(Visit(branch, role) for branch in branches)]

    def case(self, node: Node, _role: Role) -> Steps:
        """What a `switch` compares with is no copy, but what it then does may be."""
        compared, *rest = node.named_children
        return [Visit(compared, UNSHOWN), *(Visit(child, PLAIN) for child in rest)]

    def member_of_an_enum(self, node: Node, _role: Role) -> Steps:
        """Its value is a key, unless it reads as text."""
        return self.children(node, Role(Use.VALUE, "key"))

    def call(self, owner: Node | None, function: Node | None, arguments: Node) -> Steps:
        role = role_of_arguments(self.name_of(owner), self.name_of(function))
        first, *others = arguments.named_children or [arguments]
        return [Visit(first, role), *(Visit(other, role.of_a_later_argument()) for other in others)]

    def members(self, collection: Node, members: Iterable[tuple[Node | None, Node]], role: Role) -> Steps:
        """`members` are the values of an object or an array, each with its key if it has one."""
        start, _ = self.source.source_span(*self.syntax.span(collection))
        if len(role.path) > limits.NESTING + 1:
            raise limits.too_deep(None)
        # An array in an array is a row, whose items belong together as the properties of an object do.
        is_a_row = bool(role.path) and isinstance(role.path[-1], int)
        for number, (key, value) in enumerate(members):
            if key is None:
                yield Visit(value, role.of_member("" if is_a_row else number, start))
            elif key.type in self.strings:
                written, _ = self._joined(key, [key])
                yield Piece("key", key, written, role)
                yield Visit(value, role.of_member(written.text, start))
            else:
                yield Visit(value, role.of_member(self.name_of(key), start))

    def _nothing(self, _node: Node, _role: Role) -> Steps:
        return ()

    def _number(self, node: Node, role: Role) -> Steps:
        return [self.piece("number", node, role)]

    def _assignment(self, node: Node, _role: Role) -> Steps:
        children = [child for child in node.named_children if not child.type.endswith(("_type", "modifier"))]
        if len(children) < 2:
            return self.children(node, PLAIN)
        name, *_, value = children
        return [Visit(name, PLAIN), Visit(value, Role(Use.VALUE, self.name_of(name)))]

    def _subscript(self, node: Node, _role: Role) -> Steps:
        collection, *index = node.named_children
        return [Visit(collection, PLAIN), *(Visit(key, UNSHOWN) for key in index)]

    def _binary(self, node: Node, role: Role) -> Steps:
        operator = self._operator(node)
        if operator == self.joins_strings:
            return self._text(node, role)
        if operator in _COMPARISONS:
            return self.children(node, UNSHOWN)
        return self.children(node, role if operator in _ALTERNATIVES else PLAIN)

    def _operator(self, node: Node) -> str:
        return self.syntax.text_of(node.child_by_field_name("operator"))

    def _text(self, node: Node, role: Role) -> Steps:
        """A string, or several that are joined, is one text. The code inside it may hold texts of its own."""
        operands = self._operands(node)
        if not any(operand.type in self.strings for operand in operands):
            return [Visit(operand, PLAIN) for operand in operands]
        text, code = self._joined(node, operands)
        # The code may stand in one of the text's HTML attributes, so it is not surely on show.
        inner = Role(Use.VALUE if role.use is Use.OUTPUT else role.use, role.key)
        return [Piece("text", node, text, role), *(Visit(one, inner) for one in code)]

    def _operands(self, node: Node) -> list[Node]:
        operands = []
        while node.type == "binary_expression" and self._operator(node) == self.joins_strings:
            node, *_, last = node.named_children
            operands.append(last)
        return [node, *reversed(operands)]

    def _joined(self, whole: Node, operands: list[Node]) -> tuple[Excerpt, list[Node]]:
        """The text without its quotes and operators, and the code that a barrier stands for in it."""
        start, _ = self.syntax.span(whole)
        edits: list[Edit] = []
        code = []
        position = start
        for operand in operands:
            for part, is_code in self.inside_of(operand) if operand.type in self.strings else [(operand, True)]:
                part_start, part_end = self.syntax.span(part)
                # The line ends of a heredoc lie between its parts.
                if self.syntax.text[position:part_start].strip():
                    edits.append((position, part_start, ""))
                if is_code:
                    edits.append((part_start, part_end, BARRIER))
                    code.append(part)
                position = part_end
        text = self.source.cut(start, position, edits)
        return text.substitute(*IN_CODE) if "\\" in text.text else text, code
