"""The catalogue and the code agree: no message is missing or unused, and each gets its arguments."""

import ast
import json

from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from packseer.api import dispatch
from packseer.messages import NOTHING, Arguments, both, say
from packseer.messages.english import CATALOGUE
from sitebuild.steps import PACKAGE

ENTRIES = parse(CATALOGUE).body
MESSAGES = {entry.id.name: entry for entry in ENTRIES if isinstance(entry, ftl.Message)}


class Uses(Visitor):
    """The arguments that a message needs, and the messages that it is made of."""

    def __init__(self, id):
        self.arguments, self.messages = set(), {id}
        self.visit(MESSAGES[id])

    def visit_VariableReference(self, node):
        self.arguments.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)
        self.visit(MESSAGES[node.id.name])


def said():
    """The id and the arguments' names of each call of `say`."""
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "say":
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def test_every_message_is_used_and_gets_exactly_its_arguments():
    assert not [entry for entry in ENTRIES if isinstance(entry, ftl.Junk)]
    calls = list(said())
    assert [(id, given) for id, given in calls if given != Uses(id).arguments] == []
    assert {used for id, _ in calls for used in Uses(id).messages} == MESSAGES.keys()
    assert {name for _, given in calls for name in given} == Arguments.__annotations__.keys()


def test_a_message_is_english_here_and_data_for_the_page():
    assert both(say("sold-out", booster="A"), NOTHING) == "A is sold out today."
    reply = json.loads(dispatch.start(1, "edits.seed_entry", json.dumps({"text": "<b>"})))
    arguments = {"what": "seed", "low": 0, "high": 65535, "typed": "“<b>”"}
    assert reply == {"error": {"id": "out-of-range", "arguments": arguments}}
