// Releases up to 0.3.0 kept a game's one table, its channel and the pins in web storage. They are
// taken in by one transaction, which notes what it took. The keys stay for any tab that still runs
// such a release, and whatever that tab changes is taken in later.
import { config } from "../page/site.js";
import { blankBoard, blankTable, channelId, webhookId } from "../table/blanks.js";
import { remembered } from "./remembered.js";
import { isSame, merged } from "./values.js";

const TAKEN = "web storage";

/** @param {(id: string) => any} get reads a document @returns {DocumentChange[]} */
export function fromWebStorage(get) {
  const taken = { ...get(TAKEN)?.state };
  /** @type {Map<string, any>} */
  const changed = new Map();

  /**
   * @param {string} key @param {StoredDocument} blank the document, if there is none yet
   * @param {(state: any, now: any, before: any) => unknown} merge
   */
  function take(key, blank, merge) {
    const [now, before] = [remembered.get(key, null), taken[key]];
    if (!now || isSame(now, before)) return;
    const record = changed.get(blank.id) ?? get(blank.id) ?? blank;
    changed.set(blank.id, { ...record, state: merge(record.state, now, before), undo: [] });
    changed.set(TAKEN, { id: TAKEN, kind: TAKEN, state: Object.assign(taken, { [key]: now }) });
  }

  take("pins", { id: "pins", kind: "pins", state: [] }, merged);
  for (const how of ["delivered", "shown"])
    take(`cards-${how}`, { id: "delivered", kind: "delivered", state: {} }, (cards, ids) => ({
      ...cards,
      [how]: merged(cards[how] ?? [], ids),
    }));
  for (const game of config.games) {
    const parts = { values: "switches", rows: "table-rows", numbers: "table-numbers" };
    for (const [part, key] of Object.entries(parts))
      take(`${key}:${game}`, blankTable(game, game), (rules, now, before) => ({
        ...rules,
        [part]: merged(rules[part], now, before),
      }));
    take(`board:${game}`, blankBoard(game), (board, now, before) => ({
      ...board,
      sent: merged(board.sent, now.sent, before?.sent),
      last_inputs: merged(board.last_inputs, now.last_inputs, before?.last_inputs),
    }));

    const { webhook, ...connection } = remembered.get(`channel:${game}`, /** @type {any} */ ({}));
    if (!webhook || get(channelId(game))?.state.phone === connection.phone) continue;
    const [state, heard] = [{ ...connection, table: game }, remembered.get(heardKey(game), {})];
    changed.set(channelId(game), { id: channelId(game), kind: "channel", state, heard });
    changed.set(webhookId(game), { id: webhookId(game), kind: "webhook", state: webhook });
    if (!changed.has(game) && !get(game)) changed.set(game, blankTable(game, game));
  }
  return [...changed.values()].map((record) => ({ record }));
}

/** @param {string} game */
const heardKey = (game) => `channel-heard:${game}`;

/** A webhook is stored once, and only one release may send its posts. */
export function eraseOldWebhooks() {
  for (const game of config.games)
    for (const key of [`channel:${game}`, heardKey(game)]) remembered.set(key, null);
}
