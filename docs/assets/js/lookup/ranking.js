// Finds the rules that a player means by what they typed. It loads when search is first opened.
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const LONGEST_QUERY = 200;
const FIELDS = {
  title: 3,
  aliases: 2.5,
  asks: 1.5,
  id: 1,
  text: 1,
  facts: 1,
  more: 0.5,
  book: 0.5,
};
// What the closest single question adds, besides the words of the whole rule.
const ONE_QUESTION = 2;
const THIS_GAME = 1.3;
/** @type {Record<string, number>} */
const KINDS = { guide: 0.2, page: 0.9 };

/** Words, dice and bonuses such as "+1". "DC12" is two words. @param {string} text */
const words = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|['’‘`]s?(?!\p{L})|['’‘`]/gu, "")
    .replace(/(\p{L}{2})(?=\d)/gu, "$1 ")
    .match(/(?<![\p{L}\p{N}])\+\d+|[\p{L}\p{N}]+/gu) ?? [];

/** @param {Lookup} from */
export async function makeFinder({ entries, games, wording }) {
  const small = new Set(wording.small);
  const same = new Map(Object.entries(wording.same));
  /** @param {string} word */
  const root = (word) => stemmer(same.get(word) ?? word);
  /** @param {string} text */
  const telling = (text) => words(text).filter((word) => !small.has(word));
  /** @param {string} text */
  const phrase = (text) => telling(text).map(root).join(" ");
  /** Neighbours, so that "take half" counts for more than its two words. @param {string[]} roots */
  const pairs = (roots) => roots.slice(1).map((word, at) => `${roots[at]}_${word}`);

  /** Every word as it is written, for mending typos and finishing half-typed words. */
  const written = new Set(same.keys());
  /** "2d6" is also found by "d6". @param {string} text */
  function tokenize(text) {
    const found = telling(text);
    for (const word of found) written.add(word);
    const roots = found.map(root);
    return [...roots, ...pairs(roots), ...found.flatMap((word) => word.match(/(?<=\d)d\d+/) ?? [])];
  }

  const all = [...entries.values()];
  const rules = new MiniSearch({ fields: Object.keys(FIELDS), tokenize });
  const questions = new MiniSearch({ fields: ["ask"], storeFields: ["of"], tokenize });
  const spellings = new MiniSearch({ fields: ["id"], tokenize: (word) => [word] });
  await rules.addAllAsync(
    all.map((entry) => ({ ...entry, book: games[entry.game]?.title })),
    { chunkSize: 20 },
  );
  await questions.addAllAsync(
    all.flatMap(({ id, asks = [] }) => asks.map((ask, at) => ({ id: `${id} ${at}`, of: id, ask }))),
    { chunkSize: 200 },
  );
  spellings.addAll([...written].map((id) => ({ id })));
  const known = new Set([...written].map(root));
  const names = new Map(
    all.map(({ id, title, aliases = [] }) => [id, [title, id, ...aliases].map(phrase)]),
  );

  /** What an unknown word may stand for. @param {string} word @param {boolean} unfinished */
  function meanings(word, unfinished) {
    if (known.has(root(word)) || /\d/.test(word)) return [root(word)];
    const near = (/** @type {number} */ fuzzy) =>
      spellings.search(word, { fuzzy, prefix: unfinished });
    const close = near(word.length > 3 ? 1 : 0);
    const found =
      close.length || word.length < 5 ? close : near(2).filter(({ id }) => id[0] === word[0]);
    return [...new Set(found.slice(0, 3).map(({ id }) => root(id)))];
  }

  /** @param {string} typed @param {string} game the one being read, whose rules win a tie */
  return function find(typed, game) {
    const asked = telling(typed.slice(0, LONGEST_QUERY));
    const meant = asked.map((word, at) => meanings(word, at === asked.length - 1));
    const likeliest = meant.flatMap((each) => each.slice(0, 1));
    const terms = [...new Set([...meant.flat(), ...pairs(likeliest)])];
    const options = {
      tokenize: () => terms,
      boostTerm: (/** @type {string} */ term) => (term.includes("_") ? 0.5 : 1),
    };

    /** @type {Map<string, number>} */
    const closest = new Map();
    for (const { of, score, queryTerms } of questions.search("", options))
      closest.set(of, Math.max(closest.get(of) ?? 0, score / queryTerms.length));

    const ranked = rules
      .search("", { ...options, boost: FIELDS })
      .map(({ id, score, queryTerms }) => {
        const entry = /** @type {LookupEntry} */ (entries.get(id));
        const at = names.get(id)?.indexOf(likeliest.join(" ")) ?? -1;
        // An exact name comes first, and a rule before a page of the same name.
        const named = (at < 0 ? 0 : at ? 1 : 2) / (entry.standing ? 1 : 2.5);
        const weight = (entry.game === game ? THIS_GAME : 1) * (KINDS[entry.kind] ?? 1);
        const fit = score / queryTerms.length + ONE_QUESTION * (closest.get(id) ?? 0);
        return { entry, named, score: fit * weight * Math.sqrt(queryTerms.length) };
      });
    return ranked.sort((a, b) => b.named - a.named || b.score - a.score).map(({ entry }) => entry);
  };
}
