// Copying and pinning a rule, and the pins on a table screen.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { copy, toast } from "../page/announce.js";
import { DrawnElement } from "../view/custom-elements.js";
import { summary } from "../storage/summary.js";
import { loadDocuments } from "../table/in-use.js";
import { shortLink } from "../page/site.js";
import { smallButton } from "../view/parts.js";
import { entryCard, lookup, lookupInTime, ruleForChat } from "./entries.js";

const pins = () => summary().pins ?? [];

/** @param {(pins: string[]) => string[]} change */
const changePins = async (change) => (await loadDocuments()).changePins(change);

/** @param {string} id */
async function togglePin(id) {
  const pinned = pins().includes(id);
  if (!(await changePins((all) => [...all.filter((each) => each !== id), ...(pinned ? [] : [id])])))
    return;
  const from = await lookupInTime();
  const game = from?.games[from.entries.get(id)?.game ?? ""]?.title ?? "its game";
  toast(pinned ? "Unpinned" : `Pinned to the Screen of ${game}`);
}

/** @param {string} id */
function copyRule(id) {
  const text = ruleForChat(id);
  text.catch(({ message }) => toast(message));
  copy(text, "Rule");
}

/** One quiet button, which unfolds the ways to pass a rule on. */
class Share extends DrawnElement {
  #open = false;

  arrive() {
    this.listen(document, "moonrise:stored");
    /** @param {Event} event */
    const leave = ({ target }) => this.contains(/** @type {Node} */ (target)) || this.#show(false);
    for (const type of ["pointerdown", "focusin"])
      document.addEventListener(type, leave, { signal: this.leaving });
    this.onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape" || !this.#open) return;
      event.preventDefault();
      event.stopPropagation();
      this.#done();
    };
  }

  /** @param {boolean} open */
  #show(open) {
    if (open === this.#open) return;
    this.#open = open;
    this.draw();
  }

  #done() {
    this.querySelector("button")?.focus({ preventScroll: true });
    this.#show(false);
  }

  template() {
    const id = this.dataset.id ?? "";
    const pinned = pins().includes(id);
    const name = `Share or ${pinned ? "unpin" : "pin"}`;
    return html`<button
        type="button"
        class="mr-icon-button"
        data-icon=${this.#open ? "close" : pinned ? "pin" : "link"}
        aria-label=${name}
        title=${name}
        aria-expanded=${this.#open}
        @click=${() => this.#show(!this.#open)}
      ></button>
      ${
        this.#open
          ? html`<div class="mr-floating" @click=${() => this.#done()}>
              ${smallButton("Copy link", () => copy(shortLink(id), "Link"))}
              ${smallButton("Copy rule", () => copyRule(id))}
              <moonrise-show-table data-id=${id}></moonrise-show-table>
              ${smallButton(pinned ? "Unpin" : "Pin", () => togglePin(id))}
            </div>`
          : nothing
      }`;
  }
}
customElements.define("moonrise-share", Share);

class Pins extends DrawnElement {
  /** @type {Lookup | undefined} */
  #from;
  #waiting = "Loading your pins…";
  /** The hint is in the built page, so that nothing moves when scripts arrive. */
  #hint = this.textContent;

  arrive() {
    this.replaceChildren();
    this.listen(document, "moonrise:stored");
    lookup()
      .then(
        (from) => {
          this.#from = from;
          // A pin follows its rule to a new id.
          if (pins().some((id) => from.retired[id]))
            changePins((all) => [...new Set(all.map((id) => from.retired[id] ?? id))]);
        },
        () => (this.#waiting = "Your pins are safe, but could not load. Try again with a signal."),
      )
      .then(() => this.draw());
  }

  template() {
    const from = this.#from;
    const entries = pins().flatMap((id) => from?.entries.get(id) ?? []);
    const mine = entries.filter((entry) => entry.game === this.dataset.game);
    if (!from || !mine.length) {
      return html`<p class="mr-note" data-icon="pin">
        ${!from && pins().length ? this.#waiting : this.#hint}
      </p>`;
    }
    return html`<h2>Pinned</h2>
      <div class="mr-cards">
        ${repeat(
          mine,
          ({ id }) => id,
          (entry) => entryCard(entry, from),
        )}
      </div>`;
  }
}
customElements.define("moonrise-pins", Pins);
