import ast

from sitebuild.imports import engine_modules
from sitebuild.site_wheel import without_prose


def statements(source):
    """Each statement but docstrings, with its line."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value = ast.Constant(None)
    return ast.dump(tree), [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def test_only_prose_goes():
    source = 'def f():\n    """Two\n    # lines."""\n    return "é # kept"  # Gone.\n'
    assert without_prose(source) == 'def f():\n    "-"\n\n    return "é # kept"\n'


def test_every_engine_module_keeps_its_code_and_line_numbers():
    for file in engine_modules().values():
        source = file.read_text(encoding="utf-8")
        assert statements(without_prose(source)) == statements(source), file
        assert "__doc__" not in source, f"{file} reads a docstring, and the site has none"
