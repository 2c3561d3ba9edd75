// The characters in this browser: opening, changing, adding and removing them.
import { postsOfReversal } from "../channel/outbox.js";
import { python, Trouble } from "../python/client.js";
import { remembered, thisTab } from "../storage/remembered.js";
import { changedAt, nextStep, reversed, stepped, wordsOf } from "./steps.js";
import { newId, RecordStore } from "./record-store.js";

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

/** A damaged record may have any shape. @param {{record: {state: PlayState}}} loaded */
export const nameOf = ({ record }) => String(record.state?.character?.name || "Unnamed");

/** Namesakes are numbered in the order in which they came. @param {LoadedCharacter} loaded */
export function labelOf(loaded) {
  const name = nameOf(loaded);
  const others = characterStore.list().filter(({ record }) => record.game === loaded.record.game);
  const names = others.map(nameOf);
  let [label, number] = [name, 1];
  for (const { record } of others.filter((other) => nameOf(other) === name)) {
    if (record.id === loaded.record.id) return label;
    do label = `${name} (${++number})`;
    while (names.includes(label));
  }
  return name;
}

/** @param {any} entry */
const isLogEntry = (entry) =>
  typeof entry?.at === "string" && typeof entry.kind === "string" && Array.isArray(entry.lines);

/** @param {LoadedCharacter} loaded @returns {CharacterChange} */
const erased = ({ record: { id, game, version, revision } }) => ({
  record: { id, game, version, state: /** @type {any} */ ({}), undo: [], deleted: true },
  log: [],
  seen: revision,
  replaces: true,
});

/** A copy under another id, which can be brought back. @param {LoadedCharacter} loaded @param {boolean} replaced @returns {CharacterChange} */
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

/** @param {LoadedCharacter} loaded */
const isOverdue = ({ record: { removed } }) =>
  removed && Date.now() - removed.at > DAYS_TO_BRING_BACK * 864e5;

/** @param {LoadedCharacter} loaded */
function mustBePlayable(loaded) {
  const why = loaded.fault ? "cannot be opened" : loaded.record.shared && "is a read-only copy";
  if (why) throw new Trouble({ message: `${labelOf(loaded)} ${why}, so nothing was changed.` });
}

