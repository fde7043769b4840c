// Other ways to write a query's words: with or without a space, and with "ae" for "ä".

import { words } from "../dom.js";

const SHORTEST_PART = 3; // letters, of a word that is typed as one with another
const LONGEST_COMPOUND = 40;

/** @type {Record<string, string>} */
const TWO_LETTERS = { ä: "ae", ö: "oe", ø: "oe", ü: "ue", å: "aa" };

/**
 * A word as it would be found if its "ae", "oe", "ue" and "aa" stand for letters that the keyboard lacks.
 * @param {string} word
 */
export function withSingleLetters(word) {
  return word.replace(/(?<=[aou])e|(?<=a)a/g, "");
}

/**
 * The first way to write a word that the myth has, as one word or two.
 * @param {string} word
 * @param {string} withTwoLetters
 * @param {(word: string) => Promise<boolean>} isKnown
 */
async function respeltWord(word, withTwoLetters, isKnown) {
  const spellings = new Set([word, withSingleLetters(word), withTwoLetters]);
  for (const spelling of spellings) {
    if (await isKnown(spelling)) return [spelling];
  }
  for (const spelling of word.length <= LONGEST_COMPOUND ? spellings : []) {
    for (let cut = spelling.length - SHORTEST_PART; cut >= SHORTEST_PART; cut--) {
      const parts = [spelling.slice(0, cut), spelling.slice(cut)];
      if ((await isKnown(parts[0])) && (await isKnown(parts[1]))) return parts;
    }
  }
  return [word];
}

/**
 * The words of a text as the myth writes them: "Thawbell" is "thaw bell", and "lamp lighter" is "lamplighter".
 * @param {string} text
 * @param {number} most How many of its words count.
 * @param {(word: string) => Promise<boolean>} isKnown
 */
export async function respelt(text, most, isKnown) {
  const query = words(text).slice(0, most);
  const lower = text.normalize().toLowerCase();
  const withTwoLetters = words(lower.replace(/[äöøüå]/g, (letter) => TWO_LETTERS[letter]));
  /** @type {string[]} */
  const found = [];
  for (let place = 0; place < query.length; place++) {
    const pair = query.slice(place, place + 2);
    const mayBeOne = pair.length === 2 && pair.every((word) => word.length >= SHORTEST_PART);
    if (mayBeOne && (await isKnown(pair.join("")))) {
      found.push(pair.join(""));
      place++;
    } else {
      found.push(...(await respeltWord(query[place], withTwoLetters[place], isKnown)));
    }
  }
  return found;
}
