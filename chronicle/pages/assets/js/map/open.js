// Brings to life a map that pages/maps/still.py has drawn. It knows nothing of what the map shows.
//
// Taps, fingers, keys and buttons work at once, on the still picture. When plotly has come, it takes over the dots and
// names, and brings the mouse's drag, the wheel, and the nearest dot for a hover or a tap. The art stays SVG.
//
// The element has the class `map-ready` from the start, and `map-live` once plotly has drawn. It is `aria-busy` from a
// change until the picture has caught up. When the reader has moved it, it sends the event `map-moved`.

import { make, one } from "../dom.js";
import { addGestures, isOnControl, pixelOf, WANDER } from "./gestures.js";
import { nameAt, placeLabels } from "./labels.js";
import { boundsAround, crowdedOut, growthAt, isFaint, isInside, isLit, isPresent, unpack } from "./layers.js";
import { loadPlotly, Plot } from "./plot.js";
import { View } from "./view.js";

/** @import { Placed } from "./labels.js" */
/** @import { PackedLayers, Point, Showing } from "./layers.js" */

/**
 * @typedef {object} Options
 * @property {PackedLayers} [layers]  for an empty element, which has none of its own
 * @property {(item: string | null, tap: {point: Point, byTouch: boolean, event: MouseEvent}) => void} [onTap]
 * @property {(item: string | null) => void} [onHover]
 * @property {(view: View) => void} [onMove]
 */

const REST = 150; // milliseconds without a move, after which a moving map is redrawn
const OVERHANG = 0.25; // how much is drawn beyond each edge, so that a drag has something to uncover
const NEAR_A_NAME = 8; // pixels

/** @type {(element: HTMLElement, options?: Options) => LiveMap} */
export const openMap = (element, options = {}) => new LiveMap(element, options);

export class LiveMap {
  /** @type {Showing} */
  showing = { session: Infinity, lit: null, chosen: null, hidden: new Set() };
  #options;
  /** @type {Plot | null} */
  #plot = null;
  /** @type {Placed[]} */
  #names = [];
  /** @type {Map<HTMLElement | SVGElement, Point & {scale: number}>} the view that each layer was last drawn for */
  #drawnFor = new Map();
  /** @type {string | undefined} the item of the dot that plotly says is pointed at */
  #pointed;
  /** @type {string | null} */
  #hovered = null;
  /** @type {PointerEvent | null} */
  #mouse = null;
  #timer = 0;
  #changes = 0;
  #isMovedByReader = false;
  #isArtStale = true;

  /**
   * @param {HTMLElement} element
   * @param {Options} options
   */
  constructor(element, options) {
    this.element = element;
    this.#options = options;
    this.layers = unpack(options.layers ?? JSON.parse(one(element, "script", HTMLScriptElement).text));
    if (options.layers) element.insertAdjacentHTML("afterbegin", '<svg class="map-art"></svg>');
    this.art = one(element, ".map-art", SVGSVGElement);
    element.classList.add("map", "map-ready");
    this.view = new View(element, this.layers.frame, this.layers.closest, (isPassing) => this.#moved(isPassing));
    addGestures(element, this.view, () => {
      this.#isMovedByReader = true;
    });
    this.#listen();
    this.#redrawAfter(0);
    new MutationObserver(() => this.show({})).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
    // Without plotly, the still picture goes on serving.
    loadPlotly().then((plotly) => this.#takeOver(plotly), console.warn);
  }

  /**
   * Changes what is shown. Several changes in a row are drawn once.
   * @param {Partial<Showing>} changes
   */
  show(changes) {
    Object.assign(this.showing, changes);
    this.#isArtStale = true;
    this.#redrawAfter(0);
  }

  /**
   * The bounds of the dots that some items now have, or null.
   * @param {Iterable<string>} items
   */
  boundsOf(items, margin = 0) {
    const wanted = new Set(items);
    const dots = this.layers.dots.filter((dot) => wanted.has(dot.item) && isPresent(dot, this.showing));
    return boundsAround(dots, margin);
  }

  /** @param {boolean} isPassing */
  #moved(isPassing) {
    this.#slide();
    this.#redrawAfter(isPassing ? REST : 0);
    this.#options.onMove?.(this.view);
  }

  /** Until they are redrawn, the layers are slid and stretched, which costs nothing. */
  #slide() {
    const { view } = this;
    for (const [layer, drawn] of this.#drawnFor) {
      const [across, down] = [(drawn.x - view.x) * view.scale, (drawn.y - view.y) * view.scale];
      layer.style.transform = `translate(${across}px, ${down}px) scale(${view.scale / drawn.scale})`;
    }
  }

