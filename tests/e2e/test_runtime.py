"""The site as shipped: its Python, its manifest and its policy."""

import ast
from collections import Counter

from sitebuild.browsers import launch_options
from sitebuild.steps import DIST, PACKAGE, files_in
from tests.e2e.harness import App

HOST_ONLY = ("packseer.cli", "packseer.pinned", "packseer.sources")


def engine_modules():
    for file in files_in(PACKAGE):
        name = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        if file.suffix == ".py" and not name.startswith(HOST_ONLY):
            yield name, file


def imports_in(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_micropip_installed_the_wheel(booted):
    code = "import importlib.metadata as found\nfound.distribution('packseer').read_text('INSTALLER')"
    assert booted.python(code) == "micropip"


def test_every_engine_module_imports_with_all_that_it_imports_lazily(booted):
    names = sorted({found for name, file in engine_modules() for found in (name, *imports_in(file))})
    names = [name for name in names if not name.startswith(HOST_ONLY)]
    assert {"packseer.shop.simulator", "zlib"} <= set(names)
    assert booted.python(f"from importlib import import_module\nlen([*map(import_module, {names})])") == len(
        names
    )


def test_a_first_visit_fetches_every_file_once(booted):
    booted.wait_for_offline()
    sent = Counter(booted.site.sent)
    # The page has two addresses, so the browser's cache cannot tell that it already has it.
    assert sent.pop("index.html") <= 2
    shipped = {file.relative_to(DIST).as_posix() for file in files_in(DIST)} - {".nojekyll", "index.html"}
    assert sent == dict.fromkeys(shipped, 1)


def test_the_notices_ship(booted):
    notices = booted.page.evaluate("fetch('notices.txt').then((response) => response.text())")
    for words in ("unofficial fan tool", "GenericMadScientist", "Mozilla Public License", "PYTHON SOFTWARE"):
        assert words in notices


def test_the_policy_blocks_inline_scripts_and_other_origins(app):
    app.allow("Content Security Policy")
    app.open(wait=False)
    # Another name for the test's own server.
    elsewhere = app.site.url.replace("127.0.0.1", "localhost")
    blocked = app.page.evaluate(
        """async (elsewhere) => {
          const blocked = [];
          addEventListener("securitypolicyviolation", (event) => blocked.push(event.effectiveDirective));
          const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
          document.head.append(script);
          await fetch(elsewhere).catch(() => {});
          await new Promise((resolve) => setTimeout(resolve, 100));
          return [window.ran ?? false, ...blocked];
        }""",
        elsewhere,
    )
    assert blocked == [False, "script-src-elem", "connect-src"]


def test_chromium_finds_it_installable(playwright, site, tmp_path):
    # A private window is never installable.
    with playwright.chromium.launch_persistent_context(tmp_path, **launch_options()) as context:
        app = App(context.new_page(), site).open().wait_for_offline()
        devtools = context.new_cdp_session(app.page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        found = devtools.send("Page.getAppManifest")
        assert found["errors"] == []
        assert found["manifest"]["scope"] == found["manifest"]["startUrl"] == site.url
        app.assert_no_problems()
