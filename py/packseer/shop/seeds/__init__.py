"""Which seeds fit what was seen."""
