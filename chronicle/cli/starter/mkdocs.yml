# The name at the top of each page.
site_name: {name}

# The folder that your writing is in.
docs_dir: content

{plugins}

# The language of the site's own words: en, de, fr, es or it. To choose one, take away the # before the next line.
# theme: {{name: material, language: de}}

# The site's address, for its feed and for link previews in chat. On GitHub Pages it is found for you.
# Anywhere else, write it in place of this:  site_url: https://example.org/our-myth/
site_url: !ENV SITE_URL
