"""Chronicle: session logs in Markdown, published as a wiki."""
