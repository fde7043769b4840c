"""The desk of `chronicle serve`, at which a writer edits, answers and publishes in the browser.

It has a port of its own, and so an origin of its own. Nothing of the group's is ever served from there: the site is
shown in a frame, from the preview's port. So no script, picture or HTML of the group's can read the key or use it.
"""
