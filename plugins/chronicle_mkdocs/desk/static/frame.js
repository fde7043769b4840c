// The frame that shows the site. The group's own scripts run in it, and can say anything that the preview's bridge.js
// says. So what comes from there may move the writer about, or be put before them, and never writes.

import { one } from "../../../../chronicle/pages/assets/js/dom.js";
import { ask } from "./server.js";
import { keep, kept } from "./storage.js";

/**
 * @typedef {object} ShownPage
 * @property {string | null} file  that holds its own words
 * @property {number | null} line  on which they start
 * @property {string | null} entry
 */

/**
 * A tapped paragraph, and how many before it on the page say the same.
 * @typedef {{text: string, repeat: number}} Tapped
 */

const HOME = new URL(document.body.dataset.site ?? "");
const frame = one(document, "iframe", HTMLIFrameElement);

/** Says `page`, `tap`, `edit` and `offer`. */
export const frameEvents = new EventTarget();
/** @type {{path: string, page: ShownPage, tapped: Tapped | null}} */
export const shown = { path: "", page: { file: null, line: null, entry: null }, tapped: null };
let isEditing = false;
/** @type {{from: string, to: URL} | null} A page that reloads itself just then can cut such a move short. */
let move = null;

/** @param {string} [path]  or else the page that this tab showed last */
export function showPath(path) {
  const url = new URL(path ?? kept("path", "sessionStorage") ?? HOME, HOME);
  if (url.origin !== HOME.origin || (!path && shown.path)) return;
  if (url.pathname !== shown.path) move = { from: shown.path, to: url };
  if (url.pathname !== shown.path || url.hash) frame.contentWindow?.location.replace(url);
  shown.path = url.pathname;
}

/** @param {boolean} editing */
export function setEditing(editing) {
  isEditing = editing;
  frame.contentWindow?.postMessage({ editable: Boolean(shown.page.file), editing }, HOME.origin);
}

/** @param {string} path */
async function arrive(path) {
  const missed = move?.from === path ? move.to : null;
  move = null;
  if (missed) {
    frame.contentWindow?.location.replace(missed);
    return;
  }
  keep("path", path, "sessionStorage");
  Object.assign(shown, { path, tapped: null });
  const page = await ask(`/page?${new URLSearchParams({ path })}`).catch(() => null);
  if (!page || shown.path !== path) return;
  shown.page = page;
  setEditing(isEditing);
  frameEvents.dispatchEvent(new Event("page"));
}

/** @param {unknown} scheme */
function setScheme(scheme) {
  if (scheme !== "slate" && scheme !== "default") return;
  document.body.dataset.mdColorScheme = scheme;
  keep("scheme", scheme);
}

addEventListener("message", ({ source, origin, data }) => {
  if (source !== frame.contentWindow || origin !== HOME.origin || !data) return;
  setScheme(data.scheme);
  if (typeof data.path === "string") arrive(data.path);
  if (typeof data.tapped?.text === "string") {
    shown.tapped = { text: data.tapped.text, repeat: Number(data.tapped.repeat) || 0 };
    frameEvents.dispatchEvent(new Event(data.edit ? "edit" : "tap"));
  }
  if (typeof data.offer?.text === "string") frameEvents.dispatchEvent(new CustomEvent("offer", { detail: data.offer }));
});

setScheme(kept("scheme"));
