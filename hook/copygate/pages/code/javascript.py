"""The nodes of JavaScript, TypeScript and JSX."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from tree_sitter import Node

from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.code.roles import Role, Use
from copygate.pages.code.walk import PLAIN, UNSHOWN, Steps, Visit, Walk

ELEMENTS = ("jsx_element", "jsx_self_closing_element")


class JavaScriptWalk(Walk):
    strings = frozenset(("string", "template_string"))
    numbers = frozenset(("number",))
    without_copy = frozenset(
        """comment regex import_statement type_alias_declaration interface_declaration ambient_declaration
        type_annotation type_arguments type_parameters literal_type template_literal_type""".split()
    )
    wrappers = frozenset(
        """program expression_statement parenthesized_expression as_expression satisfies_expression non_null_expression
        await_expression jsx_expression template_substitution sequence_expression""".split()
    )
    assignments = frozenset(
        """variable_declarator assignment_expression augmented_assignment_expression public_field_definition
        assignment_pattern object_assignment_pattern required_parameter optional_parameter
        jsx_attribute""".split()
    )
    joins_strings = "+"

    def own_handlers(self) -> Mapping[str, Callable[[Node, Role], Steps]]:
        return {
            **dict.fromkeys(ELEMENTS, self._element),
            "object": self._object,
            "array": self._array,
            "call_expression": self._call,
            "new_expression": self._call,
            "export_statement": self._export,
            "expression_statement": self._statement,
            "ternary_expression": self.choice,
            "enum_assignment": self.member_of_an_enum,
            "switch_case": self.case,
        }

    def inside_of(self, string: Node) -> Iterator[tuple[Node, bool]]:
        return ((part, part.type == "template_substitution") for part in string.named_children)

    def _element(self, node: Node, role: Role) -> Steps:
        return [self.piece("element", node, role)]

    def _statement(self, node: Node, role: Role) -> Steps:
        """A string that stands alone is a directive, such as "use client"."""
        return [Visit(child, role) for child in node.named_children if child.type != "string"]

    def _export(self, node: Node, _role: Role) -> Steps:
        return () if node.child_by_field_name("source") else self.children(node, PLAIN)

    def _object(self, node: Node, role: Role) -> Steps:
        members = []
        for member in node.named_children:
            value = member.child_by_field_name("value") if member.type == "pair" else None
            members.append((member.child_by_field_name("key"), value) if value else (None, member))
        return self.members(node, members, role)

    def _array(self, node: Node, role: Role) -> Steps:
        return self.members(node, ((None, item) for item in node.named_children), role)

    def _call(self, node: Node, role: Role) -> Steps:
        function = node.child_by_field_name("function") or node.child_by_field_name("constructor")
        arguments = node.child_by_field_name("arguments")
        if function is None or arguments is None:
            return self.children(node, PLAIN)
        if arguments.type == "template_string":
            tag = self.syntax.text_of(function).partition("\n")[0]
            return [Visit(arguments, UNSHOWN if EVERY_LANGUAGE.is_one_of("code.other_languages", tag) else role)]
        owner = function.child_by_field_name("object")
        if owner is None:
            return [Visit(function, PLAIN), *self.call(None, function, arguments)]
        # In `plans = [...].map(...)` and `classes = [...].join(" ")`, the name still says what the items are.
        role_of_owner = role._replace(use=Use.VALUE) if role.use is Use.OUTPUT else role
        if self.name_of(function) == "includes":
            role_of_owner = UNSHOWN
        return [Visit(owner, role_of_owner), *self.call(owner, function, arguments)]
