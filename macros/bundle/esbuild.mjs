// Bundles the site's scripts and styles. Prints each file, and which of them each element needs.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";

const { packages, folder, targets } = JSON.parse(readFileSync(0, "utf8"));
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(import.meta.url)(join(packages, "esbuild"));
/** @type {typeof import("terser")} */
const terser = createRequire(import.meta.url)(join(packages, "terser"));

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} path @param {RegExp} pattern */
const found = (path, pattern) => [...read(path).matchAll(pattern)].map((match) => match[1]);

const MAIN = join(folder, "scripts", "main.js");
const scripts = readdirSync(join(folder, "scripts"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".js") && !basename(name).startsWith("."))
  .map((name) => join(folder, "scripts", name))
  .sort();
const onDemand = scripts.filter((path) => /scripts[\\/][\w-]+[\\/][\w-]*element\.js$/.test(path));
const imported = scripts.flatMap((path) =>
  found(path, /\bimport\("(\.[^"]+)"\)(?!\.[A-Z])/g).map((name) => resolve(dirname(path), name)),
);

/** @param {string} name */
const script = (name) => join(folder, "scripts", `${name}.js`);
// These are too small for a chunk each, so they go with main.js.
const SMALL = ["house-rules/changed-numbers", "calculator/everyday", "view/status"].map(script);
// An entry that needs the first script of a group gets them all.
const GROUPS = [
  [
    "storage/store",
    "table/documents",
    "characters/character-store",
    "table/context",
    "inputs/resolve",
    "view/blocks",
    "calculator/address",
  ],
  ["storage/undo", "table/picker", "play/early-rolls", "sharing/send", "sharing/paste"],
].map((names) => names.map(script));

/** @param {string} path @param {string[]} first */
const importing = (path, first) => ({
  contents: first.map((x) => `import ${JSON.stringify(x)};`).join("") + read(path),
});

/** @param {string} path @returns {Set<string>} the script, and all that it imports */
function reachedFrom(path, reached = new Set()) {
  if (reached.has(path) || !path.endsWith(".js")) return reached;
  reached.add(path);
  for (const name of found(path, /^(?:import|export)(?:[^;"]* from)? "(\.[^"]+)"/gm))
    reachedFrom(resolve(dirname(path), name), reached);
  return reached;
}

/**
 * esbuild makes a chunk for each set of entries that share code, and small chunks gzip badly.
 * With every entry importing main.js, all that main.js needs is one chunk, and so is each group.
 * @type {import("esbuild").Plugin}
 */
const fewChunks = {
  name: "few-chunks",
  setup: (build) =>
    build.onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (path === MAIN) return importing(path, SMALL);
      if (![...onDemand, ...imported].includes(path)) return;
      const reached = reachedFrom(path);
      return importing(path, [MAIN, ...GROUPS.filter(([needed]) => reached.has(needed)).flat()]);
    }),
};

/** @satisfies {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: folder,
  nodePaths: [packages],
  // Pyodide's loader also runs under Node; a browser never reaches those imports.
  external: ["node:*", "ws", "*.woff2"],
  define: { "process.env.NODE_ENV": '"production"' },
  legalComments: "none",
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: targets,
  outdir: "out",
  write: false,
};

const [pages, workers, style] = await Promise.all([
  esbuild.build({
    ...common,
    entryPoints: [MAIN, ...onDemand],
    entryNames: "[hash]",
    chunkNames: "[hash]",
    splitting: true,
    // A script may bring styles that only its own pages need.
    loader: { ".css": "text" },
    metafile: true,
    plugins: [fewChunks],
  }),
  esbuild.build({
    ...common,
    entryPoints: { worker: "scripts/python/worker.js", sw: "scripts/offline/service-worker.js" },
  }),
  esbuild.build({ ...common, entryPoints: ["styles/main.css"] }),
]);

const { outputs } = pages.metafile;
const chunks = Object.keys(outputs);
/** @param {string} path */
const holding = (path) =>
  chunks.find((chunk) =>
    Object.keys(outputs[chunk].inputs).some((x) => resolve(folder, x) === path),
  );
/** @param {string} chunk @returns {string[]} it, and all that must arrive before it can run */
const withImports = (chunk) => [
  chunk,
  ...outputs[chunk].imports
    .filter(({ kind }) => kind === "import-statement")
    .flatMap(({ path }) => withImports(path)),
];
// main.js itself comes out as one import of this chunk, which pages load in its place.
const main = holding(join(folder, "scripts", "page", "marker.js")) ?? "";
const stub = chunks.find((chunk) => outputs[chunk].entryPoint === "scripts/main.js") ?? "";
/** @param {string} path */
const needs = (path) =>
  [...new Set(withImports(holding(path) ?? main))]
    .filter((chunk) => chunk !== main)
    .map((chunk) => basename(chunk));
const elements = onDemand.flatMap((path) =>
  found(path, /customElements\.define\(\s*"([^"]+)"/g).map((tag) => [tag, needs(path)]),
);

/** Terser's output gzips smaller than esbuild's, and neither trims a template's indentation. @param {string} text */
const smallest = (text) =>
  terser.minify_sync(text.replace(/\n {2,}/g, " "), {
    module: true,
    ecma: 2020,
    compress: { passes: 2 },
  }).code;
/** @param {import("esbuild").OutputFile[]} files */
const texts = (files) =>
  Object.fromEntries(files.map(({ path, text }) => [basename(path), smallest(text)]));
console.log(
  JSON.stringify({
    main: withImports(main).map((chunk) => basename(chunk)),
    elements: Object.fromEntries(elements),
    chunks: texts(pages.outputFiles.filter(({ path }) => basename(path) !== basename(stub))),
    workers: texts(workers.outputFiles),
    style: style.outputFiles[0].text,
  }),
);
