// A double tap acts once: after a tap on a control, that spot is deaf for a moment, whatever
// slides there. Times are the events' own, so a busy page neither shortens nor stretches it.

const HOLD_MS = 500;
// How far a thumb drifts between two taps, in pixels.
const DRIFT = 24;
const CONTROLS = "a, button, summary, label, dialog, [type=checkbox], [type=radio], [role=option]";
const COUNTS_EVERY_TAP = ".mr-stepper, [data-repeats]";

/**
 * @typedef {object} Tap
 * @property {MouseEvent} press
 * @property {Element | null} control
 * @property {DOMRect | undefined} box where the control was
 * @property {Element | null} tool what says when the tap's work is done
 * @property {number} heldUntil
 */

/** The last tap that counted, unless a key has been pressed since. @type {Tap | null} */
let last = null;
let swallowing = false;

// A slow step moves things long after its tap, so the spot is held again as it ends.
const work = new MutationObserver(() => {
  if (last?.tool?.getAttribute("aria-busy") === "true") return;
  hold(performance.now());
  work.disconnect();
});

/** @param {number} from */
function hold(from) {
  if (!last) return;
  last.heldUntil = from + HOLD_MS;
  if (last.tool) work.observe(last.tool, { attributeFilter: ["aria-busy"] });
}

/** A control that counts every tap calls this when it has had its last, to guard its spot. */
export const holdLastTap = () => hold(performance.now());

/** @param {MouseEvent} event */
function isHeld({ clientX: x, clientY: y, timeStamp, target }) {
  if (!last || timeStamp >= last.heldUntil) return false;
  const { press, control, box } = last;
  if (Math.hypot(x - press.clientX, y - press.clientY) <= DRIFT) return true;
  const within = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return Boolean(within && control?.contains(/** @type {Node} */ (target)));
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A finger also sends mousedown and then click. A label sends a second click, but no mousedown.
window.addEventListener(
  "mousedown",
  (press) => {
    swallowing = !press.button && isHeld(press);
    if (swallowing) return swallow(press);
    const target = /** @type {Element} */ (press.target);
    // Within a dialog, only its backdrop is a control.
    const found = target.closest(CONTROLS);
    const control = found?.matches("dialog") && found !== target ? null : found;
    const tool = target.closest("[aria-busy]");
    work.disconnect();
    last = { press, control, box: control?.getBoundingClientRect(), tool, heldUntil: 0 };
  },
  true,
);

window.addEventListener(
  "click",
  (click) => {
    if (!click.isTrusted) return;
    if (swallowing) swallow(click);
    else if (last?.control && !last.heldUntil && !last.control.closest(COUNTS_EVERY_TAP)) {
      hold(click.timeStamp);
    }
    swallowing = false;
  },
  true,
);

window.addEventListener("keydown", () => ([last, swallowing] = [null, false]), true);

// A link's page may be slow to come, so the link's spot is held again when the page arrives.
document.addEventListener("moonrise:page", () => last?.control?.matches("a") && holdLastTap());
