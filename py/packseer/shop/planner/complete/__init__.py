"""The goal "Finish my collection", which runs over several days."""
