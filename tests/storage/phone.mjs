// A phone's tabs under Node, each with its own copy of the real scripts. IndexedDB is in memory,
// and a small made-up game stands in for Python.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import * as idb from "fake-indexeddb";

const MODULES = [
  ...["characters/character-store", "characters/deleted", "channel/connection", "channel/outbox"],
  ...["play/early-rolls", "play/progress", "play/tool-storage", "sharing/delivered"],
  ...["storage/store", "storage/summary", "storage/undo", "table/documents", "table/in-use"],
];
const STAND_INS = {
  "python/client.js": "export const { python, Trouble, faultOf } = fakes;",
  "page/announce.js": "export const { toast } = fakes;",
  "page/site.js": `export const root = new URL("http://127.0.0.1/"), config = { games: ["game"] };`,
};

/** Gives the source of a function's body that loads these modules afresh, and returns their exports. */
export async function bundled(modules, standIns) {
  const { outputFiles } = await build({
    stdin: {
      contents: modules.map((name) => `export * from "./${name}.js";`).join(""),
      resolveDir: fileURLToPath(new URL("../../macros/scripts", import.meta.url)),
    },
    ...{ bundle: true, write: false, globalName: "scripts" },
    plugins: [
      {
        name: "stand-ins",
        setup: ({ onLoad }) =>
          Object.entries(standIns).forEach(([name, contents]) =>
            onLoad({ filter: new RegExp(name.replace("/", ".")) }, () => ({ contents })),
          ),
      },
    ],
  });
  return `${outputFiles[0].text}; return scripts`;
}

const source = await bundled(MODULES, STAND_INS);
Object.assign(globalThis, idb);

/** Lets everything run that is not waiting for the test. */
export async function settle() {
  for (let turn = 0; turn < 150; turn++) await new Promise(setImmediate);
}

export class Trouble extends Error {
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

export class WebStorage {
  items = new Map();
  isFull = false;
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, value) {
    if (this.isFull) throw new DOMException("full", "QuotaExceededError");
    this.items.set(key, value);
  }
}

/** The phone whose disk is filling up takes this many more writes. */
const disk = { room: Infinity };
const { put } = idb.IDBObjectStore.prototype;
idb.IDBObjectStore.prototype.put = function (...given) {
  if (disk.room-- <= 0) throw new DOMException("full", "QuotaExceededError");
  return put.apply(this, given);
};

export class Phone {
  localStorage = new WebStorage();
  disk = disk;
  channels = new Set();

  constructor() {
    globalThis.indexedDB = new idb.IDBFactory();
    disk.room = Infinity;
  }

  /** `python` answers a call. With `from`, the tab is a reload or a duplicate of that one. */
  async openTab(python, from) {
    const [window, channels] = [new EventTarget(), this.channels];
    const tab = { toasts: [], isDeaf: false, sessionStorage: new WebStorage() };
    tab.sessionStorage.items = new Map(from?.sessionStorage.items);
    tab.close = () => (tab.isDeaf = true);
    const globals = {
      localStorage: this.localStorage,
      sessionStorage: tab.sessionStorage,
      document: new EventTarget(),
      location: { hash: "" },
      navigator: {},
      addEventListener: window.addEventListener.bind(window),
      BroadcastChannel: class {
        constructor() {
          channels.add(this);
        }
        hear = () => tab.isDeaf || this.onmessage?.();
        postMessage() {
          for (const other of channels) if (other !== this) setImmediate(other.hear);
        }
      },
      fakes: {
        python: { call: async (method, args) => python(method, structuredClone(args)) },
        Trouble,
        faultOf: (error) => error.fault ?? { message: error.stack },
        toast: (words) => tab.toasts.push(words),
      },
    };
    const load = new Function(...Object.keys(globals), source);
    Object.assign(tab, load(...Object.values(globals)));
    await tab.summaryIsKnown;
    return tab;
  }
}

export const stateOf = (character) => ({
  character,
  roll: null,
  roll_tag: null,
  last_inputs: {},
  sent: [],
});

export async function addCharacter(tab, id, table, parts) {
  const state = stateOf({ name: id, ...parts });
  const record = { id, game: "game", table, version: 3, undo: [], state };
  await tab.store.apply(() => tab.adding([{ record, log: [] }]).changes);
}

export const toolOf = (tab, plays, opening) =>
  new tab.ToolStorage({ game: "game", id: plays, view: plays, plays, opening }, "game");

/** Gives a table a channel, on which every character posts. */
export const connect = (tab, table, characters = []) =>
  tab.store.apply(() => [
    { record: tab.tableAt(table) },
    {
      record: {
        id: `channel:${table}`,
        kind: "channel",
        state: { game: "game", table, phone: table, characters },
        heard: {},
      },
    },
    { record: { id: `webhook:${table}`, kind: "webhook", state: { id: "1", token: "secret" } } },
  ]);
