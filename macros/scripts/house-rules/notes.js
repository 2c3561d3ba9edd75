// The "At our table" notes. Python works them out when the house rules or the site change, and
// they are stored, so that reading never waits for it.
import { html, nothing } from "lit-html";
import { toast } from "../page/announce.js";
import { python } from "../python/client.js";
import { DrawnElement } from "../view/custom-elements.js";
import { remembered } from "../storage/remembered.js";
import { config, pageAddress, siteUrl } from "../page/site.js";
import { tableInUse, tableRules } from "../table/in-use.js";
import { areSame, hasAny, houseRules } from "./changed-numbers.js";

/** @param {string} game */
const reviewKey = (game) => `house-review:${tableInUse(game)}`;

/** A review rests on the table's house rules and its own things. @param {string} game */
const reviewed = (game) => ({ changed_numbers: houseRules(game), rows: tableRules(game).rows });

/** A review of other house rules is not returned. @param {string} game @returns {StoredReview | undefined} */
export function storedReview(game) {
  const stored = remembered.get(reviewKey(game), /** @type {StoredReview | null} */ (null));
  return stored && areSame(stored.asked, houseRules(game)) ? stored : undefined;
}

/** @param {string} game */
async function review(game) {
  const [asked, before] = [reviewed(game), storedReview(game)];
  const rows = JSON.stringify(asked.rows);
  const isKnown = before?.build === config.build && before.rows === rows;
  if (isKnown || !(hasAny(asked.changed_numbers) || asked.rows.length)) return;
  /** @type {Review} */
  const found = await python.call("house_rules.review", { game, ...asked });
  if (JSON.stringify(asked) !== JSON.stringify(reviewed(game))) return;
  const stored = { ...found, asked: asked.changed_numbers, rows, build: config.build };
  remembered.set(reviewKey(game), stored);
  document.dispatchEvent(new Event("moonrise:house-notes"));
  if (found.failures.length > (before?.failures.length ?? 0)) toast(found.failures[0]);
}

/** Finds the tables' own things that have every word typed, as search results. @param {string} typed @returns {LookupEntry[]} */
export function ownEntries(typed) {
  const words = typed.toLowerCase().match(/[\p{L}\d]{2,}/gu) ?? [];
  return config.games.flatMap((game) => {
    const own = tableRules(game).rows.length ? (storedReview(game)?.own ?? []) : [];
    const url = pageAddress(game, "table");
    return own
      .filter((texts) => words[0] && words.every((word) => `${texts}`.toLowerCase().includes(word)))
      .map(([title, text]) => ({ id: `own:${title}`, kind: "own", game, url, title, text }));
  });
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

/** Says what a table has that a figure of the published game does not follow. @param {string} game @param {Inputs} assumed */
function notFollowed(game, assumed) {
  const { values } = tableRules(game);
  const readsOtherwise = Object.entries(assumed).some(
    ([name, usual]) => (values[name] ?? usual) !== usual,
  );
  const ours = [hasAny(houseRules(game)) && "house rules", readsOtherwise && "readings"];
  const which = ours.filter(Boolean).join(" or ");
  return which && `This shows the published game, and does not follow our ${which}.`;
}

/** A note follows a rule's text, or stands beside something that shows the published game. */
class HouseNote extends FollowsHouseRules {
  template() {
    const { rule = "", published, readings = "{}" } = this.dataset;
    for (const game of config.games) {
      const note =
        published === game
          ? notFollowed(game, JSON.parse(readings))
          : storedReview(game)?.notes[rule]?.[1];
      const page = pageAddress(game, hasAny(houseRules(game)) ? "house-rules" : "table");
      if (note) return html`<a href=${siteUrl(page)}>At our table:</a> ${note}`;
    }
    return nothing;
  }
}
customElements.define("moonrise-house-note", HouseNote);
