// Draws a tool's view, with whatever the tool has to say beside the place that it concerns.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { copy } from "../announce.js";
import { characterStore } from "../characters/character-store.js";
import "../sharing/arrival.js";
import { sendCard } from "../sharing/send.js";
import { drawBlocks } from "../view/blocks.js";
import { smallButton } from "../view/parts.js";
import { faultMessage } from "../view/status.js";
import { drawForm } from "./forms.js";
import { facePrompt } from "./real-dice.js";
import { formsIn, keyOf, placeOf, spotFor } from "./tree.js";

/** @typedef {import("./progress.js").Progress} Progress */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 864e5],
  ["hour", 36e5],
  ["minute", 6e4],
];

/** @param {string} at */
function age(at) {
  const since = Date.now() - Date.parse(at);
  const [unit, size] = UNITS.find(([, size]) => since >= size) ?? [];
  return unit && size
    ? new Intl.RelativeTimeFormat("en").format(-Math.floor(since / size), unit)
    : "just now";
}

/** @param {Progress} progress @param {"undo" | "redo"} way @param {Place} place */
export function retraceButton(progress, way, place) {
  const loaded = progress.storage.character;
  const step =
    loaded && (way === "undo" ? characterStore.undoable(loaded) : characterStore.redoable(loaded));
  if (!step) return nothing;
  return html`<button
    type="button"
    class="mr-button is-quiet"
    data-icon="undo"
    data-way=${way}
    title=${step}
    @click=${() => progress.retrace(way, place)}
  >
    ${way === "undo" ? "Undo" : "Redo"}
  </button>`;
}

/** @param {Progress} progress @param {Extract<Phase, {name: "refused"}>} refusal */
function refusal(progress, { fault, move }) {
  /** @param {string} label @param {() => void} action */
  const button = (label, action) =>
    html`<button type="button" class="mr-button" @click=${action}>${label}</button>`;
  const { remedy, overrule } = fault;
  const lift = () =>
    remedy?.action && progress.send({ form: "", action: remedy.action, faces: null });
  const ways = [
    remedy && button(remedy.label, lift),
    overrule && button(overrule, () => progress.overrule()),
    move && (overrule || !move.action.seen) && smallButton("Cancel", () => progress.cancel()),
  ].filter(Boolean);
  return faultMessage(fault, ways.length ? html`<span class="mr-buttons">${ways}</span>` : nothing);
}

/** A prompt or a refusal, and what the last change did. @param {Progress} progress @returns {[Place, unknown][]} */
function remarks(progress) {
  const { phase, notice, view } = progress;
  /** @type {[Place, unknown][]} */
  const all = [];
  if ("asked" in phase && phase.asked)
    all.push([placeOf(view, phase.asked.move.form), facePrompt(phase.asked, progress)]);
  else if (phase.name === "refused") all.push([phase.place, refusal(progress, phase)]);
  if (notice) {
    const back = notice.way ? retraceButton(progress, notice.way, notice.place) : nothing;
    all.push([
      notice.place,
      html`<p class="mr-notice" tabindex="-1"><span>${notice.text}</span>${back}</p>`,
    ]);
  }
  return all;
}

/** @param {GroupBlock} block */
function copyLine({ copy_of: id, at }) {
  const loaded = id && characterStore.characters.get(id);
  return loaded && at
    ? html`<p class="mr-note mr-copy">
        A read-only copy, last changed ${age(at)}.
        ${smallButton("Remove copy", () => characterStore.remove(loaded), "close")}
      </p>`
    : nothing;
}

/**
 * `rolls` counts the rolls made here, so that each new one tumbles.
 * @param {Omit<import("./forms.js").Context, "draw">} context @param {{rolls: number, embedded: boolean}} showing
 */
export function drawView(context, { rolls, embedded }) {
  const { progress } = context;
  const spots = remarks(progress).map(([place, says]) => ({
    ...spotFor(place, progress.view),
    says,
  }));
  /** @param {string | undefined} key @param {boolean} after */
  const said = (key, after) =>
    spots.filter((spot) => spot.key === key && spot.after === after).map(({ says }) => says);

  /** @param {View} view @param {Block[]} [blocks] @returns {unknown} */
  const draw = (view, blocks = view.blocks) =>
    drawBlocks(blocks, view, {
      around: (block, drawn) =>
        html`${said(keyOf(block), false)}${drawn}${said(keyOf(block), true)}`,
      form: (block) => drawForm(block, { ...context, draw }),
      arrival: ({ code }) => html`<moonrise-arrival .code=${code}></moonrise-arrival>`,
      send: (card) =>
        html`<div class="mr-send">
          <p>${card.line}</p>
          ${sendCard(card)}
        </div>`,
      tile: ({ title, summary, form, blocks }) =>
        html`<div class="mr-tile">
          <details class="mr-fold">
            <summary>${title} <small>${summary}</small></summary>
            ${draw(view, blocks)}
          </details>
          ${draw(view, [form])}
        </div>`,
      group: (block) =>
        embedded && block.name === "sheet"
          ? nothing
          : html`<section
              class="mr-group"
              data-group=${block.name}
              id=${embedded ? nothing : block.name}
            >
              ${block.title ? html`<h2>${block.title} <small>${block.summary}</small></h2>` : nothing}
              ${draw(view, block.blocks)} ${copyLine(block)}
            </section>`,
      result({ blocks, chat }) {
        const roller = formsIn(view).find((form) => form.rolls)?.name;
        const isLatest = progress.storage.character?.log.at(-1)?.kind === "roll";
        return keyed(
          rolls,
          html`<div
            class="mr-result"
            tabindex="-1"
            role="group"
            aria-label="Result"
            ?data-fresh=${rolls}
            data-chat=${chat ?? nothing}
          >
            ${draw(view, blocks)}
            <p class="mr-actions">
              ${chat ? smallButton("Copy for chat", () => copy(chat, "Result"), "copy") : nothing}
              ${isLatest ? retraceButton(progress, "undo", placeOf(view, roller)) : nothing}
            </p>
          </div>`,
        );
      },
    });

  return html`${progress.view ? draw(progress.view) : nothing}${said(undefined, false)}`;
}
