"""A number typed into a field reads as it does in a file."""

import json
import random
import subprocess

from packseer import InputError
from packseer.tabular import read_number
from sitebuild.steps import WEB

READ_IN_NODE = """
import { json } from "node:stream/consumers";
import { runnerImport } from "vite";
const { module } = await runnerImport("./src/ui/numbers.ts", { logLevel: "error" });
console.log(JSON.stringify((await json(process.stdin)).map(module.readNumber)));
"""
HIGHEST = 10**9
USUAL = {"2,500": 2500, "2 500": 2500, "2.500": 2500, "2,000": 2000, "2500.00": 2500, "2.5E+03": 2500}
REFUSED = ["", "2.5", "2,50", "2.000", "two", "0x10"]


def in_a_file(text):
    try:
        # The screens' own figures put commas between thousands.
        return read_number("A number", text, HIGHEST, {",": True})
    except InputError:
        return None


def test_fields_and_files_read_numbers_alike():
    rng, pieces = random.Random(0), ["0", "00", "000", "2", "15", "500", "７", *",,.. '’eE+"]
    made_up = {" ".join("".join(rng.choices(pieces, k=rng.randint(1, 6))).split()) for _ in range(20_000)}
    texts = [*USUAL, *REFUSED, *sorted(text for text in made_up if text.isascii() or text.isdecimal())]
    node = ["node", "--input-type=module", "--eval", READ_IN_NODE]
    done = subprocess.run(node, cwd=WEB, input=json.dumps(texts).encode(), capture_output=True, check=True)
    typed = {
        text: None if number is None or number > HIGHEST else number
        for text, number in zip(texts, json.loads(done.stdout), strict=True)
    }
    assert typed == {text: in_a_file(text) for text in texts}
    assert typed.items() >= {**USUAL, **dict.fromkeys(REFUSED)}.items()
