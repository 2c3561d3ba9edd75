// The GM's board lists the cards that this phone has made, whichever page made them.
import { boardKey } from "../characters/table-data.js";
import { stillOut } from "../characters/steps.js";
import { remembered } from "../storage/remembered.js";
import { hasLeft } from "../sharing/delivered.js";

/** @type {PlayState} */
const EMPTY = { character: null, roll: null, roll_tag: null, last_inputs: {}, sent: [] };

/** @param {string} game */
const boardOf = (game) => remembered.get(boardKey(game), EMPTY);

/** @param {string} game */
export const cardsOnBoard = (game) => boardOf(game).sent ?? [];

/** @param {SentCard[]} cards @param {SentCard} card */
const holds = (cards, card) => cards.some(({ id }) => id === card.id);

/**
 * A card that is taken off after it has left the phone stays in the board's log.
 * @param {string} game @param {{on?: SentCard[], off?: SentCard[], inputs?: Partial<Inputs>}} change
 */
export function changeBoard(game, { on = [], off = [], inputs = {} }) {
  const board = boardOf(game);
  const kept = cardsOnBoard(game).flatMap((card) => {
    if (holds(on, card)) return [];
    if (!holds(off, card)) return [card];
    return hasLeft(card) ? [{ ...card, awaits: [], line: stillOut(card) }] : [];
  });
  const last_inputs = { ...board.last_inputs, ...inputs };
  remembered.set(boardKey(game), { ...board, last_inputs, sent: [...kept, ...on] });
}

/** What would turn one state of a board into another. @param {PlayState | null} from @param {PlayState | null} to */
export function boardChange(from, to) {
  const [before, after] = [from?.sent ?? [], to?.sent ?? []];
  const texts = new Set(before.map((card) => JSON.stringify(card)));
  const [was, is] = [from?.last_inputs ?? {}, to?.last_inputs ?? {}];
  const changed = Object.keys({ ...was, ...is }).filter((name) => was[name] !== is[name]);
  return {
    on: after.filter((card) => !texts.has(JSON.stringify(card))),
    off: before.filter((card) => !holds(after, card)),
    inputs: Object.fromEntries(changed.map((name) => [name, is[name] ?? ""])),
  };
}
