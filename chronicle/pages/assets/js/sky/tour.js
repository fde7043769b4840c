// "Tell the sky": the tale that stands beside the map, its buttons, and the lines that draw themselves.

import { make, one } from "../dom.js";
import { _ } from "../messages.js";

/** @import { Listing, Scene } from "./scene.js" */
/** @typedef {Record<string, [session: number, speaker: string, words: string][]>} Tales */

const FIRST_LINE = 450; // milliseconds, while the view glides
const ALL_LINES = 2200;
const SLOWEST_LINE = 380;

export class Tour {
  #panel;
  #tale;
  #address;
  /** @type {Promise<Tales> | null} */
  #tales = null;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Element[]} */
  #strokes = [];

  /**
   * @param {HTMLElement} panel
   * @param {string} address  of the tales
   * @param {(stop: Listing | undefined) => void} goTo  no stop ends the tour
   */
  constructor(panel, address, goTo) {
    this.#panel = panel;
    this.#tale = one(panel, ".sky-tale", HTMLElement);
    this.#address = address;
    /** @param {number} step */
    const turn = (step) => {
      if (this.#place + step >= 0) goTo(this.#scene?.stops[this.#place + step]);
    };
    this.#button("back").addEventListener("click", () => turn(-1));
    this.#button("next").addEventListener("click", () => turn(1));
    this.#button("end").addEventListener("click", () => goTo(undefined));
    document.addEventListener("keydown", ({ key, altKey, metaKey, target }) => {
      const isOurs = target === document.body || (target instanceof Node && panel.contains(target));
      if (altKey || metaKey || !this.#scene || !isOurs) return;
      if (key === "ArrowLeft") turn(-1);
      if (key === "ArrowRight") turn(1);
    });
  }

  /**
   * Shows the scene's stop, or puts the tour away.
   * @param {Scene} scene
   * @param {SVGSVGElement} art  of the map that is in use
   */
  show(scene, art) {
    const before = this.#scene;
    const stop = scene.stops.length ? scene.chosen : undefined;
    this.#scene = stop ? scene : null;
    this.#panel.hidden = !stop;
    if (stop && stop === before?.chosen && scene.session === before.session && scene.icon === before.icon) return;
    for (const stroke of this.#strokes.splice(0)) stroke.remove();
    if (!stop) return;
    const [number, count] = [this.#place + 1, scene.stops.length];
    one(this.#panel, ".sky-count", HTMLElement).textContent = _("{number} of {count}", { number, count });
    this.#button("back").ariaDisabled = String(number === 1);
    this.#button("next").textContent = number === count ? _("Finish") : _("Next");
    this.#drawLines(art, stop, scene.session);
    this.#tell(stop, scene);
  }

  get #place() {
    return this.#scene?.chosen ? this.#scene.stops.indexOf(this.#scene.chosen) : -1;
  }

  /** @param {string} name */
  #button(name) {
    return one(this.#panel, `[name=${name}]`, HTMLButtonElement);
  }

  /**
   * Without the file of tales, a stop still has its first sentence.
   * @param {Listing} stop
   * @param {Scene} scene
   */
  async #tell(stop, scene) {
    const words = make("div", {}, make("p", {}, stop.tale));
    const icons = stop.element.querySelector("i")?.cloneNode(true);
    const link = make("a", { href: stop.url, className: "sky-onward" }, _("Read on"));
    this.#tale.replaceChildren(make("h2", {}, stop.title), icons ?? "", words, link);
    this.#tale.scrollTop = 0;
    this.#tales ??= fetch(this.#address)
      .then((response) => response.json())
      .catch(() => ({}));
    const tales = await this.#tales;
    const passages = (Object.hasOwn(tales, stop.key) ? tales[stop.key] : []).filter(([when]) => when <= scene.session);
    if (!passages.length) return;
    words.replaceChildren(...passages.map(([, who, text]) => make("p", {}, who && make("b", {}, `${who} `), text)));
  }

  /**
   * Lays a bright copy of each line over the figure, to be drawn one after another by sky.css.
   * @param {SVGSVGElement} art
   * @param {Listing} stop
   * @param {number} session
   */
  #drawLines(art, stop, session) {
    const forms = [...art.querySelectorAll(`[data-item="${CSS.escape(stop.key)}"] > .sky-lines`)];
    const lines = forms.findLast((form) => Number(form.parentElement?.dataset.since ?? 0) <= session);
    if (!lines) return;
    const parts = (lines.getAttribute("d") ?? "").split("M").slice(1);
    const time = Math.min(ALL_LINES / parts.length, SLOWEST_LINE);
    this.#strokes = parts.map((part, number) => {
      const stroke = /** @type {SVGElement} */ (lines.cloneNode());
      stroke.setAttribute("d", `M${part}`);
      stroke.setAttribute("class", "sky-stroke");
      stroke.setAttribute("pathLength", "1");
      stroke.style.animationDuration = `${time}ms`;
      stroke.style.animationDelay = `${FIRST_LINE + number * time}ms`;
      return stroke;
    });
    lines.after(...this.#strokes);
  }
}
