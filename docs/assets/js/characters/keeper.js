// The characters in this browser: opening, changing, adding and removing them.
import { python, Trouble } from "../python/client.js";
import { remembered, thisTab } from "../remembered.js";
import { nextStep, retraced, stepped, wordsOf } from "./steps.js";
import { newId, Store } from "./store.js";

export const DAYS_TO_BRING_BACK = 30;

/** A tab keeps to its own; a new tab starts on the last one chosen. @param {string} game */
export function currentId(game) {
  const key = `current:${game}`;
  /** @type {string | null} */
  const id = thisTab.get(key, null) ?? remembered.get(key, null);
  thisTab.set(key, id);
  return id ?? "";
}

/** @param {string} game @param {string} id */
export function setCurrentId(game, id) {
  for (const place of [thisTab, remembered]) place.set(`current:${game}`, id);
}

/** Under this is the game's last view of a character, which goes when one does. @param {string} game */
export const lastViewKey = (game) => `last-view:${game}`;

/** A damaged record may have any shape. @param {{record: {state: PlayState}}} kept */
export const nameOf = ({ record }) => String(record.state?.character?.name || "Unnamed");

/** Namesakes are numbered in the order in which they came. @param {Kept} kept */
export function labelOf(kept) {
  const name = nameOf(kept);
  const others = keeper.list().filter(({ record }) => record.game === kept.record.game);
  const names = others.map(nameOf);
  let [label, number] = [name, 1];
  for (const { record } of others.filter((other) => nameOf(other) === name)) {
    if (record.id === kept.record.id) return label;
    do label = `${name} (${++number})`;
    while (names.includes(label));
  }
  return name;
}

/** @param {any} entry */
const isLogEntry = (entry) =>
  typeof entry?.at === "string" && typeof entry.kind === "string" && Array.isArray(entry.lines);

/** @param {Kept} kept @returns {CharacterChange} */
const erased = ({ record: { id, game, version, revision } }) => ({
  record: { id, game, version, state: /** @type {any} */ ({}), undo: [], deleted: true },
  log: [],
  seen: revision,
  replaces: true,
});

/** A copy under another id, which can be brought back. @param {Kept} kept @param {boolean} replaced @returns {CharacterChange} */
const binned = ({ record, log }, replaced) => ({
  record: {
    ...record,
    id: newId(),
    deleted: true,
    removed: { id: record.id, at: Date.now(), replaced },
  },
  log,
  unchecked: true,
});

/** @param {Kept} kept */
const isOverdue = ({ record: { removed } }) =>
  removed && Date.now() - removed.at > DAYS_TO_BRING_BACK * 864e5;

/** @param {Kept} kept */
function mustBePlayable(kept) {
  const why = kept.fault ? "cannot be opened" : kept.record.shared && "is a read-only copy";
  if (why) throw new Trouble({ message: `${labelOf(kept)} ${why}, so nothing was changed.` });
}

class Keeper extends Store {
  /** @type {WeakMap<Kept, Promise<void>>} */
  #checks = new WeakMap();

  /** By id. */
  get characters() {
    return new Map([...this.records].filter(([, { record }]) => !record.deleted));
  }

  /** By name; among namesakes, those played here first, and then as they came. */
  list() {
    return [...this.characters.values()].sort(
      (a, b) =>
        nameOf(a).localeCompare(nameOf(b)) ||
        Number(!b.record.shared) - Number(!a.record.shared) ||
        (a.record.arrived ?? 0) - (b.record.arrived ?? 0) ||
        (a.record.id < b.record.id ? -1 : 1),
    );
  }

  /** Deleted and replaced ones that can be brought back, the latest first. */
  removed() {
    return [...this.records.values()]
      .filter((kept) => kept.record.removed && !isOverdue(kept))
      .sort((a, b) => Number(b.record.removed?.at) - Number(a.record.removed?.at));
  }

  /**
   * Brings it up to today's format, or sets its `fault`. A faulty one is never played.
   * The upgrade is stored only with the next change, so it cannot be left half done, and a tab
   * on an older version of the site can go on until then.
   * @param {Kept} kept @returns {Promise<void>}
   */
  async check(kept) {
    if (kept.fault === undefined) {
      if (!this.#checks.has(kept)) this.#checks.set(kept, this.#open(kept));
      await this.#checks.get(kept)?.finally(() => this.#checks.delete(kept));
    }
    const latest = this.characters.get(kept.record.id);
    if (latest && latest.fault === undefined) await this.check(latest);
  }

  /** @param {Kept} kept */
  async #open(kept) {
    const { record, log } = kept;
    try {
      const upgraded = await python.call("saves.upgrade", { stored: record });
      const whole =
        log.length === record.logged &&
        log.every(isLogEntry) &&
        [...record.undo, ...(record.redo ?? [])].every(({ entry }) => entry < log.length);
      kept.fault = whole ? null : "Its log is damaged.";
      if (whole) kept.record = { ...record, ...upgraded };
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      kept.fault = error.message;
    }
  }

