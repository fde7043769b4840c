// The ways of moving a map that plotly lacks: fingers, keys and three buttons.

import { make, within } from "../dom.js";
import { _ } from "../messages.js";

/** @import { Point } from "./layers.js" */
/** @import { View } from "./view.js" */

/** How many pixels a press may wander and still be a tap. */
export const WANDER = 8;
const STEP = 1.6;
const NUDGE = 80;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Whether an event belongs to something that lies on the map, such as a button or a card.
 * @param {Event} event
 */
export const isOnControl = (event) => Boolean(within(event, "button, input, select"));

/**
 * Where a mouse or a finger is, from the element's top left.
 * @param {HTMLElement} element
 * @param {{clientX: number, clientY: number}} pointer
 * @returns {Point}
 */
export function pixelOf(element, { clientX, clientY }) {
  const box = element.getBoundingClientRect();
  return { x: clientX - box.left - element.clientLeft, y: clientY - box.top - element.clientTop };
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 * @param {() => void} onUse  called when the reader moves the view
 */
export function addGestures(element, view, onUse) {
  addButtons(element, view, onUse);
  addKeys(element, view, onUse);
  addFingers(element, view, onUse);
  // plotly turns the wheel into a zoom, but knows no limits. Past the widest view, the wheel scrolls the page.
  /** @param {WheelEvent} event */
  const limitWheel = (event) => {
    const isClosest = view.scale >= view.closestScale * 0.999;
    if (event.deltaY < 0 ? isClosest : !view.isZoomed) event.stopPropagation();
    if (event.ctrlKey || (event.deltaY < 0 && isClosest)) event.preventDefault();
  };
  element.addEventListener("wheel", limitWheel, { capture: true, passive: false });
}

/** @type {typeof addGestures} */
function addButtons(element, view, onUse) {
  /** @type {(sign: string, label: string, act: () => void) => HTMLElement} */
  const button = (sign, label, act) => {
    const onclick = () => {
      onUse();
      act();
    };
    return make("button", { type: "button", title: label, ariaLabel: label, onclick }, sign);
  };
  const buttons = [
    button("+", _("Zoom in"), () => view.zoom(STEP)),
    button("−", _("Zoom out"), () => view.zoom(1 / STEP)),
    button("◎", _("Show everything"), () => view.reset()),
  ];
  element.append(make("div", { className: "map-buttons" }, ...buttons));
}

/** @type {typeof addGestures} */
function addKeys(element, view, onUse) {
  element.tabIndex = 0;
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || within(event, "input, select, textarea")) return;
    const arrow = ARROWS[event.key];
    const nudge = (event.shiftKey ? NUDGE / 10 : NUDGE) / view.scale;
    if (arrow) view.moveTo(view.x + arrow[0] * nudge, view.y + arrow[1] * nudge);
    else if (event.key === "+" || event.key === "=") view.zoom(STEP);
    else if (event.key === "-") view.zoom(1 / STEP);
    else if (event.key === "0" || event.key === "Home") view.reset();
    else return;
    onUse();
    event.preventDefault();
  });
}

/**
 * One finger drags and two pinch. plotly never hears of a touch, since it would stop the page from scrolling past the
 * map. It hears of a tap through the mouse events that the browser makes of it.
 * @type {typeof addGestures}
 */
function addFingers(element, view, onUse) {
  /** @type {(Point & {spread: number}) | null} */
  let held = null;
  let isMoving = false;

  /** The middle of the first two fingers, and how far apart they are. */
  const grip = (/** @type {TouchEvent} */ { touches }) => {
    const [one, other = one] = [...touches].map((touch) => pixelOf(element, touch));
    if (!one) return null;
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: Math.hypot(one.x - other.x, one.y - other.y) };
  };

  /** @param {TouchEvent} event */
  const takeHold = (event) => {
    if (isOnControl(event)) return;
    event.stopPropagation();
    held = grip(event);
    if (held || !isMoving) return;
    isMoving = false;
    view.moveTo(view.x, view.y);
  };

  /** @param {TouchEvent} event */
  const move = (event) => {
    const now = grip(event);
    if (!held || !now) return;
    event.stopPropagation();
    if (!now.spread && !view.isZoomed) return; // until the reader has zoomed in, one finger scrolls the page
    if (event.cancelable) event.preventDefault();
    if (!isMoving && !now.spread && Math.hypot(now.x - held.x, now.y - held.y) < WANDER) return;
    isMoving = true;
    onUse();
    view.zoom(held.spread && now.spread ? now.spread / held.spread : 1, held, now, true);
    held = now;
  };

  const options = { capture: true, passive: false };
  element.addEventListener("touchstart", takeHold, options);
  element.addEventListener("touchend", takeHold, options);
  element.addEventListener("touchcancel", takeHold, options);
  element.addEventListener("touchmove", move, options);
}
