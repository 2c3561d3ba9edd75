// Only a phone that has joined a channel loads the scripts for it.
import { summary } from "../storage/summary.js";

/** @type {Promise<unknown> | undefined} */
let loading;

export const loadChannel = () => void (loading ??= import("./start.js").catch(() => {}));

const loadIfJoined = () => summary().connected && loadChannel();
loadIfJoined();
document.addEventListener("moonrise:stored", loadIfJoined);
