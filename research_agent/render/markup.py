"""HTML tags and the Jinja environment. A plain string is always cleaned and escaped; only `Markup` passes."""

from base64 import b64encode
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from research_agent.domain.text import clean, web_url


def _cleaned(value: object) -> object:
    return clean(value) if isinstance(value, str) and not isinstance(value, Markup) else value


# Most labels and attributes repeat, within a page and across a batch. `typed` keeps Markup apart from str.
@lru_cache(maxsize=4096, typed=True)
def escaped(value: str | float) -> str:
    """A plain string, since `Markup` is slow to make and to format."""
    return str(escape(_cleaned(value)))


@lru_cache(maxsize=4096, typed=True)
def _attribute(key: str, value: str | float) -> str:
    return f' {key.rstrip("_").replace("_", "-")}="{escaped(value)}"'


def tag(name: str, *children: str, **attributes: str | float) -> Markup:
    """`class_` gives `class`, and `aria_label` gives `aria-label`."""
    pairs = "".join(map(_attribute, attributes, attributes.values()))
    content = "".join([child if isinstance(child, Markup) else escaped(child) for child in children])
    return Markup(f"<{name}{pairs}>{content}</{name}>")


@lru_cache(maxsize=1024, typed=True)
def outside_link(text: str, url: str | None, **attributes: str | float) -> Markup:
    """Only the text, unless the address is http(s)."""
    if url and (address := web_url(url)):
        return tag("a", text, href=address, rel="noopener noreferrer", **attributes)
    return Markup(escaped(text))


class Script(NamedTuple):
    code: Markup
    digest: Markup  # the page's policy lets only this script run


@cache
def _script(*names: str) -> Script:
    code = "".join((files("research_agent.render") / "templates" / name).read_text(encoding="utf-8") for name in names)
    return Script(Markup(code), Markup(b64encode(sha256(code.encode()).digest()).decode()))


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("research_agent.render"),
        autoescape=True,
        finalize=_cleaned,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals["script"] = _script
    return environment
