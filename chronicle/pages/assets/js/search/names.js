// Finds entries by their names and aliases, forgiving a slip of one letter.

import { begins, data, words } from "../dom.js";
import { withSingleLetters } from "./spellings.js";

const MOST_NAMES = 6;
const SHORTEST_RESPELT = 4; // letters
const [WHOLE, START, ANY_WORD, RESPELT, NEAR, NONE] = [0, 1, 2, 3, 4, 5];

/**
 * @typedef {object} Match
 * @property {string} url
 * @property {number} cards The number of the file that has its preview card.
 * @property {string} name The title or alias that fits.
 * @property {boolean} near It fits only with a letter or a space changed.
 */

/** @returns {Promise<[string, number, ...string[]][]>} Each entry's address, card file and names, the most prominent first. */
function allNames() {
  return data("names");
}

/**
 * Whether two words differ by at most so many letters added, dropped, changed or swapped.
 * @param {string} a
 * @param {string} b
 * @param {number} slips
 * @returns {boolean}
 */
function isWithin(a, b, slips) {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  const skips = [[1, 1], [1, 0], [0, 1], ...(swapped ? [[2, 2]] : [])];
  return skips.some(([inA, inB]) => isWithin(a.slice(at + inA), b.slice(at + inB), slips - 1));
}

/**
 * A long word may have two slips, and a very short one none.
 * @param {string} typed
 * @param {string} word
 */
function isNear(typed, word) {
  const length = Math.max(typed.length, word.length);
  return length >= 4 && isWithin(typed, word, length >= 8 ? 2 : 1);
}

/**
 * @param {string[]} query
 * @param {string} name
 */
function rank(query, name) {
  const own = words(name);
  if (own.join(" ") === query.join(" ")) return WHOLE;
  if (own.join(" ").startsWith(query.join(" "))) return START;
  if (begins(query, own)) return ANY_WORD;
  const joined = (/** @type {string[]} */ parts) => parts.map(withSingleLetters).join("");
  const typed = joined(query);
  if (typed.length >= SHORTEST_RESPELT && own.some((_, start) => joined(own.slice(start)).startsWith(typed))) {
    return RESPELT;
  }
  return query.every((part) => own.some((word) => word.startsWith(part) || isNear(part, word))) ? NEAR : NONE;
}

/**
 * The best first, and the more prominent among equals. Near misses are given only if nothing fits as typed.
 * @param {string} text
 * @returns {Promise<Match[]>}
 */
export async function findNames(text) {
  const query = words(text);
  if (!query.length) return [];
  /** @type {(Match & { best: number })[]} */
  const found = [];
  for (const [url, cards, ...names] of await allNames()) {
    const ranks = names.map((name) => rank(query, name));
    const best = Math.min(...ranks);
    if (best < NONE) found.push({ url, cards, name: names[ranks.indexOf(best)], near: best >= RESPELT, best });
  }
  found.sort((a, b) => a.best - b.best);
  return found.filter((match) => match.near === found[0].near).slice(0, MOST_NAMES);
}

/**
 * The words of a query, with each that is a slip away from a name put right.
 * @param {string[]} query
 */
export async function corrected(query) {
  const known = (await allNames()).flatMap(([, , ...names]) => words(names.join(" ")));
  return query.map((typed) => (known.includes(typed) ? typed : (known.find((word) => isNear(typed, word)) ?? typed)));
}
