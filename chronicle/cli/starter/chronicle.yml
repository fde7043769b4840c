# The settings of this campaign. This file is never published. To use a setting, take away its #.
site_name: {name}

# What you play, where a session does not say.
{game}

# The language of the site's own words: en, de, fr, es or it.
# language: en

# Files and folders that must never be published.
# exclude_docs: ["Villains/", "Next week.md"]

# The files that are sessions, if Chronicle does not find them by itself.
# sessions: ["Evenings/*.md"]

# The site's address, for its feed and for link previews in chat. On GitHub Pages it is found for you.
# site_url: https://example.org/our-myth/
