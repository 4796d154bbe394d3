"""What exists: the pack table, its cards and their names."""
