// Gathers what Python needs for a step of play, and stores all that the step changed as one.
import { postsOfStep } from "../channel/outbox.js";
import { characterAt } from "../characters/character-store.js";
import { deliveredIn } from "../sharing/delivered.js";
import { lastThrowWasUndone, takeStep } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { changedElsewhere } from "../storage/undo.js";
import { isSame, merged } from "../storage/values.js";
import { contextAt } from "../table/context.js";
import { boardOf, joinedTo, rollsOf, tableAt } from "../table/documents.js";
import { rulesOf } from "../table/in-use.js";
import { resultIn } from "./tree.js";

// A roll that someone has yet to pay for is the whole table's, and outlasts its tab.
export const OWED = "owed";
const MOST_ROLLS_KEPT = 10;

/** Gives the state of a tool that has no character. @param {Seat} seat @returns {PlayState | null} */
export function looseState({ table, plays, owner }) {
  const { state: rolls } = rollsOf(table);
  const loose = (plays === "character" || plays === "party" ? rolls[OWED] : null) ?? rolls[owner];
  if (plays !== "party") return loose ?? null;
  return { ...boardOf(table).state, roll: loose?.roll ?? null, roll_tag: loose?.roll_tag ?? null };
}

/** @param {string} table */
export function owedRoll(table) {
  const { roll = null, roll_tag = null } = rollsOf(table).state[OWED] ?? {};
  return { roll, roll_tag };
}

/** @param {Seat} seat @param {PlayState | null} state @param {boolean} [isOwed] */
export function rollsWith({ table, plays, owner }, state, isOwed = false) {
  const replaced = plays === "character" || plays === "party" ? [owner, OWED] : [owner];
  const { [OWED]: owed, ...rest } = Object.fromEntries(
    Object.entries(rollsOf(table).state).filter(([key]) => !replaced.includes(key)),
  );
  return {
    ...Object.fromEntries(Object.entries(rest).slice(-MOST_ROLLS_KEPT)),
    ...(owed && { [OWED]: owed }),
    ...(state && { [isOwed ? OWED : owner]: state }),
  };
}

/** @param {PlayEvent[]} events @param {string} whose @param {Partial<StepResult>} [step] @returns {Told | undefined} */
function toldOf(events, whose, { roll, cards } = {}) {
  if (!events.length) return;
  const [{ id, who, roll: rollId }] = events;
  const line = events.findIndex((event) => event.kind === "roll");
  return {
    kind: line < 0 ? "change" : "roll",
    lines: events.map(({ text }) => text),
    ...(id && { id }),
    ...(who && who !== whose && { who }),
    ...(rollId && { roll: rollId, threw: Boolean(roll?.threw) }),
    ...(line >= 0 && { line }),
    ...(cards && { cards }),
  };
}

/**
 * Lists the documents that a step changes. The one that acted is first.
 * @param {Seat} seat @param {StoredCharacter | undefined} own @param {StepResult} step
 * @param {boolean} isPrivate @returns {Edit[]}
 */
function editsOf(seat, own, step, isPrivate) {
  const { state, events, cards = [] } = step;
  const [board, told] = [boardOf(seat.table), toldOf(events, own?.id ?? "", step)];
  /** @type {Edit[]} */
  const edits = [];
  if (step.table) edits.push({ record: tableAt(seat.table), parts: { state: step.table }, told });
  else if (own && told) edits.push({ record: own, parts: { state }, told });
  for (const [id, change] of Object.entries(step.others ?? {}))
    edits.push({
      record: store.get(id),
      parts: { state: change.state },
      told: toldOf(change.events, id),
    });

  // With no character there is no log, so the board keeps every card once this tab has closed.
  const listed = seat.plays === "character" ? cards.filter((card) => card.awaits || !own) : [];
  const marked = isPrivate ? listed.map((card) => ({ ...card, private: true })) : listed;
  const onBoard =
    seat.plays === "party"
      ? { ...state, roll: null, roll_tag: null }
      : { ...board.state, sent: merged(board.state.sent, marked) };
  // What the board does to sheets on this phone is in its history too, under their words.
  /** @type {Told | undefined} */
  const forSheets =
    seat.plays === "party" && step.others ? { kind: "change", lines: [] } : undefined;
  const isOnBoard = forSheets || !isSame(onBoard, board.state);
  if (isOnBoard) {
    const edit = { record: board, parts: { state: onBoard }, told: told ?? forSheets };
    edits.splice(own ? edits.length : 0, 0, edit);
  }
  if (!own && (seat.plays !== "party" || step.roll) && !isSame(state, looseState(seat))) {
    const inHand = seat.plays === "party" ? { ...state, last_inputs: {}, sent: [] } : state;
    const rolls = rollsWith(seat, inHand, resultIn(step.view)?.owed);
    edits.push({
      record: rollsOf(seat.table),
      parts: { state: rolls },
      told: isOnBoard ? told : undefined,
    });
  }
  return edits;
}

/**
 * Gives the request for Python as things are now, and a way to store its step there, wherever the
 * reader has gone since.
 * @param {Seat} seat @param {EarlyRoll} [early] the roll that is being played, if it was shown early
 */
export async function prepareStep(seat, early) {
  const { game, tool, table, card } = seat;
  const context = await contextAt(table, seat.character);
  const loaded = characterAt(seat.character);
  const own = loaded && !loaded.fault && !loaded.record.shared ? loaded : undefined;
  const state = own ? own.record.state : looseState(seat);
  const [rules, loose] = [context.table, own ? null : state];
  const seen = new Map([...store.documents].map(([id, { record }]) => [id, record.revision]));
  Object.assign(context, {
    me: own?.record.id,
    card,
    delivered: deliveredIn(state),
    after_undo: Boolean(own && lastThrowWasUndone(own.log)),
    ...(early && { table: early.rules, roll_id: early.id }),
  });

  /** @param {StepResult} step @param {FormUsed} [form] as it was filled in, for Undo to put back */
  const keep = (step, form) =>
    takeStep(() => {
      const rolls = rollsOf(table);
      // Another tab has played it meanwhile.
      if (early && !rolls.early.some(({ id }) => id === early.id)) return { edits: [] };
      const read = [own?.record.id, step.table && table, ...Object.keys(step.others ?? {})];
      const isOutdated = read.some((id) => id && store.get(id)?.revision !== seen.get(id));
      const isAsSeen = isSame([rules, loose], [rulesOf(table), own ? null : looseState(seat)]);
      if (isOutdated || !isAsSeen) throw changedElsewhere();

      const posts = postsOfStep(table, own?.record.id ?? "", step, state?.roll_tag?.id, early);
      const [edits, besides] = [editsOf(seat, own?.record, step, !posts), posts ?? []];
      if (edits[0] && form) edits[0].form = form;
      /** Undo leaves these parts alone. @param {DocumentChange["record"]} record */
      const also = (record) => {
        const edit = edits.find((each) => each.record.id === record.id);
        if (edit) edit.record = record;
        else besides.push({ record });
      };
      if (early) also({ ...rolls, early: rolls.early.filter(({ id }) => id !== early.id) });
      if (step.joined) also(joinedTo(tableAt(table), step.joined));
      // A card has named the table, so the table must keep that id.
      else if (step.cards && !store.get(table)) also(tableAt(table));
      return { edits, besides, page: card ? `card:${card.slice(0, 24)}` : undefined };
    });
  return { request: { game, tool, state, context }, keep };
}
