// Remembers, in this reader's browser alone, how far the story had come at their last visit.

import { ROOT } from "./dom.js";

const STORED = `chronicle-visit:${ROOT.pathname}`;
const ONE_VISIT = 3 * 60 * 60 * 1000; // so that the news is still there after a reload, or a look at another page

/**
 * Notes this visit, and gives the place in the order of play of the latest session at the one before.
 * On a first visit nothing is new.
 * @param {number} latest the place of the latest session that is written up, from 1
 * @returns {number}
 */
export function seenBefore(latest) {
  const [before = latest, then = latest, time = 0] = localStorage.getItem(STORED)?.split(" ").map(Number) ?? [];
  const seen = Date.now() - time < ONE_VISIT ? before : then;
  localStorage.setItem(STORED, `${seen} ${latest} ${Date.now()}`);
  return seen;
}
