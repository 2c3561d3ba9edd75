// All that `Progress` works with, in memory. Python replies only when a test lets it.
import { EarlyRolls } from "../../macros/scripts/play/early-rolls.js";
import { Progress } from "../../macros/scripts/play/progress.js";

/** Lets everything run that is not waiting for the test. */
export const settle = () => new Promise(setImmediate);

export const refusal = (message, more) => Object.assign(new Error(message), more);

/** A state is the list of what has been done, in words. */
function viewOf(done) {
  const seen = `after ${done}`;
  const form = (name, more) => ({ type: "form", name, fields: [], values: {}, ...more });
  const meters = form("meters", { buttons: [], live: { type: "edit" } });
  const roll = form("roll", { buttons: [{ action: { type: "roll", seen } }] });
  return { blocks: [meters, roll], seen, done };
}

function act({ state, action, shown }) {
  const done = state ?? [];
  if (action.seen && action.seen !== viewOf(done).seen) throw refusal("Stale.", { code: "stale" });
  if (action.type === "open") return { state, events: [], view: viewOf(done) };
  const faces = (shown ?? []).map(({ face }) => `showing ${face}`);
  const text = [action.type, ...Object.values(action.values ?? {}), ...faces].join(" ");
  return { state: [...done, text], events: [{ text }], view: viewOf([...done, text]) };
}

/** With DC 1 any face of a d20 has a headline, with DC 2 none has, and no other DC is published. */
const faces = Array.from({ length: 20 }, (_, index) => index + 1);
const PUBLISHED = {
  action: "roll",
  fixed: {},
  throws: { by: ["dc"], rows: { 1: { throw: [1, 20] }, 2: { throw: [1, 20] } } },
  dice: { by: [], rows: Object.fromEntries(faces.map((face) => [face, [0]])) },
  headlines: { by: ["dc"], rows: { 1: { shared: { type: "headline" }, 0: 0 } } },
  parts: [{ value: "Pass" }],
};

class Drafts {
  #forms = {};
  of = (name) => Object.entries(this.#forms[name] ?? {}).map(([key, value]) => [key, { value }]);
  values = ({ name }) => ({ ...this.#forms[name] });
  change = ({ name }, changes) => (this.#forms[name] = { ...this.#forms[name], ...changes });
  drop = (name) => delete this.#forms[name];
  follow() {}
  spend({ name }, used) {
    for (const [key, value] of Object.entries(used))
      if (this.#forms[name]?.[key] === value) delete this.#forms[name][key];
  }
}

/** One browser tab. Each `open` is a page with a tool on it. */
export class Tab {
  /** By character, with "" for none. */
  states = {};
  current = "";
  table = { values: {} };
  hasRealDice = false;
  /** What the next `store` is to throw. */
  conflict = null;
  /** Every request that Python has had. */
  requests = [];
  stepsStored = 0;
  #calls = [];
  #session = new Map();
  #drafts = {};
  #opening = viewOf([]);

  #callPython = (_, request) =>
    new Promise((resolve, reject) => {
      this.requests.push(request);
      this.#calls.push({ request, resolve, reject });
    });

  /** Python answers one call, or refuses it with `error`. */
  async reply(error) {
    await settle();
    const { request, resolve, reject } = this.#calls.shift();
    try {
      if (error) throw error;
      resolve(act(request));
    } catch (fault) {
      reject(fault);
    }
    await settle();
  }

  async replyToAll() {
    await settle();
    while (this.#calls.length) await this.reply();
  }

  /** Calls that were on their way are never answered. */
  reload() {
    this.#calls = [];
    return this.open();
  }

  #storage() {
    const tab = this;
    return {
      key: tab.current,
      get characterId() {
        return this.key;
      },
      get cacheKey() {
        return JSON.stringify([this.key, this.key && tab.states[this.key], tab.table]);
      },
      get earlyView() {
        return this.key || tab.states[""] ? null : tab.#opening;
      },
      followCurrent() {
        this.key = tab.current;
      },
      ready: async () => {},
      rememberView() {},
      dropLooseState: () => delete tab.states[""],
      async take() {
        const { key, cacheKey } = this;
        async function store({ state }) {
          const { conflict } = tab;
          tab.conflict = null;
          if (conflict) throw conflict;
          tab.states[key] = state;
          tab.stepsStored += 1;
        }
        return { request: { state: tab.states[key], context: { table: tab.table } }, cacheKey, store };
      },
      next() {
        const done = tab.states[this.key] ?? [];
        const run = async () => (tab.states[this.key] = done.slice(0, -1));
        return done.length ? { words: done.at(-1), cardsGone: [], run } : undefined;
      },
    };
  }

  /** The tool is left waiting for Python's first reply. */
  async open(file = Promise.resolve(PUBLISHED)) {
    const [storage, callPython] = [this.#storage(), this.#callPython];
    const thisTab = {
      get: (key, fallback) => this.#session.get(key) ?? fallback,
      set: (key, value) => this.#session.set(key, structuredClone(value)),
    };
    const tableRules = () => this.table;
    const opening = this.#opening;
    const progress = new Progress({
      storage,
      earlyRolls: new EarlyRolls({ storage, opening, callPython, thisTab, tableRules, file }),
      callPython,
      faultOf: ({ message, code, needs }) => ({ message, code, needs }),
      draftsFor: (key) => (this.#drafts[key] ??= new Drafts()),
      hasRealDice: () => this.hasRealDice,
      wordsOf: ({ events }) => events[0].text,
      changed() {},
      stepped() {},
      rolledEarly() {},
    });
    progress.open();
    await settle();
    return progress;
  }

  /** A character's sheet, with Python up. */
  async openSheet(name = "Ana") {
    this.current = name;
    const progress = await this.open();
    await this.replyToAll();
    return progress;
  }

  /** A file that arrives when the function given with it is called. */
  static slowFile() {
    let arrive;
    return [new Promise((resolve) => (arrive = () => resolve(PUBLISHED))), arrive];
  }
}

const formIn = (progress, name) => progress.view.blocks.find((block) => block.name === name);

export const type = (progress, name, values) => progress.change(formIn(progress, name), values);

/** Resolves to the face that shows early, if one does. */
export async function tapRoll(progress, values) {
  if (values) type(progress, "roll", values);
  const form = formIn(progress, "roll");
  progress.press(form, form.buttons[0].action);
  await settle();
  return progress.earlyRoll?.shown[0].face;
}
