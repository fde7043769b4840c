// Which labels fit in a view, and where. pages/maps/still.py follows the same rule for the still picture.

import { clamp, EARLY, isInside, isLit, isPresent } from "./layers.js";

/** @import { Dot, Label, Layers, Point, Showing } from "./layers.js" */
/** @import { View } from "./view.js" */
/** @typedef {Point & {across: number, down: number}} Box  its middle and half its size, in pixels */
/** @typedef {Box & {label: Label, spot: number[]}} Placed */

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  Math.abs(one.x - other.x) < one.across + other.across && Math.abs(one.y - other.y) < one.down + other.down;

/**
 * The chosen item is named first, then those that are lit, then the rest in their order.
 * On a map that spaces its dots, only a lit or early label may cover one.
 * @param {Layers} layers
 * @param {Dot[]} dots  those that a label would rather not cover
 * @param {View} view
 * @param {Showing} showing
 * @param {Box} buttons  where the map's buttons are
 * @param {Placed[]} before  as they last were, so that a name stays under the finger that chose it
 * @returns {Placed[]}
 */
export function placeLabels({ labels, spacing }, dots, view, showing, buttons, before) {
  const area = view.area();
  const present = labels.filter((label) => isPresent(label, showing) && isInside(label, area));
  const due = present.filter(({ least, most }) => least <= view.scale && (most === null || view.scale < most));
  const lit = [...due, ...present].filter((label) => isLit(label.item, showing));
  const chosen = lit.filter((label) => label.item === showing.chosen);
  const obstacles = dots.map((dot) => ({ ...view.toPixels(dot.x, dot.y), across: dot.size / 3, down: dot.size / 3 }));

  /** @type {Placed[]} */
  const placed = [];
  const named = new Set();
  /** @param {Box} box */
  const isFree = (box) => !overlap(box, buttons) && !placed.some((other) => overlap(box, other));
  for (const label of [...chosen, ...lit, ...due]) {
    if (label.item && named.has(label.item)) continue;
    /** @param {number[][]} spots */
    const freeAmong = (spots) => spots.map((spot) => boxAt(label, spot, view)).filter(isFree);
    const kept = label.item === showing.chosen ? before.filter((box) => box.label === label) : [];
    let free = freeAmong(kept.map(({ spot }) => spot));
    if (!free.length) free = freeAmong(label.spots);
    if (!free.length && isLit(label.item, showing)) free = freeAmong(furtherSpots(label));
    if (!free.length && label.item === showing.chosen) free = [boxAt(label, label.spots[0], view)];
    if (!free.length) continue;
    const clear = free.find((box) => !obstacles.some((dot) => overlap(box, dot)));
    if (!clear && spacing && placed.length >= EARLY && !isLit(label.item, showing)) continue;
    placed.push({ ...(clear ?? free[0]), label });
    named.add(label.item);
  }
  return placed;
}

/**
 * A line above and below each of its own spots, for a label that must be shown.
 * @param {Label} label
 */
function furtherSpots({ spots, extent: [, height] }) {
  return [1, -1].flatMap((lines) => spots.map(([across, down]) => [across, down + lines * (height + 1)]));
}

/**
 * A label's box at a spot, moved as far as keeps it whole in the view.
 * @type {(label: Label, spot: number[], view: View) => Box & {spot: number[]}}
 */
function boxAt(label, spot, view) {
  const [across, down] = [label.extent[0] / 2, label.extent[1] / 2];
  const { x, y } = view.toPixels(label.x, label.y);
  return {
    x: clamp(x + spot[0], across, view.width - across),
    y: clamp(y + spot[1], down, view.height - down),
    across,
    down,
    spot,
  };
}

/**
 * The item whose name is written at a pixel, or within `reach` of it.
 * @type {(placed: Placed[], pixel: Point, reach: number) => string | undefined}
 */
export function nameAt(placed, pixel, reach) {
  const finger = { ...pixel, across: reach, down: reach };
  return placed.find((box) => box.label.item && overlap(box, finger))?.label.item;
}
