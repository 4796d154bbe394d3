"""What the tools of every generation are made of: declarations, forms and results."""
