// Puts before the writer what a tool in the frame has made. Only their own tap, here in the desk, adds it to a log.

import { make, one, within } from "../../../../chronicle/pages/assets/js/dom.js";
import { frameEvents } from "./frame.js";
import { formOf, request } from "./server.js";
import { complain } from "./telling.js";

const ARMED_AFTER = 600; // milliseconds, so that a tap which was meant for the page cannot land on the button

const dialog = one(document, "#offer", HTMLDialogElement);
let isOpening = false;

/** @param {Record<string, unknown>} offer */
async function show(offer) {
  const fields = ["text", "map", "path", "line", "corners"].map((name) => [name, String(offer[name] ?? "")]);
  dialog.innerHTML = await (await request("/views/offer", formOf(Object.fromEntries(fields)))).text();
  const pictures = new DataTransfer();
  for (const picture of Array.isArray(offer.pictures) ? offer.pictures : []) pictures.items.add(picture);
  one(dialog, "[name=pictures]", HTMLInputElement).files = pictures.files;
  const names = [...pictures.files].map(({ name }) => make("code", {}, name));
  one(dialog, ".enclosed", HTMLElement).replaceChildren(...names);
  dialog.showModal();
  const add = one(dialog, "[name=add]", HTMLButtonElement);
  setTimeout(() => add.removeAttribute("disabled"), ARMED_AFTER);
}

frameEvents.addEventListener("offer", async (event) => {
  if (!(event instanceof CustomEvent) || dialog.open || isOpening || !navigator.userActivation.isActive) return;
  isOpening = true;
  await show(event.detail).catch(complain);
  isOpening = false;
});

dialog.addEventListener("click", (event) => within(event, "[name=cancel]") && dialog.close());
