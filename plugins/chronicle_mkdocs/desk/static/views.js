// The views that the server writes. Each is plain forms and links; this sends the forms, and shows the view anew.

import { begins, make, within, words } from "../../../../chronicle/pages/assets/js/dom.js";
import { showPath } from "./frame.js";
import { fill, settle } from "./renewing.js";
import { ask, request } from "./server.js";
import { keep, kept } from "./storage.js";
import { complain, tell, word } from "./telling.js";

// All in milliseconds.
const PROGRESS_EVERY = 400;
const SAVING_LASTS = 60_000; // for the browser to take a download

/** @type {{box: HTMLElement, path: string, html: string} | null} */
let current = null;
/** Counts what has been asked of the server, so that a view which was written before an answer is not shown after it. */
let asked = 0;
let unanswered = 0;
let sending = Promise.resolve();
let progressTimer = 0;

/**
 * @param {HTMLElement} box
 * @param {string} path
 */
export async function showView(box, path) {
  if (current?.path === path) return;
  current = { box, path, html: "" };
  box.replaceChildren();
  await renewView();
  box.querySelector("h1")?.focus({ preventScroll: true });
}

export function closeView() {
  current = null;
}

async function renewView() {
  const view = current;
  if (!view || unanswered) return;
  asked += 1;
  const number = asked;
  const html = await request(view.path).then((response) => response.text(), complain);
  if (html === undefined || view !== current || number !== asked) return;
  if (html !== view.html) {
    view.html = html;
    fill(view.box, html);
    restoreFields(view.box);
  }
  clearTimeout(progressTimer);
  if (view.box.querySelector("[data-under-way]")) progressTimer = setTimeout(renewView, PROGRESS_EVERY);
}

/** Renews the view after a change that was made elsewhere, unless that would clear what the writer has typed. */
export function followChange() {
  if (!current?.box.querySelector(".begun:not(:has([data-stable]))")) renewView();
}

/** @param {HTMLElement} box */
function restoreFields(box) {
  for (const input of box.querySelectorAll("input[data-remembered]")) {
    input.setAttribute("value", kept(`field ${input.getAttribute("name")}`) ?? "");
    if (input.getAttribute("value")) input.closest("details")?.setAttribute("open", "");
  }
  for (const badge of box.querySelectorAll("[data-if-kept]")) {
    badge.toggleAttribute("hidden", !kept(badge.getAttribute("data-if-kept") ?? ""));
  }
  filter(box);
}

/** @param {HTMLElement} box */
function filter(box) {
  const input = box.querySelector("[data-filter]");
  const query = input instanceof HTMLInputElement ? words(input.value) : [];
  for (const row of box.querySelectorAll("[data-words]")) {
    const fits = begins(query, words(row.getAttribute("data-words") ?? ""));
    row.toggleAttribute("hidden", !fits && !row.querySelector(":checked"));
  }
}

/**
 * Posts a form, after any that are on their way, and then shows the view anew.
 * @param {string} action
 * @param {FormData} data
 * @param {HTMLFormElement} [form]
 */
function send(action, data, form) {
  [asked, unanswered] = [asked + 1, unanswered + 1];
  sending = sending.then(async () => {
    const reply = await ask(action, data).catch(complain);
    unanswered -= 1;
    if (reply) heed(reply, form);
    if (current && (reply || form?.matches(".question"))) current.html = "";
    renewView();
  });
  return sending;
}

/**
 * @param {{said?: string, undo?: {action: string, fields: string[][]}, go?: string, path?: string}} reply
 * @param {HTMLFormElement} [form]
 */
function heed({ said, undo, go, path }, form) {
  const takeBack = () => {
    const data = new FormData();
    for (const [name, value] of undo?.fields ?? []) data.append(name, value);
    send(undo?.action ?? "", data);
  };
  form?.closest("dialog")?.close();
  form?.reset();
  if (path) showPath(path);
  if (go) location.hash = go;
  if (undo && form?.matches("[data-stable] > .question")) {
    const button = make("button", { type: "button", className: "button plain undo", onclick: takeBack }, word("undo"));
    form.querySelector("footer")?.append(button);
  } else if (said) {
    tell(said, undo && takeBack);
  }
}

/**
 * @param {string} action
 * @param {FormData} data
 */
async function download(action, data) {
  const response = await request(action, data);
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: decodeURIComponent(response.headers.get("File-Name") ?? "") }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_LASTS);
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  event.preventDefault();
  if (!(form instanceof HTMLFormElement) || form.querySelector("[aria-busy]")) return;
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const data = new FormData(form, submitter);
  submitter?.setAttribute("aria-busy", "true");
  if (form.matches(".question")) {
    submitter?.classList.add("primary");
    settle(form);
    form.dispatchEvent(new Event("answered", { bubbles: true }));
  }
  await (form.hasAttribute("data-download") ? download(action, data).catch(complain) : send(action, data, form));
  submitter?.removeAttribute("aria-busy");
});

document.addEventListener("input", (event) => {
  const remembered = within(event, "[data-remembered]");
  if (remembered instanceof HTMLInputElement) keep(`field ${remembered.name}`, remembered.value);
  else if (current && within(event, "[data-filter]")) filter(current.box);
  else within(event, "form")?.classList.add("begun");
});
