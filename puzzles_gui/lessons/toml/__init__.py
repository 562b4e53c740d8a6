"""A lesson file as text: decoding it, parsing it, and editing it in place."""
