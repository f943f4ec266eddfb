"""Reports on wrestlers and teams."""
