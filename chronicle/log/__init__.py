"""One file to its shapes: headings, labelled lines, prose and links, with line numbers. Knows no game."""
