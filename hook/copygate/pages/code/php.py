"""The nodes of PHP."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from tree_sitter import Node

from copygate.pages.code.roles import Role, Use
from copygate.pages.code.walk import PLAIN, UNSHOWN, Steps, Visit, Walk

_LITERAL_PARTS = ("string_content", "escape_sequence", "nowdoc_string")
_CALLS = """function_call_expression member_call_expression nullsafe_member_call_expression scoped_call_expression
    object_creation_expression""".split()
_SHORT_ECHO = "<?="
_LONGEST_GAP = 200


class PhpWalk(Walk):
    strings = frozenset(("string", "encapsed_string", "heredoc", "nowdoc"))
    numbers = frozenset(("integer", "float"))
    without_copy = frozenset(
        """comment text_interpolation attribute_list namespace_use_declaration declare_directive include_expression
        include_once_expression require_expression require_once_expression shell_command_expression""".split()
    )
    wrappers = frozenset(("program", "parenthesized_expression", "sequence_expression", "cast_expression"))
    assignments = frozenset(
        """assignment_expression augmented_assignment_expression property_element const_element simple_parameter
        property_promotion_parameter static_variable_declaration""".split()
    )
    joins_strings = "."

    def own_handlers(self) -> Mapping[str, Callable[[Node, Role], Steps]]:
        return {
            **dict.fromkeys(_CALLS, self._call),
            **dict.fromkeys(("echo_statement", "print_intrinsic"), self._echo),
            "expression_statement": self._statement,
            "argument": self._argument,
            "array_creation_expression": self._array,
            "conditional_expression": self.choice,
            "enum_case": self.member_of_an_enum,
            "case_statement": self.case,
            "match_condition_list": lambda node, _role: self.children(node, UNSHOWN),
        }

    def inside_of(self, string: Node) -> Iterator[tuple[Node, bool]]:
        body = string.child_by_field_name("value") if string.type in ("heredoc", "nowdoc") else string
        return ((part, part.type not in _LITERAL_PARTS) for part in (body.named_children if body else ()))

    def _echo(self, node: Node, _role: Role) -> Steps:
        return self.children(node, Role(Use.OUTPUT))

    def _statement(self, node: Node, role: Role) -> Steps:
        start, _ = self.syntax.span(node)
        is_printed = self.syntax.text[max(0, start - _LONGEST_GAP) : start].rstrip().endswith(_SHORT_ECHO)
        return self.children(node, Role(Use.OUTPUT) if is_printed else role)

    def _argument(self, node: Node, role: Role) -> Steps:
        name = node.child_by_field_name("name")
        if name and role.use is not Use.TECHNICAL:
            role = Role(Use.VALUE, self.name_of(name))
        return self.children(node, role)

    def _array(self, node: Node, role: Role) -> Steps:
        members = []
        for element in node.named_children:
            parts = [part for part in element.named_children if part.type != "comment"]
            if parts:
                members.append((parts[0] if len(parts) > 1 else None, parts[-1]))
        return self.members(node, members, role)

    def _call(self, node: Node, _role: Role) -> Steps:
        *callee, arguments = node.named_children
        if not callee or arguments.type != "arguments":
            return self.children(node, PLAIN)
        owner = callee[0] if len(callee) > 1 else None
        return [Visit(callee[0], PLAIN), *self.call(owner, callee[-1], arguments)]
