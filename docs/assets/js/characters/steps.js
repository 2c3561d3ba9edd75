// What a step, an undo and a redo make of a character's state, history and log.
import { newId } from "./record-store.js";

const UNDO_STEPS = 50;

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
    log: entry ? loaded.log.concat({ at: new Date().toISOString(), ...entry }) : loaded.log,
    seen: loaded.record.revision,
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
  return moved.map(({ loaded, state, events: own }) => {
    const events = own.length ? own : told;
    if (!events.length) return changed(loaded, { state, redo: [] });
    const step = { entry: loaded.log.length, state: loaded.record.state, ...mark };
    const undo = [...loaded.record.undo, step].slice(-UNDO_STEPS);
    const kind = events.some((event) => event.kind === "roll") ? "roll" : "change";
    return changed(
      loaded,
      { state, undo, redo: [] },
      { kind, lines: events.map(({ text }) => text) },
    );
  });
}

/** @param {LoadedCharacter} loaded @param {"undo" | "redo"} way @returns {UndoEntry | undefined} */
export const nextStep = (loaded, way) => loaded.record[way]?.at?.(-1);

/**
 * The log only grows: an undo points back at the entry that it strikes out, and a redo repeats it.
 * @param {LoadedCharacter} loaded @param {"undo" | "redo"} way
 */
export function retraced(loaded, way) {
  const { record, log } = loaded;
  const { undo, redo = [] } = record;
  const step = /** @type {UndoEntry} */ (nextStep(loaded, way));
  const { state, entry } = step;
  const back = { ...step, state: record.state };
  return way === "undo"
    ? changed(
        loaded,
        { state, undo: undo.slice(0, -1), redo: [...redo, back] },
        { kind: "undo", lines: [], undoes: entry },
      )
    : changed(
        loaded,
        { state, undo: [...undo, { ...back, entry: log.length }], redo: redo.slice(0, -1) },
        { kind: log[entry].kind, lines: log[entry].lines, redoes: entry },
      );
}
