// A page of rules loads the store through this, and only when it must.
export { changePins, changeRules } from "../table/documents.js";
export { store } from "./store.js";
