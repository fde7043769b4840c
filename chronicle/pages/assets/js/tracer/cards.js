// Traced figures as the cards of a log, with names and sheets that the campaign does not use yet.

import { folded } from "../dom.js";
import { _ } from "../messages.js";

/** @import { Bounds, Point } from "../map/layers.js" */

/**
 * What pages/sky/tracer.py says of the chart. `photo` and `stride` are in cells.
 * @typedef {object} Setup
 * @property {number} photo  along a photo's longer side
 * @property {number} stride  from one sheet to the next
 * @property {number} inARow
 * @property {number} mostSheets
 * @property {number[]} takenSheets
 * @property {string[]} takenNames
 * @property {{stars: number[][], lines: number, drawn: boolean}[]} inTheSky  the chart's figures
 */

/**
 * Places are in cells from the corner of its photo.
 * @typedef {object} Figure
 * @property {number} id
 * @property {string} name  as typed
 * @property {string} standIn  its name until one is typed
 * @property {number} photo  counting the photos that have been opened
 * @property {number} sheet
 * @property {Point[]} stars
 * @property {number[][]} lines
 * @property {Point[]} outline  round its drawing
 * @property {{file: string, box: Bounds} | null} drawing  once that is saved
 */

const SAME_PLACE = 0.1; // cells, to which a card rounds

/** @type {(name: string) => string} */
const keyOf = (name) => folded(name).trim().replace(/^the /, "");

/** @type {(figure: Figure) => string} */
export const titleOf = (figure) => figure.name.trim().replace(/\s+/g, " ") || figure.standIn;

/** @type {(setup: Setup, name: string) => boolean} */
export const isTaken = (setup, name) => setup.takenNames.some((taken) => keyOf(taken) === keyOf(name));

/**
 * A name for a new figure that neither the campaign nor another traced figure has.
 * @type {(setup: Setup, figures: Figure[]) => string}
 */
export function freeName(setup, figures) {
  const taken = new Set([...setup.takenNames, ...figures.flatMap(({ name, standIn }) => [name, standIn])].map(keyOf));
  let number = 1;
  while (taken.has(keyOf(_("Figure {number}", { number })))) number += 1;
  return _("Figure {number}", { number });
}

/**
 * Of the sheets on which nothing lies, the one nearest to the first.
 * @type {(setup: Setup, figures: Figure[]) => number}
 */
export function freeSheet(setup, figures) {
  const taken = new Set([...setup.takenSheets, ...figures.map(({ sheet }) => sheet)]);
  const free = Array.from({ length: setup.mostSheets }, (_unused, index) => index + 1).filter((n) => !taken.has(n));
  /** @param {number} sheet */
  const distance = (sheet) => Math.hypot(cornerOf(setup, sheet).x, 1.3 * cornerOf(setup, sheet).y);
  return free.sort((one, other) => distance(one) - distance(other))[0] ?? setup.mostSheets;
}

/** @type {(setup: Setup, sheet: number) => Point} */
function cornerOf({ inARow, stride }, sheet) {
  return { x: ((sheet - 1) % inARow) * stride, y: Math.floor((sheet - 1) / inARow) * stride };
}

/**
 * Whether the site has this figure as it is traced, under whatever name.
 * @type {(setup: Setup, figure: Figure) => boolean}
 */
export function isPublished(setup, { stars, lines, drawing, sheet }) {
  const corner = cornerOf(setup, sheet);
  /** @type {(star: Point, other: number[]) => boolean} */
  const isAt = ({ x, y }, other) => Math.hypot(x + corner.x - other[0], y + corner.y - other[1]) < SAME_PLACE;
  return setup.inTheSky.some(
    (other) =>
      other.stars.length === stars.length &&
      other.lines === lines.length &&
      (other.drawn || !drawing) &&
      stars.every((star) => other.stars.some((place) => isAt(star, place))),
  );
}

/**
 * The figures that still need a card.
 * @type {(setup: Setup, figures: Figure[]) => Figure[]}
 */
export const unpublished = (setup, figures) => figures.filter((one) => one.stars.length && !isPublished(setup, one));

/**
 * One name is one page, so a name that is typed again gets a number.
 * @type {(setup: Setup, figures: Figure[]) => string}
 */
export function cardsOf(setup, figures) {
  const traced = unpublished(setup, figures);
  const taken = new Set([...setup.takenNames, ...traced.map(titleOf)].map(keyOf));
  const used = new Set();
  const cards = traced.map((figure) => {
    let title = titleOf(figure);
    if (used.has(keyOf(title))) {
      for (let number = 2; taken.has(keyOf(title)); number += 1) title = `${titleOf(figure)} ${number}`;
    }
    taken.add(keyOf(title));
    used.add(keyOf(title));
    return card(title, figure, cornerOf(setup, figure.sheet));
  });
  return cards.join("\n");
}

/** @type {(title: string, figure: Figure, corner: Point) => string} */
function card(title, { stars, lines, drawing }, corner) {
  /** @param {Point} point */
  const place = ({ x, y }) => `(${Number((x + corner.x).toFixed(1))}, ${Number((y + corner.y).toFixed(1))})`;
  const rows = [`## Constellation: ${asText(title)}`];
  const paths = runs(lines).map((run) => run.map((star) => place(stars[star])).join("-"));
  if (paths.length) rows.push(`Lines: ${paths.join(", ")}`);
  const lone = stars.filter((_star, number) => !lines.some((line) => line.includes(number)));
  if (lone.length) rows.push(`Stars: ${lone.map(place).join(", ")}`);
  if (drawing) {
    const [left, top, right, bottom] = drawing.box;
    const anchors = `${place({ x: left, y: top })} at (0%, 0%), ${place({ x: right, y: bottom })} at (100%, 100%)`;
    rows.push(`Drawing: ${drawing.file}`, `Anchors: ${anchors}`);
  }
  return `${rows.join("\n")}\n`;
}

/** @param {number[][]} lines */
function runs(lines) {
  /** @type {number[][]} */
  const found = [];
  for (const [from, to] of lines) {
    const last = found.at(-1);
    if (last?.at(-1) === from) last.push(to);
    else found.push([from, to]);
  }
  return found;
}

/**
 * So that Markdown, and the marks for secrets and spoilers, leave a name as it was typed.
 * @param {string} name
 */
function asText(name) {
  const marked = name.replace(/[\\`*_#]/g, "\\$&");
  return marked.replace(
    /[<$[\]]|&(?=\S)|(?<=%)%|=(?==)|~(?=~)|\|(?=\|)/g,
    (sign) => `&#x${sign.charCodeAt(0).toString(16)};`,
  );
}
