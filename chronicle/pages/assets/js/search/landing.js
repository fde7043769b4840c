// A result links to its scene. On arrival, the page goes on to the very line that was quoted.

import { words } from "../dom.js";

const KEY = "chronicle-passage";
const MARKED_WORTH = 3; // of a word that was searched for, where two words that follow as in the quote are worth 1
// The index has none of these, and a search must not open a spoiler.
const NOT_SEARCHED = `nav, .tools, svg, .spoiler, [data-callout^=spoiler],
  details:not([open], .callout), [data-callout=details]:not([open])`;

/** @typedef {{ marked: string[], quoted: string[] }} Sought The words that fit the search, and all that were shown. */

/**
 * @param {string} marked
 * @param {string} quoted
 */
export function rememberPassage(marked, quoted) {
  sessionStorage.setItem(KEY, JSON.stringify({ marked: words(marked), quoted: words(quoted) }));
}

/**
 * The text of each block of the article, from the address's anchor on: a paragraph, a speech, an event, a cell.
 * @param {Element} article
 */
function blocksOf(article) {
  const anchor = article.querySelector(":target");
  const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
  if (anchor) walker.currentNode = anchor;
  /** @type {Map<Element, string>} */
  const texts = new Map();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    let block = node.parentElement?.closest(".speech") ?? node.parentElement; // a speaker goes with their words
    if (!block || block.closest(NOT_SEARCHED)) continue;
    while (block.parentElement && getComputedStyle(block).display.startsWith("inline")) block = block.parentElement;
    texts.set(block, (texts.get(block) ?? "") + node.textContent);
  }
  return texts;
}

/**
 * How well a block's text fits. A page words a line in its own way, without the colon or with a gloss, so the quote
 * need not be there whole.
 * @param {string} text
 * @param {Sought} sought
 */
function fit(text, { marked, quoted }) {
  const spaced = ` ${words(text).join(" ")} `;
  const found = marked.filter((word) => spaced.includes(` ${word} `)).length;
  const pairs = quoted.slice(1).filter((word, place) => spaced.includes(` ${quoted[place]} ${word} `)).length;
  return found && MARKED_WORTH * found + pairs;
}

/**
 * Opens the callouts that a block is folded in, unless it would not show even then.
 * @param {Element} block
 */
function unfold(block) {
  const folds = [...document.querySelectorAll("details")].filter((fold) => !fold.open && fold.contains(block));
  for (const fold of folds) fold.open = true;
  if (block.checkVisibility()) return true;
  for (const fold of folds) fold.open = false;
  return false;
}

/** Lights the block that best fits the result that was chosen, and brings it into view. */
export function showPassage() {
  const [stored, article] = [sessionStorage.getItem(KEY), document.querySelector("article")];
  sessionStorage.removeItem(KEY);
  if (!stored || !article) return;
  document.querySelector(".sought")?.classList.remove("sought");
  const sought = JSON.parse(stored);
  const found = [...blocksOf(article)]
    .map(([block, text]) => ({ block, score: fit(text, sought) }))
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .find(({ block }) => unfold(block))?.block;
  if (!found) return;
  found.classList.add("sought");
  const { top, bottom } = found.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) found.scrollIntoView({ block: "center" });
}
