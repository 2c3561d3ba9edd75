"""A book in plain Markdown: reading it as people save it, and making its pages and rules."""
