// Reads the other phones' messages, and keeps their sheets as read-only copies.
import { characterStore } from "../characters/character-store.js";
import { faultOf, python } from "../python/client.js";
import { connectionOf } from "./connection.js";
import { patiently, readCard } from "./discord.js";
import { heardIn } from "./outbox.js";
import { postAnew, send, updateOutbox } from "./sending.js";
import { changed, keepHeard, othersOf, outboxes, stillJoined, troubles } from "./state.js";

/** @param {Connection} connection @param {string} text @returns {Promise<{heard: Heard, sheets: CharacterCard[]}>} */
export const checked = ({ game }, text) => python.call("channel.read", { game, text });

/** @param {Connection} connection @param {string} message @param {string} text what it now holds */
export async function takeIn(connection, message, text) {
  const before = heardIn(connection.game)[message];
  if (!text) return keepHeard(connection, message, { ...before, gone: true });
  if (text === before?.text) return;
  const { heard, sheets } = await checked(connection, text);
  if (stillJoined(connection)) await characterStore.refreshCopies(connection.game, sheets);
  keepHeard(connection, message, { ...heard, text });
}

/** @param {Connection} connection @param {string} message @param {boolean} isOwn */
async function readOne(connection, message, isOwn) {
  const text = await readCard(connection, message);
  if (!isOwn) return takeIn(connection, message, text);
  if (text) return;
  await postAnew(connection, message);
  send(connection.game);
}

/**
 * @param {string} game @param {() => boolean} isWanted asked before each request
 * @param {boolean} withOwn also see whether this phone's own message is still there
 */
export async function readOthers(game, isWanted, withOwn) {
  const done = new Set();
  let trouble = "";

  /** Each is picked afresh, since the GM's message names the rest. @returns {Promise<boolean>} */
  async function readNext() {
    const connection = connectionOf(game);
    if (!connection || connection.revoked || !isWanted()) return false;
    const { own } = outboxes[game] ?? (await updateOutbox(connection));
    const message = [...othersOf(connection), withOwn && own.edited && own.message].find(
      (each) => each && !done.has(each) && !heardIn(game)[each]?.gone,
    );
    if (!message) return false;
    await readOne(connection, message, message === own.message).catch((error) => {
      if (error.kind === "busy") throw error;
      trouble = faultOf(error).message;
    });
    done.add(message);
    return true;
  }

  try {
    while (await patiently(readNext));
  } catch (error) {
    trouble = faultOf(error).message;
  }
  troubles.reading[game] = trouble;
  changed();
}
