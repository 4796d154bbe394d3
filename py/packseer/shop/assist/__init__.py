"""Help at the counter: forecasts, hints, questions, repairs and the pretend DS."""
