"""Redraws the PNG icons from icon.svg: `.venv/bin/python -m sitebuild.icons`. The results are committed."""

from playwright.sync_api import sync_playwright

from sitebuild.browsers import launch_options
from sitebuild.steps import WEB

FOLDER = WEB / "public" / "icons"
# Name, size, and the scale of the art on a full square. A mask may cut all but the middle 80%.
ICONS = [
    ("icon-192", 192, None),
    ("icon-512", 512, None),
    ("maskable-192", 192, 0.82),
    ("maskable-512", 512, 0.82),
    ("apple-touch-icon", 180, 0.95),
]


def draw_icons() -> None:
    drawing = (FOLDER / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        for name, size, scale in ICONS:
            square = f"#ground {{rx: 0}} #art {{scale: {scale}; transform-origin: center}}" if scale else ""
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<style>body {{margin: 0}} svg {{display: block}} {square}</style>{drawing}")
            page.screenshot(path=FOLDER / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    draw_icons()
