"""Opening, editing and saving lessons."""
