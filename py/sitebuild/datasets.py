"""The site's data: fetching its sources, and writing each dataset that the engine declares as a file."""

import os
import pkgutil
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from packseer.datasets import DECLARED, Dataset
from packseer.pinned.find import Found, find_all
from packseer.pinned.folders import may_download
from packseer.pinned.reduced import reduced
from packseer.pinned.table import pinned_sources
from packseer.shop.cards.catalog import Catalog
from packseer.sources import catalog_of, table_source
from sitebuild.steps import PACKAGE, BuildError, empty_folder


class SiteData(NamedTuple):
    """`files` has each dataset's file by name, and `lacking` the title of all that could not be made."""

    catalog: Catalog
    files: dict[str, Path]
    lacking: list[str]

    @property
    def warning(self) -> str:
        shop = " It uses the practice shop, whose cards are invented." * self.catalog.practice
        remedy = (
            "Run the same command again while online: it resumes with the files that have not arrived."
            if may_download()
            else "Downloads are turned off: see the settings in docs/hosting.md."
        )
        return f"The site lacks {', '.join(self.lacking)}.{shop} {remedy}"


def declared_datasets() -> list[Dataset[Any]]:
    """In order of name. Raises BuildError if two share one."""
    for module in pkgutil.walk_packages([str(PACKAGE)], "packseer."):
        if not module.name.startswith(("packseer.cli", "packseer.pinned")):
            import_module(module.name)
    names = [dataset.name for dataset in DECLARED]
    if twice := {name for name in names if names.count(name) > 1}:
        raise BuildError(f"Two datasets are named {min(twice)}.")
    return sorted(DECLARED, key=lambda dataset: dataset.name)


def write_datasets(found: Found, folder: Path) -> tuple[dict[str, Path], list[str]]:
    """Each dataset's file by name, and the titles of those whose sources were not found."""
    empty_folder(folder)
    files, absent = {}, []
    for dataset in declared_datasets():
        if (data := reduced(dataset.name, dataset.sources, dataset.reduce, found)) is None:
            absent.append(dataset.title)
        else:
            files[dataset.name] = folder / f"{dataset.name}.json"
            files[dataset.name].write_bytes(data)
    return files, list(dict.fromkeys(absent))


def gather(folder: Path, *, for_tests: bool = False) -> SiteData:
    """Fetch every source once, and then reduce them into `folder`. Tests need a few more than the site."""
    table = table_source().file_name
    used = {table, *(source for dataset in declared_datasets() for source in dataset.sources)}
    found = find_all(source for name, source in pinned_sources().items() if for_tests or name in used)
    catalog = catalog_of(found.get(table, {}).get(table))
    files, absent = write_datasets(found, folder)
    lacking = ["the pack table"] * catalog.practice + absent
    data = SiteData(catalog, files, lacking)
    if lacking and os.environ.get("PACKSEER_REQUIRE_TABLE"):
        raise BuildError(f"Every source is required (PACKSEER_REQUIRE_TABLE). {data.warning}")
    return data
