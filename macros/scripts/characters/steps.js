// What a step, an undo and a redo make of a character's state, history and log.
import { hasLeft } from "../sharing/delivered.js";
import { newId } from "./record-store.js";

const UNDO_STEPS = 50;
/** A pause as long as this parts one evening's play from the next. */
export const SITTING_GAP_MS = 5 * 36e5;

/** In milliseconds; 0 if it is not known. @param {{record: Omit<SavedCharacter, "log">, log: LogEntry[]}} loaded */
export const changedAt = ({ record, log }) =>
  Date.parse(record.shared?.at ?? record.changed ?? log.at(-1)?.at ?? "") || 0;

/** @param {LogEntry | undefined} entry */
export const wordsOf = (entry) =>
  entry?.lines
    ?.reduce((said, line) => `${said}${/^$|[.!?]$/.test(said) ? "" : "."} ${line}`, "")
    .trim() ?? "";

/**
 * @param {LoadedCharacter} loaded @param {Partial<StoredCharacter>} parts @param {Omit<LogEntry, "at">} [entry]
 * @returns {CharacterChange}
 */
function changed(loaded, parts, entry) {
  // A later change is always the newer one, even if the clock has been put back.
  const at = new Date(Math.max(Date.now(), changedAt(loaded) + 1)).toISOString();
  return {
    record: { ...loaded.record, changed: at, ...parts },
    log: entry ? loaded.log.concat({ ...entry, at: new Date().toISOString() }) : loaded.log,
    seen: loaded.record.revision,
  };
}

/** @param {PlayEvent[]} events @param {CharacterStep} step @returns {Omit<LogEntry, "at">} */
function entryOf(events, { loaded, roll, cards }) {
  const [{ id, who, roll: rollId }] = events;
  const line = events.findIndex((event) => event.kind === "roll");
  return {
    kind: line < 0 ? "change" : "roll",
    lines: events.map(({ text }) => text),
    ...(id && { id }),
    ...(who && who !== loaded.record.id && { who }),
    ...(rollId && { roll: rollId, threw: Boolean(roll?.threw) }),
    ...(line >= 0 && { line }),
    ...(cards && { cards }),
  };
}

/** One step of play. With no events at all it is kept, but neither logged nor undoable. @param {CharacterStep[]} steps */
export function stepped(steps) {
  const told = steps.flatMap(({ events }) => events);
  const moved = steps.filter(
    ({ loaded, state, events }) =>
      events.length || JSON.stringify(state) !== JSON.stringify(loaded.record.state),
  );
  const among = moved.map(({ loaded }) => loaded.record.id);
  const mark = among.length > 1 ? { joint: { id: newId(), among } } : {};
  return moved.map((step) => {
    const { loaded, state, form } = step;
    const events = step.events.length ? step.events : told;
    if (!events.length) return changed(loaded, { state, redo: [] });
    const back = {
      entry: loaded.log.length,
      state: loaded.record.state,
      ...mark,
      ...(form && { form }),
    };
    const undo = [...loaded.record.undo, back].slice(-UNDO_STEPS);
    return changed(loaded, { state, undo, redo: [] }, entryOf(events, step));
  });
}

/** Whether the last dice that this character threw, in this sitting, were undone. @param {LogEntry[]} log */
export function lastThrowWasUndone(log) {
  /** @param {LogEntry | undefined} entry */
  const threw = (entry) => entry?.threw ?? entry?.kind === "roll";
  const last = log.findLast((entry) => threw(entry) || threw(log[entry.undoes ?? -1]));
  return last?.kind === "undo" && Date.now() - Date.parse(last.at) < SITTING_GAP_MS;
}

/** @param {LoadedCharacter} loaded @param {Way} way @returns {UndoEntry | undefined} */
export const nextStep = (loaded, way) => loaded.record[way]?.at?.(-1);

/** @param {SentCard} card */
export const stillOut = ({ line }) => `Sent before it was undone, and not recalled: ${line}`;

/**
 * The log only grows: an undo points back at the entry that it strikes out, and a redo repeats it.
 * @param {LoadedCharacter} loaded @param {Way} way
 */
export function reversed(loaded, way) {
  const { record, log } = loaded;
  const { undo, redo = [] } = record;
  const step = /** @type {UndoEntry} */ (nextStep(loaded, way));
  const { state, entry } = step;
  const back = { ...step, state: record.state };
  return way === "undo"
    ? changed(
        loaded,
        { state, undo: undo.slice(0, -1), redo: [...redo, back] },
        {
          kind: "undo",
          lines: (log[entry].cards ?? []).filter(hasLeft).map(stillOut),
          undoes: entry,
        },
      )
    : changed(
        loaded,
        { state, undo: [...undo, { ...back, entry: log.length }], redo: redo.slice(0, -1) },
        { ...log[entry], redoes: entry },
      );
}
