// What a step, an undo and a redo make of a character's state, history and log.
import { newId } from "./store.js";

const UNDO_STEPS = 50;

/** In milliseconds; 0 if it is not known. @param {{record: Omit<SavedCharacter, "log">, log: LogEntry[]}} kept */
export const changedAt = ({ record, log }) =>
  Date.parse(record.shared?.at ?? record.changed ?? log.at(-1)?.at ?? "") || 0;

/** @param {LogEntry | undefined} entry */
export const wordsOf = (entry) =>
  entry?.lines
    ?.reduce((said, line) => `${said}${/^$|[.!?]$/.test(said) ? "" : "."} ${line}`, "")
    .trim() ?? "";

/**
 * @param {Kept} kept @param {Partial<StoredCharacter>} parts @param {Omit<LogEntry, "at">} [entry]
 * @returns {CharacterChange}
 */
function changed(kept, parts, entry) {
  // A later change is always the newer one, even if the clock has been put back.
  const at = new Date(Math.max(Date.now(), changedAt(kept) + 1)).toISOString();
  return {
    record: { ...kept.record, changed: at, ...parts },
    log: entry ? kept.log.concat({ at: new Date().toISOString(), ...entry }) : kept.log,
    seen: kept.record.revision,
  };
}

/** One step of play. With no events at all it is kept, but neither logged nor undoable. @param {CharacterStep[]} steps */
export function stepped(steps) {
  const told = steps.flatMap(({ events }) => events);
  const moved = steps.filter(
    ({ kept, state, events }) =>
      events.length || JSON.stringify(state) !== JSON.stringify(kept.record.state),
  );
  const among = moved.map(({ kept }) => kept.record.id);
  const mark = among.length > 1 ? { joint: { id: newId(), among } } : {};
  return moved.map(({ kept, state, events: own }) => {
    const events = own.length ? own : told;
    if (!events.length) return changed(kept, { state, redo: [] });
    const step = { entry: kept.log.length, state: kept.record.state, ...mark };
    const undo = [...kept.record.undo, step].slice(-UNDO_STEPS);
    const kind = events.some((event) => event.kind === "roll") ? "roll" : "change";
    return changed(
      kept,
      { state, undo, redo: [] },
      { kind, lines: events.map(({ text }) => text) },
    );
  });
}

/** @param {Kept} kept @param {"undo" | "redo"} way @returns {SavedStep | undefined} */
export const nextStep = (kept, way) => kept.record[way]?.at?.(-1);

/**
 * The log only grows: an undo points back at the entry that it strikes out, and a redo repeats it.
 * @param {Kept} kept @param {"undo" | "redo"} way
 */
export function retraced(kept, way) {
  const { record, log } = kept;
  const { undo, redo = [] } = record;
  const step = /** @type {SavedStep} */ (nextStep(kept, way));
  const { state, entry } = step;
  const back = { ...step, state: record.state };
  return way === "undo"
    ? changed(
        kept,
        { state, undo: undo.slice(0, -1), redo: [...redo, back] },
        { kind: "undo", lines: [], undoes: entry },
      )
    : changed(
        kept,
        { state, undo: [...undo, { ...back, entry: log.length }], redo: redo.slice(0, -1) },
        { kind: log[entry].kind, lines: log[entry].lines, redoes: entry },
      );
}
