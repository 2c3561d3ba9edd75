// Draws a tool's view, with whatever the tool has to say beside the place that it concerns.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { copy } from "../page/announce.js";
import { loadChannel } from "../channel/loader.js";
import { isDelivered } from "../sharing/delivered.js";
import { partyRow } from "./party-row.js";
import "../sharing/arrival.js";
import { sendCard } from "../sharing/send.js";
import { python } from "../python/client.js";
import { drawBlocks } from "../view/blocks.js";
import { button, smallButton } from "../view/parts.js";
import { faultMessage } from "../view/status.js";
import { drawForm } from "./forms.js";
import { facePrompt } from "./real-dice.js";
import { everyBlock, formsIn, keyOf, placeOf, spotFor } from "./tree.js";

/** @typedef {import("./progress.js").Progress} Progress */

const WAITING = html`<p class="mr-notice" role="status" data-waiting>
  <span>Got it. This is waiting for the rules to finish loading.</span>
</p>`;

/** Undo shows once: beside whatever last happened, or else above the sheet. @param {Progress} progress */
function undoSpot({ notice, view, storage }) {
  // What happened at the top of a sheet is next to its bar, so the button need not move.
  if (notice) return storage.character && notice.place[0] === placeOf(view)[0] ? "bar" : "notice";
  const hasResult = everyBlock(view?.blocks ?? []).some(({ type }) => type === "result");
  return hasResult && storage.next("undo")?.isRoll ? "result" : "bar";
}

/** @param {Progress} progress @param {ReturnType<typeof undoSpot>} spot @param {Place} place */
export function undoButtons(progress, spot, place) {
  if (spot !== undoSpot(progress)) return nothing;
  return /** @type {Way[]} */ (["undo", "redo"]).map((way) => {
    const words = progress.storage.next(way)?.words;
    return words
      ? html`<button
          type="button"
          class="mr-button is-quiet"
          data-icon="undo"
          data-way=${way}
          title=${words}
          @click=${() => progress.reverse(way, place)}
        >
          ${way === "undo" ? "Undo" : "Redo"}
        </button>`
      : nothing;
  });
}

/** @param {Progress} progress @param {Extract<Phase, {name: "confirming undo"}>} phase */
function cardsStaySent(progress, { cards, place }) {
  const lines = cards.map(({ line }) => `“${line}”`).join(" ");
  const message = `This card has left your phone, and Undo cannot call it back: ${lines} Tell the table not to use it.`;
  const ways = [
    button("Undo anyway", () => progress.reverse("undo", place, true)),
    smallButton("Cancel", () => progress.cancel()),
  ];
  return faultMessage({ message }, html`<span class="mr-buttons">${ways}</span>`);
}

/** @param {Progress} progress @param {Extract<Phase, {name: "refused"}>} refusal */
function refusal(progress, { fault, move }) {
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

/** Draws a prompt or a refusal, and what the last change did. @param {Progress} progress @returns {[Place, unknown][]} */
function remarks(progress) {
  const { phase, notice, view, waiting } = progress;
  /** @type {[Place, unknown][]} */
  const all = [];
  if ("asked" in phase && phase.asked)
    all.push([placeOf(view, phase.asked.move.form), facePrompt(phase.asked, progress)]);
  else if (phase.name === "refused") all.push([phase.place, refusal(progress, phase)]);
  else if (phase.name === "confirming undo") return [[phase.place, cardsStaySent(progress, phase)]];
  if (waiting && python.status !== "failed") all.push([placeOf(view, waiting.form), WAITING]);
  if (notice) {
    const back = undoButtons(progress, "notice", notice.place);
    all.push([
      notice.place,
      html`<p class="mr-notice" tabindex="-1"><span>${notice.text}</span>${back}</p>`,
    ]);
  }
  return all;
}

/**
 * `rolls` counts the rolls made here, so that each new one tumbles.
 * @param {Omit<import("./forms.js").Context, "draw">} context @param {{rolls: number, embedded: boolean}} showing
 */
export function drawView(context, { rolls, embedded }) {
  const { progress, spec } = context;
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
      // A card of a table's rules is out of date as soon as any of them is typed over.
      send: (card) =>
        context.spec.plays === "table" && progress.hasEdits
          ? nothing
          : html`<div class="mr-send" ?data-sent=${isDelivered(card)}>
              <p>${card.line}</p>
              ${sendCard(card)}
            </div>`,
      row: (row) => partyRow(row, draw(view, row.blocks), progress),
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
              data-look=${block.look ?? nothing}
              id=${embedded ? nothing : block.name}
            >
              ${block.title ? html`<h2>${block.title} <small>${block.summary}</small></h2>` : nothing}
              ${draw(view, block.blocks)}
            </section>`,
      result({ blocks, chat }) {
        const form = formsIn(view).find((each) => each.rolls);
        const roller = form?.name;
        const card = keyed(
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
              ${undoButtons(progress, "result", placeOf(view, roller))}
              <moonrise-channel-receipt
                data-table=${progress.storage.table}
                data-roll=${progress.storage.rollId}
              ></moonrise-channel-receipt>
            </p>
          </div>`,
        );
        // Under a link that has yet to be rolled, or a roll that waits, this is not the answer.
        const isRolling = roller && progress.waiting?.form === roller;
        if (!isRolling && (rolls || !form || !progress.drafts.holdsLink(form))) return card;
        return html`<details class="mr-fold" data-earlier>
          <summary>Your last roll</summary>
          ${card}
        </details>`;
      },
    });

  const joins = spec.joins && !embedded;
  if (joins) loadChannel();
  const setup = html`<moonrise-channel-setup
    data-table=${progress.storage.table}
  ></moonrise-channel-setup>`;
  return html`${joins ? setup : nothing}${progress.view ? draw(progress.view) : nothing}${said(undefined, false)}`;
}
