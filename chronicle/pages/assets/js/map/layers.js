// A map's dots and labels, as pages/maps/layers.py describes them, and which of them are shown.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Bounds */
/** @typedef {Point & {size: number, colour: string, item: string, since: number, until: number | null, least: number}} Mark */
/** @typedef {Mark & {shape: string}} Dot */
/** @typedef {Mark & {most: number | null, rows: string[], extent: number[], italic: boolean, spots: number[][]}} Label */
/** @typedef {{frame: Bounds, closest: number, growth: number[], spacing: number, dots: Dot[], labels: Label[]}} Layers */
/** @typedef {{frame: Bounds, closest: number, growth?: number[], spacing?: number, dots?: any[][], labels?: any[][]}} PackedLayers */

/**
 * What a page has asked a map to show.
 * @typedef {object} Showing
 * @property {number} session
 * @property {Set<string> | null} lit  if there are any, the other items are faint
 * @property {string | null} chosen
 * @property {Set<string>} hidden
 */

/** How many dots and labels come before the crowd. pages/maps/still.py has the same. */
export const EARLY = 6;

/**
 * Gives names to the parts of each dot and label.
 * @param {PackedLayers} packed
 * @returns {Layers}
 */
export function unpack({ frame, closest, growth = [1, 1, 1], spacing = 0, dots = [], labels = [] }) {
  return {
    frame,
    closest,
    growth,
    spacing,
    dots: dots.map(([x, y, size, colour, item, since, until, least, shape]) => {
      return { x, y, size, colour, item, since, until, least, shape };
    }),
    labels: labels.map(([x, y, size, colour, item, since, until, least, most, rows, extent, italic, spots]) => {
      return { x, y, size, colour, item, since, until, least, most, rows, extent, italic: Boolean(italic), spots };
    }),
  };
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * Whether something has begun, and has not ended, as of a session.
 * @param {{since: number, until: number | null}} thing
 * @param {number} session
 */
export function standsIn({ since, until }, session) {
  return since <= session && (until === null || session < until);
}

/**
 * @param {{item: string, since: number, until: number | null}} mark
 * @param {Showing} showing
 */
export function isPresent(mark, { session, hidden }) {
  return standsIn(mark, session) && !hidden.has(mark.item);
}

/**
 * @param {string} item
 * @param {Showing} showing
 */
export function isLit(item, { lit, chosen }) {
  return item === chosen || Boolean(lit?.has(item));
}

/**
 * @param {string} item
 * @param {Showing} showing
 */
export function isFaint(item, showing) {
  return Boolean(item && showing.lit) && !isLit(item, showing);
}

/**
 * How many times their stated size dots are at a scale.
 * @param {Layers} layers
 * @param {number} scale
 */
export function growthAt({ growth: [natural, least, most] }, scale) {
  return clamp(Math.sqrt(scale / natural), least, most);
}

/**
 * @param {Point} point
 * @param {Bounds} bounds
 */
export function isInside({ x, y }, [left, top, right, bottom]) {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * The bounds of some points, with a margin.
 * @param {Point[]} points
 * @param {number} [margin]
 * @returns {Bounds | null}
 */
export function boundsAround(points, margin = 0) {
  if (!points.length) return null;
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}

/**
 * The items whose dots are nearer than the map's spacing to an earlier one. Lit and early dots need less room.
 * @param {Layers} layers
 * @param {number} scale
 * @param {Showing} showing
 * @returns {Set<string>}
 */
export function crowdedOut({ dots, spacing }, scale, showing) {
  const crowded = new Set();
  if (!spacing) return crowded;
  const room = spacing / scale;
  /** @type {Map<string, Dot[]>} each dot that is kept, in its own square and in the eight round it */
  const squares = new Map();
  const rank = (/** @type {Dot} */ { item }) => Number(item === showing.chosen) + Number(isLit(item, showing));
  const present = dots.filter((dot) => isPresent(dot, showing));
  const early = new Set(present.slice(0, EARLY));
  for (const dot of present.sort((one, other) => rank(other) - rank(one))) {
    const [column, row] = [Math.floor(dot.x / room), Math.floor(dot.y / room)];
    const needed = rank(dot) || early.has(dot) ? room / 4 : room;
    if (squares.get(`${column} ${row}`)?.some((other) => Math.hypot(dot.x - other.x, dot.y - other.y) < needed)) {
      crowded.add(dot.item);
      continue;
    }
    for (const square of [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => `${column + across} ${row + down}`))) {
      squares.set(square, [...(squares.get(square) ?? []), dot]);
    }
  }
  return crowded;
}
