"""Gen III. Gen IV keeps its methods, so what the two share is here."""
