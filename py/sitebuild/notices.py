"""The site's notices.txt: credits, then each licence as its package ships it."""

from zipfile import ZipFile

from sitebuild.runtime import MICROPIP_FOLDER, wheel_in
from sitebuild.steps import NODE_MODULES, ROOT, WEB

_PACKAGES = ("preact", "@preact/signals", "@preact/signals-core", "idb", "@fontsource/marcellus")
_IN_MICROPIP = {"Pyodide, micropip and hiwire": "dist-info/licenses/LICENSE", "packaging": "LICENSE.BSD"}
_RULE = "=" * 80


def notices() -> str:
    licences = {"Packseer": (ROOT / "LICENSE").read_bytes()}
    licences |= {name: (NODE_MODULES / name / "LICENSE").read_bytes() for name in _PACKAGES}
    with ZipFile(wheel_in(MICROPIP_FOLDER)) as wheel:
        for title, ending in _IN_MICROPIP.items():
            licences[title] = wheel.read(next(name for name in wheel.namelist() if name.endswith(ending)))
    licences["CPython"] = (WEB / "licenses" / "python.txt").read_bytes()
    sections = [f"{_RULE}\n{title}\n{_RULE}\n\n{text.decode().strip()}\n" for title, text in licences.items()]
    return "\n".join([(WEB / "licenses" / "credits.txt").read_text(encoding="utf-8"), *sections])
