"""Read models: folds over the log's facts, cached in tables."""
