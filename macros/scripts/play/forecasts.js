// What each form would do as it stands. Published answers stand in until Python gives its own.
import { everydayAnswer } from "../calculator/everyday.js";
import { faultOf, python } from "../python/client.js";

/** @typedef {{question: string, asking: AbortController, current: boolean, forecast?: Forecast, fault?: Fault}} Foreseen */

/** @param {FormBlock} form @param {Inputs} values @returns {Promise<Forecast | undefined>} */
async function published(form, values) {
  const bearing = form.fields.filter(
    ({ name, default: usual }) => values[name] !== usual && !form.beside?.includes(name),
  );
  const inputs = Object.fromEntries(bearing.map(({ name }) => [name, values[name]]));
  /** @type {Forecast} */
  const forecast = { blocks: [], titles: {}, pages: {}, chances: {} };
  for (const { odds, label, die } of form.buttons) {
    const answer = odds && (await everydayAnswer(odds.calculator, { ...inputs, ...odds.inputs }));
    if (!answer) return;
    if (die) forecast.chances = { ...forecast.chances, [label]: answer.headline.value };
    else forecast.blocks.push(answer.headline);
  }
  return forecast;
}

export class Forecasts {
  /** @type {Map<string, Foreseen>} */
  #byForm = new Map();
  #progress;
  #changed;

  /** @param {import("./progress.js").Progress} progress @param {() => void} changed */
  constructor(progress, changed) {
    this.#progress = progress;
    this.#changed = changed;
  }

  /** Asks Python if it must. Until the reply, the last one is given as not `current`. @param {FormBlock} form */
  of(form) {
    const { drafts, view, storage } = this.#progress;
    const values = drafts.values(form);
    const question = JSON.stringify([values, view?.seen, storage.cacheKey]);
    const last = this.#byForm.get(form.name);
    if (last?.question === question) return last;
    last?.asking.abort();
    const next = { ...last, question, asking: new AbortController(), current: false };
    this.#byForm.set(form.name, next);
    this.#ask(form, values, next);
    return next;
  }

  /** @param {FormBlock} form @param {Inputs} values @param {Foreseen} foreseen */
  async #ask(form, values, foreseen) {
    /** @param {Forecast | undefined} forecast @param {Fault} [fault] */
    const learn = (forecast, fault) => {
      Object.assign(foreseen, { forecast, fault, current: true });
      this.#changed();
    };
    if (python.status !== "ready")
      published(form, values).then((early) => early && !foreseen.current && learn(early));
    try {
      const { request } = await this.#progress.storage.take();
      const action = { type: form.forecast, values };
      /** @type {Forecast} */
      const forecast = await python.call("play.forecast", { ...request, action }, foreseen.asking);
      this.#progress.drafts.respell(form, forecast.values ?? {});
      learn(forecast);
    } catch (error) {
      learn(undefined, faultOf(error));
    }
  }

  stop() {
    for (const { asking } of this.#byForm.values()) asking.abort();
    this.#byForm.clear();
  }
}
