// Messages for screen readers, brief ones for everybody, and copying to the clipboard.
import { html, render } from "lit-html";

/** @param {string} className */
export function liveRegion(className) {
  const region = Object.assign(document.createElement("div"), { className });
  region.setAttribute("role", "status");
  return document.body.appendChild(region);
}

const spoken = liveRegion("mr-unseen mr-spoken");
const shown = liveRegion("mr-toast");
let speaking = 0;
let showing = 0;

/**
 * Tell a screen reader after a pause, so that a run of taps is read out once.
 * @param {string} text
 */
export function announce(text) {
  clearTimeout(speaking);
  spoken.textContent = "";
  speaking = window.setTimeout(() => (spoken.textContent = text), 250);
}

/** @param {string} text */
export function toast(text) {
  clearTimeout(showing);
  // A modal dialog hides whatever is outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(shown);
  shown.textContent = text;
  showing = window.setTimeout(() => (shown.textContent = ""), 2500);
}

/** @param {string | Promise<string>} text */
async function writeToClipboard(text) {
  if (typeof text === "string" || !window.ClipboardItem)
    return navigator.clipboard.writeText(await text);
  // Safari copies only during the tap, so it is handed the promise.
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/**
 * Plain HTTP and some in-app browsers have no clipboard, so the text is shown, selected.
 * @param {string} text @returns {Promise<boolean>} whether the reader copied it
 */
const copyByHand = (text) =>
  new Promise((resolve) => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    const select = () => dialog.querySelector("textarea")?.select();
    const copyAll = () => {
      select();
      document.execCommand("copy");
    };
    dialog.className = "mr-copy-by-hand mr-floating md-typeset";
    dialog.setAttribute("aria-label", "Copy this");
    render(
      html`<label>Copy this<textarea readonly rows="6" .value=${text}></textarea></label>
        <button class="mr-button is-primary" @click=${copyAll}>Copy</button>
        <button class="mr-button" @click=${() => dialog.close()}>Cancel</button>`,
      dialog,
    );
    // The browser reads the selection after this event, so the dialog must outlast it.
    dialog.oncopy = () => setTimeout(() => dialog.close("copied"));
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "copied");
    };
    dialog.showModal();
    select();
  });

/**
 * Call this during the tap. If `text` is a promise that rejects, nothing is copied or shown.
 * @param {string | Promise<string>} text @param {string} what such as "Link"
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copy(text, what) {
  try {
    await writeToClipboard(text);
  } catch {
    const ready = await Promise.resolve(text).catch(() => null);
    if (ready === null || !(await copyByHand(ready))) return false;
  }
  toast(`${what} copied`);
  return true;
}
