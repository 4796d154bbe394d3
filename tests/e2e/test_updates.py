"""A new version deployed over an old one."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from packseer.shop.simulator import Shop
from sitebuild.site import seal
from sitebuild.steps import DIST, files_in
from tests.e2e.harness import App
from tests.e2e.shop_page import ShopPage

pytestmark = pytest.mark.own_phone

NEW = "-new"
SAVED_FILES = """async () => {
  const cache = await caches.open(`packseer:${location.pathname}`);
  return (await cache.keys()).map((request) => request.url);
}"""
NEIGHBOURS = ["another-app", "packseer:/another-copy/"]
PLANT_NEIGHBOURS = """async (names) => {
  for (const name of names) await (await caches.open(name)).put("/file", new Response(name));
  localStorage.neighbour = "kept";
  await new Promise((resolve) => (indexedDB.open("another-app").onsuccess = resolve));
}"""
LOOK_FOR_UPDATE = "document.dispatchEvent(new Event('visibilitychange'))"
SETTLED = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
  return registration.waiting ? "waiting" : "none";
}"""


@pytest.fixture(scope="module")
def new_version(tmp_path_factory):
    """The site as a change to our code leaves it: every script and the wheel have new addresses."""
    site = shutil.copytree(DIST, tmp_path_factory.mktemp("deployed") / "dist")
    wheel_folder = next(site.glob("runtime/*/packseer-*.whl")).parent
    moved = [*site.glob("assets/*.js"), wheel_folder]
    names = re.compile("|".join(rf"{re.escape(path.stem)}(?=\.js|/)" for path in moved))
    for file in [site / "index.html", *site.glob("assets/*.js")]:
        file.write_text(names.sub(rf"\g<0>{NEW}", file.read_text(encoding="utf-8")), encoding="utf-8")
    for path in moved:
        path.rename(path.with_stem(path.stem + NEW))
    seal(site)
    return site


def versions_running(app):
    """Which versions the page's scripts and its worker come from."""
    loaded = app.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    scripts = [url for url in (*loaded, app.worker.url) if re.search(r"assets/.*\.js$", url)]
    return {"new" if url.endswith(f"{NEW}.js") else "old" for url in scripts}


def deploy(app, *folders):
    """Returns "waiting" if the browser has saved the version, else "none"."""
    app.site.folders = list(folders)
    # The first look may join one that the app began before the deployment.
    app.page.evaluate(SETTLED)
    return app.page.evaluate(SETTLED)


def accept(app):
    with app.page.expect_event("load"):
        app.button("Update").click()
    return app.wait_for_engine()


def test_an_update_is_asked_for_and_then_whole_and_other_apps_are_left_alone(app, new_version):
    app.open_blank_page().page.evaluate(PLANT_NEIGHBOURS, NEIGHBOURS)
    app.site.cache_control = "max-age=600"  # As on GitHub Pages, which leaves the old page in the HTTP cache.
    app.open().wait_for_offline()
    app.site.folders, app.site.sent = [new_version], []
    app.page.evaluate(LOOK_FOR_UPDATE)
    expect(app.button("Update")).to_be_visible()
    app.check_accessibility()
    assert not any(path.endswith((".wasm", ".bin", "stdlib.pack")) for path in app.site.sent)

    app.site.stop()
    app.reload()
    assert versions_running(app) == {"old"}
    accept(app).wait_for_offline()
    assert versions_running(app) == {"new"}
    assert len(app.page.evaluate(SAVED_FILES)) == len([*files_in(new_version)]) - len(["sw.js", ".nojekyll"])

    read = "(name) => caches.match('/file', { cacheName: name }).then((response) => response.text())"
    assert [app.page.evaluate(read, name) for name in NEIGHBOURS] == NEIGHBOURS
    assert app.page.evaluate("localStorage.neighbour") == "kept"
    assert "another-app" in [database["name"] for database in app.page.evaluate("indexedDB.databases()")]


def test_an_update_waits_for_a_half_entered_pack_and_keeps_it(app, new_version, catalog):
    shop, screen = Shop(catalog).visit(2947), ShopPage(app, catalog)
    pack = shop.open(0, 1)
    app.open().wait_for_offline()
    screen.go_up()
    screen.choose(0, 1)
    screen.tap_cards(0, pack.cards[:2])
    assert deploy(app, new_version) == "waiting"
    screen.tap_cards(0, pack.cards[2:4])
    expect(app.button("Update")).to_be_hidden()
    screen.tap_cards(0, pack.cards[4:])
    accept(app)
    assert versions_running(app) == {"new"}
    screen.expect_boxes(shop)


def test_an_update_waits_for_a_running_timer(app, new_version):
    app.open("#/timer?game=gen3&frame=30000&console=gba").wait_for_offline()
    app.button("Start").click()
    expect(app.page.get_by_role("timer")).to_be_visible()
    assert deploy(app, new_version) == "waiting"
    app.page.wait_for_timeout(200)
    expect(app.button("Update")).to_be_hidden()
    app.button("Stop").click()
    app.button("Later").click()
    expect(app.button("Update")).to_be_hidden()
    assert versions_running(app) == {"old"}


@pytest.mark.parametrize("behind", ["index.html", ".whl"])
def test_a_half_deployed_version_leaves_the_old_one_working(app, new_version, tmp_path, behind):
    app.open().wait_for_offline()
    half = shutil.copytree(new_version, tmp_path / "half", ignore=shutil.ignore_patterns(f"*{behind}"))
    assert deploy(app, half, DIST) == "none"
    assert "sw.js" in app.site.sent
    app.reload().wait_for_offline()
    assert versions_running(app) == {"old"}
    expect(app.button("Update")).to_be_hidden()
    assert deploy(app, new_version) == "waiting"


def test_a_first_visit_follows_a_deploy_that_took_its_files_away(app, new_version):
    def deploy_now(route):
        app.site.folders = [new_version]
        route.continue_()

    app.allow("404")
    app.site.cache_control = "max-age=600"
    app.page.context.route("**/assets/worker-*.js", deploy_now, times=1)
    app.open("#/more", wait=False).wait_for_offline()
    assert versions_running(app.wait_for_engine()) == {"new"}
    assert app.page.url.endswith("#/more")


def test_a_page_whose_script_is_gone_offers_to_load_again(app, new_version, tmp_path):
    app.allow("404")
    shutil.copy2(DIST / "index.html", tmp_path)
    app.site.folders = [tmp_path, new_version]
    app.open(wait=False)
    expect(app.page.get_by_role("heading", name="Packseer did not load")).to_be_visible()
    app.site.folders = [new_version]
    app.button("Try again").click()
    expect(app.page.get_by_role("navigation")).to_be_visible()


def test_another_tab_keeps_its_own_version_until_it_agrees(app, new_version):
    app.open().wait_for_offline()
    other = App(app.page.context.new_page(), app.site).open()
    assert deploy(app, new_version) == "waiting"
    app.site.stop()
    accept(app).wait_for_offline()

    other.worker.evaluate("setTimeout(close)")
    other.page.locator("[data-engine]").get_by_role("button", name="Try again").click()
    assert versions_running(other.wait_for_engine()) == {"old"}
    assert versions_running(accept(other)) == {"new"}
    other.assert_no_problems()
