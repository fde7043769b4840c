// The editor: opens a file, keeps what is typed until it is saved, and never saves over a change that it has not shown.

import { one, within } from "../../../../chronicle/pages/assets/js/dom.js";
import { setNames } from "./completion.js";
import { shown, showPath } from "./frame.js";
import { ask, CONFLICT, Refusal } from "./server.js";
import { area, goToLine, lineOf, setText, showProblems, showTints, typeOver } from "./sheet.js";
import { keep, kept } from "./storage.js";
import { complain, word } from "./telling.js";
import "./tools.js";

/** @import { Tapped } from "./frame.js" */

/**
 * A file as it was opened or last saved. A draft is the same, with the `text` that has been typed since.
 * @typedef {{file: string, base: string, hash: string}} Opened
 */

const TINT_AFTER = 250; // milliseconds after the last key

const editor = one(document, "#editor", HTMLElement);
const conflict = one(document, "#conflict", HTMLElement);
const tools = one(document, "#tools", HTMLElement);
/** @type {Opened} */
let opened = { file: "", base: "", hash: "" };
let isKept = true;
let lastDraft = "";
let lastTools = "";
let tintTimer = 0;
/** Opening, saving and looking again take turns, so that each starts from what the last one left. */
let turn = Promise.resolve();

const isChanged = () => area.value !== opened.base;
/** @param {() => Promise<void>} task */
const inTurn = (task) => (turn = turn.then(task).catch(complain));
/** @param {string} file */
const read = (file) => ask(`/file?${new URLSearchParams({ file })}`);

/** Keeps unsaved text for this tab, and for any tab that opens the file later. Another tab's draft is not cleared. */
function keepDraft() {
  const name = `draft ${opened.file}`;
  const draft = isChanged() ? { ...opened, text: area.value } : null;
  keep(name, draft, "sessionStorage");
  const wasKept = isKept;
  isKept = !(draft || kept(name)?.text === lastDraft) || keep(name, draft);
  lastDraft = area.value;
  if (wasKept && !isKept) complain(word("unkept"));
  editor.classList.toggle("changed", isChanged());
  one(editor, "#saved", HTMLElement).textContent = word(isChanged() ? "unsaved" : "is-saved");
}

async function tint() {
  const text = area.value;
  const pieces = await ask("/tints", { file: opened.file, text }).catch(() => null);
  if (pieces && text === area.value) showTints(pieces);
}

/**
 * Shows all that stands round the text.
 * @param {any} found  what the server says of the file
 */
function surround(found) {
  setNames(found.names);
  if (found.tools !== lastTools) tools.innerHTML = lastTools = found.tools;
  showProblems(found.problems);
  one(document, "#no-page", HTMLElement).hidden = found.pages.length > 0;
  tint();
}

/**
 * Opens a file, with its draft if there is one, at a line or at a paragraph of its page.
 * @param {string} file
 * @param {number} line
 * @param {Tapped | null} tapped
 */
export const openFile = (file, line, tapped) =>
  inTurn(async () => {
    if (file !== opened.file && !isKept && isChanged()) throw new Error(word("unkept"));
    const found = await read(file).catch((error) => {
      editor.hidden = file !== opened.file;
      throw error;
    });
    if (file !== opened.file) {
      const draft = kept(`draft ${file}`, "sessionStorage") ?? kept(`draft ${file}`);
      opened = { file, base: draft?.base ?? found.text, hash: draft?.hash ?? found.hash };
      editor.dataset.file = file;
      Object.assign(one(editor, "#file-name", HTMLElement), { title: file, textContent: file.split("/").at(-1) });
      conflict.replaceChildren();
      setText(draft?.text ?? found.text);
      lastDraft = area.value;
    }
    await catchUp(found);
    /** @type {{line: number, path: string}[]} */
    const pages = found.pages;
    const page = pages.findLast((each) => each.line <= line) ?? pages[0];
    if (page && !tapped) showPath(page.path);
    goToLine(tapped ? lineOf(tapped, line) : line);
  });

/** Moves the caret to the paragraph that was tapped, if that is in the open file. */
export function followTap() {
  if (shown.tapped && shown.page.file === opened.file) goToLine(lineOf(shown.tapped, shown.page.line ?? 1));
}

/**
 * Takes in a change that was made elsewhere, or shows it beside the writer's own.
 * @param {any} found
 */
async function catchUp(found) {
  if (found.hash !== opened.hash && isChanged() && found.text !== area.value) {
    await compare();
  } else if (found.hash !== opened.hash) {
    opened = { ...opened, base: found.text, hash: found.hash };
    setText(found.text);
  }
  keepDraft();
  surround(found);
}

/** Looks at the open file again, after something in the campaign has changed. */
export const lookAgain = () =>
  inTurn(async () => {
    if (!editor.hidden && opened.file) await catchUp(await read(opened.file));
  });

async function compare() {
  const compared = await ask("/compare", { ...opened, text: area.value });
  conflict.innerHTML = compared.html;
  conflict.dataset.hash = compared.hash;
}

/**
 * The two versions stay to be seen, folded, and nothing is written until the writer saves.
 * @param {string} choice
 */
async function settle(choice) {
  const { text, hash, both } = await ask("/compare", { ...opened, text: area.value });
  if (hash !== conflict.dataset.hash) return compare();
  opened = { ...opened, base: text, hash };
  if (choice !== "mine") typeOver(0, area.value.length, choice === "both" ? both : text);
  conflict.querySelector(".actions")?.remove();
  conflict.querySelector("details")?.removeAttribute("open");
  keepDraft();
}

async function save() {
  const text = area.value;
  try {
    const { hash } = await ask("/file", { file: opened.file, hash: opened.hash, text });
    opened = { ...opened, base: text, hash };
    keepDraft();
    one(document, "#toast", HTMLElement).replaceChildren();
  } catch (error) {
    if (!(error instanceof Refusal && error.status === CONFLICT)) throw error;
    await compare();
  }
}

area.addEventListener("input", () => {
  keepDraft();
  clearTimeout(tintTimer);
  tintTimer = setTimeout(tint, TINT_AFTER);
});

conflict.addEventListener("click", (event) => {
  const choice = within(event, "button")?.getAttribute("value");
  if (choice) inTurn(() => settle(choice));
});

one(editor, "#save", HTMLElement).addEventListener("click", () => inTurn(save));

one(editor, "#peek", HTMLElement).addEventListener("click", (event) => {
  const button = within(event, "button");
  if (button) button.ariaPressed = String(button.ariaPressed !== "true");
});

addEventListener("keydown", (event) => {
  if (editor.hidden || event.key.toLowerCase() !== "s" || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  inTurn(save);
});

addEventListener("beforeunload", (event) => isKept || event.preventDefault());
