"""Finding every dataset that the engine declares, and writing each as a file for the site."""

import pkgutil
from importlib import import_module
from pathlib import Path
from typing import Any

from packseer.datasets import DECLARED, Dataset
from sitebuild.steps import BUILD, PACKAGE, BuildError, empty_folder


def declared_datasets() -> list[Dataset[Any]]:
    """In order of name. Raises BuildError if two share one."""
    for module in pkgutil.walk_packages([str(PACKAGE)], "packseer."):
        if not module.name.startswith(("packseer.cli", "packseer.pinned")):
            import_module(module.name)
    names = [dataset.name for dataset in DECLARED]
    if twice := {name for name in names if names.count(name) > 1}:
        raise BuildError(f"Two datasets are named {min(twice)}.")
    return sorted(DECLARED, key=lambda dataset: dataset.name)


def write_datasets() -> tuple[dict[str, Path], list[str]]:
    """Each dataset's file by name, and the titles of those whose sources were not found."""
    folder = empty_folder(BUILD / "datasets")
    files, absent = {}, []
    for dataset in declared_datasets():
        if (data := dataset.as_json()) is None:
            absent.append(dataset.title)
        else:
            files[dataset.name] = folder / f"{dataset.name}.json"
            files[dataset.name].write_bytes(data)
    return files, list(dict.fromkeys(absent))
