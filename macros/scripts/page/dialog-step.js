import { go } from "./navigation.js";

/**
 * Gives a modal dialog a step of its own in the history, so that Back closes it and stays on the
 * page. A link in it is followed once that step has gone.
 * @param {HTMLDialogElement} dialog @param {string} name
 * @param {() => void} opened called each time that the dialog opens, by Forward too
 * @returns {() => void} a function that opens the dialog
 */
export function withHistoryStep(dialog, name, opened) {
  let chosen = "";
  let goingBack = false;
  const hasStep = () => history.state?.dialog === name;

  function open() {
    if (!dialog.open) dialog.showModal();
    opened();
    // The class is added last, or the lines above would force a layout of the whole page.
    document.documentElement.classList.add("has-dialog");
    if (!hasStep()) history.pushState({ ...history.state, dialog: name }, "");
  }

  function followChosen() {
    const link = chosen;
    chosen = "";
    // The browser has yet to finish going back, and would undo a jump within the page.
    if (link) setTimeout(() => go(link));
  }

  dialog.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const link = target.closest("a");
    if (link && !(event.metaKey || event.ctrlKey || event.shiftKey)) {
      event.preventDefault();
      chosen = link.href;
      dialog.close();
    } else if (target.matches("dialog, [data-closes]")) dialog.close();
  });

  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    document.documentElement.classList.remove("has-dialog");
    if (goingBack) return;
    if (!hasStep()) return followChosen();
    goingBack = true;
    history.back();
  });

  document.addEventListener("moonrise:address", () => {
    const reopened = goingBack && dialog.open;
    goingBack = false;
    if (hasStep() || reopened) return open();
    dialog.close();
    followChosen();
  });

  // A reload leaves the dialog closed, but its step still in the history.
  if (hasStep()) history.back();
  return open;
}
