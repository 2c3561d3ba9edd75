// <moonrise-tool>: any roller or sheet. Python decides what it shows.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { announce, copy } from "../announce.js";
import { keeper } from "../characters/keeper.js";
import "../characters/log.js";
import { Manager } from "../characters/manager.js";
import { DrawnElement } from "../element.js";
import { faultOf, python } from "../python/client.js";
import { remembered } from "../remembered.js";
import { siteUrl } from "../site.js";
import { tableSwitches } from "../switches.js";
import { drawBlocks, spokenHeadline } from "../view/blocks.js";
import { control } from "../view/controls.js";
import { smallButton } from "../view/parts.js";
import { faultMessage, pythonStatus } from "../view/status.js";
import { Forms, formsIn } from "./forms.js";
import { FacePrompt } from "./real-dice.js";
import { Seat } from "./seat.js";

/** @typedef {{form: FormBlock, action: Action, faces: string | null}} Move */

class Tool extends DrawnElement {
  /** @type {ToolSpec} */
  #spec = JSON.parse(this.dataset.spec ?? "");
  #tool = { game: this.#spec.game, tool: this.#spec.id };
  #forms = new Forms(this.#spec.game, this);
  #manager = this.#spec.sheet && new Manager(this.#spec.game, this.#spec.sheet, this);
  #seat = new Seat(this.#spec, this);
  /** The revision of the character that the view shows. @type {string | undefined} */
  #revision;
  /** @type {View | null} */
  #view = null;
  #live = false;
  #busy = false;
  #linkRead = "embedded" in this.dataset;
  /** Aborted when the view is outdated. */
  #viewing = new AbortController();
  /** @type {Inputs} */
  #advice = {};
  /** A move that has not gone through: it wants faces, an overruling or better input. @type {Move | null} */
  #stalled = null;
  /** @type {Fault | null} */
  #fault = null;
  /** @type {FacePrompt | null} */
  #prompt = null;
  #rolls = 0;

