// Answers the questions from the keyboard.

import { within } from "../../../../chronicle/pages/assets/js/dom.js";

/** @type {HTMLElement[]} in the order in which they were answered */
const answered = [];

const unanswered = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#questions > :not(.settled)")]);

/**
 * The next question that is open, below one or above it.
 * @param {Element} question
 * @param {boolean} isDown
 */
function neighbour(question, isDown) {
  const side = isDown ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  return unanswered()
    .filter((other) => question.compareDocumentPosition(other) & side)
    .at(isDown ? 0 : -1);
}

document.addEventListener("answered", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  answered.push(target);
  (neighbour(target, true) ?? target).focus({ preventScroll: true });
});

document.addEventListener("keydown", (event) => {
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (document.body.dataset.view !== "questions" || isChord || within(event, "input, textarea, select")) return;
  const key = event.key.toUpperCase();
  const focused = within(event, ".question");
  const question = focused?.matches(".settled") ? neighbour(focused, true) : (focused ?? unanswered()[0]);
  if (key === "ARROWDOWN" || key === "ARROWUP") {
    event.preventDefault();
    (focused ? neighbour(focused, key === "ARROWDOWN") : question)?.focus();
  } else if (key === "U" && !event.repeat) {
    const last = answered.findLast((each) => each.isConnected);
    last?.focus();
    last?.querySelector(".undo")?.dispatchEvent(new MouseEvent("click"));
  } else if (question && !event.repeat) {
    const reply = [...question.querySelectorAll("button")].find((each) => each.ariaKeyShortcuts === key);
    reply?.click();
    if (reply) document.activeElement?.scrollIntoView({ block: "center" });
  }
});
