// The "At our table" notes. Python works them out when the house rules or the site change, and
// they are stored, so that reading never waits for it.
import { html, nothing } from "lit-html";
import { toast } from "../page/announce.js";
import { DrawnElement } from "../view/custom-elements.js";
import { remembered } from "../storage/remembered.js";
import { config, pageAddress, siteUrl } from "../page/site.js";
import { tableInUse } from "../table/in-use.js";
import { areSame, hasAny, houseRules } from "./changed-numbers.js";

/** @param {string} game */
const reviewKey = (game) => `house-review:${tableInUse(game)}`;

const PUBLISHED_ODDS = "Our house rules may change these chances. The calculators follow them.";

/** A review of other house rules is not returned. @param {string} game @returns {StoredReview | undefined} */
export function storedReview(game) {
  const stored = remembered.get(reviewKey(game), /** @type {StoredReview | null} */ (null));
  return stored && areSame(stored.asked, houseRules(game)) ? stored : undefined;
}

/** @param {string} game */
async function review(game) {
  const [changed_numbers, before] = [houseRules(game), storedReview(game)];
  if (!hasAny(changed_numbers) || before?.build === config.build) return;
  const { python } = await import("../python/client.js");
  /** @type {Review} */
  const found = await python.call("house_rules.review", { game, changed_numbers });
  if (!areSame(changed_numbers, houseRules(game))) return;
  remembered.set(reviewKey(game), { ...found, asked: changed_numbers, build: config.build });
  document.dispatchEvent(new Event("moonrise:house-notes"));
  if (found.failures.length > (before?.failures.length ?? 0)) toast(found.failures[0]);
}

const reviewAll = () => config.games.forEach(review);
document.addEventListener("moonrise:table", reviewAll);
reviewAll();

/** Draws itself again whenever the house rules change, in this tab or another. */
export class FollowsHouseRules extends DrawnElement {
  arrive() {
    this.listen(document, "moonrise:table");
    this.listen(document, "moonrise:house-notes");
    this.listen(window, "storage");
  }
}

/** A note follows a rule's text, or a table of the published game's chances. */
class HouseNote extends FollowsHouseRules {
  template() {
    for (const game of config.games) {
      const review = storedReview(game);
      const isOverTable = this.dataset.oddsOf === game && review?.phrases.length;
      const note = isOverTable ? PUBLISHED_ODDS : review?.notes[this.dataset.rule ?? ""]?.[1];
      if (note)
        return html`<a href=${siteUrl(pageAddress(game, "house-rules"))}>At our table:</a> ${note}`;
    }
    return nothing;
  }
}
customElements.define("moonrise-house-note", HouseNote);
