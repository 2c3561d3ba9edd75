// Finds the rules that a player means by what they typed. It loads when search is first opened.
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const LONGEST_QUERY = 200;
const SLICE_MS = 10;
// These weights are relative to one telling word found anywhere in a rule.
const CLOSEST_QUESTION = 0.5;
const PAIR = 0.25;
const VAGUE_WORD = 0.35;
const MENDED_WORD = 0.6;
const RELATED_WORD = 0.5;
const OTHER_GAME = 0.5;
/** @type {Record<string, number>} */
const KINDS = { guide: 0.3, page: 0.95 };
// Past this many characters, pairs of words in the rules' text would take seconds to index.
const LONGEST_WITH_PAIRS = 600_000;
// Only the results that are shown need the passage that matched.
const WITH_PASSAGES = 12;
const DEFINED_NAME = /(?<=^• )[^.:\n]{2,30}(?=: )/gm;
const SENTENCE_BREAK = /(?<=\p{L}[.!?]) (?=\p{Lu})/u;
// A rule with many questions is no worse a match for one of them.
const WHOLE = { k: 2, b: 0.45, d: 0.2 };

/**
 * Split text into words, dice and bonuses such as "+1". "DC12" is two words.
 * @param {string} text
 */
const words = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|['’‘`]s?(?!\p{L})|['’‘`]/gu, "")
    .replace(/(\p{L}{2})(?=\d)/gu, "$1 ")
    // These scripts put no spaces between words, so each character counts as one.
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, " $& ")
    .match(/(?<![\p{L}\p{N}])\+\d+|[\p{L}\p{N}]+/gu) ?? [];

/**
 * Pair each word with the next, so that "take half" counts for more than its two words.
 * @param {string[]} roots
 */
const pairs = (roots) => roots.slice(1).map((word, at) => `${roots[at]}_${word}`);

/** All that an entry says after its text, line by line. @param {LookupEntry} entry */
const furtherLines = ({ more = "", tables = [] }) => [
  ...more.split("\n"),
  ...tables
    .flatMap(({ columns, rows }) => [columns, ...rows.map((row) => row.map(({ text }) => text))])
    .map((cells) => cells.filter(Boolean).join(" · ")),
];

/** Lets the page answer a key, and resolves to the time. @returns {Promise<number>} */
const rest = () => new Promise((done) => setTimeout(() => done(performance.now())));

/** @param {Lookup} from */
export async function makeFinder({ entries, games, wording }) {
  const same = new Map(Object.entries(wording.same));
  /** @type {Map<string, string>} */
  const stems = new Map();
  /** @param {string} word */
  function root(word) {
    if (!stems.has(word)) stems.set(word, stemmer(same.get(word) ?? word));
    return stems.get(word) ?? word;
  }
  const [small, vague] = [new Set(wording.small), new Set(wording.vague.map(root))];
  /** @param {string} text */
  const telling = (text) => words(text).filter((word) => !small.has(word));

  /** Every word as it is written, for mending typos and finishing half-typed words. */
  const written = new Set(same.keys());
  /**
   * The terms that an entry is indexed by. "2d6" is also found by "d6".
   * @param {boolean} withPairs
   */
  const tokenizer = (withPairs) => (/** @type {string} */ lines) =>
    lines.split("\n").flatMap((line) => {
      const found = telling(line);
      for (const word of found) written.add(word);
      const roots = found.map(root);
      return [
        ...roots,
        ...(withPairs ? pairs(roots) : []),
        ...found.flatMap((each) => each.match(/(?<=\d)d\d+/) ?? []),
      ];
    });

  let length = 0;
  for (const { text = "", more = "" } of entries.values()) length += text.length + more.length;
  const [wholes, phrases] = [length < LONGEST_WITH_PAIRS, true].map(
    (withPairs) =>
      new MiniSearch({ fields: ["text"], storeFields: ["of"], tokenize: tokenizer(withPairs) }),
  );
  /** @type {Map<string, string[]>} */
  const names = new Map();
  /** Each title's words, small ones included. @type {Map<LookupEntry, string>} */
  const titles = new Map();
  let rested = await rest();
  for (const entry of entries.values()) {
    const { id, game, title, text, facts, within = [], aliases = [], asks = [] } = entry;
    // A line counts once for each time that it is listed.
    const lines = [title, title, title, id, ...aliases, ...aliases, ...asks, text, facts];
    lines.push(...within, ...within, ...furtherLines(entry), games[game]?.title);
    // A list's item that opens with a name and a colon defines that name, as a heading would.
    const defined = lines.join("\n").match(DEFINED_NAME) ?? [];
    wholes.add({ id, text: [...lines, ...defined].join("\n") });
    for (const [at, phrase] of [title, ...aliases, ...asks, ...defined].entries())
      phrases.add({ id: `${id} ${at}`, of: id, text: phrase });
    names.set(
      id,
      [title, id, ...aliases].map((name) => telling(name).map(root).join(" ")),
    );
    titles.set(entry, words(title).join(" "));
    // Typing stays smooth, however slow the phone.
    if (performance.now() - rested > SLICE_MS) rested = await rest();
  }
  const spellings = new MiniSearch({ fields: ["id"], tokenize: (word) => [word] });
  for (const id of written) {
    spellings.add({ id });
    if (performance.now() - rested > SLICE_MS) rested = await rest();
  }
  await rest();
  const known = new Set([...written].map(root));
  const groups = wording.related.map((group) => group.map(root));
  /** @param {string} term */
  const relatedTo = (term) => groups.filter((group) => group.includes(term)).flat();
  const shortestFirst = [...written].sort((a, b) => a.length - b.length);
  await rest();
  /** MiniSearch is slow to finish a word from its first letters. @param {string} start */
  const finished = (start) => shortestFirst.filter((word) => word.startsWith(start));

  /**
   * The known words that a mistyped or unfinished word may stand for.
   * @param {string} word @param {boolean} last
   */
  function mended(word, last) {
    /** @param {number} fuzzy */
    function near(fuzzy) {
      const alike = spellings.search(word, { fuzzy }).map(({ id }) => id);
      return [...alike.filter((id) => id[0] === word[0]), ...(last ? finished(word) : [])];
    }
    const close = /\d/.test(word) ? [] : near(word.length > 3 && !small.has(word) ? 1 : 0);
    const found = close.length || !/^\D{5}/.test(word) ? close : near(2);
    return [...new Set(found)].slice(0, 3).map(root);
  }

  /** Split two words that were typed as one, such as "takehalf". @param {string} word */
  function spaced(word) {
    if (known.has(root(word)) || finished(word).length) return [word];
    for (let at = word.length - 2; at > 1; at--) {
      const halves = [word.slice(0, at), word.slice(at)];
      if (halves.every((half) => written.has(half))) return halves;
    }
    return [word];
  }

  /** Each term to look for with its weight, and the whole as a name. @param {string} typed */
  function understood(typed) {
    const short = typed.slice(0, LONGEST_QUERY);
    const asked = telling(short).flatMap(spaced);
    // On its own, a small word may be the start of a longer one.
    if (!asked.length) asked.push(...words(short).slice(-1));
    /** @type {Map<string, number>} */
    const weights = new Map();
    const roots = [];
    for (let at = 0; at < asked.length; at++) {
      let word = asked[at];
      // One word may have been typed as two, such as "star light".
      if (written.has(word + asked[at + 1]) && !/\d/.test(word)) word += asked[++at];
      const related = relatedTo(root(word));
      const sure = (known.has(root(word)) || related.length) && !small.has(word);
      const meant = sure ? [root(word)] : mended(word, at === asked.length - 1);
      for (const term of meant)
        weights.set(term, (sure ? 1 : MENDED_WORD) * (vague.has(term) ? VAGUE_WORD : 1));
      for (const term of related)
        if (!weights.has(term))
          weights.set(term, RELATED_WORD * (vague.has(term) ? VAGUE_WORD : 1));
      roots.push(meant[0] ?? word);
    }
    for (const pair of pairs(roots)) weights.set(pair, PAIR);
    return { weights, name: roots.join(" ") };
  }

  /**
   * The entry, with the sentence further in that holds what its opening words lack, if any does.
   * @param {LookupEntry} entry @param {Map<string, number>} weights
   */
  function withPassage(entry, weights) {
    /** @param {string} text */
    const terms = (text) =>
      new Set(
        telling(text)
          .map(root)
          .filter((term) => weights.get(term) === 1),
      );
    const { title, text, facts, aliases, asks, within } = entry;
    const shown = terms([title, text, facts, aliases, asks, within].join(" "));
    let [passage, most] = ["", 0];
    for (const line of furtherLines(entry))
      // A ruling's mark may span sentences, and must not be cut.
      for (const sentence of line.includes("⟦") ? [line] : line.split(SENTENCE_BREAK)) {
        const held = [...terms(sentence)];
        if (held.length > most && held.some((term) => !shown.has(term)))
          [passage, most] = [sentence, held.length];
      }
    return { ...entry, passage };
  }

  /**
   * @param {string} typed @param {string} game the one being read, whose rules are preferred
   * @returns {LookupEntry[] | null} null if there is too little to go on
   */
  return function find(typed, game) {
    const whole = words(typed).join(" ");
    if (!telling(typed).length) {
      // A title such as "What if" is all small words, so the index has nothing of it.
      const titled = [...titles.keys()].filter((entry) => whole && titles.get(entry) === whole);
      if (titled.length)
        return titled.sort((a, b) => Number(b.game === game) - Number(a.game === game));
    }
    const { weights, name } = understood(typed);
    if (!weights.size && !telling(typed).length) return null;
    const options = {
      tokenize: () => [...weights.keys()],
      boostTerm: (/** @type {string} */ term) => weights.get(term) ?? 0,
    };
    // MiniSearch multiplies a score by the number of terms matched, however vague they are.
    /** @param {import("minisearch").SearchResult} found */
    const sum = ({ score, queryTerms }) => score / queryTerms.length;

    /** @type {Map<string, number>} */
    const closest = new Map();
    for (const found of phrases.search("", options))
      closest.set(found.of, Math.max(closest.get(found.of) ?? 0, sum(found)));

    const ranked = wholes.search("", { ...options, bm25: WHOLE }).map((found) => {
      const entry = /** @type {LookupEntry} */ (entries.get(found.id));
      const at = names.get(entry.id)?.indexOf(name) ?? -1;
      const elsewhere = game && entry.game && entry.game !== game;
      // An exact name comes first: a rule before a page. Another game's counts only if it is a title.
      const exactness = at < 0 ? 0 : at ? 1 : titles.get(entry) === whole ? 2.2 : 2;
      const named = (elsewhere ? Number(at === 0) / 3 : exactness) / (entry.standing ? 1 : 2.5);
      const weight = (elsewhere ? OTHER_GAME : 1) * (KINDS[entry.kind] ?? 1);
      const fit = sum(found) + CLOSEST_QUESTION * (closest.get(entry.id) ?? 0);
      return { entry, named, score: fit * weight };
    });
    return ranked
      .sort((a, b) => b.named - a.named || b.score - a.score)
      .map(({ entry }, place) => (place < WITH_PASSAGES ? withPassage(entry, weights) : entry));
  };
}
