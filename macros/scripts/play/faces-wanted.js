// A roll that waits for real dice, and the faces entered so far. Python reads them; this only
// knows when there are enough.

/** @param {Action | undefined} action */
const intent = (action) =>
  JSON.stringify({ ...action, seen: undefined, values: undefined, overruled: undefined });

/** Finds the same button's action, as its form is now drawn. @param {FacesWanted} asked @param {FormBlock} form */
export const sameActionIn = ({ move }, form) =>
  form.buttons.find(({ action }) => intent(action) === intent(move.action))?.action;

/** @param {FacesWanted} asked */
export const hasEnough = ({ typed, fault }) =>
  typed.split(/[\s,]+/).length >= Number(fault.needs?.count);

/** The faces include those of the roll's earlier throws. @param {FacesWanted} asked */
export const allFaces = ({ typed, fault }) => [...(fault.needs?.given ?? []), typed].join(" ");

/**
 * After a change to the form, the faces stay if they are of the same die, and still too few.
 * @param {FacesWanted} asked @param {Action} action @param {Fault} fault @returns {FacesWanted}
 */
export function askedAgain({ move, typed, fault: before }, action, fault) {
  const asked = { move: { ...move, action }, fault, typed };
  const fits = fault.needs?.sides === before.needs?.sides && !hasEnough(asked);
  return fits ? asked : { ...asked, typed: "" };
}
