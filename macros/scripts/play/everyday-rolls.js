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
 * Nothing is thrown unless the file has exactly this roll. It may still lack the headline.
 * @param {PublishedRolls} file @param {Action} action @param {(sides: number) => number} [faceOf]
 * @returns {Thrown | undefined}
 */
export function throwEveryday(file, action, faceOf = randomFace) {
  const given = Object.entries({ ...action.values, ...action });
  const inputs = Object.fromEntries(given.map(([name, value]) => [name, String(value).trim()]));
  const isPlain = Object.entries(file.fixed).every(([name, value]) => inputs[name] === value);
  if (action.type !== file.action || !isPlain) return;

  const byFaces = rowFor(file.dice, inputs);
  /** @type {Die[]} */
  const shown = [];
  /** @type {NextThrow | number[] | undefined} */
  let entry = rowFor(file.throws, inputs);
  if (!entry) return;
  while (entry && "throw" in entry) {
    const [count, sides] = entry.throw;
    const faces = Array.from({ length: count }, () => faceOf(sides)).sort((a, b) => a - b);
    shown.push(...faces.map((face) => ({ sides, face })));
    entry = byFaces?.[shown.map(({ face }) => face).join(" ")];
  }
  if (!entry) return { shown, dice: { ...file.dice_row, dice: shown } };

  const [total, ...places] = entry;
  const [row, ...dice] = places.map((place) => file.parts[place]);
  const headlines = rowFor(file.headlines, inputs);
  const rest = headlines && file.parts[headlines[total]];
  return {
    shown,
    dice: row && /** @type {DiceBlock} */ ({ ...row, dice }),
    headline: rest && /** @type {HeadlineBlock} */ ({ ...headlines.shared, ...rest }),
  };
}
