"""The teacher's guide: the Markdown pages of `docs/guide/`, in the visitor's language.

It needs no account, as it also says how to get back into one.
"""

from pathlib import Path

from flask import Blueprint, Response, abort, send_from_directory, url_for
from markdown_it import MarkdownIt
from markupsafe import Markup

from webapp.web.i18n import language
from webapp.web.pages import render_page
from webapp.web.resources import resource_folder

blueprint = Blueprint("guide", __name__, url_prefix="/guide")

TOPICS = (
    "first-period",
    "adapting",
    "plans",
    "report",
    "real-cards",
    "trouble",
    "families",
    "technician",
)
_MARKDOWN = MarkdownIt("js-default")  # CommonMark with tables, and no raw HTML.


@blueprint.get("")
@blueprint.get("/<topic>")
def show(topic: str = TOPICS[0]) -> Response:
    folder = _folder() / language()
    pages = {name: (folder / f"{name}.md").read_text("utf-8") for name in TOPICS}
    titles = {name: text.partition("\n")[0].removeprefix("# ") for name, text in pages.items()}
    body = _as_html(pages.get(topic) or abort(404))
    return render_page("teacher/guide.html", topic=topic, titles=titles, body=body)


@blueprint.get("/pictures/<path:picture>.webp")
def picture(picture: str) -> Response:
    return send_from_directory(_folder(), f"{picture}.webp", mimetype="image/webp")


def _folder() -> Path:
    return resource_folder("docs") / "guide"


def _as_html(text: str) -> Markup:
    """Links and pictures name files beside the page, so that they also work in the repository."""
    blocks = _MARKDOWN.parse(text)
    for token in (token for block in blocks for token in block.children or ()):
        if token.type == "link_open":
            token.attrs["href"] = url_for(".show", topic=Path(str(token.attrs["href"])).stem)
        elif token.type == "image":
            name = Path(str(token.attrs["src"])).stem
            token.attrs["src"] = url_for(".picture", picture=f"{language()}/{name}")
    return Markup(_MARKDOWN.renderer.render(blocks, _MARKDOWN.options, {}))  # noqa: S704
