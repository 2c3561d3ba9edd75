// Phones under Node, each with its own copy of the real scripts, on a clock that skips ahead. The
// test that starts this answers for Python and for Discord, a line of JSON at a time.
import { readSync, writeSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { bundled, Trouble, WebStorage } from "../storage/phone.mjs";

const [ONE_WAY_MS, PYTHON_MS] = [100, 100];
const GAME = "ascension";
const MODULES = [
  ...["channel/start", "channel/connection", "channel/outbox", "channel/roster", "channel/discord"],
  ...["characters/deleted", "play/stored-step", "storage/store", "table/documents"],
];
const STAND_INS = {
  "python/client.js": "export const { python, Trouble, faultOf } = fakes;",
  "page/announce.js": "export const toast = () => {};",
  "page/site.js": "export const { root, config } = fakes, siteUrl = (path) => path;",
  "view/custom-elements.js": "export const { DrawnElement } = fakes;",
  "view/parts.js": "export const smallButton = (label) => label, closeButton = smallButton;",
  "channel/(setup|status).js": "",
  "lit-html.js": "export const html = (_, ...values) => values;",
};
const source = await bundled(MODULES, STAND_INS);

export const clock = { now: 0 };
const [timers, started, buffer] = [new Map(), Date.now(), Buffer.alloc(1 << 20)];
let [lastTimer, running, seed] = [0, 0, 1];
export const random = (Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647);

export function ask(kind, request) {
  writeSync(1, `${JSON.stringify({ kind, now: clock.now / 1000, ...request })}\n`);
  let size = 0;
  while (buffer[size - 1] !== 10) size += readSync(0, buffer, size, buffer.length - size);
  return JSON.parse(buffer.toString("utf8", 0, size));
}

// The in-memory IndexedDB works by setImmediate, so time stands still while any is pending.
const immediately = setImmediate;
globalThis.setImmediate = (task) => (running++, immediately(() => (running--, task())));

function later(task, ms, every) {
  timers.set(++lastTimer, { task, at: clock.now + Math.max(0, ms), every });
  return lastTimer;
}
export const sleep = (ms) => new Promise((done) => later(done, ms));

/** Runs a story, moving the clock on whenever nothing else can happen. */
export async function play(story) {
  let isOver = false;
  story().finally(() => (isOver = true));
  for (;;) {
    do await new Promise(immediately);
    while (running);
    if (isOver) return;
    const [id, timer] = [...timers].reduce((a, b) => (b[1].at < a[1].at ? b : a));
    clock.now = timer.at;
    if (timer.every) timer.at += timer.every;
    else timers.delete(id);
    timer.task();
  }
}

/** Resolves to the seconds that it took. */
export async function until(isSo) {
  const from = clock.now;
  while (!isSo()) {
    if (clock.now - from > 600_000) throw new Error(`Never so: ${isSo}`);
    await sleep(100);
  }
  return (clock.now - from) / 1000;
}

async function call(method, args) {
  await sleep(PYTHON_MS);
  const { result, error } = ask("python", { method, args });
  if (error) throw new Trouble(error);
  return result;
}

class DrawnElement {
  isConnected = true;
  listen = (target, type, heard = () => this.draw()) => target.addEventListener(type, heard);
  draw = () => (this.shown = JSON.stringify(this.template()));
}

/** Opens a phone on its Play page. `skew` is how wrong its clock is, in milliseconds. */
export async function openPhone(name, api) {
  const [phone, window] = [{ name, skew: 0 }, new EventTarget()];
  Object.assign(window, { setTimeout: later, setInterval: (task, ms) => later(task, ms, ms) });
  const globals = {
    ...{ window, setTimeout: later, clearTimeout: (id) => timers.delete(id) },
    clearInterval: (id) => timers.delete(id),
    performance: { now: () => clock.now },
    Date: class extends Date {
      static now = () => started + Math.round(clock.now) + phone.skew;
    },
    ...{ localStorage: new WebStorage(), sessionStorage: new WebStorage() },
    indexedDB: new IDBFactory(),
    document: Object.assign(new EventTarget(), { querySelector: () => true }),
    location: { hash: "" },
    navigator: { onLine: true, locks: { request: async (name, options, task) => task() } },
    addEventListener: window.addEventListener.bind(window),
    customElements: { define: (_, Inbox) => (phone.inbox = new Inbox()) },
    BroadcastChannel: class {
      postMessage() {}
    },
    async fetch(url, { method, body }) {
      await sleep(ONE_WAY_MS);
      const { reply, ...rest } = ask("discord", { sender: name, method, url, body });
      await sleep(ONE_WAY_MS);
      return { ...rest, ok: rest.status < 300, headers: new Headers(rest.headers), json: async () => reply };
    },
    fakes: {
      ...{ Trouble, DrawnElement, python: { call } },
      faultOf: (error) => error.fault ?? process.nextTick(() => Promise.reject(error)),
      ...{ root: new URL("http://127.0.0.1/"), config: { games: [GAME], discord: api } },
    },
  };
  const load = new Function(...Object.keys(globals), source);
  Object.assign(phone, load(...Object.values(globals)));
  await phone.store.ready();

  const character = name === "GM" ? "" : name;
  if (character) {
    const state = await call("play.create", { game: GAME, values: { name } });
    state.character.arete = 20;
    const record = { id: name, game: GAME, version: ask("version"), undo: [], state };
    await phone.store.apply(() => phone.adding([{ record, log: [] }]).changes);
  }
  const plays = character ? "character" : "party";
  phone.inbox.dataset = { table: GAME, plays, character };
  phone.inbox.arrive();

  const connection = () => phone.connectionOf(GAME);
  return Object.assign(phone, {
    outbox: () => phone.outboxOf(connection()),
    shows: (words) => phone.inbox.shown.includes(words),
    async join(webhook, role) {
      const joined = { game: GAME, table: GAME, phone: name, webhook, characters: [name], ...role };
      await phone.store.apply(() => [{ record: phone.tableAt(GAME) }, ...phone.joining(joined)]);
      await until(() => phone.outbox().own.edited);
      return phone.outbox().own.message;
    },
    async accept(message) {
      const { text } = await phone.patiently(() => phone.read(connection(), message));
      const { heard, sheets } = await phone.opened(connection(), text);
      await phone.keepNews(connection(), { message, said: { ...heard, text }, sheets, accepts: true });
    },
    async does(type, values, faces) {
      const tool = `${GAME}-${character ? "roll" : "party"}`;
      const seat = { game: GAME, table: GAME, tool, plays, character, card: "", owner: name };
      const { request, keep } = await phone.prepareStep(seat);
      request.context.now = globals.Date.now();
      const step = await call("play.act", { ...request, action: { type, values }, faces });
      await keep(step);
      window.dispatchEvent(new Event("click"));
      return step;
    },
    hides(hidden) {
      Object.assign(globals.document, { hidden }).dispatchEvent(new Event("visibilitychange"));
    },
  });
}
