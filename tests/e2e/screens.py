"""The app's screens, and what can be wrong with how one looks."""

from playwright.sync_api import expect

ROUTES = [
    *(
        "shop",
        "shop/2/3",
        "shop/today",
        "shop/today/edit/1",
        "shop/2/several",
        "shop/2/several/1,2,3",
        "plan",
        "timer/shop",
        "timer/pokemon",
        "cards",
        "cards/1",
        "cards/1?only=rares",
        "cards/import",
        "cards/trades",
        "duelists",
        "deck",
        "deck/import",
        "deck/ready/1",
        "sprint",
        "rng",
        "more",
    ),
    *(f"more/{page}" for page in ("profiles", "backup", "table", "install", "help", "about")),
    *("plan/frames", "plan/routes", "plan/boosters", "timer?game=gen4&delay=600&second=50", "nowhere"),
    *(f"sprint?view={view}" for view in ("cards", "balance", "play", "sheet")),
    "sprint/pair?deck=0&against=1",
]

LONGEST_WORD = 30

# Controls too small for a finger, or off the screen. Links in text are exempt, and a table may scroll.
AWKWARD = """() => [...document.querySelectorAll("main :is(a, button, summary, select, input)")]
  .filter((control) => control.checkVisibility() && getComputedStyle(control).display !== "inline")
  .filter((control) => {
    const target = control.closest("label, .shop_booster") ?? control;
    const { width, height, left, right } = target.getBoundingClientRect();
    const outside = left < 0 || right > innerWidth + 0.5;
    return Math.min(width, height) < 43.5 || (outside && !control.closest("table"));
  })
  .map((control) => control.outerHTML.slice(0, 120))"""

# Words that a crushed column has broken across lines.
BROKEN = r"""(longest) => {
  const broken = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, range = new Range();
    const holder = text.parentElement;
    if (!holder.checkVisibility() || getComputedStyle(holder).whiteSpace === "nowrap") continue;
    const words = new RegExp(`(?<!\\p{L})\\p{sc=Latin}{2,${longest}}(?!\\p{L})`, "gu");
    for (const word of text.data.matchAll(words)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""

# Controls that something else lies over, even when they are scrolled into view.
COVERED = """() => [...document.querySelectorAll(":is(main, nav) :is(a, button, summary, select)")]
  .filter((control) => control.checkVisibility() && !control.closest("table, .box"))
  .filter((control) => {
    control.scrollIntoView({ block: "center" });
    const [{ x, y, width, height }] = control.getClientRects();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })
  .map((control) => control.outerHTML.slice(0, 120))"""


def settle(app, address):
    page = app.open(address).page
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.locator(".loading, [aria-busy=true]")).to_have_count(0)
    app.wait_until_idle()
    return page
