"""A class that a CSS module lacks is undefined in silence, so the names are checked here."""

import re

from sitebuild.steps import WEB


def test_screens_use_every_class_of_their_modules_and_no_other():
    used = {module: set() for module in (WEB / "src").rglob("*.module.css")}
    for source in (WEB / "src").rglob("*.tsx"):
        text = source.read_text(encoding="utf-8")
        for name, path in re.findall(r'import (\w+) from "(.+\.module\.css)"', text):
            used[(source.parent / path).resolve()].update(re.findall(rf"(?<![\w./]){name}\.(\w+)", text))
    for module, names in used.items():
        local = re.sub(r":global\([^)]*\)|/\*.*?\*/", "", module.read_text(encoding="utf-8"), flags=re.DOTALL)
        assert names == set(re.findall(r"\.([a-zA-Z]\w*)", local)), module.name
