"""`pip install` gives a `packseer` command that works away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from sitebuild.runtime import WHEEL_FOLDER, wheel_in
from sitebuild.steps import ROOT

pytestmark = pytest.mark.any_table


def output_of(*command, cwd, **settings):
    done = subprocess.run(command, cwd=cwd, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def git_url(folder):
    """A repository of the sources as they stand, so that uncommitted work is tested too."""
    folder.mkdir()
    for name in ("py", "data/bundled"):
        shutil.copytree(ROOT / name, folder / name)
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], [*author, "commit", "--message", "Sources"]):
        output_of("git", *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_installed_command_identifies_a_pack(origin, tmp_path, cli, lookup):
    (pack,) = cli("open", 2947, "1:1", "--json").json["packs"]
    target = git_url(tmp_path / "repository") if origin == "git" else wheel_in(WHEEL_FOLDER)
    venv = tmp_path / "venv"
    output_of(sys.executable, "-m", "venv", "--without-pip", venv, cwd=tmp_path)
    folders = sysconfig.get_paths("venv", {"base": venv, "platbase": venv})
    # The dependencies come from our own environment, whose link to the checkout is not followed.
    link = venv.joinpath(folders["purelib"], "dependencies.pth")
    link.write_text(sysconfig.get_path("purelib"))
    python, packseer = (venv.joinpath(folders["scripts"], name) for name in ("python", "packseer"))
    offline = ("--no-index", "--no-build-isolation", "--no-deps", "--ignore-installed")
    output_of(python, "-m", "pip", "install", *offline, target, cwd=tmp_path)

    assert str(venv) in output_of(python, "-c", "import packseer; print(packseer.__file__)", cwd=tmp_path)
    seen = f"{pack['booster']}:1={';'.join(pack['cards'])}"
    # One of the two also makes its own lookup, as on a first run.
    settings = {"PACKSEER_CACHE": str(tmp_path / "cache")} if origin == "wheel" else {}
    answer = json.loads(output_of(packseer, "identify", seen, "--json", cwd=tmp_path, **settings))
    assert answer["candidates"][0]["seed"] == 2947
