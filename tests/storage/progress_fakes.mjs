// A tool on a real store, with a Python that replies only when a test lets it.
import { addCharacter, Phone, settle, stateOf, toolOf, Trouble } from "./phone.mjs";

export const refusal = (message, more) => new Trouble({ message, ...more });

/** A state's roll is the list of what has been done, in words. */
function viewOf(done) {
  const seen = `after ${done}`;
  const form = (name, more) => ({ type: "form", name, fields: [], values: {}, ...more });
  const meters = form("meters", { buttons: [], live: { type: "edit" } });
  const roll = form("roll", { buttons: [{ action: { type: "roll", seen } }] });
  return { blocks: [meters, roll], seen, done };
}

function act({ state, action, shown, context }) {
  const done = state?.roll ?? [];
  if (action.seen && action.seen !== viewOf(done).seen) throw refusal("Stale.", { code: "stale" });
  if (action.type === "open") return { state, events: [], view: viewOf(done) };
  const faces = (shown ?? []).map(({ face }) => `showing ${face}`);
  const text = [action.type, ...Object.values(action.values ?? {}), ...faces].join(" ");
  return {
    state: { ...(state ?? stateOf(null)), roll: [...done, text] },
    events: [{ id: text, kind: "change", text }],
    view: viewOf([...done, text]),
    roll: context.roll_id && { id: context.roll_id, chat: text, threw: true },
  };
}

/** With DC 1 any face of a d20 has a headline, with DC 2 none has, and no other DC is published. */
const faces = Array.from({ length: 20 }, (_, index) => index + 1);
const d20 = { throw: [[1, 20]], ask: [0, "faces", []] };
const ROLL = {
  action: "roll",
  one_of: {},
  longest: {},
  throws: { by: ["dc"], rows: { 1: d20, 2: d20 } },
  dice: { by: [], rows: Object.fromEntries(faces.map((face) => [`1,20 ${face}`, [0]])) },
  headlines: { by: ["dc"], rows: { 1: { shared: { type: "headline" }, 0: 0 } } },
  parts: [{ value: "Pass" }],
};
const PUBLISHED = { rolls: [ROLL] };

class Drafts {
  #forms = {};
  hasTyped = (form) => Object.keys(this.values(form)).length > 0;
  edits = (form) => ({ values: this.values(form) });
  values = ({ name }) => ({ ...this.#forms[name] });
  change = ({ name }, changes) => (this.#forms[name] = { ...this.#forms[name], ...changes });
  drop = (name) => delete this.#forms[name];
  putBack() {}
  follow() {}
  spend({ name }, used) {
    for (const [key, value] of Object.entries(used))
      if (this.#forms[name]?.[key] === value) delete this.#forms[name][key];
  }
}

/** One browser tab. Each `open` is a page with a tool on it. */
export class Tab {
  hasRealDice = false;
  /** These are all the steps that Python has been asked for. */
  requests = [];
  #calls = [];
  #drafts = {};

  static async on(phone = new Phone(), from = undefined) {
    const tab = Object.assign(new Tab(), { phone });
    tab.scripts = await phone.openTab(tab.#callPython, from?.scripts);
    await tab.scripts.store.ready();
    return tab;
  }

  #callPython = (method, request) =>
    method === "play.act"
      ? new Promise((resolve, reject) => {
          this.requests.push(request);
          this.#calls.push({ request, resolve, reject });
        })
      : null;

  /** Gives what has been done, by character, with "" for none. */
  get done() {
    const { store, rollsOf } = this.scripts;
    const loose = Object.values(rollsOf("game").state).map((state) => ["", state.roll]);
    const all = [...store.all().map(({ id, state }) => [id, state.roll]), ...loose];
    return Object.fromEntries(all.filter(([, done]) => done));
  }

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

  /** Gives the tab after a reload. Calls that were on their way are never answered. */
  reloaded() {
    this.scripts.close();
    return Tab.on(this.phone, this);
  }

  async choose(name) {
    if (name && !this.scripts.characterAt(name)) await addCharacter(this.scripts, name, "game");
    this.scripts.setCurrentId("game", name);
  }

  /** The tool is left waiting for Python's first reply. */
  async open(everydayRolls = Promise.resolve(PUBLISHED)) {
    const progress = new this.scripts.Progress({
      storage: toolOf(this.scripts, "character", viewOf([])),
      everydayRolls,
      draftsFor: (key) => (this.#drafts[key] ??= new Drafts()),
      hasRealDice: () => this.hasRealDice,
      changed() {},
      stepped() {},
      rolledEarly() {},
    });
    progress.open();
    await settle();
    return progress;
  }

  /** Opens a character's sheet, with Python up and these rolls made. */
  async openSheet(...rolls) {
    await this.choose("Ana");
    const progress = await this.open();
    await this.replyToAll();
    for (const dc of rolls) await tapRoll(progress, { dc }).then(() => this.replyToAll());
    return progress;
  }

  /** Another tab rolls for Ana, and this one hears of it unless it is deaf. */
  async rollElsewhere(dc) {
    await (await Tab.on(this.phone)).openSheet(dc);
  }

  /** The file arrives when the function given with it is called. */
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
  return progress.view.early?.shown[0].face;
}
