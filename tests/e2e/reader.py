"""A player who reads one language, and notices text that is untranslated, broken or cut off."""

import re
from string import ascii_lowercase

from fluent.runtime import FluentBundle, FluentResource
from playwright.sync_api import expect

from packseer.duelists import load_roster
from sitebuild.sentences import ENGINE_ENGLISH, LOCALES
from tests.e2e.harness import SCREENSHOTS
from tests.e2e.screens import AWKWARD, BROKEN, LONGEST_WORD

PSEUDO = "en-XA"
# The last two come from Intl, which has no pseudo-language.
_SAME_EVERYWHERE = {"Packseer", "UR", "SR", "and", "or"}
_ACCENTS = str.maketrans(ascii_lowercase, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž")

# What is seen or read aloud, but for the cards' own names and texts, and what is marked as another language.
_TEXTS = """() => {
  const texts = [document.title], walker = document.createTreeWalker(document.getElementById("app"));
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.parentElement;
    if (element.closest("#app [lang], textarea")) continue;
    if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    else for (const name of ["aria-label", "title", "placeholder"]) texts.push(node.getAttribute(name) ?? "");
  }
  return texts;
}"""

# Text that runs out of the control or the panel that holds it. Only a card's name may be shortened.
_CUT = """() => {
  const cut = [], texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, range = new Range();
    const parent = text.parentElement;
    const holder = parent.closest("button, .button, label, th, td, li, h1, .tag, .panel, nav a, dialog");
    if (!holder || !parent.checkVisibility() || parent.closest(".unseen, .tray")) continue;
    range.selectNode(text);
    const room = holder.getBoundingClientRect();
    if ([...range.getClientRects()].some(({ left, right }) => left < room.left - 1 || right > room.right + 1))
      cut.push(text.data);
  }
  // A placeholder has no box to measure, so it is typed in for a moment.
  for (const field of document.querySelectorAll("input[placeholder]:placeholder-shown")) {
    field.value = field.placeholder;
    if (field.scrollWidth > field.clientWidth) cut.push(field.placeholder);
    field.value = "";
  }
  return cut;
}"""


class Reader:
    """A player who reads this language. `look` judges the screen that they are on."""

    def __init__(self, app, language, catalog=None):
        self.app, self.page, self.language, self.catalog = app, app.page, language, catalog
        self.faults = {}
        self.bundle = FluentBundle([language], use_isolating=False)
        english = (ENGINE_ENGLISH, LOCALES / "en.ftl")
        for file in english if language == PSEUDO else [LOCALES / f"{language}.ftl"]:
            self.bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))

    def prefer(self):
        """Make this the browser's language."""
        script = f"Object.defineProperty(navigator, 'languages', {{ value: ['{self.language}'] }})"
        if self.language == PSEUDO:
            script = f"""localStorage["packseer.screen-language"] = '"{PSEUDO}"'"""
        self.page.add_init_script(script)
        return self

    def words(self, id, **arguments):
        text, errors = self.bundle.format_pattern(self.bundle.get_message(id).value, arguments)
        assert not errors
        return text.lower().translate(_ACCENTS) if self.language == PSEUDO else text

    def tap(self, id, **arguments):
        control = self.page.get_by_role("button").or_(self.page.get_by_role("link"))
        control.filter(has=self.page.get_by_text(self.words(id, **arguments), exact=True)).or_(
            self.app.button(self.words(id, **arguments))
        ).first.click()

    def tap_cards(self, booster, positions):
        """By typing their English names, which match in every language."""
        for entered, position in enumerate(positions):
            expect(self.page.locator(".tray .filled")).to_have_count(entered)
            self.page.get_by_label(self.words("entry-filter")).fill(
                self.catalog.boosters[booster].names[position]
            )
            self.page.locator(".card-grid button").first.click()
        expect(self.page.locator(".entry")).to_have_count(0)

    def look(self, name, *, picture=True):
        self.app.wait_until_idle()
        if picture:
            self.page.screenshot(path=SCREENSHOTS / f"{self.language}-{name}.png", animations="disabled")
        self.page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
        if self.language == PSEUDO:
            found = self._plain_words()
        else:
            found = [self.page.evaluate(script, LONGEST_WORD) for script in (BROKEN, _CUT, AWKWARD)]
            found = [fault for faults in found for fault in faults]
            if self.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                found.append("the page scrolls sideways")
        if found:
            self.faults[name] = found

    def _plain_words(self):
        roster = load_roster()
        names = {name for booster in self.catalog.boosters for name in (booster.name, *booster.names)}
        names |= {*roster.names, *roster.trade_only, "English", "Français", "Deutsch", "Italiano", "Español"}
        any_name = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
        texts = set(self.page.evaluate(_TEXTS))
        return [
            text
            for text in texts
            if {*re.findall("[A-Za-z]{2,}", any_name.sub(" ", text))} - _SAME_EVERYWHERE
        ]
