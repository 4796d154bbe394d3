"""Gen VIII."""
