"""Retakes the manifest's screenshots from dist/: `.venv/bin/python -m sitebuild.screenshots`.

The results are committed.
"""

from base64 import b64decode
from threading import Thread

from playwright.sync_api import sync_playwright

from sitebuild.browsers import launch_options
from sitebuild.server import HOST, listen
from sitebuild.steps import DIST, WEB

FOLDER = WEB / "public" / "screenshots"
# Name, width, height and pixel ratio. manifest.webmanifest gives the sizes that result.
SHOTS = [("narrow", 360, 640, 2), ("wide", 1280, 800, 1)]


def take_screenshots() -> None:
    FOLDER.mkdir(exist_ok=True)
    with listen(DIST, [0]) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(**launch_options()).new_page(reduced_motion="reduce")
        page.goto(f"http://{HOST}:{server.server_port}/#/seed/2947")
        page.wait_for_selector(".shop_tip [data-card]")
        page.wait_for_selector('[data-offline="ready"]', state="attached")
        page.wait_for_selector(".status-strip", state="detached")
        devtools = page.context.new_cdp_session(page)
        for name, width, height, scale in SHOTS:
            page.set_viewport_size({"width": width, "height": height})
            clip = {"x": 0, "y": 0, "width": width, "height": height, "scale": scale}
            shot = devtools.send("Page.captureScreenshot", {"format": "webp", "quality": 60, "clip": clip})
            (FOLDER / f"{name}.webp").write_bytes(b64decode(shot["data"]))
        server.shutdown()


if __name__ == "__main__":
    take_screenshots()
