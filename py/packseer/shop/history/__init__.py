"""The journal, and the days that it tells of."""
