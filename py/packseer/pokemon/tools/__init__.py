"""The workbench's tools. Each is one declaration, from which its form, its call and its command all come."""

from importlib import import_module

from packseer.pokemon.forms import Tool

# Under each of its headings, the menu keeps this order. A later tool with the same id extends the first.
_MODULES = (
    *("gen4.tools.saves", "gen3.tools.advances", "gen3.tools.wild", "gen4.tools.wild", "gen4.tools.boots"),
    *("gen3.tools.eggs", "gen4.tools.eggs", "gen5.tools.boots", "gen5.tools.pids", "gen3.tools.ids"),
    *("gen4.tools.ids", "gen8.tools.raids", "gen8.tools.bdsp", "gen8.tools.overworld", "gen4.tools.daily"),
    *("gen3.tools.daily", "gen4.tools.advances", "tools.generators"),
)
TOOLS = {
    tool.id: tool
    for module in _MODULES
    for tool in vars(import_module(f"packseer.pokemon.{module}")).values()
    if isinstance(tool, Tool)
}
