"""The small data files that ship inside the wheel."""

from pathlib import Path


def read_bundled(name: str) -> str:
    """The text of a file from `data/bundled`, in a checkout or an installed wheel."""
    package = Path(__file__).parent
    installed = package / "bundled"
    folder = installed if installed.is_dir() else package.parents[1] / "data" / "bundled"
    return (folder / name).read_text(encoding="utf-8")
