// Keeps a map page's whole view in its address, as in #at=the-ladle&session=3&view=4.5,-2,18, so that it can be shared
// and Back returns to it. `view` is the middle of the map, and how many units its shorter side shows.

import { within } from "../dom.js";

/** @import { Bounds } from "./layers.js" */
/** @import { LiveMap } from "./open.js" */
/** @import { Manner, View } from "./view.js" */
/** @typedef {Record<string, string | undefined>} State */
/** @typedef {Record<string, string | number | null | undefined>} Changes  an empty value takes its key out */

/**
 * Shows a state on the page. It returns the map that is in use, and what to look at if the address has no view.
 * @typedef {(state: State) => {map: LiveMap, around?: Bounds | null, inset?: Manner["inset"]}} Apply
 */

const PAUSE = 350; // milliseconds between rewritings of the address; Safari allows 100 in half a minute

/** @param {string} fragment */
const parse = (fragment) => Object.fromEntries(new URLSearchParams(fragment.slice(1)));

/** @param {State} state */
function addressOf(state) {
  const parts = new URLSearchParams(Object.entries(state).map(([key, value]) => [key, value ?? ""]));
  const fragment = String(parts).replaceAll("%2F", "/").replaceAll("%2C", ",");
  return location.pathname + location.search + (fragment && `#${fragment}`);
}

/** @type {(state: State, changes: Changes) => State} */
function merged(state, changes) {
  const kept = Object.entries({ ...state, ...changes }).filter(([, value]) => value || value === 0);
  return Object.fromEntries(kept.map(([key, value]) => [key, String(value)]));
}

/** @param {View} view */
function describe({ x, y, scale, width, height }) {
  const digits = Math.max(Math.ceil(Math.log10(scale)), 0) + 1;
  return [x, y, Math.min(width, height) / scale].map((number) => Number(number.toFixed(digits))).join();
}

export class Address {
  /** @type {State} */
  state = {};
  #isShared;
  #apply;
  #shown;
  #timer = 0;
  #written = -Infinity;

  /**
   * @param {Apply} apply  called now, and after every change of the address
   * @param {boolean} [isShared]  false for a page's second map, which keeps its state to itself
   */
  constructor(apply, isShared = true) {
    this.#apply = apply;
    this.#isShared = isShared;
    if (isShared && location.hash.includes("=")) this.state = parse(location.hash);
    this.#shown = apply(this.state);
    this.#look(false);
    if (!isShared) return;
    addEventListener("popstate", () => this.#arrive());
    document.addEventListener("map-moved", ({ target }) => {
      if (target !== this.#shown.map.element) return;
      this.#noteView();
      this.#write();
    });
    document.addEventListener("click", (event) => {
      const link = within(event, "a[data-map-go]");
      if (!link || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.go(parse(new URL(link.getAttribute("href") ?? "", location.href).hash));
      this.#shown.map.element.scrollIntoView({ block: "nearest" });
    });
  }

  /**
   * Makes a step that Back undoes. The view moves to what the new state is about, unless it is to `stay`.
   * @param {Changes} changes
   */
  go(changes, { stay = false } = {}) {
    clearTimeout(this.#timer);
    const before = addressOf(this.state);
    if (this.#timer) history.replaceState(history.state, "", before);
    this.#timer = 0;
    this.#change(changes, stay);
    if (this.#isShared && addressOf(this.state) !== before) history.pushState(null, "", addressOf(this.state));
  }

  /**
   * Changes the state with no step, as a slider does. The view stays, unless told otherwise.
   * @param {Changes} changes
   */
  replace(changes, { stay = true } = {}) {
    this.#change(changes, stay);
    if (this.#isShared) this.#write();
  }

  /** @type {(changes: Changes, stay: boolean) => void} */
  #change(changes, stay) {
    this.state = merged(this.state, { view: null, ...changes });
    this.#shown = this.#apply(this.state);
    if (stay) this.#noteView();
    else this.#look(true);
  }

  #arrive() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (location.hash && !location.hash.includes("=")) return; // a heading's anchor
    this.state = parse(location.hash);
    this.#shown = this.#apply(this.state);
    this.#look(false);
  }

  /** @param {boolean} glide */
  #look(glide) {
    const { map, around, inset } = this.#shown;
    const { view } = map;
    const [x, y, span] = (this.state.view ?? "").split(",").map(Number);
    if (span > 0 && Number.isFinite(x + y)) {
      view.show([x - span / 2, y - span / 2, x + span / 2, y + span / 2]);
    } else if (around && this.state.view !== "all") {
      view.show(around, { glide, inset });
    } else {
      view.show(view.bounds, { glide });
    }
  }

  #noteView() {
    const { map, around } = this.#shown;
    const whole = around ? "all" : null;
    this.state = merged(this.state, { view: map.view.isZoomed ? describe(map.view) : whole });
  }

  #write() {
    clearTimeout(this.#timer);
    const write = () => {
      this.#timer = 0;
      this.#written = performance.now();
      history.replaceState(history.state, "", addressOf(this.state));
    };
    const wait = this.#written + PAUSE - performance.now();
    if (wait > 0) this.#timer = setTimeout(write, wait);
    else write();
  }
}
