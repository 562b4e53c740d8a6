"""A case or a lesson as one web page that works offline."""
