// <moonrise-house-rules>: a table's house rules on one page, to print or send.
import { html, nothing } from "lit-html";
import { copy } from "../page/announce.js";
import { python } from "../python/client.js";
import { siteUrl } from "../page/site.js";
import { ruleLink, smallButton } from "../view/parts.js";
import { pythonStatus } from "../view/status.js";
import { store } from "../storage/store.js";
import { adopt, undoButton } from "./adopting.js";
import { FollowsHouseRules, storedReview } from "./notes.js";
import { asInputs, hasAny, houseRules } from "./changed-numbers.js";

export class HouseRuleList extends FollowsHouseRules {
  /** @type {HouseRulesSpec} */
  #spec = JSON.parse(this.dataset.spec ?? "");

  arrive() {
    super.arrive();
    this.listen(store, "change");
    store.ready();
    this.listen(python, "change");
  }

  /** @param {Review} review */
  #list({ changed_numbers, phrases, failures, notes }) {
    const { game, title, page, table } = this.#spec;
    const link = siteUrl(page, asInputs(changed_numbers));
    const text = [`House rules for ${title}`, ...phrases, link].join("\n");
    return html`${failures.map((text) => html`<p class="mr-fault">${text}</p>`)}
      <ul>
        ${phrases.map((phrase) => html`<li>${phrase}</li>`)}
      </ul>
      <p class="mr-actions">
        ${table ? html`<a class="mr-button" href=${siteUrl(table)}>Send from Our table</a>` : nothing}
        ${smallButton("Copy as text", () => copy(text, "House rules"))}
        ${smallButton("Print", () => print())}
        <a class="mr-button is-quiet" href=${link}>Change them</a>
        ${smallButton("Turn them off", () => adopt(game, {}))} ${undoButton(game)}
      </p>
      ${Object.entries(notes).map(
        ([id, [rule, note]]) => html`<p><b>${ruleLink(id, rule)}:</b> ${note}</p>`,
      )}`;
  }

  template() {
    const { game, page } = this.#spec;
    const [any, review] = [hasAny(houseRules(game)), storedReview(game)];
    this.dataset.state = any && !review ? "loading" : "ready";
    if (any) return review ? this.#list(review) : pythonStatus(true);
    return html`<p>Your table has no house rules, and plays the game as published.</p>
      <p class="mr-actions">
        <a class="mr-button" href=${siteUrl(page)}>Change a number</a> ${undoButton(game)}
      </p>`;
  }
}
