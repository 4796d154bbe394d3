"""The Python that ships in the site."""

from sitebuild.steps import PACKAGE, files_in

HOST_ONLY = ("packseer.cli", "packseer.sources")


def test_micropip_installed_the_wheel(booted):
    installer = booted.python(
        "import importlib.metadata as m\nm.distribution('packseer').read_text('INSTALLER')"
    )
    assert installer == "micropip"


def test_every_engine_module_imports(booted):
    paths = [file.relative_to(PACKAGE.parent) for file in files_in(PACKAGE) if file.suffix == ".py"]
    names = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
    engine = [name for name in names if not name.startswith(HOST_ONLY)]
    assert "packseer.shop.simulator" in engine
    assert (
        booted.python(f"import importlib\n[importlib.import_module(n).__name__ for n in {engine}]") == engine
    )


def test_starts_with_the_server_stopped(app):
    app.open().go_offline()
    assert app.python("1 + 1") == 2
    app.check_accessibility()
