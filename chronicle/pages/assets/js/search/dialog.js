// The search box: names at once, and then the full text. Back returns to its results.

import { make, words } from "../dom.js";
import { _ } from "../messages.js";
import { showPassage } from "./landing.js";
import { findNames } from "./names.js";
import { nameRow, textRow } from "./rows.js";
import { findText } from "./text.js";

const PAUSE = 150; // milliseconds without typing, after which the text is searched

const input = make("input", {
  type: "search",
  placeholder: _("A name, or any words"),
  ariaLabel: _("Search"),
  autocomplete: "off",
});
const status = make("p", { className: "quiet", role: "status" });
const list = make("ul", { className: "results" });
const more = make("button", { className: "button", type: "button", hidden: true }, _("More"));
const again = make("button", { className: "button", type: "button", hidden: true, onclick: search }, _("Try again"));
const shut = make("button", { className: "button", type: "button", onclick: () => dialog.close() }, _("Close"));
const form = make("form", {}, input, shut);
/** @type {HTMLDialogElement} */
const dialog = make("dialog", { className: "search", ariaLabel: _("Search") }, form, status, list, more, again);

/** Ends when the latest search has all its first results. */
let searching = Promise.resolve();
/** The text whose first result is in the list, and will stay first. */
let answered = "";
/** Adds the next results of the latest search. */
let showMore = async () => {};

/** Stops as soon as the box holds another text. */
async function showResults() {
  const text = input.value;
  const names = await findNames(text);
  const nameRows = await Promise.all(names.map(nameRow));
  if (text !== input.value) return;
  list.replaceChildren(...nameRows);
  answered = names.length && !names[0].near ? text : "";
  more.hidden = true;
  again.hidden = true;
  status.textContent = words(text).length && !names.length ? _("Searching…") : "";

  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  if (text !== input.value || !words(text).length) return;
  const { pages, rest, asTyped } = await findText(text);
  if (text !== input.value) return;
  // A word of the story is no slip for a name.
  const shown = asTyped && names[0]?.near ? [] : names;
  /** @param {import("./text.js").Found[]} found */
  const add = (found) => {
    list.append(...found.filter((page) => !shown.some((name) => `./${name.url}` === page.address)).map(textRow));
    more.hidden = !rest.hits.length;
  };
  list.replaceChildren(...nameRows.slice(0, shown.length));
  add(pages);
  status.textContent = list.children.length ? "" : _("Nothing in the myth says that.");
  answered = text;
  showMore = async () => {
    const found = await rest.next();
    if (text === input.value) add(found);
  };
}

function fail() {
  status.textContent = _("The search could not be loaded.");
  again.hidden = false;
}

function search() {
  searching = showResults().catch(fail);
}

/** @typedef {{ text: string, rows: number, chosen: number }} Left A search, as it was when a result was chosen. */

/**
 * Keeps a search with this step of the browser's history, or takes it out.
 * @param {Left} [left]
 */
function keepForBack(left) {
  history.replaceState({ ...history.state, search: left }, "");
}

/**
 * Shows as many results as there were, with the focus on the one that was chosen.
 * @param {Left} left
 */
async function restore({ text, rows, chosen }) {
  if (input.value !== text || !list.children.length) {
    input.value = text;
    search();
    await searching;
  }
  while (input.value === text && !more.hidden && list.children.length < rows) await showMore();
  if (input.value === text) list.querySelectorAll("a")[chosen]?.focus();
}

input.addEventListener("input", search);
more.addEventListener("click", () => showMore().catch(fail));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = input.value;
  if (answered !== text) await searching;
  if (dialog.open && input.value === text && answered === text) list.querySelector("a")?.click();
});

dialog.addEventListener("click", (event) => {
  const links = [...list.querySelectorAll("a")];
  const chosen = links.findIndex((link) => event.composedPath().includes(link));
  if (chosen >= 0 || event.target === dialog) dialog.close();
  if (chosen < 0) return;
  if (location.hash && links[chosen].href === location.href) {
    event.preventDefault(); // the browser would go back to the heading, and tell of no arrival
    showPassage();
  } else {
    keepForBack({ text: input.value, rows: links.length, chosen });
  }
});

dialog.addEventListener("keydown", (event) => {
  if (event.key === "Escape") dialog.close();
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  /** @type {Element[]} */
  const stops = [input, ...list.querySelectorAll("a")];
  const next = stops[stops.indexOf(document.activeElement ?? input) + (event.key === "ArrowDown" ? 1 : -1)];
  if (next instanceof HTMLElement) next.focus();
});

export function openSearch() {
  if (!dialog.isConnected) document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
  input.select();
}

/** On arriving at a page: shows the passage that was chosen, or after Back the results that were left. */
export function resumeSearch() {
  showPassage();
  const left = history.state?.search;
  if (typeof left?.text !== "string") return;
  keepForBack();
  openSearch();
  restore(left).catch(fail);
}

/**
 * On the page that was not found: lists the names that its address suggests.
 * @param {Element} target
 */
export async function suggest(target) {
  const last = location.pathname
    .replace(/(\/index)?\.html$/, "")
    .split("/")
    .findLast(Boolean);
  const wanted = words(new URLSearchParams(`q=${last ?? ""}`).get("q") ?? "");
  for (const text of [wanted.join(" "), ...wanted.filter((word) => word.length > 3).map((word) => word.slice(0, 4))]) {
    const names = await findNames(text);
    if (names.length) return target.replaceChildren(...(await Promise.all(names.map(nameRow))));
  }
}
