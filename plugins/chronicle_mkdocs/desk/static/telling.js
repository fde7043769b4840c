// Tells the writer what was done, and what is wrong.

import { make, one } from "../../../../chronicle/pages/assets/js/dom.js";

const TOAST_LASTS = 8000; // milliseconds

const words = one(document, "#words", HTMLTemplateElement).content;
const toast = one(document, "#toast", HTMLElement);
const alarm = one(document, "#alarm", HTMLElement);
let timer = 0;

/**
 * One of the phrases of shell.html, in the group's language.
 * @param {string} name
 */
export const word = (name) => one(words, `#${name}`, HTMLElement).textContent ?? "";

/**
 * Shows a message for a while.
 * @param {string} message
 * @param {(() => void) | null} [undo]
 */
export function tell(message, undo = null) {
  toast.className = "";
  toast.replaceChildren(make("span", {}, message));
  if (undo) toast.append(make("button", { type: "button", className: "button", onclick: undo }, word("undo")));
  clearTimeout(timer);
  timer = setTimeout(() => toast.replaceChildren(), TOAST_LASTS);
}

/**
 * Shows why something failed, until it is tapped or something else is told.
 * @param {unknown} error
 */
export function complain(error) {
  clearTimeout(timer);
  toast.className = "failed";
  toast.replaceChildren(make("span", {}, error instanceof Error ? error.message : String(error)));
}

/**
 * Shows what keeps the whole desk from working, or nothing.
 * @param {string} message
 */
export function setAlarm(message) {
  if (alarm.textContent !== message) alarm.textContent = message;
}

toast.addEventListener("click", () => toast.replaceChildren());
