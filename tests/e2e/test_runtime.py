"""The site as shipped: its Python, its manifest and its policy."""

from collections import Counter

import pytest

from packseer.text import CODE_PAGES, UNICODE
from sitebuild.browsers import SHELL, launch_options, light_launch_options
from sitebuild.imports import HOST_ONLY, engine_modules, imports_in
from sitebuild.steps import DIST, files_in
from tests.conftest import unavailable
from tests.e2e.harness import App, Watch

MEASURE_SCREENSHOTS = """async () => {
  const { screenshots } = await (await fetch("manifest.webmanifest")).json();
  for (const shot of screenshots) {
    const { width, height } = await createImageBitmap(await (await fetch(shot.src)).blob());
    shot.measured = `${width}x${height}`;
  }
  return screenshots;
}"""
PAINT_EVERY_FRAME = """() => {
  window.painted = 0;
  const paint = () => {
    document.body.textContent = ++painted;
    requestAnimationFrame(paint);
  };
  paint();
}"""
DECODER = """
import sys, types
from packseer.text import decode
read = lambda data: decode(bytes.fromhex(data), "The file")
sys.modules["packseer.api.probe"] = types.SimpleNamespace(__all__=["read"], read=read)
"""


def test_micropip_installed_the_wheel(installed):
    code = "import importlib.metadata as found\nfound.distribution('packseer').read_text('INSTALLER')"
    assert installed.python(code) == "micropip"


def test_every_engine_module_imports_with_all_that_it_imports_lazily(installed):
    installed.supply("chardet")
    modules = engine_modules()
    imported = {module for file in modules.values() for module, _ in imports_in(file.read_bytes())}
    names = sorted(name for name in {*modules, *imported} if not name.startswith(HOST_ONLY))
    assert {"packseer.shop.simulator", "zlib"} <= set(names)
    assert installed.python(
        f"from importlib import import_module\nlen([*map(import_module, {names})])"
    ) == len(names)


def test_what_python_imports_for_itself_is_there_and_the_unused_library_is_not(installed):
    code = """
import datetime, importlib.util
huge = 1 << 400_000
[(huge * huge) // (huge + 1) < huge, datetime.date.strptime("2005", "%Y").year,
 b"\\xa4".decode("iso-8859-15"), importlib.util.find_spec("sqlite3")]"""
    assert installed.python(code) == [True, 2005, "€", None]


def test_the_boot_leaves_the_workers_globals_as_they_were(installed):
    sources = installed.worker.evaluate("[fetch, WebAssembly.instantiateStreaming].map(String)")
    assert all("[native code]" in source for source in sources)
    assert installed.python("import gc\ngc.isenabled()")


@pytest.mark.own_phone
def test_chardet_is_installed_for_the_first_file_and_opens_each_encoding_offline(app):
    app.open().go_offline()
    installers = (
        "import importlib.metadata as m\n[d.read_text('INSTALLER') for d in m.distributions(name='chardet')]"
    )
    assert app.python(installers) == []
    app.python(DECODER)
    for encoding in (*UNICODE, *CODE_PAGES):
        text = "deck,card\n" + {"ascii": "Yugi,Elf", "cp932": "遊戯,ブラック・マジシャン"}.get(
            encoding, "Zoë,Café"
        )
        read = app.call("probe.read", data=text.encode(encoding).hex())
        assert read == [text, CODE_PAGES.get(encoding)]
    assert app.python(installers) == ["micropip"]


def test_a_first_visit_fetches_every_file_once(installed):
    sent = Counter(installed.site.sent)
    # The page has two addresses, so the browser's cache cannot tell that it already has it.
    assert sent.pop("index.html") <= 2
    shipped = {file.relative_to(DIST).as_posix() for file in files_in(DIST)} - {".nojekyll", "index.html"}
    assert sent == dict.fromkeys(shipped, 1)


def test_the_notices_ship(installed):
    notices = installed.page.evaluate("fetch('notices.txt').then((response) => response.text())")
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
        shots = app.page.evaluate(MEASURE_SCREENSHOTS)
        assert {shot["form_factor"] for shot in shots} == {"narrow", "wide"}
        assert [shot["measured"] for shot in shots] == [shot["sizes"] for shot in shots]


def test_an_error_in_any_tab_fails_a_test(app):
    tab = app.page.context.new_page()
    with tab.context.expect_event("weberror"):
        tab.evaluate("console.error('logged'), void setTimeout(() => { throw new Error('thrown') })")
    with pytest.raises(AssertionError, match=r"logged\s+uncaught: thrown"):
        Watch.check_all()


def test_a_tab_behind_another_still_gets_frames(app):
    """The full browser gives it one a second, so that clicks in it crawl."""
    program = light_launch_options()["executable_path"]
    if program and not program.endswith(SHELL):
        unavailable(f"install {SHELL}")
    app.page.context.new_page()
    app.page.evaluate(PAINT_EVERY_FRAME)
    app.page.wait_for_function("window.painted > 60")
