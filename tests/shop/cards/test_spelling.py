import json
import subprocess

import pytest

from packseer.shop.cards.facts import other_names
from packseer.shop.cards.names import every_card, name_of
from packseer.shop.cards.spelling import fold, japanese_boosters
from sitebuild.steps import WEB

ALIKE = [
    *(("Große", "GROSSE"), ("ẞ", "ss"), ("Cœur", "coeur"), ("Élan-2!", "elan 2"), ("ΟΔΟΣ", "οδοσ")),
    *(("バ", "ﾊﾞ"), ("パ", "ぱ"), ("ガ", "カ\u3099"), ("ＸＺ－１", "xz_1"), ("İ", "i")),
]
FOLD_IN_NODE = """
import { json } from "node:stream/consumers";
import { runnerImport } from "vite";
const { module } = await runnerImport("./src/game/filter.ts", { logLevel: "error" });
console.log(JSON.stringify((await json(process.stdin)).map(module.fold)));
"""


@pytest.mark.parametrize(("one", "other"), ALIKE)
def test_spellings_of_one_name_fold_alike(one, other):
    assert fold(one) == fold(other) != ""


def test_voiced_kana_stay_apart():
    assert not any(fold(one) in fold(other) for one, other in ("ハバ", "ハパ", "バパ"))


def test_the_page_folds_every_name_as_python_does(catalog):
    english = [name_of(catalog, card) for card in every_card(catalog)]
    names = [*english, *(other for name in english for other in other_names(name))]
    names += [*japanese_boosters().values(), *(name for pair in ALIKE for name in pair)]
    names += [name.upper() for name in names]
    node = ["node", "--input-type=module", "--eval", FOLD_IN_NODE]
    done = subprocess.run(node, cwd=WEB, input=json.dumps(names).encode(), capture_output=True, check=True)
    assert json.loads(done.stdout) == [fold(name) for name in names]
