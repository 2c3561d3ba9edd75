// The one Undo. It takes back a document's latest step, on every document that the step changed.
import { postsOfReversal } from "../channel/outbox.js";
import { characterAt, labelOf, mustBePlayable } from "../characters/character-store.js";
import { swappedBack } from "../characters/deleted.js";
import { Trouble } from "../python/client.js";
import { hasLeft } from "../sharing/delivered.js";
import { changed, logOf, partsLike, tableOf, wordsOf } from "./steps.js";
import { store } from "./store.js";

/** @type {Partial<Record<DocumentKind, string>>} */
const NAMES = { table: "Your table’s rules", board: "The board", pins: "Your pins" };
const NOT_RECALLED = "Sent before it was undone, and not recalled: ";

export const changedElsewhere = () =>
  new Trouble({
    message: "This was changed in another tab, so that was not applied. You now see the latest.",
    code: "conflict",
  });

/** @param {StoredDocument} record */
function nameOf({ id, kind }) {
  const character = characterAt(id);
  return character ? labelOf(character) : ((kind && NAMES[kind]) ?? "");
}

/** @param {StoredDocument | undefined} record @param {Way} way */
const latest = (record, way) => record?.[way]?.at?.(-1);

/** @param {StoredDocument} record @param {HistoryEntry} step @returns {Told | undefined} */
const toldOf = (record, step) => step.told ?? logOf(record)[step.entry ?? -1];

/** A card that has left the phone stays in the board's log. @param {PlayState} earlier @param {PlayState} now */
function withCardsGone(earlier, now) {
  const gone = now.sent
    .filter((card) => hasLeft(card) && !earlier.sent.some(({ id }) => id === card.id))
    .map((card) => ({
      ...card,
      awaits: [],
      line: NOT_RECALLED + card.line.replace(NOT_RECALLED, ""),
    }));
  return { ...earlier, sent: [...earlier.sent, ...gone] };
}

/**
 * A log only grows: an undo points back at the entry that it strikes out, and a redo repeats it.
 * @param {StoredDocument} record @param {Way} way @returns {DocumentChange[]}
 */
function reversed(record, way) {
  const [step, other] = [/** @type {HistoryEntry} */ (latest(record, way)), OTHER[way]];
  const [told, { entry }] = [toldOf(record, step), step];
  const { changes, swaps } = swappedBack(step.swaps);
  const back = { ...step, ...partsLike(record, step), ...(swaps && { swaps }) };
  if (way === "redo" && !record.kind) back.entry = logOf(record).length;
  const parts = {
    ...partsLike({ ...record, ...step }, step),
    [way]: record[way]?.slice(0, -1),
    [other]: [...(record[other] ?? []), back],
  };
  if (way === "undo" && record.kind === "board")
    parts.state = withCardsGone(step.state, record.state);
  const lines = (told?.cards ?? []).filter(hasLeft).map(({ line }) => NOT_RECALLED + line);
  const logged =
    way === "undo" ? { kind: "undo", lines, undoes: entry } : { ...told, redoes: entry };
  return [...changes, changed(record, parts, /** @type {Told} */ (logged))];
}
const OTHER = /** @type {const} */ ({ undo: "redo", redo: "undo" });

/**
 * Finds the documents of a step. A character who is no longer played here is out of reach, like a
 * card that was sent, and so is a roll with no character that another has followed.
 * @param {StoredDocument} record @param {Way} way
 */
function documentsOf(record, way) {
  const joint = latest(record, way)?.joint;
  /** @param {StoredDocument} other */
  const isLatest = (other) => latest(other, way)?.joint?.id === joint?.id;
  const others = (joint?.among.includes(record.id) ? joint.among : [])
    .flatMap((id) => (id !== record.id && store.get(id)) || [])
    .filter((other) => !other.shared && (other.kind !== "rolls" || isLatest(other)));
  return { all: [record, ...others.filter(isLatest)], blocker: others.find((x) => !isLatest(x)) };
}

/** @param {StoredDocument} blocker @param {HistoryEntry} step @param {Way} way */
function blocked(blocker, step, way) {
  const name = nameOf(blocker);
  const within = blocker[way]?.some(({ joint }) => joint?.id === step.joint?.id);
  const remedy = within
    ? `${way === "undo" ? "Undo the later" : "Redo the earlier"} steps there first.`
    : `That has moved on since, so it cannot be ${way}ne.`;
  const inSentence = blocker.kind ? name.toLowerCase() : name;
  return new Trouble({ message: `That step also changed ${inSentence}. ${remedy}` });
}

/** Gives what Undo or Redo would do to a document. @param {string} id @param {Way} way @returns {Reversal | undefined} */
export function reversalOf(id, way) {
  const record = store.get(id);
  const step = latest(record, way);
  if (!step || store.documents.get(id)?.fault) return;
  const { all, blocker } = documentsOf(record, way);
  const told = all.map((each) => toldOf(each, /** @type {HistoryEntry} */ (latest(each, way))));
  const words = told.map(wordsOf);
  const parts = words.flatMap((said, at) => {
    if (!said || words.indexOf(said) < at) return [];
    return at && !all[at].kind ? `${nameOf(all[at])}: ${said}` : said;
  });
  const cards = new Map(told.flatMap((each) => each?.cards ?? []).map((card) => [card.id, card]));
  const key = all.map(({ revision }) => revision).join();

  async function run() {
    for (const { id, kind } of all) if (!kind) await mustBePlayable(id);
    await store.apply(() => {
      if (reversalOf(id, way)?.key !== key) throw changedElsewhere();
      if (blocker) throw blocked(blocker, /** @type {HistoryEntry} */ (step), way);
      const posts = postsOfReversal(tableOf(record), told, way);
      // Checking a character may have upgraded it, so each document is read again.
      return [...all.flatMap((each) => reversed(store.get(each.id), way)), ...posts];
    });
  }
  return {
    key,
    words: wordsOf({ kind: "change", lines: parts }),
    isRoll: told.some((each) => each?.kind === "roll"),
    cardsGone: [...cards.values()].filter(hasLeft),
    form: step.form,
    page: step.page,
    run,
  };
}
