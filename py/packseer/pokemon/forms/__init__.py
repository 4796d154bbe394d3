"""What the tools of every generation are made of: declarations, forms, results and links."""

from packseer.pokemon.forms.declaration import Field, FieldName, Options, Section, Values
from packseer.pokemon.forms.form import Form
from packseer.pokemon.forms.results import Answer, Fact, Record, ResultCard, ResultLink
from packseer.pokemon.forms.tools import Tool, tool

__all__ = [
    "Answer", "Fact", "Field", "FieldName", "Form", "Options", "Record", "ResultCard", "ResultLink",
    "Section", "Tool", "Values", "tool",
]  # fmt: skip
