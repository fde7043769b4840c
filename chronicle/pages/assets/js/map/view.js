// A window on a plane: where its middle is, and how close it is. It draws nothing, and listens to nothing.

import { clamp } from "./layers.js";

/** @import { Bounds, Point } from "./layers.js" */
/** @typedef {{glide?: boolean, inset?: {right?: number, bottom?: number}}} Manner  `inset` is pixels that a card covers */

const GLIDE = 550; // milliseconds

export class View {
  x = 0;
  y = 0;
  /** In pixels a unit. */
  scale = 1;
  width = 1;
  height = 1;
  #element;
  #closest;
  #onChange;
  #glide = 0;

  /**
   * @param {HTMLElement} element
   * @param {Bounds} bounds  of all that there is to see
   * @param {number} closest  the largest scale
   * @param {(isPassing: boolean) => void} onChange  `isPassing` if another change is about to follow
   */
  constructor(element, bounds, closest, onChange) {
    this.bounds = bounds;
    this.#element = element;
    this.#closest = closest;
    this.#onChange = onChange;
    this.#measure();
    Object.assign(this, this.#fitting(bounds));
    new ResizeObserver(() => this.#resized()).observe(element);
  }

  /** The scale at which everything just fits. */
  get wholeScale() {
    return this.#fitting(this.bounds).scale;
  }

  get closestScale() {
    return Math.max(this.#closest, 3 * this.wholeScale);
  }

  get isZoomed() {
    return this.scale > this.wholeScale * 1.001;
  }

  /**
   * What is in view, and a share of it more on each side.
   * @returns {Bounds}
   */
  area(overhang = 0) {
    const share = (0.5 + overhang) / this.scale;
    const [across, down] = [this.width * share, this.height * share];
    return [this.x - across, this.y - down, this.x + across, this.y + down];
  }

  /** @type {(x: number, y: number) => Point} */
  toPixels(x, y) {
    return { x: (x - this.x) * this.scale + this.width / 2, y: (y - this.y) * this.scale + this.height / 2 };
  }

  /** @type {(x: number, y: number) => Point} */
  toUnits(x, y) {
    return { x: (x - this.width / 2) / this.scale + this.x, y: (y - this.height / 2) / this.scale + this.y };
  }

  /**
   * Shows everything. With `bounds`, these are everything from now on.
   * @param {Bounds} [bounds]
   */
  reset(bounds = this.bounds) {
    this.bounds = bounds;
    this.show(bounds);
  }

  /**
   * Fills the view with these bounds, as far as it may close in.
   * @param {Bounds} bounds
   * @param {Manner} [manner]
   */
  show(bounds, { glide = false, inset: { right = 0, bottom = 0 } = {} } = {}) {
    this.#measure();
    const fit = this.#fitting(bounds, this.width - right, this.height - bottom);
    const scale = this.#allowed(fit.scale);
    const [x, y] = [fit.x + right / 2 / scale, fit.y + bottom / 2 / scale];
    if (glide && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.#glideTo(x, y, scale);
    else this.moveTo(x, y, scale);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y, scale = this.scale, isPassing = false) {
    cancelAnimationFrame(this.#glide);
    const [left, top, right, bottom] = this.bounds;
    this.#measure();
    this.scale = this.#allowed(scale);
    this.x = clamp(x, left, right);
    this.y = clamp(y, top, bottom);
    this.#onChange(isPassing);
  }

  /**
   * Zooms about a pixel, which is then carried to another.
   * @param {number} factor
   */
  zoom(factor, from = { x: this.width / 2, y: this.height / 2 }, to = from, isPassing = false) {
    const held = this.toUnits(from.x, from.y);
    const scale = this.#allowed(this.scale * factor);
    this.moveTo(held.x - (to.x - this.width / 2) / scale, held.y - (to.y - this.height / 2) / scale, scale, isPassing);
  }

  /** @type {(x: number, y: number, scale: number) => void} */
  #glideTo(x, y, scale) {
    const from = { x: this.x, y: this.y, span: 1 / this.scale, time: performance.now() };
    const step = () => {
      const done = Math.min((performance.now() - from.time) / GLIDE, 1);
      const eased = done * done * (3 - 2 * done);
      /** @type {(start: number, end: number) => number} */
      const between = (start, end) => start + (end - start) * eased;
      this.moveTo(between(from.x, x), between(from.y, y), 1 / between(from.span, 1 / scale), done < 1);
      if (done < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {number} scale */
  #allowed(scale) {
    return clamp(scale, this.wholeScale, this.closestScale);
  }

  /** @param {Bounds} bounds */
  #fitting([left, top, right, bottom], width = this.width, height = this.height) {
    const scale = Math.min(width / (right - left || 1e-9), height / (bottom - top || 1e-9));
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
  }

  /** A map that is hidden keeps the size that it last had. */
  #measure() {
    this.width = this.#element.clientWidth || this.width;
    this.height = this.#element.clientHeight || this.height;
  }

  #resized() {
    const { width, height, isZoomed } = this;
    this.#measure();
    if (width === this.width && height === this.height) return;
    if (isZoomed) this.moveTo(this.x, this.y);
    else this.reset();
  }
}
