"""Word documents that are put together part by part, for markup that python-docx does not write."""

import io
import zipfile

from copygate.pages.reader import Reader
from office_files import run

_RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{run(text)}</w:p>"


def in_a_run(markup):
    return f"<w:p><w:r>{markup}</w:r></w:p>"


def relationships(*kinds_and_targets):
    """The id of each is its target."""
    listed = "".join(
        f'<Relationship Id="{target}" Type="{_RELATIONSHIPS}/{kind}" Target="{target}"/>'
        for kind, target in kinds_and_targets
    )
    return f"<Relationships>{listed}</Relationships>"


def archive(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as written:
        for name, content in parts.items():
            written.writestr(name, content)
    return data.getvalue()


def document(body, *related, others=None):
    """Each related part is its kind, its name in the folder `word`, and its content."""
    return archive(
        {
            "_rels/.rels": relationships(("officeDocument", "word/document.xml")),
            "word/document.xml": f"<w:document><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": relationships(*((kind, name) for kind, name, _ in related)),
            **{f"word/{name}": content for _, name, content in related},
            **(others or {}),
        }
    )


def page_of(data):
    return Reader().read(Reader().decode(data, "a.docx"), "a.docx")


def texts(data):
    return [block.text for block in page_of(data).blocks]


def numbered(data):
    """Each block's line and text, in the order of reading."""
    page = page_of(data)
    return [(page.line_at(block.start), block.text) for block in page.blocks]


def unseen(data):
    page = page_of(data)
    return [block.text for block in page.blocks if page.is_unseen(block.start)]
