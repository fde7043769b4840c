"""How Chronicle lives with a project's other plugins, hooks and overrides of the theme."""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

# By the name of the plugin's package.
_REFUSED = {
    "encryptcontent": "It would leave the search index and the feed readable. Use `chronicle lock` instead.",
    "material.plugins.blog": "Your sessions are the posts already, on the page Sessions.",
    "mkdocs_rss_plugin": "It reads the logs as you wrote them. Set `site_url`, and the site has a feed of its own.",
}
_SEARCHES = ("mkdocs.contrib.search", "material.plugins.search")


def refuse_unfit_plugins(config: MkDocsConfig) -> None:
    for name, plugin in config.plugins.items():
        for package, reason in _REFUSED.items():
            if f"{type(plugin).__module__}.".startswith(f"{package}."):
                raise PluginError(
                    f"The plugin `{name.removeprefix('material/')}` does not work with Chronicle. {reason} "
                    "Take it out of `plugins` in mkdocs.yml."
                )


def switch_off_search(config: MkDocsConfig) -> None:
    """Turns off MkDocs' default search. The frame has Chronicle's own, so that index would never be read."""
    for name, plugin in list(config.plugins.items()):
        if type(plugin).__module__.startswith(_SEARCHES):
            del config.plugins[name]
            for methods in config.plugins.events.values():
                methods[:] = [method for method in methods if getattr(method, "__self__", None) is not plugin]


def needs_mkdocs_loop(config: MkDocsConfig) -> bool:
    """Whether anything but Chronicle may look at the pages or change them, so that MkDocs must write each."""
    has_own_templates = config.theme.static_templates - {"404.html", "sitemap.xml"} or config.extra_templates
    return bool(len(config.plugins) > 1 or config.theme.custom_dir or has_own_templates)
