"""Times Chronicle beside plain MkDocs + Material, in one run. See docs/developers/speed.md."""
