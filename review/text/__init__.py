"""Plain-text tools that every stage shares."""
