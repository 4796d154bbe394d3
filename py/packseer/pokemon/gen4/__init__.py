"""Gen IV. It builds on Gen III."""
