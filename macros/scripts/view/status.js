import { html, nothing } from "lit-html";
import { python } from "../python/client.js";
import { button } from "./parts.js";

/** The time left is rounded, so that it does not flicker. @param {number} seconds */
function timeLeft(seconds) {
  if (seconds < 3) return "Getting ready…";
  const about =
    seconds > 90 ? `${Math.round(seconds / 60)} minutes` : `${Math.ceil(seconds / 5) * 5} seconds`;
  return `First visit: ready in about ${about}`;
}

/**
 * Say how Python's loading is going. The status keeps its line when empty, so nothing moves.
 * @param {boolean} waiting
 */
export function pythonStatus(waiting) {
  if (python.status === "failed") {
    return html`<p class="mr-fault" role="alert">
      Python did not load, so nothing can be worked out or rolled here yet. The rules still read.
      ${button("Try again", () => python.start())}
    </p>`;
  }
  return html`<p class="mr-status">
    ${
      python.status === "loading"
        ? html`<span>
            <progress aria-label="Getting ready" value=${python.progress}></progress>
            ${timeLeft(python.secondsLeft)}
          </span>`
        : waiting && python.status === "ready"
          ? html`<span class="mr-working"><progress aria-label="Working"></progress> Working</span>`
          : nothing
    }
  </p>`;
}

/** @param {Fault | null | undefined} fault @param {unknown} [remedy] */
export const faultMessage = (fault, remedy = nothing) =>
  fault ? html`<p class="mr-fault" role="alert">${fault.message} ${remedy}</p>` : nothing;

/** Gives an element's `data-state`. @param {unknown} isRefused @param {boolean} isWaiting */
export const stateName = (isRefused, isWaiting, otherwise = "ready") =>
  isRefused || python.status === "failed" ? "error" : isWaiting ? "loading" : otherwise;
