// Keeps the filters, and the lists under the map, true as of the session that is shown. web.html has them as of the last.

import { make, one } from "../dom.js";
import { _ } from "../messages.js";
import { listed, sentence } from "./card.js";

/** @import { Name, Tie } from "./model.js" */

const COLOURS = 8; // web.css has them

const circles = one(document, ".circles", HTMLElement);
const everyTie = document.querySelector(".web-every-tie");
const filters = ["kind", "tie"].map((name) => one(document, `.web-controls [name=${name}]`, HTMLSelectElement));
const allOptions = filters.map((select) => [...select.options]);

/** @param {Name[]} names  the most prominent first */
function showCircles(names) {
  const numbers = [...new Set(names.map(({ circle }) => circle))].sort((one, other) => one - other);
  const items = numbers.map((number) => {
    const own = names.filter(({ circle }) => circle === number);
    const around = make("b", {}, _("Around {name}", { name: own[0].title }));
    return make("li", { className: `c${number % COLOURS}` }, around, " ", listed(own));
  });
  circles.replaceChildren(...items);
}

/** @type {(ties: Tie[], session: number) => void} */
function showTies(ties, session) {
  everyTie?.toggleAttribute("hidden", !ties.length);
  everyTie?.querySelector("small")?.replaceChildren(String(ties.length));
  everyTie?.querySelector("ul")?.replaceChildren(...ties.map((tie) => make("li", {}, ...sentence(tie, session))));
}

/** @param {Set<string>[]} offered  by each filter, besides the options that it always has */
function showOptions(offered) {
  filters.forEach((select, number) => {
    const isOffered = (/** @type {HTMLOptionElement} */ { value, dataset }) =>
      !("dated" in dataset) || offered[number].has(value);
    select.replaceChildren(...allOptions[number].filter(isOffered));
  });
}

/**
 * @param {Name[]} names  those that have been told of by a session
 * @param {Tie[]} ties  theirs, past and present
 * @param {number} session
 */
export function showLists(names, ties, session) {
  showCircles(names);
  showTies(ties, session);
  showOptions([new Set(names.flatMap(({ kinds }) => kinds)), new Set(ties.map(({ group }) => group))]);
}
