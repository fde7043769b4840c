// Shows the sessions since the reader's last visit, and copies a session's recap for the group's chat.

import { make, within } from "./dom.js";
import { _ } from "./messages.js";
import { seenBefore } from "./visits.js";

const LONGEST_MESSAGE = 2000; // in Discord

const latest = document.querySelector("[data-latest]");
if (latest instanceof HTMLElement) {
  const seen = seenBefore(Number(latest.dataset.latest));
  for (const part of document.querySelectorAll("[data-new-in]")) {
    part.toggleAttribute("hidden", Number(part.getAttribute("data-new-in")) <= seen);
  }
}

/**
 * Copies the recap. Where the browser will not, as on a page without https, the text is shown to copy by hand.
 * @param {HTMLElement} button
 */
async function copyRecap(button) {
  const link = location.origin + location.pathname;
  const recap = `${(button.dataset.recap ?? "").slice(0, LONGEST_MESSAGE - link.length - 1)}\n${link}`;
  try {
    await navigator.clipboard.writeText(recap);
    button.textContent = _("Copied");
  } catch {
    const box = make("textarea", { value: recap, readOnly: true, rows: 8, className: "recap", ariaLabel: _("Recap") });
    button.replaceWith(box);
    box.select();
  }
}

document.addEventListener("click", (event) => {
  const button = within(event, "[data-recap]");
  if (button) copyRecap(button);
});
