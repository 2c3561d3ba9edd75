// Draws a tool's forms: inputs, the forecast, buttons, and the one drawer.
import { html, nothing } from "lit-html";
import {
  areSame,
  asInputs,
  changedNumbersIn,
  hasAny,
  houseRules,
} from "../house-rules/changed-numbers.js";
import { readingsNotice } from "../inputs/resolve.js";
import { copy } from "../page/announce.js";
import { remembered } from "../storage/remembered.js";
import { siteUrl } from "../page/site.js";
import { control } from "../view/controls.js";
import { dieShape } from "../view/die.js";
import { fieldsIn, panels } from "../view/fields.js";
import { note, onSubmit } from "../view/parts.js";
import { formsIn } from "./tree.js";
import { hasRealDice } from "./real-dice.js";

/**
 * @typedef {object} Context
 * @property {string} uid
 * @property {ToolSpec} spec
 * @property {import("./progress.js").Progress} progress
 * @property {import("./forecasts.js").Forecasts} forecasts
 * @property {(form: FormBlock, button: Button) => void} tap
 * @property {(view: View) => unknown} draw
 */

const TYPING_PAUSE_MS = 800;
let pause = 0;

/** Says whether the address asks for this button. @param {Button} button */
function isAskedFor({ suits = {} }) {
  const asked = [...new URLSearchParams(location.search)].filter(([name]) => name in suits);
  return asked.length > 0 && asked.every(([name, value]) => suits[name] === value.toLowerCase());
}

/**
 * A button that only switches one of the roller's inputs on shows when it is, and then switches it off.
 * @param {Button} button @param {Context["progress"]} progress
 */
function asSwitch(button, { view, drafts }) {
  const [[name, value] = [], other] = Object.entries(button.fills ?? {});
  const roller = name && value === "on" && !other && formsIn(view).find((form) => form.linked);
  if (!roller) return { toggled: button };
  const isOn = drafts.values(roller)[name] === "on";
  return { isOn, toggled: isOn ? { ...button, fills: { [name]: "off" } } : button };
}

/** @param {FormBlock} block @param {Context} context */
function diceOptions(block, { uid, spec, progress }) {
  const realDice = control({
    field: { name: "real_dice", label: "Real dice", default: "off", control: "toggle" },
    id: `${uid}-real`,
    label: "Real dice",
    value: hasRealDice() ? "on" : "off",
    invalid: false,
    set(value) {
      remembered.set("real-dice", value === "on");
      progress.change(block, {});
    },
  });
  const whole = { ...progress.drafts.values(block), ...asInputs(houseRules(spec.game)) };
  const copyLink = () => copy(siteUrl(spec.roller, whole), "Link");
  // A sheet's own things would mean nothing on another phone.
  const linkable = block.linked && !progress.storage.character;
  return html`<p class="mr-dice-options">
    <moonrise-channel-status
      data-table=${progress.storage.table}
      data-character=${progress.storage.characterId}
    ></moonrise-channel-status>
    <label class="mr-inline-toggle">Real dice ${realDice}</label>
    ${
      linkable
        ? html`<button
            type="button"
            class="mr-icon-button"
            data-icon="link"
            aria-label="Copy link"
            title="Copy link"
            @click=${copyLink}
          ></button>`
        : nothing
    }
  </p>`;
}

/** A roll is always under its table's numbers, so a link that has others is told so. @param {string} game */
function numbersNote(game) {
  const theirs = changedNumbersIn(new URLSearchParams(location.search));
  if (!hasAny(theirs) || areSame(theirs, houseRules(game))) return nothing;
  return note(
    "This link was made under other house rules. The roll follows your table’s.",
    "warning",
  );
}

/** @param {FormBlock} block @param {Context} context */
export function drawForm(block, context) {
  const { progress, tap } = context;
  const { phase } = progress;
  const foreseen = block.forecast ? context.forecasts.of(block) : undefined;
  const { chances = {}, marks = {} } = foreseen?.forecast ?? {};
  const stale = foreseen?.current ? "" : "is-stale";

  /** Typing is saved when its box is left; any other change in place, at once. @param {Inputs} changes */
  const change = (changes) => {
    const source = /** @type {HTMLInputElement | undefined} */ (window.event?.target);
    const typing = source?.type === "text";
    progress.change(block, changes, Boolean(!typing && source?.closest(".mr-stepper")));
    clearTimeout(pause);
    if (block.live && !typing) progress.saveEdits();
    // Chances below rest on these numbers, so they do not wait to be left. “+1” may become “+12”.
    else if (
      block.live &&
      ["meters", "compact"].includes(block.look ?? "") &&
      /^\d+$/.test(source?.value ?? "")
    )
      pause = window.setTimeout(() => progress.saveEdits(), TYPING_PAUSE_MS);
  };
  const refused = phase.name === "refused" && phase.move?.form === block.name;
  const form = {
    id: `${context.uid}-${block.name}`,
    fields: block.fields,
    values: progress.drafts.values(block),
    invalid: refused ? phase.fault.field : undefined,
    change,
  };
  const lone = block.buttons.length === 1 ? block.buttons[0] : undefined;
  // Enter ends a name as often as it ends a form, so it never throws dice.
  const onEnter =
    block.live || block.rolls ? undefined : (block.buttons.find((each) => each.primary) ?? lone);

  /** @param {Button} button */
  function draw(button) {
    const { label, hint, die } = button;
    const mark = marks[label] ?? die?.mark;
    const { isOn, toggled } = asSwitch(button, progress);
    return html`<button
      type=${button === onEnter && !die ? "submit" : "button"}
      class="mr-button ${die ? "has-die" : button.primary ? "is-primary" : ""}"
      ?data-asked=${isAskedFor(button)}
      aria-pressed=${isOn ?? nothing}
      @click=${() => tap(block, toggled)}
    >
      ${die ? dieShape({ ...die, mark }) : nothing}<span>${label}</span>
      ${hint ? html`<small>${hint}</small>` : nothing}
      ${die ? html`<b class=${stale}>${chances[label]}</b>` : nothing}
      ${mark ? html`<small>${mark}</small>` : nothing}
    </button>`;
  }

  const forecast = foreseen?.fault
    ? html`<p class="mr-note">${refused ? "" : foreseen.fault.message}</p>`
    : foreseen?.forecast && context.draw(foreseen.forecast);
  const row = (foreseen?.current && foreseen.forecast?.buttons) || block.buttons;
  const buttons = row.length ? html`<p class="mr-buttons">${row.map(draw)}</p>` : nothing;
  return html`<form
    class="mr-form"
    data-form=${block.name}
    data-look=${block.look ?? nothing}
    ?data-rolls=${block.rolls}
    @submit=${onSubmit()}
  >
    ${fieldsIn(form)} ${readingsNotice(context.spec.game, block.fields, form.values, change)}
    ${block.linked ? numbersNote(context.spec.game) : nothing}
    ${foreseen ? html`<div class="mr-forecast"><div class=${stale}>${forecast}</div></div>` : nothing}
    ${buttons}
    <div class="mr-form__foot">
      ${block.rolls ? diceOptions(block, context) : nothing}${panels(form)}
    </div>
  </form>`;
}
