<?xml version="1.0" encoding="UTF-8"?>
{#- Without dates, so that the same input gives the same bytes on any day. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages if file.page.canonical_url and not chronicle.noindex %}
<url><loc>{{ file.page.canonical_url | e }}</loc></url>
{%- endfor %}
</urlset>
