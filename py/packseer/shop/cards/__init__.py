"""What exists: the pack table, its cards, their names in six languages and their facts."""
