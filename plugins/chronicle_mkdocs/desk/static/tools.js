// The editor's buttons, which write a card, a line of the game or a secret, and the pictures that are dropped on it.

import { one, within } from "../../../../chronicle/pages/assets/js/dom.js";
import { ask, formOf } from "./server.js";
import { area, typeOver } from "./sheet.js";
import { complain } from "./telling.js";

const tools = one(document, "#tools", HTMLElement);
const editor = one(document, "#editor", HTMLElement);

/** @param {number} offset */
const startOfLine = (offset) => area.value.slice(0, offset).lastIndexOf("\n") + 1;
/** @param {number} offset */
const endOfLine = (offset) => `${area.value}\n`.indexOf("\n", offset);

/**
 * Writes a text in place of a range, with this many line ends between it and its neighbours.
 * @param {number} start
 * @param {number} end
 * @param {string} text
 * @param {number} gap
 * @returns {number} where it starts
 */
function setApart(start, end, text, gap) {
  const [before, after] = [area.value.slice(0, start), area.value.slice(end)];
  const lacking = (/** @type {string} */ ends) => "\n".repeat(Math.max(0, gap - ends.length));
  const lead = before && lacking(before.slice(-gap).replace(/^.*[^\n]/s, ""));
  const trail = after.trim() && lacking(after.slice(0, gap).replace(/[^\n].*/s, ""));
  typeOver(start, end, lead + text + trail);
  return start + lead.length;
}

/**
 * Writes a snippet under the caret's line, and selects what stood between its « and ».
 * @param {string} snippet
 * @param {number} gap
 */
function insert(snippet, gap) {
  const at = endOfLine(area.selectionEnd);
  const [lead, selected = "", rest = ""] = snippet.split(/[«»]/);
  const start = setApart(at, at, lead + selected + rest, gap) + lead.length;
  area.setSelectionRange(start, start + selected.length);
}

/**
 * Makes the selected lines a secret, or starts an empty one.
 * @param {string} player  or nobody
 */
function writeSecret(player) {
  const { selectionStart, selectionEnd } = area;
  if (selectionStart === selectionEnd) {
    insert(player ? `Secret (${player}): ` : "Secret: ", 2);
    return;
  }
  const [start, end] = [startOfLine(selectionStart), endOfLine(selectionEnd - 1)];
  const quoted = area.value.slice(start, end).replace(/^/gm, "> ");
  setApart(start, end, `> [!secret]${player && ` For ${player}`}\n${quoted}`, 2);
}

/** @param {Iterable<File>} pictures */
async function addPictures(pictures) {
  const file = editor.dataset.file ?? "";
  for (const picture of [...pictures]) {
    const saved = await ask("/pictures", formOf({ picture, file })).catch(complain);
    if (!saved || editor.dataset.file !== file) continue;
    // In a line of words it stays in that line, which may be a secret.
    const at = area.selectionEnd;
    typeOver(at, at, /\S/.test(area.value.slice(at - 1, at)) ? ` ${saved.link}` : saved.link);
  }
}

document.addEventListener("click", (event) => {
  const { block, line, secret } = within(event, "#tools button")?.dataset ?? {};
  if (block) insert(block, 2);
  if (line) insert(line, 1);
  if (secret !== undefined) writeSecret(secret);
  if (!within(event, "#tools summary")) tools.querySelector("[open]")?.removeAttribute("open");
});

tools.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  await addPictures(target.files ?? []);
  target.value = "";
});

area.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData ?? {};
  if (!files?.length || (types?.includes("text/plain") && types.includes("text/html"))) return; // from a word processor
  event.preventDefault();
  addPictures(files);
});

// Anywhere else, the browser would leave the desk to show the file.
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  if (!editor.hidden) addPictures(event.dataTransfer.files);
});
