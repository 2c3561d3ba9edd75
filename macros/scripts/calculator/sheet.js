// What the reader's character gives to a calculator.
import {
  characterAt,
  characters,
  labelOf,
  soundCharacters,
} from "../characters/character-store.js";
import { python, Trouble } from "../python/client.js";
import { currentId, tableInUse, tableRules } from "../table/in-use.js";

const UNOPENED = "The current character could not be opened, so it is not used here.";

/** Changes whenever any character does. */
export const revisions = () =>
  characters()
    .map(({ record }) => record.revision)
    .join();

/**
 * @param {CalculatorSpec} spec @param {import("./input-sources.js").InputSources} asked @param {AbortSignal} signal
 * @returns {Promise<FromSheet>}
 */
export async function fromSheet({ game, id: calculator }, asked, signal) {
  const sound = await soundCharacters(tableInUse(game));
  const loaded = characterAt(currentId(game));
  if (!loaded) return { inputs: {}, notes: [] };
  const seen = revisions();
  const records = sound.map(({ record }) => ({ ...record, undo: [], redo: [] }));
  const stored = records.find(({ id }) => id === loaded.record.id);
  if (!stored) return { inputs: {}, notes: [UNOPENED] };
  const others = records.filter((record) => record !== stored);
  const question = { calculator, asked: asked.withoutSheet };
  try {
    const table = { ...tableRules(game), numbers: asked.changed_numbers };
    const args = { ...question, stored, others, picked: asked.picked, table };
    const offer = await python.call("play.inputs", args, { signal });
    const given = offer.inputs;
    const chosen = Object.keys(asked.chosen);
    const fitting = { ...question, game, given, chosen, changed_numbers: asked.changed_numbers };
    const fitted = await python.call("odds.fit", fitting, { signal });
    return {
      ...fitted,
      given,
      picks: offer.picks,
      remarks: offer.notes,
      name: labelOf(loaded),
      revisions: seen,
      relevant: Object.keys(given).length > 0,
    };
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    return { inputs: {}, notes: [UNOPENED] };
  }
}
