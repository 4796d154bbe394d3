"""The catalogues and the code agree: no message is missing or unused, and each gets its arguments.

tsc holds the screens' calls to their arguments, by the types that sitebuild.sentences writes.
"""

import ast
import json
import re

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from packseer.api import dispatch
from packseer.messages import NOTHING, Arguments, both, say
from sitebuild.sentences import ENGINE_ENGLISH, LOCALES, Catalogue, Uses, english
from sitebuild.steps import PACKAGE, WEB, BuildError

ENGINE, ENGLISH = Catalogue(ENGINE_ENGLISH), english()
TRANSLATIONS = sorted({file.stem for file in LOCALES.glob("*.ftl")} - {"en"})
GENERATED = ("messages.ts", "sentences.ts")
SCRIPTS = {
    file.relative_to(WEB / "src").as_posix(): re.sub(
        r"(?s)/\*.*?\*/|(?<![:\\])//[^\n]*", "", file.read_text("utf-8")
    )
    for file in (WEB / "src").rglob("*.ts*")
    if file.name not in GENERATED
}
# Only the side tools say these variants, and they are in English.
ENGLISH_ONLY_KEYS = {"delay", "second"}
PLURAL_KEYS = {"zero", "one", "two", "few", "many", "other"}


def said():
    """The id and the arguments' names of each call of `say` in the engine."""
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "say":
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def asked_for():
    """The ids that the engine, the screens or the HTML pages name. The other entries are parts of those."""
    quoted = {text for script in SCRIPTS.values() for text in re.findall(r'"([a-z][\w-]*)"', script)}
    notices = re.findall(r"\[([\w-]+)\]", "".join(page.read_text("utf-8") for page in WEB.glob("*.html")))
    return {id for id, _ in said()} | {*notices} | (quoted & ENGLISH.entries.keys())


ASKED_FOR = asked_for()


def used(catalogue):
    return {entry for id in ASKED_FOR for entry in Uses(catalogue, id).entries}


class Keys(Visitor):
    """The variants that a message chooses among by name, such as the kinds of a thing."""

    def __init__(self, catalogue, id):
        self.found = set()
        for entry in Uses(catalogue, id).entries:
            self.visit(catalogue.entries[entry])

    def visit_SelectExpression(self, node):
        if isinstance(node.selector, ftl.VariableReference):
            named = {each.key.name for each in node.variants if isinstance(each.key, ftl.Identifier)}
            self.found |= {(node.selector.id.name, key) for key in named - PLURAL_KEYS - ENGLISH_ONLY_KEYS}
        self.generic_visit(node)


def test_the_engine_gives_each_message_exactly_its_arguments():
    calls = list(said())
    assert [(id, given) for id, given in calls if given != Uses(ENGINE, id).arguments] == []
    assert {name for _, given in calls for name in given} == Arguments.__annotations__.keys()


def test_every_english_message_is_used():
    assert ENGLISH.entries.keys() - used(ENGLISH) == set()


def test_the_cartridges_languages_are_translated():
    assert {"de", "es", "fr", "it", "ja"} <= {*TRANSLATIONS}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_every_message_with_the_same_arguments_and_no_other(language):
    catalogue = Catalogue(LOCALES / f"{language}.ftl")
    assert sorted(ASKED_FOR - catalogue.entries.keys()) == [], "missing"
    assert sorted(catalogue.entries.keys() - used(catalogue)) == [], "unused"
    wanted = {id: Uses(ENGLISH, id).arguments for id in ASKED_FOR}
    assert {id: names for id, names in wanted.items() if Uses(catalogue, id).arguments != names} == {}
    lost = {id: Keys(ENGLISH, id).found - Keys(catalogue, id).found for id in ASKED_FOR}
    assert {id: keys for id, keys in lost.items() if keys} == {}, "variants are missing"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a = { $x", "is not Fluent"), ("a = 1\na = 2", "a second time"), ("a = { b }", "refers to b")],
)
def test_a_broken_catalogue_names_its_fault(tmp_path, text, cause):
    (tmp_path / "xx.ftl").write_text(text)
    with pytest.raises(BuildError, match=cause):
        Uses(Catalogue(tmp_path / "xx.ftl"), "a")


def test_no_script_of_the_predictor_holds_a_sentence():
    """For the states that tests/e2e/test_languages.py does not reach."""
    side_tools = ("sprint/", "workbench/", "timer/pokemon/")
    # What these say is for a bug report.
    untranslated = ("engine/connection.ts", "engine/files.ts")
    sentence = re.compile(r"""(?:["`]|>\s*)([A-Z][a-z]* [a-z]{2,}[^"`<\n]*)""")
    found = {
        text
        for name, script in SCRIPTS.items()
        if not name.startswith(side_tools + untranslated)
        for text in sentence.findall(script)
    }
    stored_in_english = {"My save", "Mismatch report", "Not sure"}
    assert found == stored_in_english | {"The pack table has no card ${position} in booster ${booster}."}


def test_a_message_is_english_here_and_data_for_the_page():
    assert both(say("sold-out", booster="A"), NOTHING) == "A is sold out today."
    reply = json.loads(dispatch.start(1, "edits.seed_entry", json.dumps({"text": "<b>"})))
    arguments = {"what": "seed", "low": 0, "high": 65535, "typed": "“<b>”"}
    assert reply == {"error": {"id": "out-of-range", "arguments": arguments}}
