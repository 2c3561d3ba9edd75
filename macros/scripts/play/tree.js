// These functions find things in a view's blocks.

/** @param {Block[]} blocks @returns {Block[]} each block, then what it holds */
export const everyBlock = (blocks) =>
  blocks.flatMap((block) => [
    block,
    ...("form" in block ? [block.form] : []),
    ...("blocks" in block ? everyBlock(block.blocks) : []),
  ]);

/** @param {View | null} view */
export const formsIn = (view) =>
  everyBlock(view?.blocks ?? []).filter((block) => block.type === "form");

/** @param {View | null} view */
export const resultIn = (view) =>
  everyBlock(view?.blocks ?? []).find((block) => block.type === "result");

/** Says whether the roll's result leads with a move to make. @param {View | null} view */
export const awaitsChoice = (view) =>
  Boolean(resultIn(view)?.blocks.some(({ type }) => type === "form"));

/** @param {Block} block */
export const keyOf = (block) => ("name" in block ? `${block.type}:${block.name}` : block.type);

/** @param {View | null} view */
const keysIn = (view) =>
  everyBlock(view?.blocks ?? [])
    .filter((block) => "name" in block)
    .map(keyOf);

/** With no form named, the place is the top of the view. @param {View | null} view @param {string} [form] @returns {Place} */
export function placeOf(view, form) {
  const keys = keysIn(view);
  if (form) return [`form:${form}`, ...keys.slice(keys.indexOf(`form:${form}`) + 1)];
  // Nothing may come and go above the meters, or they would move under the thumb.
  return formsIn(view)[0]?.look === "meters" ? keys : ["", ...keys];
}

/**
 * A spot is after the place's own block, or else before the first that followed it and is still there.
 * @param {Place} place @param {View | null} view
 */
export function spotFor(place, view) {
  const keys = keysIn(view);
  const key = place.find((each) => keys.includes(each));
  return { key, after: key === place[0] };
}
