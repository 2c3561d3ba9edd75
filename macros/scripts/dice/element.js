// Dice and tables in a book's text. The build has read them: see macros/book/dice.py.
import { html, nothing, render } from "lit-html";
import { announce, copy } from "../page/announce.js";
import { shortLink } from "../page/site.js";
import { randomFace } from "../play/everyday-rolls.js";
import { closeButton, smallButton } from "../view/parts.js";
import styles from "./element.css";

const tray = Object.assign(document.createElement("div"), { className: "md-typeset" });
document.body.append(tray, Object.assign(document.createElement("style"), { textContent: styles }));

const closeTray = () => render(nothing, tray);
document.addEventListener("moonrise:page", closeTray);
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeTray());

/** Its faces, and their sum unless that would only repeat a face. @param {HTMLElement} source */
function thrown({ dataset }) {
  /** @type {number[]} */
  const [count, sides, plus, base] = JSON.parse(dataset.dice ?? "");
  const faces = Array.from({ length: count }, () => randomFace(sides));
  const total = faces.reduce((sum, face) => sum * base + face) + plus;
  const added = plus ? ` ${plus < 0 ? "−" : "+"} ${Math.abs(plus)}` : "";
  const working = count > 1 || plus ? `[${faces.join(", ")}]${added} = ` : "";
  return { total, opening: `${dataset.name}: ${working}` };
}

/** @param {ReturnType<typeof thrown>} roll @param {string} row @param {string} forChat */
function show({ total, opening }, row, forChat) {
  const result = String(total).replace("-", "−");
  render(
    html`<div class="mr-thrown mr-floating">
      <p>${opening}<b>${result}</b> <span>${row}</span></p>
      ${smallButton("Copy for chat", () => copy(`🎲 ${opening}${result}${forChat}`, "Roll"))}
      ${closeButton("Close", closeTray)}
    </div>`,
    tray,
  );
  // The same result twice must still be seen to be a new one.
  tray.querySelector("p")?.animate({ opacity: [0, 1] }, 250);
  announce(`${opening}${result}. ${row}`);
}

class Dice extends HTMLElement {
  connectedCallback() {
    this.setAttribute("role", "button");
    this.setAttribute("aria-label", `Roll ${this.dataset.name}`);
    this.tabIndex = 0;
    this.onclick = () => show(thrown(this), "", "");
    this.onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.click();
    };
  }
}
customElements.define("moonrise-dice", Dice);

/** It holds the two buttons above a table. */
class TableRoll extends HTMLElement {
  connectedCallback() {
    const [roll, chances] = this.querySelectorAll("button");
    roll.onclick = () => this.#roll();
    chances.onclick = () =>
      chances.setAttribute("aria-pressed", String(this.toggleAttribute("data-chances")));
  }

  #roll() {
    const roll = thrown(this);
    const cells = this.nextElementSibling?.querySelectorAll(/** @type {"td"} */ ("[data-totals]"));
    const lit = [...(cells ?? [])].filter((cell) => {
      const [low, high] = JSON.parse(cell.dataset.totals ?? "");
      return cell.classList.toggle("is-rolled", low <= roll.total && roll.total <= high);
    });
    const words = lit.slice(1).map((cell) => cell.textContent?.trim());
    const row = words.filter(Boolean).join(" · ");
    const link = shortLink(this.dataset.rule ?? "");
    show(roll, row, ` · ${this.dataset.title}\n${row}\n${link}`);
    lit[0].scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
customElements.define("moonrise-table-roll", TableRoll);
