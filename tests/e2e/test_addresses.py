"""Every released address still opens its own page. Add to these lists, and never take from them."""

from playwright.sync_api import expect

from sitebuild.steps import ROOT

PAGES = {
    "shop": "today 1/3",
    "plan": "boosters frames",
    "timer": "",
    "cards": "import 1",
    "more": "profiles backup table install help about",
    "sprint": "pair?deck=0&against=1",
    "rng": "games shiny gen4-shiny gen4-eggs raids advances gen4-search gen5-search gen5-console hit gen4-hit"
    " gen5-hit gen4-ids bdsp-ids seeds gen4-times gen4-seed gen5-seed outputs identify distance",
}
TIMER_TARGETS = {
    "game=shop&frame=2287&length=10": r"2,?287",
    "game=gen3&frame=1234&console=gba": r"1,?234",
    "game=gen4&delay=678&second=50": r"678",
    "game=gen5&second=47": r"\b47\b",
}
# What the page says, and what its fields hold.
SHOWS = """(pattern) => {
  const values = [...document.querySelectorAll("main input")].map((field) => field.value);
  return new RegExp(pattern).test([document.querySelector("main").innerText, ...values].join(" "));
}"""


def test_released_addresses(app):
    heading = app.page.get_by_role("heading", level=1)

    def title_at(address):
        app.open("#/nowhere")
        expect(heading).to_have_text("Not found")
        app.open(address)
        expect(heading).not_to_have_text("Not found")
        return heading.text_content()

    link = (ROOT / "tests" / "samples" / "link-format-1.txt").read_text().strip()
    for opener in (link, "#/seed/2947"):
        app.open(opener)
        expect(app.page.locator(".slot").first).to_be_visible()
    for screen, pages in PAGES.items():
        home = title_at(f"#/{screen}")
        # A page that has gone shows its screen's first page, or "Not found".
        for page in pages.split():
            title_at(f"#/{screen}/{page}")
            expect(heading, f"#/{screen}/{page} has gone").not_to_have_text(home)
    for query, pattern in TIMER_TARGETS.items():
        title_at(f"#/timer?{query}")
        app.page.wait_for_function(SHOWS, arg=pattern)
