"""Class: a download of submissions, grouped by mistake."""
