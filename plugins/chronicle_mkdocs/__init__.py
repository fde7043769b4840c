"""The MkDocs plugin: settings and hooks, and nothing about the myth."""
