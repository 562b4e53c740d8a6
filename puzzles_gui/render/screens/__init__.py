"""What the class sees: a question, a demonstration, an answer or a slide of text."""
