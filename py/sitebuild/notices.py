"""The site's notices.txt: credits, then each licence as its package ships it."""

from pathlib import Path
from zipfile import ZipFile

from sitebuild.runtime import MICROPIP_FOLDER, package_wheels, wheel_in
from sitebuild.steps import NODE_MODULES, ROOT, WEB

_PACKAGES = ("preact", "@preact/signals", "@preact/signals-core", "idb", "@fontsource/marcellus")
_IN_MICROPIP = {"Pyodide, micropip and hiwire": "dist-info/licenses/LICENSE", "packaging": "LICENSE.BSD"}
_RULE = "=" * 80


def notices() -> str:
    licences = {"Packseer": (ROOT / "LICENSE").read_bytes()}
    licences |= {name: (NODE_MODULES / name / "LICENSE").read_bytes() for name in _PACKAGES}
    licences |= {title: _file_in(wheel_in(MICROPIP_FOLDER), end) for title, end in _IN_MICROPIP.items()}
    licences |= {name: _file_in(wheel, "licenses/LICENSE") for name, wheel in package_wheels().items()}
    licences["@fluent/bundle"] = (WEB / "licenses" / "apache.txt").read_bytes()
    licences["CPython"] = (WEB / "licenses" / "python.txt").read_bytes()
    sections = [f"{_RULE}\n{title}\n{_RULE}\n\n{text.decode().strip()}\n" for title, text in licences.items()]
    return "\n".join([(WEB / "licenses" / "credits.txt").read_text(encoding="utf-8"), *sections])


def _file_in(wheel: Path, ending: str) -> bytes:
    with ZipFile(wheel) as archive:
        return archive.read(next(name for name in archive.namelist() if name.endswith(ending)))
