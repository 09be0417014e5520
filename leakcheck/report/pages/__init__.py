"""What the HTML reports share: the frame of a page, its colours, and the escaping of text."""

from __future__ import annotations

import jinja2

from leakcheck.report.wording import place


def templates(package: str) -> jinja2.Environment:
    """Those of a package, which may extend `base.html`."""
    loaders = [jinja2.PackageLoader(name, ".") for name in (package, __name__)]
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["place"] = place
    return environment
