import { render } from "lit-html";

let made = 0;

/** @type {WeakMap<Node, {observer: MutationObserver, foreign: MutationRecord[]}>} */
const watched = new WeakMap();

/** @param {Node | null} node @returns {Node | null} the innermost container that it is painted in */
const painterOf = (node) => (!node || watched.has(node) ? node : painterOf(node.parentNode));

/** @param {MutationRecord} change */
function takeBack({ type, target, oldValue, addedNodes, removedNodes, nextSibling }) {
  if (type === "characterData") target.nodeValue = oldValue;
  for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
  const next = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of removedNodes) target.insertBefore(node, next);
}

/**
 * Render a template. A browser's translator swaps text nodes for its own, which lit would never
 * update, so whatever else has changed the container since last time is first taken back.
 * @param {unknown} template @param {HTMLElement} container
 */
export function paint(template, container) {
  /** @param {MutationRecord[]} changes */
  const note = (changes) =>
    changes.forEach((each) => painterOf(each.target) === container && watch.foreign.push(each));
  const watch = watched.get(container) ?? {
    observer: new MutationObserver(note),
    foreign: /** @type {MutationRecord[]} */ ([]),
  };
  watched.set(container, watch);
  note(watch.observer.takeRecords());
  watch.observer.disconnect();
  watch.foreign.splice(0).reverse().forEach(takeBack);
  render(template, container);
  watch.observer.observe(container, {
    subtree: true,
    childList: true,
    characterDataOldValue: true,
  });
}

/** A custom element that draws itself from a template, and stops listening when it leaves. */
export class DrawnElement extends HTMLElement {
  uid = `mr${++made}`;
  #presence = new AbortController();
  #asking = new AbortController();

  connectedCallback() {
    this.#presence = new AbortController();
    this.arrive();
    this.draw();
  }

  disconnectedCallback() {
    this.#presence.abort();
    this.#asking.abort();
  }

  /** Aborted when the element leaves the page. */
  get leaving() {
    return this.#presence.signal;
  }

  /** Calls off the last question. The new one's signal is aborted by the next, or by leaving. */
  nextSignal() {
    this.#asking.abort();
    return (this.#asking = new AbortController()).signal;
  }

  /** @param {EventTarget} target @param {string} type @param {() => void} [listener] */
  listen(target, type, listener = () => this.draw()) {
    target.addEventListener(type, listener, { signal: this.leaving });
  }

  /**
   * Run when the fold that holds this element is open, in a task of its own so none is long.
   * @param {() => void} start
   */
  whenShown(start) {
    const fold = this.closest("details");
    if (!fold || fold.open) setTimeout(() => this.isConnected && start());
    else fold.addEventListener("toggle", start, { once: true, signal: this.leaving });
  }

  arrive() {}

  /** @returns {unknown} */
  template() {
    return null;
  }

  draw() {
    paint(this.template(), this);
  }
}