  arrive() {
    this.listen(python, "change");
    this.listen(keeper, "change", () => this.#catchUp());
    this.leaving.addEventListener("abort", () => this.#viewing.abort());
    this.whenShown(() => this.#open());
  }

  /** @param {string} id */
  choose = (id) => {
    this.#seat.choose(id);
    this.#forms.clear();
    this.#view = this.#stalled = this.#fault = this.#prompt = null;
    this.#open();
  };

  #catchUp() {
    if (this.#live && !this.#busy && this.#seat.revision !== this.#revision) this.#open();
    else this.draw();
  }

  #outdate() {
    this.#viewing.abort();
    return (this.#viewing = new AbortController()).signal;
  }

  async #open() {
    const signal = this.#outdate();
    this.#live = false;
    if (python.status === "idle") python.start();
    if (!this.#seat.characterId) this.#showEarlyView();
    this.draw();
    try {
      await keeper.ready();
      this.#showEarlyView();
      this.draw();
      await Promise.all(keeper.list().map((kept) => keeper.check(kept)));
      if (signal.aborted) return;
      this.#revision = this.#seat.revision;
      const { state } = await this.#seat.take();
      const step = await python.call(
        "play.act",
        { ...this.#tool, state, action: { type: "open" } },
        { signal },
      );
      this.#show(step, signal);
    } catch (error) {
      this.#fault = faultOf(error);
      // A roll that cannot be shown must not block the next one.
      this.#seat.dropLooseRoll();
    }
    this.#live = true;
    this.#catchUp();
  }

  #showEarlyView() {
    const view = !this.#view && this.#seat.earlyView;
    if (view) this.#setView(view);
  }

  /** @param {View} view */
  #setView(view) {
    if (this.#view) this.#forms.follow(this.#view, view);
    this.#view = view;
    const linked = formsIn(view.blocks).find((form) => form.linked);
    if (linked && !this.#linkRead) this.#forms.fillFromLink(linked);
    this.#linkRead ||= Boolean(linked);
  }

  /** @param {Step} step @param {AbortSignal} signal */
  #show({ state, view }, signal) {
    this.#setView(view);
    this.#advice = {};
    if (
      !this.#spec.advises ||
      !formsIn(view.blocks).some((form) => form.buttons.some(({ key }) => key))
    )
      return;
    python.call("play.advise", { ...this.#tool, state }, { signal }).then((advice) => {
      this.#advice = advice;
      this.draw();
    }, faultOf);
  }

  /** @param {FormBlock} form @param {Button} button */
  #press(form, button) {
    if (this.#busy) return;
    const values = {
      ...tableSwitches(this.#spec.game),
      ...this.#forms.values(form),
      ...button.action.values,
    };
    this.#prompt = null;
    this.#act({
      form,
      action: { ...button.action, values },
      faces: remembered.get("real-dice", false) ? "" : null,
    });
  }

  /** The step is stored before it is shown. @param {Move} move */
  async #act(move) {
    if (this.#busy) return;
    const signal = this.#outdate();
    [this.#busy, this.#fault, this.#stalled] = [true, null, null];
    this.draw();
    try {
      const { state, store } = await this.#seat.take();
      /** @type {Step} */
      const step = await python.call("play.act", {
        ...this.#tool,
        state,
        action: move.action,
        faces: move.faces,
      });
      await store(step);
      if (!signal.aborted) this.#finish(move, step, signal);
    } catch (error) {
      this.#stall(move, faultOf(error));
    }
    [this.#busy, this.#live] = [false, true];
    this.#catchUp();
    this.querySelector(".mr-prompt[data-form=faces], .mr-form ~ .mr-fault")?.scrollIntoView({
      block: "nearest",
    });
  }

  /** @param {Move} move @param {Step} step @param {AbortSignal} signal */
  #finish(move, step, signal) {
    const hadFocus = this.contains(document.activeElement);
    const card = step.view.blocks.find((block) => block.type === "result");
    const before = this.#view?.blocks.find((block) => block.type === "result");
    const rolled =
      step.events.some(({ kind }) => kind === "roll") ||
      JSON.stringify(card) !== JSON.stringify(before);
    this.#revision = this.#seat.revision;
    this.#seat.rememberView(step.view);
    this.#prompt = null;
    this.#forms.reset(move.form);
    this.#rolls += Number(rolled);
    this.#show(step, signal);
    this.draw();
    const said = step.events.map(({ text }) => text).join(". ");
    announce(said || spokenHeadline(card?.blocks ?? []));
    const shown = /** @type {HTMLElement | null} */ (this.querySelector(".mr-result"));
    if (rolled) shown?.scrollIntoView({ block: "nearest" });
    if (hadFocus && !this.contains(document.activeElement)) shown?.focus({ preventScroll: true });
  }

  /** @param {Move} move @param {Fault} fault */
  #stall(move, fault) {
    this.#stalled = move;
    if (!fault.needs) return void (this.#fault = fault);
    /** @param {string} faces */
    const send = (faces) => this.#act({ ...move, faces });
    this.#prompt = new FacePrompt(fault.needs, fault.message, send, () => this.draw());
  }

  async #undo() {
    const kept = this.#seat.character;
    if (this.#busy || !kept?.record.undo.length) return;
    this.#stalled = this.#fault = this.#prompt = null;
    const undone = kept.log[kept.record.undo[kept.record.undo.length - 1].entry];
    this.#busy = true;
    try {
      await keeper.undo(kept);
      announce(`Undone: ${undone.lines.join(". ")}`);
    } catch (error) {
      this.#fault = faultOf(error);
    }
    this.#busy = false;
    this.#catchUp();
  }

  /** What a stalled move is waiting for. */
  #stallMessage() {
    const [move, fault] = [this.#stalled, this.#fault];
    const cancel = () => {
      this.#stalled = this.#fault = this.#prompt = null;
      this.draw();
    };
    const overrule = () =>
      move &&
      fault &&
      this.#act({
        ...move,
        action: { ...move.action, overruled: [...(move.action.overruled ?? []), fault.message] },
      });
    const remedy = fault?.overrule
      ? html`<button type="button" class="mr-button" @click=${overrule}>${fault.overrule}</button>`
      : nothing;
    return html`${this.#prompt?.template(cancel)} ${faultMessage(fault, remedy)}`;
  }

  /** @param {View} view */
  #blocks(view) {
    /** @type {import("../view/blocks.js").Overrides} */
    const overrides = {
      form: (form) => {
        const stalled = form.name === this.#stalled?.form.name;
        return this.#forms.template(form, {
          press: (button) => this.#press(form, button),
          advice: this.#advice,
          invalid: stalled ? this.#fault?.field : undefined,
          after: stalled ? this.#stallMessage() : nothing,
        });
      },
      result: ({ blocks, chat }) =>
        keyed(
          this.#rolls,
          html`<div
            class="mr-result"
            tabindex="-1"
            role="group"
            aria-label="Result"
            data-chat=${chat ?? nothing}
          >
            ${drawBlocks(blocks, view, overrides)}
            ${chat ? html`<p class="mr-actions">${smallButton("Copy for chat", () => copy(chat, "Result"), "copy")}</p>` : nothing}
          </div>`,
        ),
    };
    return drawBlocks(view.blocks, view, overrides);
  }

  /** @param {FormBlock[]} forms */
  #options(forms) {
    if (!forms.length) return nothing;
    const linked = this.#spec.sheet?.here ? undefined : forms.find((form) => form.linked);
    const realDice = control({
      field: { name: "real_dice", label: "Real dice", default: "off", control: "toggle" },
      id: `${this.uid}-real`,
      label: "Real dice",
      value: remembered.get("real-dice", false) ? "on" : "off",
      invalid: false,
      set: (value) => remembered.set("real-dice", value === "on"),
    });
    const copyLink = () =>
      linked && copy(siteUrl(this.#spec.page, this.#forms.values(linked)), "Link");
    return html`<p class="mr-actions">
      <label class="mr-inline-toggle">${realDice} Real dice</label>
      ${linked ? smallButton("Copy link", copyLink, "link") : nothing}
    </p>`;
  }

  template() {
    const kept = this.#seat.character;
    const forms = formsIn(this.#view?.blocks ?? []);
    const strayFault = !forms.some((form) => form.name === this.#stalled?.form.name);
    const undo =
      kept && !kept.fault && kept.record.undo.length
        ? smallButton("Undo", () => this.#undo(), "undo")
        : nothing;
    return html`<div class="mr-tool" aria-busy=${this.#busy}>
      ${this.#manager?.bar(kept, undo)} ${pythonStatus(this.#busy)}
      ${strayFault ? faultMessage(this.#fault) : nothing}
      ${this.#view ? this.#blocks(this.#view) : nothing}
      ${
        this.#view || python.status === "failed"
          ? html`${this.#options(forms)}
            ${kept && kept.fault === null ? html`<moonrise-log .entries=${kept.log}></moonrise-log>` : nothing}
            ${this.#manager?.foot(kept)}`
          : nothing
      }
    </div>`;
  }

  draw() {
    super.draw();
    const failed = this.#fault || python.status === "failed";
    this.dataset.state = failed ? "error" : this.#live && !this.#busy ? "ready" : "loading";
  }
}
customElements.define("moonrise-tool", Tool);
