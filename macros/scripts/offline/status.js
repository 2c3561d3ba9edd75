// Stores the site for use with no signal, and says how far that has got.
import { html, nothing } from "lit-html";
import { CHANGES_PAGE, tellChanges, visits } from "../changes/notice.js";
import { toast } from "../page/announce.js";
import { DrawnElement } from "../view/custom-elements.js";
import { python } from "../python/client.js";
import { remembered } from "../storage/remembered.js";
import { config } from "../page/site.js";
import { smallButton } from "../view/parts.js";
import { ask, past, pause, registered, workers, workerUrl } from "./registration.js";
import { lookForUpdate, updateOnArrival, watchForUpdates } from "./updates.js";

const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 60_000;
const hasPython = Object.keys(config.python).length > 0;
/** @type {Record<OfflineStage, string>} */
const WORDS = {
  unavailable: "",
  refused: "This browser is not letting the site save itself, so it needs a signal.",
  text: "Saving the rules for offline use…",
  stopped: "Saving for offline use was cut off. What arrived is kept, and the rest will follow.",
  python: "The rules and search work offline. Saving the calculators…",
  partial: "The rules and search work offline. The calculators will follow when there is a signal.",
  ready: `Ready offline: every page${hasPython ? ", search and calculator" : " and search"} works with no signal.`,
};

/** @type {OfflineStage} */
let stage = "unavailable";
let retryNow = () => {};
const changes = new EventTarget();

/** @param {OfflineStage} next */
function reach(next) {
  stage = next;
  changes.dispatchEvent(new Event("change"));
  if (next !== "ready" || remembered.get("told-offline", false)) return;
  remembered.set("told-offline", true);
  toast("Ready to use offline");
}

class OfflineStatus extends DrawnElement {
  arrive() {
    this.listen(changes, "change");
    this.listen(document, "moonrise:changes");
  }

  template() {
    this.dataset.stage = stage;
    const cutOff = stage === "stopped" || stage === "partial";
    return html`<p>
      ${WORDS[stage]} ${cutOff ? smallButton("Try now", () => retryNow()) : nothing}
      ${visits().before ? html`<a href=${CHANGES_PAGE}>What changed since your last visit</a>` : nothing}
    </p>`;
  }
}
customElements.define("moonrise-offline", OfflineStatus);

/** The page and its answer have the connection first, then Python if the page needs it. */
const turnToDownload = () =>
  new Promise((resolve) => {
    const check = () =>
      document.readyState === "complete" && python.status !== "loading" && resolve(null);
    python.addEventListener("change", check);
    addEventListener("load", check);
    setTimeout(check);
  });

/**
 * A browser may stop a service worker in the middle of a long download, so it is asked again.
 * @param {() => ServiceWorker} worker @param {"pages" | "python"} part
 * @returns {Promise<boolean>} whether all of that part is stored
 */
async function stored(worker, part) {
  for (;;) {
    const answer = await Promise.race([ask(worker(), part), pause(SLOWEST_RETRY_MS)]);
    if (answer) return answer === "stored";
  }
}

/**
 * Try once to store the site, carrying on from the last try.
 * @param {ServiceWorkerContainer} container @returns {Promise<OfflineStage>}
 */
async function store(container) {
  let registration = await registered();
  try {
    if (!registration?.active) registration = await container.register(workerUrl);
  } catch (error) {
    // A script that did not arrive is a TypeError, or a SecurityError over its MIME type.
    return error instanceof TypeError || /MIME/i.test(String(error)) ? "stopped" : "refused";
  }
  if (!registration) return "refused";
  watchForUpdates(registration);
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  if (!worker || !(await past(worker, "parsed", "installing", "installed", "activating")))
    return "stopped";
  const active = () => registration.active ?? worker;
  const hasPages = await stored(active, "pages");
  // A first visit takes its edition from the offline copy, and so downloads it once.
  if (!visits().latest) await tellChanges().catch(() => {});
  if (hasPages && hasPython) reach("python");
  if (!(await stored(active, "python"))) return hasPages ? "partial" : "stopped";
  python.recover();
  return hasPages ? "ready" : "stopped";
}

/** @param {ServiceWorkerContainer} container */
async function storeUntilWhole(container) {
  await updateOnArrival();
  const active = (await registered())?.active;
  if (!active) reach("text");
  // A page that came past the service worker may be newer than what the next visit will show.
  else
    ask(active, "build")
      .then((build) => (build === config.build ? tellChanges() : undefined))
      .catch(() => {});
  await turnToDownload();
  if (!active && visits().latest) await tellChanges().catch(() => {});
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, SLOWEST_RETRY_MS)) {
    reach(await store(container));
    if (stage === "ready" || stage === "refused") return;
    await new Promise((resolve) => setTimeout((retryNow = () => resolve(null)), wait));
  }
}

addEventListener("online", () => retryNow());
if (workers) storeUntilWhole(workers);

// The service worker sends this page for a short link that only a newer version knows.
const missing = /** @type {HTMLElement | null} */ (document.querySelector("[data-missing=newer]"));
if (missing) lookForUpdate().then(() => (missing.dataset.missing = "no-signal"));
