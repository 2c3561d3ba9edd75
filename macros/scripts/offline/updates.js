// When a newer version of the site takes the place of the stored one.
import { html } from "lit-html";
import { thisTab } from "../storage/remembered.js";
import { config } from "../page/site.js";
import { button } from "../view/parts.js";
import { showBanner } from "./banner.js";
import { ask, past, pause, registered, workers, workerUrl } from "./registration.js";

const TAKE_OVER_MS = 2000;
const QUIET_MS = 250;
const CHECK_MS = 10_000;

/** Another tab has taken an update, so this one runs a build that is no longer the stored one. */
let superseded = false;

/** A roll stays in hand while its player looks up a rule, and across a reload. */
function inHand() {
  const here = Boolean(document.querySelector("[data-in-hand]"));
  if (here || document.querySelector("moonrise-tool[data-state=ready]"))
    thisTab.set("in-hand", here);
  return here || thisTab.get("in-hand", false);
}

const busy = () =>
  inHand() || document.querySelector("dialog[open], :is(input, textarea, select):focus");

/** @returns {Promise<boolean>} whether a full load would now bring a newer version */
async function takeUpdate(patience = TAKE_OVER_MS) {
  const { waiting, active } = (await registered()) ?? {};
  // The first version to be stored also waits for a moment, and is no update.
  if (!waiting || !active) return superseded;
  waiting.postMessage("take-over");
  return Promise.race([past(waiting, "installed"), pause(patience).then(() => false)]);
}

/** Call at each page change. @returns {Promise<boolean>} whether it must be a full load */
export const leavePage = async () => !inHand() && takeUpdate();

function offerUpdate() {
  const update = () => takeUpdate(CHECK_MS).then(() => location.reload());
  showBanner(html`A new version is ready. ${button("Update", update, "is-primary")}`, "Later");
}

/** Whether the host has another build, or the service worker has now downloaded one. */
async function fetchUpdate() {
  const registration = await registered();
  if (!registration?.active) {
    const response = await fetch(workerUrl, {
      cache: "no-store",
      signal: AbortSignal.timeout(CHECK_MS),
    });
    if (!response.ok) throw new Error("no answer");
    return !(await response.text()).includes(config.build);
  }
  if (await takeUpdate(CHECK_MS)) return true;
  const slow = pause(CHECK_MS).then(() => registration.installing ?? Promise.reject());
  await Promise.race([registration.update(), slow]);
  const { installing } = registration;
  if (installing && !(await past(installing, "installing"))) throw new Error("cut off");
  return takeUpdate(CHECK_MS);
}

/**
 * Reload the page if there is a newer version, which may understand a link that this one cannot.
 * @returns {Promise<"current" | "no-network">}
 */
export async function lookForUpdate() {
  try {
    if (!config.offline || !(await fetchUpdate())) return "current";
  } catch {
    return "no-network";
  }
  // A host may go on sending the old page for a while.
  if (thisTab.get("reloaded", "") === config.build) return "current";
  thisTab.set("reloaded", config.build);
  location.reload();
  return new Promise(() => {});
}

/** @param {ServiceWorkerRegistration} registration */
export function watchForUpdates(registration) {
  async function offerWhenWhole() {
    if (registration.installing) await past(registration.installing, "installing");
    if (registration.waiting && registration.active) offerUpdate();
  }
  registration.onupdatefound = offerWhenWhole;
  offerWhenWhole();
}

/** A failed check only means that there is no signal. */
const check = async () => document.hidden || (await registered())?.update().catch(() => {});
document.addEventListener("visibilitychange", check);
addEventListener("online", check);
addEventListener("pagehide", inHand);

workers?.addEventListener("controllerchange", async () => {
  const controller = workers?.controller;
  superseded = Boolean(controller && (await ask(controller, "build")) !== config.build);
  if (superseded) offerUpdate();
});

/** Chromium puts a take-over off for half a minute if a request arrives in the middle of it. */
async function quiet() {
  const requests = () => performance.getEntriesByType("resource").length;
  for (
    let seen = -1;
    seen < requests() || document.readyState !== "complete";
    await pause(QUIET_MS)
  )
    seen = requests();
}

/** Take a waiting update at a new visit, once the stored version is on the screen and idle. */
export async function updateOnArrival() {
  if (!(await registered())?.waiting) return;
  await quiet();
  if (busy() || !(await takeUpdate()) || busy()) return;
  location.reload();
  await new Promise(() => {});
}
