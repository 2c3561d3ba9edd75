from itertools import count

import pytest

from tests.support.books import ReadBook


@pytest.fixture
def read(tmp_path):
    """Reads a book from its files' texts by name, or from the text of its one file."""
    numbers = count()
    return lambda files, **settings: ReadBook(tmp_path / str(next(numbers)), files, **settings)
