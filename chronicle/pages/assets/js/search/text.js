// Searches the full text. Pagefind says which pages have the words, and passage.js which of them says it best.

import { data, words } from "../dom.js";
import { corrected } from "./names.js";
import { bestPassage } from "./passage.js";
import { respelt } from "./spellings.js";

const BATCH = 10; // pages that are fetched and compared at a time
const MOST_WORDS = 24;
const END_OF_TEXT = "¶¶"; // after it come other spellings of a page's words, as in pages/search/documents.py
const RESUMES = "resumes--"; // where a card has ended, `resumes--12:dawn` says that the heading `dawn` holds again

/**
 * @typedef {object} PagefindPage
 * @property {string} content
 * @property {{ address?: string, title: string }} meta
 * @property {{ id: string, text: string, location: number }[]} anchors
 *
 * @typedef {{ id: string, data: () => Promise<PagefindPage> }} Hit
 * @typedef {{ search: (text: string) => Promise<{ results: Hit[] }> }} Pagefind
 *
 * @typedef {import("./passage.js").Passage & { address: string, title: string, heading?: { id: string, text: string },
 *   pieces: string[] }} Found
 */

/** @type {Promise<Pagefind> | undefined} */
let engine;
let failures = 0;

/** @returns {Promise<Pagefind>} */
async function loadPagefind() {
  const folder = new URL("../../pagefind/", import.meta.url);
  // A browser remembers a module that failed to load, so another try needs another address.
  const script = new URL(`0/pagefind.js${failures ? `?try=${failures}` : ""}`, folder);
  const [pagefind, parts] = await Promise.all([import(script.href), data("pagefind/parts")]);
  await pagefind.options({ basePath: new URL("0/", folder).pathname });
  for (let part = 1; part < parts; part++) await pagefind.mergeIndex(new URL(`${part}/`, folder).pathname);
  return pagefind;
}

/** @param {string} text */
async function ask(text) {
  engine ??= loadPagefind();
  try {
    return (await (await engine).search(text)).results;
  } catch (error) {
    engine = undefined;
    failures++;
    throw error;
  }
}

/**
 * @param {Hit} hit
 * @param {string[]} query
 * @returns {Promise<Found>}
 */
async function read(hit, query) {
  const page = await hit.data();
  const pieces = page.content.split(END_OF_TEXT)[0].trim().split(/\s+/);
  const passage = bestPassage(query, pieces);
  const above = page.anchors.findLast((anchor) => anchor.location <= passage.marked[0]);
  const id = above?.id.startsWith(RESUMES) ? above.id.slice(above.id.indexOf(":") + 1) : above?.id;
  const heading = page.anchors.find((anchor) => anchor.id === id);
  return { ...passage, address: page.meta.address ?? "", title: page.meta.title, heading, pieces };
}

/** The pages that one wording of a search has found, to be read a batch at a time. */
class Results {
  /**
   * @param {string[]} query
   * @param {Hit[]} hits
   * @param {number} mayLack How many of the query's words a page may lack.
   */
  constructor(query, hits, mayLack) {
    this.query = query;
    this.hits = [...new Map(hits.map((hit) => [hit.id, hit])).values()];
    this.mayLack = mayLack;
  }

  /** Pagefind answers a word that it does not know with its first letters, so each page is checked. */
  async next() {
    const pages = await Promise.all(this.hits.splice(0, BATCH).map((hit) => read(hit, this.query)));
    const found = pages.filter((page) => page.address && page.marked.length && page.missing <= this.mayLack);
    if (!found.length) this.hits = [];
    return found.sort((a, b) => b.score - a.score);
  }
}

/**
 * Pages with the very phrase, and then those with all its words.
 * @param {string[]} query
 * @param {string} phrase
 */
async function withAllWords(query, phrase) {
  const exact = query.length > 1 ? await ask(`"${phrase}"`) : [];
  return new Results(query, [...exact, ...(await ask(query.join(" ")))], 0);
}

/**
 * Pages with all words but one. The fewer pages have the rest, the likelier it is that the right word was dropped.
 * @param {string[]} query
 */
async function withOneWordWrong(query) {
  const rests = query.map((_, place) => query.toSpliced(place, 1).join(" ")).filter((rest) => rest.length > 3);
  const lists = (await Promise.all(rests.map(ask))).sort((a, b) => a.length - b.length);
  const inTurn = lists.flatMap((hits) => hits.map((hit, place) => ({ hit, place }))).sort((a, b) => a.place - b.place);
  return new Results(
    query,
    inTurn.map(({ hit }) => hit),
    1,
  );
}

/**
 * The first pages that fit a text, and the way to more. It is tried as typed, then as the myth spells its words,
 * then with its names put right, and then with one word left out, until a passage has all of it.
 * @param {string} text
 * @returns {Promise<{ pages: Found[], rest: Results, asTyped: boolean }>}
 */
export async function findText(text) {
  const query = words(text).slice(0, MOST_WORDS);
  const phrase = /\s/.test(text.trim()) ? text.replaceAll('"', " ").trim() : query.join(" ");
  let rest = await withAllWords(query, phrase);
  let pages = await rest.next();
  if (pages[0]?.asTyped) return { pages, rest, asTyped: true };

  const reworded = (/** @type {string[]} */ other) =>
    other.join() === query.join() ? undefined : withAllWords(other, other.join(" "));
  const wordings = [
    async () => reworded(await respelt(text, MOST_WORDS, async (word) => (await ask(`"${word}"`)).length > 0)),
    async () => reworded(await corrected(query)),
    () => withOneWordWrong(query),
  ];
  for (const wording of wordings) {
    const results = await wording();
    if (!results) continue;
    const found = await results.next();
    if ((found[0]?.score ?? 0) > (pages[0]?.score ?? 0)) [pages, rest] = [found, results];
    if (pages[0]?.asTyped) break;
  }
  return { pages, rest, asTyped: false };
}
