"""The web of names: its edges, its communities and its layout. Knows nothing of logs."""
