"""The purchase planner. The method is described in docs/planner.md."""
