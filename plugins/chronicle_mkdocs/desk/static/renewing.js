// Puts a view's new HTML in place of the old. A list that is being worked through must not move under the finger. So in
// a `data-stable` list each row stays where it is, one that has gone is only dimmed, and new ones go to the end. Of the
// rest of such a view, only the `data-fresh` parts are renewed.

import { make } from "../../../../chronicle/pages/assets/js/dom.js";

/** @type {WeakMap<Element, string>} each row as the server wrote it */
const written = new WeakMap();

/**
 * @param {HTMLElement} box
 * @param {string} html
 */
export function fill(box, html) {
  const fresh = make("template", { innerHTML: html }).content;
  for (const row of fresh.querySelectorAll("[data-stable] > *")) written.set(row, row.outerHTML);
  const open = [...box.querySelectorAll("details[id][open]")].map(({ id }) => id);
  const [list, freshList] = [box.querySelector("[data-stable]"), fresh.querySelector("[data-stable]")];
  if (list && freshList) {
    const top = list.getBoundingClientRect().top;
    renewRows(list, freshList);
    for (const part of fresh.querySelectorAll("[data-fresh]")) document.getElementById(part.id)?.replaceWith(part);
    box.scrollBy(0, list.getBoundingClientRect().top - top);
  } else {
    box.replaceChildren(fresh);
  }
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
}

/**
 * @param {Element} list
 * @param {Element} freshList
 */
function renewRows(list, freshList) {
  const rows = new Map([...freshList.children].map((row) => [row.id, row]));
  for (const row of [...list.children]) {
    const fresh = rows.get(row.id);
    rows.delete(row.id);
    if (!fresh) {
      settle(row);
    } else if (row.matches(".settled") || (written.get(row) !== written.get(fresh) && !row.querySelector(":checked"))) {
      const hadFocus = row.contains(document.activeElement);
      row.replaceWith(fresh);
      if (hadFocus && fresh instanceof HTMLElement) fresh.focus({ preventScroll: true });
    }
  }
  list.append(...rows.values());
}

/**
 * Dims a row that needs no more answering.
 * @param {Element} row
 */
export function settle(row) {
  row.classList.add("settled");
  for (const control of row.querySelectorAll("input, button:not(.undo)")) control.setAttribute("disabled", "");
}
