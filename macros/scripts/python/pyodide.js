// Starts Pyodide from our own files. All that our scripts assume about its insides is here.
import { info } from "pyodide/pyodide-lock.json";
import { download, pythonFirst } from "./download.js";

/** @param {Response} response */
const unpacked = (response) =>
  new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/**
 * @param {PythonStart} start
 * @param {(error: unknown) => void} fail Pyodide waits for ever after a failure to load.
 * @returns {Promise<any>} Pyodide, with `rules` on its path
 */
export async function startPyodide({ config, touchPoints, retry = false }, fail) {
  // An iPad calls itself a Mac. Pyodide tells them apart by this, which workers lack, to keep
  // clear of a WebAssembly feature that crashes on iPads.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

  const root = new URL("../../", location.href);
  /** @param {string} name */
  const file = async (name) =>
    (await download(root, config.python[name], { keep: config.offline, fresh: retry })).response;
  const wasm = WebAssembly.compileStreaming(file("pyodide.asm.wasm"));
  const glue = file("pyodide.asm.js").then((response) => response.blob());
  const stdlib = file("python_stdlib.zip.gzip").then(unpacked);
  // The rules are asked for last, so they download while Python boots and the connection is idle.
  const rulesAskedFor = Promise.all([wasm, stdlib]).then(() => file("rules.zip.gzip"));
  const rules = rulesAskedFor.then(unpacked);
  pythonFirst(root, rules.catch(fail));

  // Pyodide takes no loader of ours, so what it would fetch and compile is answered in place.
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".zip") ? await stdlib : null);
  WebAssembly.instantiateStreaming = (_, imports) => {
    const ready = rulesAskedFor.then(async () => {
      const module = await wasm;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    });
    ready.catch(fail);
    return ready;
  };

  const { loadPyodide } = await import("pyodide");
  await import(URL.createObjectURL(await glue));
  const lockFileContents = /** @type {any} */ ({ info, packages: {} });
  const pyodide = await loadPyodide({ indexURL: root.href, lockFileContents, args: ["-S"] });
  pyodide.FS.writeFile("/rules.zip", new Uint8Array(await rules));
  pyodide.pyimport("sys").path.insert(0, "/rules.zip");
  return pyodide;
}
