"""Gen V."""
