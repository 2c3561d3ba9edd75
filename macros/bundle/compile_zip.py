"""Run inside Pyodide: add each source's bytecode to `bundle.zip`, as its .pyc file."""

import py_compile
import sys
from zipfile import ZipFile

if sys.platform == "emscripten":
    with ZipFile("bundle.zip", "a") as archive:
        for name in archive.namelist():
            py_compile.compile(archive.extract(name, "/tmp"), "/tmp/bytecode", name, doraise=True)
            archive.write("/tmp/bytecode", f"{name}c")
