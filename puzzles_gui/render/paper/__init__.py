"""Handouts, worksheets and class sets, for a PDF or a printer."""
