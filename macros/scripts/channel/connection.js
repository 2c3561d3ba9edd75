// A game's connection to a Discord channel. This is the only place where its webhook is stored.
import { remembered } from "../storage/remembered.js";

/** @param {string} game @returns {Connection | null} */
export const connectionOf = (game) => remembered.get(`channel:${game}`, null);
