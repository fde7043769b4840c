// On every page: the small comforts. Each page reads as well without them.

import { begins, within, words } from "./dom.js";
import { _ } from "./messages.js";
import "./news.js";
import "./preview.js";
import { openSearch, resumeSearch, suggest } from "./search/dialog.js";

/**
 * Closes the menus of the masthead, apart from one that holds this element.
 * @param {EventTarget | null} [keep]
 */
function closeMenus(keep) {
  for (const menu of document.querySelectorAll(".tabs details[open]")) {
    if (!(keep instanceof Node && menu.contains(keep))) menu.removeAttribute("open");
  }
}

document.addEventListener("click", (event) => {
  if (within(event, "[data-search]")) openSearch();
  if (within(event, "[data-print]")) print();
  closeMenus(event.target);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMenus();
  if (event.key === "/" && !within(event, "input, textarea, select")) {
    event.preventDefault();
    openSearch();
  }
});

addEventListener("pageshow", resumeSearch);
addEventListener("hashchange", resumeSearch);

const lost = document.querySelector("[data-lost]");
if (lost) suggest(lost);

const filter = document.querySelector("[data-filter]");
if (filter instanceof HTMLInputElement) {
  filter.addEventListener("input", () => {
    const query = words(filter.value);
    const tiles = [...document.querySelectorAll(".tile")];
    for (const tile of tiles) {
      const own = words(`${tile.textContent} ${tile.getAttribute("data-names")}`);
      tile.toggleAttribute("hidden", !begins(query, own));
    }
    const isEmpty = tiles.every((tile) => tile.hasAttribute("hidden"));
    filter.nextElementSibling?.replaceChildren(isEmpty ? _("Nothing here goes by that.") : "");
  });
}

const mechanics = document.getElementById("show--mechanics");
if (mechanics instanceof HTMLInputElement) {
  mechanics.checked = localStorage.getItem("chronicle-mechanics") !== "hidden";
  mechanics.addEventListener("change", () => {
    localStorage.setItem("chronicle-mechanics", mechanics.checked ? "shown" : "hidden");
  });
}
