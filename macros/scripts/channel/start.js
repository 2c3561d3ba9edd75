// Everything for a table's channel, loaded as one. What is in an outbox is sent from any page.
import { characterStore } from "../characters/character-store.js";
import { config } from "../page/site.js";
import "./inbox.js";
import { send } from "./sending.js";
import "./setup.js";
import "./status.js";

const sendAll = () => config.games.forEach(send);

characterStore.addEventListener("change", sendAll);
addEventListener("online", sendAll);
addEventListener("pageshow", sendAll);
document.addEventListener("visibilitychange", sendAll);
sendAll();
