"""A Campaign in other formats, one module each."""
