// Finds the passage of a page that fits a query best. Words in the query's order count for most, and short ones least.

import { words } from "../dom.js";

const SLACK = 6; // other words that may stand among those of the query
const IN_ORDER = 6; // the worth of two words that follow each other as they do in the query
const LONGEST_WORD = 6; // a longer one is worth no more

/**
 * @typedef {object} Passage
 * @property {number} score
 * @property {number} missing How many of the query's words are nowhere on the page.
 * @property {boolean} asTyped The passage has every word, and not only in another form.
 * @property {number[]} marked The indexes of the pieces that fit, in order.
 */

/**
 * 1 for the word itself, less for one that starts so or has the same stem, and 0 for another word.
 * @param {string} typed
 * @param {string} word
 */
function likeness(typed, word) {
  if (word === typed) return 1;
  if (typed[0] !== word[0]) return 0;
  if (typed.length >= 3 && word.startsWith(typed)) return 0.9;
  let shared = 0;
  while (shared < word.length && typed[shared] === word[shared]) shared++;
  return shared >= 4 && typed.length - shared <= 3 && word.length - shared <= 3 ? 0.6 : 0;
}

/**
 * The pieces to mark. A word that stands in a run of the query's words is not marked again where it stands alone.
 * @param {{ at: number, index: number, fits: number[] }[]} hits
 */
function worthMarking(hits) {
  const inRuns = hits.filter((hit) => hits.some((other) => Math.abs(other.at - hit.at) === 1));
  const isNew = (/** @type {number[]} */ fits) =>
    fits.some((fit, place) => fit && !inRuns.some((hit) => hit.fits[place]));
  return [...new Set(hits.filter((hit) => inRuns.includes(hit) || isNew(hit.fits)).map((hit) => hit.index))];
}

/**
 * The words of a piece. "sea-wall" is two, unless the query has "seawall".
 * @param {string} piece
 * @param {string[]} query
 */
function wordsOf(piece, query) {
  const parts = words(piece);
  return query.includes(parts.join("")) ? [parts.join("")] : parts;
}

/**
 * @param {string[]} query
 * @param {string[]} pieces The page's text, split at its spaces.
 * @returns {Passage}
 */
export function bestPassage(query, pieces) {
  const tokens = pieces.flatMap((piece, index) => wordsOf(piece, query).map((word) => ({ word, index })));
  const hits = tokens
    .map(({ word, index }, at) => ({ at, index, fits: query.map((typed) => likeness(typed, word)) }))
    .filter((hit) => hit.fits.some(Boolean));
  const missing = query.filter((_, place) => !hits.some((hit) => hit.fits[place])).length;
  /** @type {Passage} */
  let best = { score: 0, missing, asTyped: false, marked: [] };
  hits.forEach((first, start) => {
    const reach = query.length === 1 ? 1 : query.length + SLACK;
    const near = hits.slice(start, start + reach).filter((hit) => hit.at < first.at + reach);
    const fits = query.map((_, place) => Math.max(...near.map((hit) => hit.fits[place])));
    const inOrder = query.filter((_, place) =>
      near.some((hit, n) => hit.fits[place] && near[n + 1]?.at === hit.at + 1 && near[n + 1].fits[place + 1]),
    );
    const worth = fits.reduce((sum, fit, place) => sum + fit * Math.min(query[place].length, LONGEST_WORD), 0);
    const score = worth + IN_ORDER * inOrder.length;
    // Of two passages that are as good, one that only starts later within the other is the tighter.
    if (score > best.score || (score === best.score && best.marked.includes(first.index))) {
      best = { score, missing, asTyped: fits.every((fit) => fit >= 0.9), marked: worthMarking(near) };
    }
  });
  return best;
}
