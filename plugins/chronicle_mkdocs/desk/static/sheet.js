// The text area, and the mirror behind it. The mirror has the same lines in invisible ink, and carries their tints and
// problems. Only the lines that change are made anew, so a mark stays with its line while the writer types above it.

import { make, one, words } from "../../../../chronicle/pages/assets/js/dom.js";

/** @import { Tapped } from "./frame.js" */

const WORDS_COMPARED = 24; // at the start of a tapped paragraph

export const area = one(document, "#text", HTMLTextAreaElement);
const mirror = one(document, "#mirror", HTMLElement);
const remark = one(document, "#remark", HTMLElement);
const problems = one(document, "#problems", HTMLElement);
const rows = () => /** @type {HTMLElement[]} */ ([...mirror.children]);
/** @type {string[]} */
let lines = [];

/** @param {number} offset */
const indexAt = (offset) => area.value.slice(0, offset).split("\n").length - 1;

/** Brings the mirror up to date with the text. */
export function reflect() {
  const now = area.value.split("\n");
  const most = Math.min(now.length, lines.length);
  let [head, tail] = [0, 0];
  while (head < most && now[head] === lines[head]) head += 1;
  while (tail < most - head && now.at(-1 - tail) === lines.at(-1 - tail)) tail += 1;
  const old = rows().slice(head, lines.length - tail);
  const next = mirror.children[lines.length - tail] ?? null;
  for (const line of now.slice(head, now.length - tail)) {
    const row = old.shift() ?? mirror.insertBefore(make("div"), next);
    row.replaceChildren(row.classList.contains("wholly") ? make("mark", {}, line) : line);
  }
  for (const row of old) row.remove();
  lines = now;
  mirror.dir = area.matches(":dir(rtl)") ? "rtl" : "ltr";
}

/** @param {string} text */
export function setText(text) {
  const { selectionStart } = area;
  area.value = text;
  area.setSelectionRange(selectionStart, selectionStart);
  reflect();
}

/**
 * Types over a part of the text, as the writer would, so that Ctrl+Z takes it back.
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
export function typeOver(start, end, text) {
  area.focus();
  area.setSelectionRange(start, end);
  if (document.execCommand("insertText", false, text)) return;
  area.setRangeText(text, start, end, "end"); // the text area is hidden, or behind a dialog
  area.dispatchEvent(new Event("input"));
}

/** @param {Record<number, string[] | undefined>} pieces  by line: open and held back in turn */
export function showTints(pieces) {
  rows().forEach((row, index) => {
    const cut = pieces[index + 1];
    if (!cut && !row.firstElementChild) return;
    row.replaceChildren(...(cut ?? [lines[index]]).map((piece, at) => (at % 2 ? make("mark", {}, piece) : piece)));
    row.classList.toggle("wholly", cut?.[1] === lines[index]);
  });
}

/** @param {{line: number, message: string}[]} found */
export function showProblems(found) {
  const all = rows();
  for (const row of all) delete row.dataset.problem;
  problems.replaceChildren();
  for (const { line, message } of found) {
    const row = all[Math.min(Math.max(line, 1), all.length) - 1];
    row.dataset.problem = [row.dataset.problem, message].filter(Boolean).join("\n");
    const onclick = () => goToLine(rows().indexOf(row) + 1 || line);
    problems.append(make("button", { type: "button", onclick }, make("b", {}, String(line)), message));
  }
  showRemark();
}

/** Shows the problem of the line that the caret is on, under that line. */
function showRemark() {
  const row = rows()[indexAt(area.selectionStart)];
  remark.hidden = !row?.dataset.problem;
  if (remark.hidden) return;
  remark.textContent = row.dataset.problem ?? "";
  remark.style.top = `${row.offsetTop + row.offsetHeight}px`;
}

/** @param {number} line  from 1 */
export function goToLine(line) {
  const index = Math.min(Math.max(line, 1), lines.length) - 1;
  const offset = lines.slice(0, index).reduce((sum, each) => sum + each.length + 1, 0);
  area.setSelectionRange(offset, offset);
  area.focus({ preventScroll: true });
  const row = rows()[index];
  row.scrollIntoView({ block: "center" });
  row.animate({ background: ["#e2c07a55", "#e2c07a00"] }, 1600);
  showRemark();
}

/**
 * The line on which a paragraph of the page was typed. A page has the words of its source in their order, less the
 * markup, so it is the line that starts the longest run of them.
 * @param {Tapped} tapped
 * @param {number} first  the line on which the page starts
 */
export function lineOf({ text, repeat }, first) {
  const wanted = words(text).slice(0, WORDS_COMPARED);
  const typed = lines.map(words);
  const scores = typed.map((own, index) => {
    if (index + 1 < first || !own.some((word) => wanted.slice(0, 3).includes(word))) return 0;
    const following = typed.slice(index, index + WORDS_COMPARED).flat();
    let [found, skipped, at] = [0, 0, 0];
    for (const word of wanted) {
      const next = following.indexOf(word, at);
      if (next < 0 || next - at > WORDS_COMPARED / 2) continue;
      [found, skipped, at] = [found + 1, skipped + next - at, next + 1];
    }
    return found - skipped / (skipped + 1); // of two that have as many words, the one with less between them
  });
  const best = scores.reduce((one, other) => Math.max(one, other), 0);
  const fitting = scores.flatMap((score, index) => (score > 0 && score === best ? [index + 1] : []));
  return fitting[repeat] ?? fitting[0] ?? first;
}

/**
 * Where a place in the text is on the sheet: its left, and the foot of its line.
 * @param {number} offset
 */
export function placeOf(offset) {
  const row = rows()[indexAt(offset)];
  let column = offset - (area.value.slice(0, offset).lastIndexOf("\n") + 1);
  const range = document.createRange();
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    if (column < node.length) {
      range.setStart(node, column);
      range.setEnd(node, column + 1);
      break;
    }
    column -= node.length;
  }
  const [box, sheet] = [range.getBoundingClientRect(), mirror.getBoundingClientRect()];
  return { left: box.left - sheet.left, top: box.bottom - sheet.top };
}

area.addEventListener("input", reflect);
document.addEventListener("selectionchange", () => document.activeElement === area && showRemark());
