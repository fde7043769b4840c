// The rows of the list of results.

import { data, make, ROOT } from "../dom.js";
import { _ } from "../messages.js";
import { rememberPassage } from "./landing.js";

const [BEFORE, AFTER] = [8, 16]; // words that are quoted round those that fit
const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff60]/; // the index has spaces round these signs

/**
 * @param {string} url
 * @param {string} title
 * @param {string | undefined} about
 * @param {(Node | string | false)[]} text
 */
function row(url, title, about, ...text) {
  const kicker = about && make("span", { className: "kicker" }, about);
  const link = make("a", { href: new URL(url, ROOT).href }, make("b", {}, title), " ", kicker);
  link.append(make("p", { dir: "auto" }, ...text));
  return make("li", {}, link);
}

/** @param {import("./names.js").Match} match */
export async function nameRow({ url, cards, name }) {
  const { title, about, line } = (await data(`cards/${cards}`))[url];
  return row(url, title, about, name !== title && make("i", {}, `${_("Also {name}.", { name })} `), line);
}

/**
 * The space that stands before a piece of the text, if any does.
 * @param {string[]} pieces
 * @param {number} index
 */
function spaceBefore(pieces, index) {
  return index === 0 || (UNSPACED.test(pieces[index]) && UNSPACED.test(pieces[index - 1])) ? "" : " ";
}

/** @param {import("./text.js").Found} page */
export function textRow({ address, title, heading, pieces, marked }) {
  const last = marked[marked.length - 1];
  const [start, stop] = [Math.max(marked[0] - BEFORE, 0), Math.min(last + AFTER, pieces.length)];
  /** @type {(Node | string)[]} */
  const quote = [start ? "…" : ""];
  for (let index = start; index < stop; index++) {
    quote.push(spaceBefore(pieces, index), marked.includes(index) ? make("mark", {}, pieces[index]) : pieces[index]);
  }
  quote.push(stop < pieces.length ? " …" : "");
  const about = heading?.text.split(" ").map((piece, index, all) => spaceBefore(all, index) + piece);
  const item = row(heading ? `${address}#${heading.id}` : address, title, about?.join(""), ...quote);
  const fitting = marked.map((index) => pieces[index]).join(" ");
  item.addEventListener("click", () => rememberPassage(fitting, pieces.slice(start, stop).join(" ")));
  return item;
}
