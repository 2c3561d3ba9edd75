"""This file runs first in the browser's Python, from the top of Pyodide's own package."""

import gc
from zipimport import zipimporter

# Starting makes no garbage worth collecting. The worker turns this on again once it is ready.
gc.disable()


def _bytecode_name(self: zipimporter, fullname: str) -> str:
    path = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{path}/__init__.pyc" if self.is_package(fullname) else f"{path}.pyc"


# zipimport would load each module twice, the first time only to learn its file name.
zipimporter.get_filename = _bytecode_name  # type: ignore[method-assign]
