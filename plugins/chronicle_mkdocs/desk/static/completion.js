// Completes a name as it is typed. Tab or a tap takes it. Enter stays a new line, unless an arrow key has chosen one.

import { folded, make, one } from "../../../../chronicle/pages/assets/js/dom.js";
import { area, placeOf, typeOver } from "./sheet.js";

const MOST_SHOWN = 5;
const FEWEST_LETTERS = 2;
const LONGEST_NAME = 60;

const list = one(document, "#completions", HTMLElement);
/** @type {{name: string, key: string}[]} */
let known = [];
/** @type {{name: string, start: number}[]} */
let offered = [];
let chosen = 0;
let isChosenByKey = false;

/** @param {string[]} names */
export function setNames(names) {
  known = [...new Set(names)].map((name) => ({ name, key: folded(name) }));
}

/** The names that go on from the words before the caret, which start with a capital or follow `[[`. */
function candidates() {
  const caret = area.selectionStart;
  if (/^[\p{L}\p{N}]/u.test(area.value.slice(caret, caret + 1))) return [];
  const before = area.value.slice(Math.max(0, caret - LONGEST_NAME), caret).replace(/^.*\n/s, "");
  const starts = [...before.matchAll(/(?<=\[\[).|(?<![\p{L}\p{N}'’])[\p{Lu}\p{Lo}]/gu)].map(({ index }) => index);
  const found = starts.flatMap((index) => {
    const [typed, start] = [folded(before.slice(index)), caret - before.length + index];
    if (typed.length < FEWEST_LETTERS || typed.endsWith(" ") || typed === "the") return [];
    return known.filter(({ key }) => key.startsWith(typed) && key !== typed).map(({ name }) => ({ name, start }));
  });
  return found.slice(0, MOST_SHOWN);
}

function show() {
  list.hidden = !offered.length;
  area.removeAttribute("aria-activedescendant");
  if (list.hidden) return;
  const options = offered.map(({ name }, index) => {
    const onpointerdown = (/** @type {Event} */ event) => event.preventDefault(); // the text area keeps the focus
    const state = { id: `completion-${index}`, role: "option", ariaSelected: String(index === chosen) };
    return make("div", { ...state, onpointerdown, onclick: () => take(index) }, name);
  });
  list.replaceChildren(...options);
  area.setAttribute("aria-activedescendant", `completion-${chosen}`);
  const { left, top } = placeOf(offered[0].start);
  list.style.left = `${Math.max(0, Math.min(left, area.offsetWidth - list.offsetWidth))}px`;
  list.style.top = `${top}px`;
}

function close() {
  offered = [];
  show();
}

/** @param {number} index */
function take(index) {
  const { name, start } = offered[index];
  const caret = area.selectionStart;
  const opensLink = area.value.slice(0, start).endsWith("[[") && !area.value.startsWith("]]", caret);
  typeOver(start, caret, opensLink ? `${name}]]` : name);
  close();
}

area.addEventListener("input", (event) => {
  const isTyped = event instanceof InputEvent && /^(insert.*Text|delete)/.test(event.inputType);
  [offered, chosen, isChosenByKey] = [isTyped ? candidates() : [], 0, false];
  show();
});

area.addEventListener("keydown", (event) => {
  if (list.hidden || event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    [chosen, isChosenByKey] = [(chosen + step + offered.length) % offered.length, true];
    show();
  } else if (event.key === "Tab" || (event.key === "Enter" && isChosenByKey)) {
    take(chosen);
  } else {
    if (event.key.length > 1 && event.key !== "Shift") close();
    return;
  }
  event.preventDefault();
});

area.addEventListener("blur", close);
area.addEventListener("pointerdown", close);
