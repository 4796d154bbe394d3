"""The workbench's tools. Each is one declaration, from which its form, its call and its command all come."""

from packseer.pokemon.tools import (
    daily,
    eggs,
    gen3,
    gen4,
    gen5,
    gen5_pids,
    gen8,
    generators,
    ids,
    overworld,
    wild,
)
from packseer.pokemon.tools.declaration import Tool

TOOLS = {
    tool.id: tool
    for topic in (gen3, wild, gen4, eggs, gen5, gen5_pids, gen8, overworld, ids, daily, generators)
    for tool in vars(topic).values()
    if isinstance(tool, Tool)
}