  /** @param {HTMLElement | SVGElement} layer */
  #markDrawn(layer) {
    const { x, y, scale } = this.view;
    this.#drawnFor.set(layer, { x, y, scale });
    layer.style.transform = "";
  }

  /** @param {number | null} delay  null waits for a later call */
  #redrawAfter(delay) {
    this.#changes += 1;
    this.element.ariaBusy = "true";
    clearTimeout(this.#timer);
    if (delay !== null) this.#timer = setTimeout(() => this.#redraw(), delay);
  }

  async #redraw() {
    const change = this.#changes;
    this.#drawArt();
    if (this.#plot) await this.#drawPlot(this.#plot);
    if (change !== this.#changes) return;
    this.element.ariaBusy = "false";
    if (this.#isMovedByReader) this.element.dispatchEvent(new Event("map-moved", { bubbles: true }));
    this.#isMovedByReader = false;
  }

  #drawArt() {
    const { view, art, showing } = this;
    const [left, top, right, bottom] = view.area();
    const box = [left, top, right - left, bottom - top].join(" ");
    if (box !== art.getAttribute("viewBox")) art.setAttribute("viewBox", box); // even the same one is painted again
    art.style.setProperty("--unit", String(1 / view.scale));
    art.style.setProperty("--dot-unit", String(growthAt(this.layers, view.scale) / view.scale));
    this.#markDrawn(art);
    this.element.classList.toggle("map-zoomed", view.isZoomed);
    if (!this.#isArtStale) return;
    this.#isArtStale = false;
    for (const part of art.querySelectorAll("[data-item], [data-since], [data-until]")) {
      const [item, until] = [part.getAttribute("data-item") ?? "", part.getAttribute("data-until")];
      const mark = { item, since: Number(part.getAttribute("data-since")), until: until ? Number(until) : null };
      part.classList.toggle("map-absent", !isPresent(mark, showing));
      part.classList.toggle("map-faint", isFaint(item, showing));
      part.classList.toggle("map-lit", Boolean(showing.lit?.has(item)));
      part.classList.toggle("map-chosen", item === showing.chosen);
    }
  }

  /** @param {Plot} plot */
  #drawPlot(plot) {
    const { view, layers } = this;
    const crowded = crowdedOut(layers, view.scale, this.showing);
    const showing = { ...this.showing, hidden: new Set([...this.showing.hidden, ...crowded]) };
    const [area, growth] = [view.area(OVERHANG), growthAt(layers, view.scale)];
    const dots = layers.dots
      .filter((dot) => isInside(dot, area) && isPresent(dot, showing))
      .filter((dot) => dot.least <= view.scale || isLit(dot.item, showing))
      .map((dot) => ({ ...dot, size: Math.max(dot.size * growth, 1) }));
    const obstacles = dots.filter((dot) => dot.item && dot.shape !== "glow" && !isFaint(dot.item, showing));
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = one(this.element, ".map-buttons", HTMLElement);
    const [across, down] = [offsetWidth / 2, offsetHeight / 2];
    const buttons = { x: offsetLeft + across, y: offsetTop + down, across, down };
    this.#names = placeLabels(layers, obstacles, view, showing, buttons, this.#names);
    this.#markDrawn(plot.element);
    return plot.draw(view, { dots, names: this.#names, showing });
  }

  /** @param {any} plotly */
  async #takeOver(plotly) {
    const plot = new Plot(plotly, make("div", { className: "map-plot", ariaHidden: "true" }));
    this.art.after(plot.element);
    this.art.querySelector("[data-map-still]")?.remove();
    this.#plot = plot;
    await this.#drawPlot(plot);
    /** @param {{points: {customdata: string}[]}} details */
    const point = ({ points }) => this.#point(points[0]?.customdata);
    plot.on("hover", point);
    plot.on("click", point);
    plot.on("unhover", ({ event }) => event?.buttons || this.#point(undefined));
    plot.on("relayouting", (ranges) => this.#follow(plot, ranges));
    plot.on("relayout", (ranges) => {
      this.#follow(plot, ranges);
      this.view.moveTo(this.view.x, this.view.y, this.view.scale, true);
    });
    this.element.classList.add("map-live");
  }

  /**
   * Keeps the view and the art in step with plotly's own drag and wheel.
   * @param {Plot} plot
   * @param {Record<string, number | undefined>} ranges
   */
  #follow(plot, ranges) {
    const { view } = this;
    const [left, top, right, bottom] = view.area();
    const [x0, x1] = [ranges["xaxis.range[0]"] ?? left, ranges["xaxis.range[1]"] ?? right];
    const [y0, y1] = [ranges["yaxis.range[0]"] ?? bottom, ranges["yaxis.range[1]"] ?? top];
    Object.assign(view, { x: (x0 + x1) / 2, y: (y0 + y1) / 2, scale: view.width / (x1 - x0) });
    this.#isMovedByReader = true;
    this.#markDrawn(plot.element);
    this.#slide();
    this.#redrawAfter(null);
    this.#options.onMove?.(view);
  }

  #listen() {
    const { element } = this;
    /** @type {PointerEvent | null} */
    let press = null;
    element.addEventListener("pointerdown", (event) => {
      press = event.isPrimary && !event.button && !isOnControl(event) ? event : null;
      this.#pointed = undefined; // plotly's click will say
    });
    element.addEventListener("click", (event) => {
      const [pressed, { onTap }] = [press, this.#options];
      press = null; // plotly sends a click of its own, as well as the browser's
      if (!pressed || !onTap) return;
      event.preventDefault(); // the page decides whether a link of the still picture is followed
      const byTouch = pressed.pointerType !== "mouse";
      if (!byTouch && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > WANDER) return;
      const { x, y } = pixelOf(element, pressed);
      onTap(this.#itemAt(pressed), { point: this.view.toUnits(x, y), byTouch, event: pressed });
    });
    element.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse" || event.buttons) return;
      this.#mouse = isOnControl(event) ? null : event;
      this.#hover();
    });
    element.addEventListener("pointerleave", (event) => {
      if (event.buttons) return; // plotly covers the page while a button is down
      this.#mouse = null;
      this.#hover();
    });
  }

  /** @param {string | undefined} item */
  #point(item) {
    this.#pointed = item;
    this.#hover();
  }

  #hover() {
    const item = this.#mouse && this.#itemAt(this.#mouse);
    if (item === this.#hovered) return;
    this.#hovered = item;
    this.element.classList.toggle("map-pointing", Boolean(item));
    this.#options.onHover?.(item);
  }

  /**
   * A written name comes first, then plotly's nearest dot, then whatever the SVG has there.
   * @param {PointerEvent} pointer
   */
  #itemAt(pointer) {
    const pixel = pixelOf(this.element, pointer);
    return (
      nameAt(this.#names, pixel, 0) ??
      this.#pointed ??
      this.#artAt(pointer) ??
      nameAt(this.#names, pixel, NEAR_A_NAME) ??
      null
    );
  }

  /** @param {PointerEvent} pointer */
  #artAt({ clientX, clientY }) {
    const under = document.elementsFromPoint(clientX, clientY).filter((part) => this.art.contains(part));
    return under.map((part) => part.closest("[data-item]")?.getAttribute("data-item")).find(Boolean);
  }
}
