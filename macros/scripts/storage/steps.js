// A step changes some documents in one transaction, and leaves the way back in each one's history.
import { store } from "./store.js";
import { merged, newId } from "./values.js";

// A board's states are far larger than a character's, so other documents keep fewer.
const [CHARACTER_STEPS, OTHER_STEPS] = [50, 20];
/** A pause as long as this parts one evening's play from the next. */
export const SITTING_GAP_MS = 5 * 36e5;

/**
 * Gives a character's last change, in milliseconds, or 0 if that is not known.
 * @param {{record: Pick<StoredCharacter, "shared" | "changed">, log: LogEntry[]}} loaded
 */
export const changedAt = ({ record, log }) =>
  Date.parse(record.shared?.at ?? record.changed ?? log.at(-1)?.at ?? "") || 0;

/** @param {string} words @returns {Told} */
export const told = (words) => ({ kind: "change", lines: [words] });

/** @param {Told | undefined} entry */
export const wordsOf = (entry) =>
  entry?.lines
    ?.reduce((said, line) => `${said}${/^$|[.!?]$/.test(said) ? "" : "."} ${line}`, "")
    .trim() ?? "";

/** @param {StoredDocument} record */
export const logOf = ({ id }) => store.documents.get(id)?.log ?? [];

/** @param {Pick<StoredDocument, "table" | "game">} record */
export const tableOf = ({ table, game }) => table ?? game ?? "";

/** Gives a document's own values for these parts. @param {StoredDocument} record @param {Edit["parts"]} parts */
export const partsLike = (record, parts) => ({
  state: record.state,
  ...("table" in parts && { table: tableOf(record) }),
  ...("closed" in parts && { closed: Boolean(Reflect.get(record, "closed")) }),
});

/**
 * A character is also dated, and its log gains what is `told`.
 * @param {StoredDocument} record @param {object} parts @param {Told} [told] @returns {DocumentChange}
 */
export function changed(record, parts, told) {
  if (record.kind) return { record: { ...record, ...parts } };
  const [log, now] = [logOf(record), Date.now()];
  // A later change is always the newer one, even if the clock has been put back.
  const latest = Math.max(now, changedAt({ record: /** @type {any} */ (record), log }) + 1);
  return {
    record: { ...record, changed: new Date(latest).toISOString(), ...parts },
    log: told ? log.concat({ ...told, at: new Date(now).toISOString() }) : log,
  };
}

/**
 * An edit that tells nothing is no step. Undo leaves what it typed on a board, and a new roll with
 * no character puts the earlier ones out of reach.
 * @param {StoredDocument} record @param {Edit["parts"]} parts
 */
function historyAfter({ kind, state, undo = [] }, parts) {
  if (kind !== "board") return kind === "rolls" ? [] : undo;
  return undo.map((step) => {
    const last_inputs = merged(step.state.last_inputs, parts.state.last_inputs, state.last_inputs);
    return { ...step, state: { ...step.state, last_inputs } };
  });
}

/** @param {Edit[]} edits @param {string} [page] @returns {DocumentChange[]} */
function stepped(edits, page) {
  const among = edits.filter(({ told }) => told).map(({ record }) => record.id);
  const joint = among.length > 1 && { joint: { id: newId(), among } };
  return edits.map(({ record, parts, told, form, moves }) => {
    if (!told) return changed(record, { ...parts, undo: historyAfter(record, parts), redo: [] });
    const back = {
      ...(record.kind ? { told } : { entry: logOf(record).length }),
      ...partsLike(record, parts),
      ...joint,
      ...(form && { form }),
      ...(page && { page }),
      ...(moves && { swaps: moves.swaps }),
    };
    const undo = [...(record.undo ?? []), back].slice(
      record.kind ? -OTHER_STEPS : -CHARACTER_STEPS,
    );
    return changed(record, { ...parts, undo, redo: [] }, told);
  });
}

/**
 * `plan` reads the store and gives the step's edits, with any changes that Undo leaves alone. Like
 * the function given to `store.apply`, it may be called more than once.
 * @param {() => {edits: Edit[], page?: string, besides?: DocumentChange[]}} plan
 */
export const takeStep = (plan) =>
  store.apply(() => {
    const { edits, page, besides = [] } = plan();
    const moved = edits.flatMap(({ moves }) => moves?.changes ?? []);
    return [...moved, ...besides, ...stepped(edits, page)];
  });

/** Takes a step that is in one document's history. @param {string} words @param {() => Edit} plan */
export const takeStepOn = (words, plan) =>
  takeStep(() => ({ edits: [{ ...plan(), told: told(words) }] }));

/** Says whether the last dice that a character threw, in this sitting, were undone. @param {LogEntry[]} log */
export function lastThrowWasUndone(log) {
  /** @param {LogEntry | undefined} entry */
  const threw = (entry) => entry?.threw ?? entry?.kind === "roll";
  const last = log.findLast((entry) => threw(entry) || threw(log[entry.undoes ?? -1]));
  return last?.kind === "undo" && Date.now() - Date.parse(last.at) < SITTING_GAP_MS;
}
