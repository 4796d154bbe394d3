"""The site's notices.txt."""

from sitebuild.steps import ROOT


def notices() -> str:
    return (ROOT / "LICENSE").read_text(encoding="utf-8")
