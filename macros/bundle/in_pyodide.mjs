// Runs Python source in Pyodide under Node, with one host folder as its working directory.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { packages, source, folder, options } = JSON.parse(readFileSync(0, "utf8"));
/** @type {typeof import("pyodide")} */
const { loadPyodide } = createRequire(import.meta.url)(join(packages, "pyodide"));

// What a game prints must not be taken for the result.
const pyodide = await loadPyodide({ ...options, stdout: console.error });
pyodide.mountNodeFS("/host", folder);
pyodide.FS.chdir("/host");
console.log(JSON.stringify(pyodide.runPython(source) ?? null));
