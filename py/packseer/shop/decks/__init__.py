"""Decks: their files, their legality, and what is worth putting in one."""
