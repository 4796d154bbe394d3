"""The small data files that ship inside the wheel."""

from pathlib import Path


def bundled_folder() -> Path:
    """`data/bundled` in a checkout, or its copy in an installed wheel."""
    package = Path(__file__).parent
    installed = package / "bundled"
    return installed if installed.is_dir() else package.parents[1] / "data" / "bundled"


def read_bundled(name: str) -> str:
    return (bundled_folder() / name).read_text(encoding="utf-8")
