// Everything for a table's channel, loaded as one. What is in an outbox is sent from any page.
import { idsOf, playedAt } from "../characters/character-store.js";
import { playEarlyRolls } from "../play/early-rolls.js";
import { store } from "../storage/store.js";
import { isSame } from "../storage/values.js";
import { connections, updateConnection } from "./connection.js";
import "./inbox.js";
import { hooks, outboxOf } from "./outbox.js";
import { editionOf } from "./own-message.js";
import { readSenders } from "./reading.js";
import { send } from "./sending.js";
import "./setup.js";
import "./status.js";

hooks.beforeCard = readSenders;

const sendAll = () => connections().forEach(({ table }) => send(table));

/** This is what each table last had to send. @type {Record<string, string>} */
const lastNews = {};

/** A character who comes back to the table is asked about again. @param {Connection} connection */
function forgetAbsent(connection) {
  const here = idsOf(playedAt(connection.table));
  // An earlier release asked only at joining, and its answers stand.
  const asked = (connection.asked ?? here).filter((id) => here.includes(id));
  const characters = connection.characters.filter((id) => here.includes(id));
  if (!isSame([asked, characters], [connection.asked, connection.characters]))
    updateConnection(connection, { asked, characters });
}

// Sending writes to the store too, which must not start it again before its wait is over.
store.addEventListener("change", () => {
  for (const connection of connections()) {
    const { table, phone } = connection;
    const editions = outboxOf(connection).posts.map(({ id, edition }) => [id, edition]);
    const news = JSON.stringify([phone, editions, editionOf(connection)]);
    if (lastNews[table] === (lastNews[table] = news)) continue;
    forgetAbsent(connection);
    send(table);
  }
});
addEventListener("online", sendAll);
addEventListener("pageshow", sendAll);
document.addEventListener("visibilitychange", sendAll);
store.ready().then(() => {
  connections().forEach(forgetAbsent);
  sendAll();
  // A roll whose tab was closed before Python arrived has yet to be posted.
  if (connections().length && !document.querySelector("moonrise-tool")) playEarlyRolls();
});