/** The one list of characters. Read it with `list`, and change it with `record`, `add` and `remove`. */
class CharacterStore extends RecordStore {
  /** @type {WeakMap<LoadedCharacter, Promise<void>>} */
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
      .filter((loaded) => loaded.record.removed && !isOverdue(loaded))
      .sort((a, b) => Number(b.record.removed?.at) - Number(a.record.removed?.at));
  }

  /**
   * Brings it up to today's format, or sets its `fault`. A faulty one is never played.
   * The upgrade is stored only with the next change, so it cannot be left half done, and a tab
   * on an older version of the site can go on until then.
   * @param {LoadedCharacter} loaded @returns {Promise<void>}
   */
  async check(loaded) {
    if (loaded.fault === undefined) {
      if (!this.#checks.has(loaded)) this.#checks.set(loaded, this.#open(loaded));
      await this.#checks.get(loaded)?.finally(() => this.#checks.delete(loaded));
    }
    const latest = this.characters.get(loaded.record.id);
    if (latest && latest.fault === undefined) await this.check(latest);
  }

  /** @param {LoadedCharacter} loaded */
  async #open(loaded) {
    const { record, log } = loaded;
    try {
      const upgraded = await python.call("saves.upgrade", { stored: record });
      const whole =
        log.length === record.logged &&
        log.every(isLogEntry) &&
        [...record.undo, ...(record.redo ?? [])].every(({ entry }) => entry < log.length);
      loaded.fault = whole ? null : "Its log is damaged.";
      if (whole) loaded.record = { ...record, ...upgraded };
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      loaded.fault = error.message;
    }
  }

  /**
   * One step, on all of these or on none. Each `loaded` is as it was when the step was worked out.
   * @param {CharacterStep[]} steps @param {OutboxChange[]} [posts]
   */
  async record(steps, posts) {
    for (const { loaded } of steps) await this.check(loaded).then(() => mustBePlayable(loaded));
    await this.apply(() => stepped(steps), posts);
  }

  /** Resolves to the words of the step. @param {LoadedCharacter} loaded */
  undo = (loaded) => this.#reverse(loaded, "undo");
  /** @param {LoadedCharacter} loaded */
  redo = (loaded) => this.#reverse(loaded, "redo");

  /** Of the step that Undo or Redo would take, or "". @param {LoadedCharacter} loaded @param {Way} way */
  wordsOfNext(loaded, way) {
    const step = !loaded.fault && nextStep(loaded, way);
    return step ? wordsOf(loaded.log[step.entry]) : "";
  }

  /** @param {LoadedCharacter} loaded @param {Way} way */
  async #reverse(loaded, way) {
    const words = this.wordsOfNext(loaded, way);
    if (!words) return "";
    const { id } = loaded.record;
    const joint = nextStep(loaded, way)?.joint;
    // One that is no longer played here is out of reach, like a card that was sent.
    const others = this.list().filter(
      ({ record }) =>
        record.id !== id &&
        !record.shared &&
        [id, record.id].every((one) => joint?.among.includes(one)),
    );
    const all = [loaded, ...others];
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
    const posts = all.flatMap((each) =>
      postsOfReversal(each.record.game, each.log[nextStep(each, way)?.entry ?? -1]?.id, way),
    );
    await this.apply(() => all.map((each) => reversed(each, way)), posts);
    return words;
  }

  /** @param {Omit<StoredCharacter, "revision" | "logged">} record @param {LogEntry[]} log @returns {CharacterChange[]} */
  #placed(record, log, unchecked = false) {
    const [old, live] = [this.records.get(record.id), this.characters.get(record.id)];
    const placed = { record, log, seen: old?.record.revision, replaces: true, unchecked };
    // A read-only copy that gives way to a newer one has lost nothing.
    const isRefreshed = live?.record.shared && changedAt({ record, log }) >= changedAt(live);
    return live && !isRefreshed ? [placed, binned(live, true)] : [placed];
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

  /**
   * Keep read-only copies that came by themselves. One replaces only an older copy, never a
   * character that is played here.
   * @param {string} game @param {CharacterCard[]} cards
   */
  refreshCopies(game, cards) {
    return this.apply(() =>
      cards.flatMap(({ id, state, at, version }) => {
        const mine = this.characters.get(id)?.record;
        if (mine && !(mine.shared && mine.game === game && mine.shared.at < at)) return [];
        const arrived = mine?.arrived ?? Date.now();
        return this.#placed({ id, game, state, version, arrived, undo: [], shared: { at } }, []);
      }),
    );
  }

  /** As it now is, whatever has happened since it was asked about. @param {LoadedCharacter} loaded */
  remove({ record: { id, game } }) {
    remembered.set(lastViewKey(game), null);
    return this.apply(() => {
      const loaded = this.records.get(id);
      const gone = [...this.records.values()].filter((each) => each === loaded || isOverdue(each));
      return [
        ...gone.map(erased),
        ...(loaded && !loaded.record.deleted ? [binned(loaded, false)] : []),
      ];
    });
  }

  /** The one of this id that was last deleted or replaced. @param {string} id */
  lastRemoved = (id) => this.removed().find(({ record }) => record.removed?.id === id);

  /** Undo the deletion or replacement of one of `removed()`. Resolves to its id. @param {LoadedCharacter} loaded */
  async bringBack(loaded) {
    const { deleted, removed, ...record } = loaded.record;
    const id = removed?.id ?? record.id;
    await this.apply(() => [...this.#placed({ ...record, id }, loaded.log, true), erased(loaded)]);
    return id;
  }
}

export const characterStore = new CharacterStore();
