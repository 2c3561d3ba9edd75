// Bars made of elements, not pixels, so that they follow the theme, touch and the keyboard.
import { html, nothing } from "lit-html";
import { DrawnElement } from "./custom-elements.js";
import { remembered } from "../storage/remembered.js";
import { table } from "./parts.js";

const MOST_TICKS = 11;
const MOST_LINES = 4;

/**
 * The grid lines are at round percentages, from 0 to just above the tallest bar.
 * @param {number} tallest
 */
function valueLines(tallest) {
  const least = (Math.max(tallest, 1e-6) * 100) / MOST_LINES;
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 2.5, 5].find((times) => times * unit >= least) ?? 10);
  const length = Math.ceil((least * MOST_LINES) / step) + 1;
  return Array.from({ length }, (_, line) => Number((line * step).toPrecision(3)));
}

/** Where a label such as “−2”, “≤3” or “5–7” belongs along the axis. @param {number | string} label */
const placeOf = (label) => parseFloat(String(label).replace("−", "-").replace(/^[≤≥]/, ""));

class Chart extends DrawnElement {
  /** @type {ChartBlock[]} */
  #given = [];
  #atLeast = remembered.get("chart-at-least", false);
  /** @type {number | string | undefined} */
  #chosen;
  #tabled = false;
  #begun = false;

  /** The first chart is shown, and any held one is drawn behind it. @param {ChartBlock[]} charts */
  set charts(charts) {
    if (charts[0] === this.#given[0] && charts[1] === this.#given[1]) return;
    if (charts[0] !== this.#given[0]) this.#chosen = undefined;
    const first = !this.#given.length;
    this.#given = charts;
    // A first drawing is the slow one, so it does not add to the task that drew the answer.
    if (first) setTimeout(() => this.#begin());
    else this.draw();
  }

  /** A held chart is left out while it is no different. */
  get #charts() {
    const [chart, held] = this.#given.map((each) => (this.#atLeast && each.at_least) || each);
    return held && JSON.stringify(held) !== JSON.stringify(chart) ? [chart, held] : [chart];
  }

  #modes() {
    /** @param {string} words @param {boolean} atLeast */
    const mode = (words, atLeast) =>
      html`<button
        type="button"
        aria-pressed=${atLeast === this.#atLeast}
        @click=${() => {
          remembered.set("chart-at-least", (this.#atLeast = atLeast));
          this.#chosen = undefined;
          this.draw();
        }}
      >
        ${words}
      </button>`;
    return html`<span role="group" aria-label="Chance of each total">
      ${mode("Exactly", false)}${mode("At least", true)}
    </span>`;
  }

  #begin() {
    this.#begun = true;
    this.draw();
  }

  #labels() {
    const labels = [...new Set(this.#charts.flatMap((chart) => chart.labels))];
    const numeric = !labels.some((label) => isNaN(placeOf(label)));
    return numeric ? labels.sort((a, b) => placeOf(a) - placeOf(b)) : labels;
  }

  /** Every series' value at one label. @param {ChartBlock[]} charts @param {number | string} label */
  #column(charts, label) {
    return charts.flatMap((chart, held) => {
      const index = chart.labels.indexOf(label);
      return chart.series.map((series, order) => ({
        name: held ? `Held: ${series.name}` : series.name,
        style: held ? "held" : String(order),
        share: series.shares[index] ?? 0,
        text: series.texts[index] ?? "not charted",
      }));
    });
  }

  /** @param {number} index */
  #choose(index) {
    const labels = this.#labels();
    this.#chosen = labels[Math.max(0, Math.min(labels.length - 1, index))];
    this.draw();
  }

  /** @param {PointerEvent} event */
  #point(event) {
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    this.#choose(Math.floor(((event.clientX - left) / width) * this.#labels().length));
  }

  /** @param {KeyboardEvent} event @param {number} index */
  #key(event, index) {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.#choose(next);
  }

  template() {
    const charts = this.#charts;
    const [chart] = charts;
    if (!this.#begun || !chart?.labels.length) return nothing;
    const labels = this.#labels();
    const columns = labels.map((label) => this.#column(charts, label));
    const lines = valueLines(Math.max(...columns.flat().map((bar) => bar.share)) || 1);
    const top = lines[lines.length - 1];
    const marked = chart.mark ? labels.indexOf(chart.mark.at) : -1;
    const chosen = Math.max(0, this.#chosen === undefined ? marked : labels.indexOf(this.#chosen));
    const single = columns[0].length === 1;
    const values = columns[chosen].map((bar) => (single ? bar.text : `${bar.name} ${bar.text}`));
    const orMore = chart === this.#given[0] ? "" : " or more";
    const place = `${chart.axis} ${labels[chosen]}${orMore}:`;
    const widest = Math.max(...labels.map((label) => String(label).length));
    const every = Math.ceil((labels.length * Math.max(1, widest / 3)) / MOST_TICKS);

    /** @param {number | string} label @param {number} index */
    const column = (label, index) =>
      html`<div
        class="mr-chart__column"
        data-chosen=${index === chosen}
        data-short=${Boolean(chart.mark?.onward) && index < marked}
        data-marked=${index === marked}
      >
        ${
          index === marked
            ? html`<em class=${index > labels.length * 0.6 ? "is-left" : ""}
                >${chart.mark?.text}</em
              >`
            : nothing
        }
        ${columns[index].map(
          (bar) =>
            html`<i
              data-series=${bar.style}
              ?data-zero=${!bar.share}
              style="height:${(bar.share / top) * 10_000}%"
            ></i>`,
        )}
        <span>${(index - Math.max(marked, 0)) % every ? "" : label}</span>
      </div>`;

    const rows = labels.map((label, index) => [
      { text: String(label) },
      ...columns[index].map(({ text }) => ({ text })),
    ]);
    const showTable = () => {
      this.#tabled = true;
      this.draw();
    };
    const names = columns[0].map((bar) => bar.name);
    /** @param {{style: string, name: string}} bar */
    const key = ({ style, name }) => html`<span><i data-series=${style}></i>${name}</span>`;
    return html`<div class="mr-chart__head">
        <p class="mr-caption">${chart.title}</p>
        ${this.#given[0].at_least ? this.#modes() : nothing}
      </div>
      ${single ? nothing : html`<p class="mr-chart__legend">${columns[0].map(key)}</p>`}
      <div
        class="mr-chart__plot"
        role="slider"
        tabindex="0"
        aria-label=${chart.title}
        aria-valuemin="0"
        aria-valuemax=${labels.length - 1}
        aria-valuenow=${chosen}
        aria-valuetext="${place} ${values.join(" · ")}"
        @pointerdown=${(/** @type {PointerEvent} */ event) => this.#point(event)}
        @pointermove=${(/** @type {PointerEvent} */ event) => this.#point(event)}
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#key(event, chosen)}
      >
        ${lines.map((line) => html`<small style="bottom:${(line / top) * 100}%"><span>${line}%</span></small>`)}
        ${labels.map(column)}
      </div>
      <p class="mr-chart__readout">
        <b>${place}</b>
        ${values.map((value) => html`<span>${value}</span>`)}
      </p>
      <details class="mr-fold is-minor" @toggle=${showTable}>
        <summary>The chart as a table</summary>
        ${this.#tabled ? table({ type: "table", title: chart.title, columns: [chart.axis + orMore, ...names], rows }) : nothing}
      </details>`;
  }
}
customElements.define("moonrise-chart", Chart);
