"""Small books, written into a folder and read without a build."""

from justhtml import JustHTML

from macros.book.parsing import Settings
from macros.book.reading import read_book
from macros.book.rendering import page_html


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


class ReadBook:
    def __init__(self, folder, files, order=(), site_pages=(), **settings):
        files = {"page.md": files} if isinstance(files, str) else files
        settings = Settings(title="Tidewater", **settings)
        self.book = read_book(write_files(folder, files), settings, None, site_pages, (), order)
        self.sections = {section.id: section for section in self.book.sections}
        self.urls = [page.url for page in self.book.pages]
        self.notes = [(note.path, note.line, note.broken) for note in self.book.notes]
        self.html = "".join(
            page_html(page, lambda call: f"<hr title='{call}'>") for page in self.book.pages
        )
        self._tree = JustHTML(self.html, fragment=True, sanitize=False).root

    def find(self, selector):
        return self._tree.query(selector)

    def words(self, selector):
        return [
            " ".join(node.to_text(separator="", strip=False).split())
            for node in self.find(selector)
        ]

    @property
    def links(self):
        """The words of each link with a preview, and the id of its rule."""
        ids = (link.attrs["data-rule"] for link in self.find("a.mr-ref"))
        return dict(zip(self.words("a.mr-ref"), ids, strict=True))
