"""Class: a download of hand-ins, grouped by mistake."""
