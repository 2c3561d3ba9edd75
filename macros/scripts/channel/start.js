// Everything for a table's channel, loaded as one. What is in an outbox is sent from any page.
import { characters } from "../characters/character-store.js";
import { playEarlyRolls } from "../play/early-rolls.js";
import { store } from "../storage/store.js";
import { connections } from "./connection.js";
import "./inbox.js";
import { outboxOf } from "./outbox.js";
import { send } from "./sending.js";
import "./setup.js";
import "./status.js";

const sendAll = () => connections().forEach(({ table }) => send(table));

/** This is what each table last had to send. @type {Record<string, string>} */
const lastNews = {};

// Sending writes to the store too, which must not start it again before its wait is over.
store.addEventListener("change", () => {
  for (const connection of connections()) {
    const { table, phone, players, characters: shared } = connection;
    const editions = outboxOf(connection).posts.map(({ id, edition }) => [id, edition]);
    const revisions = characters(table).map(({ record }) => (record.shared ? "" : record.revision));
    const news = JSON.stringify([phone, players, shared, editions, revisions]);
    if (lastNews[table] !== (lastNews[table] = news)) send(table);
  }
});
addEventListener("online", sendAll);
addEventListener("pageshow", sendAll);
document.addEventListener("visibilitychange", sendAll);
store.ready().then(() => {
  sendAll();
  // A roll whose tab was closed before Python arrived has yet to be posted.
  if (connections().length && !document.querySelector("moonrise-tool")) playEarlyRolls();
});
