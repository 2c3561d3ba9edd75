// Only a phone that has joined a channel loads the scripts for it.
import { config } from "../page/site.js";
import { connectionOf } from "./connection.js";

/** @type {Promise<unknown> | undefined} */
let loading;

export const loadChannel = () => void (loading ??= import("./start.js").catch(() => {}));

const loadIfJoined = () => config.games.some(connectionOf) && loadChannel();
loadIfJoined();
addEventListener("storage", loadIfJoined);
