"""The full-text index, which Pagefind makes from a bare copy of the text."""
