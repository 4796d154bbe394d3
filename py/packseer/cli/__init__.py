"""The `packseer` command: arguments and tables, no rules."""
