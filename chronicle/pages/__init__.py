"""A Campaign to finished HTML and the files that go with it. Knows nothing of MkDocs."""
