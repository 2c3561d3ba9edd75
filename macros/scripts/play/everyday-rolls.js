// Throws fair dice for an everyday roll, and looks its outcome up in the file that the build
// published. macros/finish/everyday_rolls.py describes that file.

const RANDOM_VALUES = 2 ** 32;

/** @param {number} sides @returns {number} */
export function randomFace(sides) {
  const [value] = crypto.getRandomValues(new Uint32Array(1));
  // The last few values would favour the low faces.
  return value < RANDOM_VALUES - (RANDOM_VALUES % sides) ? (value % sides) + 1 : randomFace(sides);
}

/** @param {RollTable} table @param {Inputs} inputs */
function rowFor({ by, rows }, inputs) {
  let level = rows;
  for (const name of by) {
    if (!Object.hasOwn(level, inputs[name])) return;
    level = level[inputs[name]];
  }
  return level;
}

/**
 * Answers as `answer_to` does, in rules/core/pools.py.
 * @param {number[]} faces sorted @param {string} kind @param {number[]} given
 */
function answerTo(faces, kind, given) {
  if (kind === "faces") return faces;
  if (kind === "count") return faces.filter((face) => given.includes(face)).length;
  const kept = (kind === "lowest" ? faces : faces.toReversed()).slice(0, given[0]);
  return kept.reduce((sum, face) => sum + face, 0);
}

/**
 * Nothing is thrown unless the file has exactly this roll. It may still lack the headline.
 * @param {PublishedRolls} file @param {Action} action @param {(sides: number) => number} [faceOf]
 * @returns {Thrown | undefined}
 */
export function throwEveryday({ rolls }, action, faceOf = randomFace) {
  const given = Object.entries({ ...action.values, ...action });
  const inputs = Object.fromEntries(given.map(([name, value]) => [name, String(value).trim()]));
  const roll = rolls.find(
    (each) =>
      each.action === action.type &&
      Object.entries(each.one_of).every(([name, values]) => values.includes(inputs[name])) &&
      Object.entries(each.longest).every(([name, most]) => inputs[name]?.length <= most) &&
      rowFor(each.throws, inputs)?.throw,
  );
  if (!roll) return;

  /** @type {Die[]} */
  const shown = [];
  const pools = [];
  let entry = rowFor(roll.throws, inputs);
  let answers = String(entry.throw);
  while (entry?.throw) {
    for (const [count, sides] of entry.throw) {
      const faces = Array.from({ length: count }, () => faceOf(sides)).sort((a, b) => a - b);
      shown.push(...faces.map((face) => ({ sides, face })));
      pools.push(faces);
    }
    const [pool, kind, asked] = entry.ask;
    answers += ` ${answerTo(pools[pool], kind, asked)}`;
    entry = rowFor(roll.dice, inputs)?.[answers];
  }
  if (!entry) return { shown, dice: /** @type {DiceBlock} */ ({ ...roll.dice_row, dice: shown }) };

  const [total, ...places] = /** @type {number[]} */ (entry);
  const [row, ...dice] = places.map((place) => roll.parts[place]);
  const headlines = rowFor(roll.headlines, inputs);
  const rest = headlines && roll.parts[headlines[total]];
  return {
    shown,
    dice: row && /** @type {DiceBlock} */ ({ ...row, dice: dice.length ? dice : shown }),
    headline: rest && /** @type {HeadlineBlock} */ ({ ...headlines.shared, ...rest }),
  };
}
