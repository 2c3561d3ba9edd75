// A calculator's fields, as a form: with its one-tap picks, and less any input that is replaced.

const PICK = "pick-";

/**
 * @param {Pick<CalculatorSpec, "fields" | "picks" | "replaces">} spec
 * @param {Omit<import("../view/fields.js").Form, "fields">} form
 * @returns {import("../view/fields.js").Form}
 */
export function formOf({ fields, picks, replaces }, form) {
  const hidden = Object.entries(replaces).flatMap(([name, plain]) =>
    form.values[name] ? [name, plain] : [name],
  );
  const values = { ...form.values };
  // A pick shows its input's value only if that is one of its own.
  for (const { name, options } of picks)
    values[PICK + name] = options?.find(({ value }) => value === values[name])?.value ?? "";
  return {
    ...form,
    values,
    fields: [
      ...picks.map((pick) => ({ ...pick, name: PICK + pick.name })),
      // A picker with nothing to pick is left out.
      ...fields.filter(
        ({ name, options }) => !hidden.includes(name) && (options?.length !== 0 || values[name]),
      ),
    ],
    change(changes) {
      const named = Object.entries(changes).map(([name, value]) => [name.replace(PICK, ""), value]);
      form.change(Object.fromEntries(named));
    },
  };
}
