// What the site's scripts share. Users' words reach the page only as text nodes.

/** The site's root, wherever it is served. */
export const ROOT = new URL("../../../", import.meta.url);

/**
 * An element with its properties and children. Empty children are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string | false | null | undefined)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * The element that a selector finds, which must be there and be of this class.
 * @template {Element} Found
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Found} sort
 * @returns {Found}
 */
export function one(parent, selector, sort) {
  const found = parent.querySelector(selector);
  if (!(found instanceof sort)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * The nearest element round an event's target that fits a selector.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function within(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * A JSON file of the assets folder. It is fetched once, and again only if that failed.
 * @param {string} name
 * @returns {Promise<any>}
 */
export function data(name) {
  let request = fetched.get(name);
  if (!request) {
    request = fetch(new URL(`../${name}.json`, import.meta.url)).then((response) => response.json());
    request.catch(() => fetched.delete(name));
    fetched.set(name, request);
  }
  return request;
}

/** @type {Record<string, string | undefined>} */
const PLAIN_LETTERS = { ß: "ss", ς: "σ", ø: "o", æ: "ae", œ: "oe", đ: "d", ð: "d", þ: "th", ł: "l", ı: "i" };

/** A word: letters and digits, or one sign of a script that is written without spaces. */
export const WORD =
  /[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]|(?:(?![\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff])[\p{L}\p{N}\p{M}])+/gu;

/**
 * A text in lower case and without accents. pages/search/documents.py does the same.
 * @param {string} text
 */
export function folded(text) {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .replace(/[ßςøæœđðþłı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/**
 * The words of a text, folded, and with their apostrophes taken out.
 * @param {string} text
 * @returns {string[]}
 */
export function words(text) {
  return folded(text.replace(/['’‘ʼ`´]/g, "")).match(WORD) ?? [];
}

/**
 * Whether each word of a query starts one of a text's `words`.
 * @param {string[]} query
 * @param {string[]} found
 */
export function begins(query, found) {
  return query.every((wanted) => found.some((word) => word.startsWith(wanted)));
}