  /** One step, on all of these or on none. Each `kept` is as it was when the step was worked out. @param {CharacterStep[]} steps */
  async record(steps) {
    for (const { kept } of steps) await this.check(kept).then(() => mustBePlayable(kept));
    await this.apply(() => stepped(steps));
  }

  /** The words of the step that Undo would take back, or "". @param {Kept} kept */
  undoable = (kept) => this.#wordsOfNext(kept, "undo");
  /** @param {Kept} kept */
  redoable = (kept) => this.#wordsOfNext(kept, "redo");
  /** Resolves to the words of the step. @param {Kept} kept */
  undo = (kept) => this.#retrace(kept, "undo");
  /** @param {Kept} kept */
  redo = (kept) => this.#retrace(kept, "redo");

  /** @param {Kept} kept @param {"undo" | "redo"} way */
  #wordsOfNext(kept, way) {
    const step = !kept.fault && nextStep(kept, way);
    return step ? wordsOf(kept.log[step.entry]) : "";
  }

  /** @param {Kept} kept @param {"undo" | "redo"} way */
  async #retrace(kept, way) {
    const words = this.#wordsOfNext(kept, way);
    if (!words) return "";
    const { id } = kept.record;
    const joint = nextStep(kept, way)?.joint;
    // One that is no longer played here is out of reach, like a card that was sent.
    const others = this.list().filter(
      ({ record }) =>
        record.id !== id &&
        !record.shared &&
        [id, record.id].every((one) => joint?.among.includes(one)),
    );
    const all = [kept, ...others];
    for (const each of all) await this.check(each).then(() => mustBePlayable(each));
    const blocker = others.find((other) => nextStep(other, way)?.joint?.id !== joint?.id);
    if (blocker) {
      const label = labelOf(blocker);
      const within = blocker.record[way]?.some((step) => step.joint?.id === joint?.id);
      const remedy = within
        ? `${way === "undo" ? "Undo the later" : "Redo the earlier"} steps on ${label} first.`
        : `${label} has moved on since, so it cannot be ${way}ne.`;
      throw new Trouble({ message: `That step also changed ${label}. ${remedy}` });
    }
    await this.apply(() => all.map((each) => retraced(each, way)));
    return words;
  }

  /** @param {Omit<StoredCharacter, "revision" | "logged">} record @param {LogEntry[]} log @returns {CharacterChange[]} */
  #placed(record, log, unchecked = false) {
    const [old, live] = [this.records.get(record.id), this.characters.get(record.id)];
    const placed = { record, log, seen: old?.record.revision, replaces: true, unchecked };
    // A read-only copy that is refreshed has lost nothing of its own.
    return live && !live.record.shared ? [placed, binned(live, true)] : [placed];
  }

  /** Add characters, or replace those with the same id. @param {SavedCharacter[]} characters @param {number} version */
  add(characters, version) {
    navigator.storage?.persist?.().catch(() => {});
    this.notice = "";
    return this.apply(() => {
      const latest = Math.max(Date.now(), ...this.list().map(({ record }) => record.arrived ?? 0));
      return characters.flatMap(({ log, ...saved }, index) => {
        const mine = this.characters.get(saved.id)?.record;
        const arrived = mine ? mine.arrived : latest + index + 1;
        return this.#placed({ ...saved, version, arrived }, log);
      });
    });
  }

  /** As it now is, whatever has happened since it was asked about. @param {Kept} kept */
  remove({ record: { id, game } }) {
    remembered.set(lastViewKey(game), null);
    return this.apply(() => {
      const kept = this.records.get(id);
      const gone = [...this.records.values()].filter((each) => each === kept || isOverdue(each));
      return [...gone.map(erased), ...(kept && !kept.record.deleted ? [binned(kept, false)] : [])];
    });
  }

  /** Undo the deletion or replacement of one of `removed()`. Resolves to its id. @param {Kept} kept */
  async bringBack(kept) {
    const { deleted, removed, ...record } = kept.record;
    const id = removed?.id ?? record.id;
    await this.apply(() => [...this.#placed({ ...record, id }, kept.log, true), erased(kept)]);
    return id;
  }
}

export const keeper = new Keeper();
