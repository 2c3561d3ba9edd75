// The one comparison of two editions of the rules: see macros/changes/edition.py. The command and
// the build run this file too, so it imports nothing.

const MOST_ODDS = 5;
// A word, a number or a sign is compared together with the space before it.
const WORD = /\s*([\p{L}\p{M}\p{N}]+|\S)/gu;
// Lining two lists up takes a step for each pair of their entries.
const MOST_PAIRS = 4e6;
// A passage that keeps less than this share of its words reads better as a whole new one.
const LEAST_KEPT = 0.4;

/** @typedef {{same: boolean, was: string[], now: string[]}} Stretch */

/** Line two lists up by their longest common subsequence. @param {string[]} was @param {string[]} now @returns {Stretch[]} */
function stretches(was, now) {
  if (was.length * now.length > MOST_PAIRS) return [{ same: false, was, now }];
  const common = [...was, ""].map(() => new Uint16Array(now.length + 1));
  for (let i = was.length; i--;)
    for (let j = now.length; j--;)
      common[i][j] =
        was[i] === now[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
  /** @type {Stretch[]} */
  const found = [];
  for (let i = 0, j = 0; i < was.length || j < now.length;) {
    const same = was[i] === now[j];
    if (found.at(-1)?.same !== same) found.push({ same, was: [], now: [] });
    const goes = i < was.length && common[i + 1][j] === common[i][j];
    if (same || goes) found[found.length - 1].was.push(was[i++]);
    if (same || !goes) found[found.length - 1].now.push(now[j++]);
  }
  return found;
}

/** Mark the words that went from some lines, and those that came. @param {Stretch} lines @returns {Run[]} */
function marked(lines) {
  const [was, now] = [lines.was, lines.now].map((each) => ` ${each.join("\n")}`.match(WORD) ?? []);
  const found = stretches(was, now);
  const kept = found.flatMap((each) => (each.same ? each.was : [])).length;
  const isRewritten = kept < LEAST_KEPT * Math.min(was.length, now.length);
  /** @param {Run[0]} kind @param {string[]} words @returns {Run[]} */
  const run = (kind, words) => (words.length ? [[kind, words.join("")]] : []);
  return (isRewritten ? [{ same: false, was, now }] : found).flatMap((each) =>
    each.same ? run("", each.was) : [...run("removed", each.was), ...run("added", each.now)],
  );
}

/** The passages that differ between two wordings of a rule. @param {string[]} was @param {string[]} now */
export const changedPassages = (was, now) =>
  was.join("\n") === now.join("\n")
    ? []
    : stretches(was, now).flatMap((lines) => (lines.same ? [] : [marked(lines)]));

/** @param {Edition["rules"]} was @param {Edition["rules"]} now @returns {Reworded[]} */
export function rewordedRules(was, now) {
  /** @type {Map<string, Reworded>} */
  const alike = new Map();
  for (const [id, lines] of Object.entries(now)) {
    const passages = Object.hasOwn(was, id) ? changedPassages(was[id], lines) : [];
    const key = JSON.stringify(passages);
    if (passages.length)
      alike.set(key, { rules: [...(alike.get(key)?.rules ?? []), [id, lines[0]]], passages });
  }
  return [...alike.values()];
}

/** @param {Edition} one @param {Edition} other @returns {Named[]} */
const onlyIn = (one, other) =>
  Object.entries(one.rules).flatMap(([id, [title]]) =>
    Object.hasOwn(other.rules, id) ? [] : [[id, title]],
  );

/** @param {Quantity[]} was @param {Quantity[]} now */
function changedQuantities(was, now) {
  const earlier = new Map(was.map((each) => [each.game + each.label, each]));
  return now.flatMap(({ game, label, text, value }) => {
    const old = earlier.get(game + label);
    if (!old || old.text === text) return [];
    // An average's movement is a share of its size, so that it compares with a chance's.
    const size = Math.abs(value - old.value) / Math.max(Math.abs(value), Math.abs(old.value), 1);
    return [{ label, was: old.text, now: text, size }];
  });
}

/** Such as "Success now starts at 4 (was 5)", or "Dice: now 6 (was 5)". @param {ChangedQuantity} number */
export function numberSentence({ label, was, now }) {
  const withVerb = label.replace(/ (\w+s (at|for))$/, " now $1");
  return `${withVerb === label ? `${label}: now` : withVerb} ${now} (was ${was})`;
}

/** A rule whose odds alone moved has not changed. @param {Edition} was @param {Edition} now @returns {Changes} */
export function compare(was, now) {
  const numbers = changedQuantities(was.numbers, now.numbers);
  const reworded = rewordedRules(was.rules, now.rules);
  const [added, removed] = [onlyIn(now, was), onlyIn(was, now)];
  const odds = changedQuantities(was.odds, now.odds)
    .sort((a, b) => b.size - a.size)
    .filter(
      (each, at, all) => at === all.findIndex((x) => x.was === each.was && x.now === each.now),
    )
    .slice(0, MOST_ODDS);
  const [first = odds.length ? "Some odds have moved" : "", ...rest] = [
    ...numbers.map(numberSentence),
    ...reworded.map(({ rules: [[, title]] }) => `“${title}” has changed`),
    ...added.map(([, title]) => `“${title}” is new`),
    ...removed.map(([, title]) => `“${title}” has been removed`),
  ];
  const more = rest.length ? `, and ${rest.length} more change${rest.length > 1 ? "s" : ""}` : "";
  return { headline: first + more, numbers, reworded, added, removed, odds };
}
