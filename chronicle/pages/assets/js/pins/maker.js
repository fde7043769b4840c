// In the preview: a tap on a map gives the line that pins a place there.

import { one, within } from "../dom.js";
import { _ } from "../messages.js";

/** @import { Point } from "../map/layers.js" */
/** @import { LiveMap } from "../map/open.js" */

const GAP = 12; // pixels between the new pin and its name's box

/**
 * A Map card's line, or for a `leaflet` block, which has `corners`, a marker in its own coordinates.
 * @param {string} name
 * @param {Point} share  from 0 to 1, from the top left
 * @param {number[] | undefined} corners
 */
function lineFor(name, { x, y }, corners) {
  if (!corners) return `Pin: ${name} (${Number((100 * x).toFixed(1))}%, ${Number((100 * y).toFixed(1))}%)`;
  const [north, west, south, east] = corners;
  const [latitude, longitude] = [north + y * (south - north), west + x * (east - west)];
  return `marker: default, ${Number(latitude.toPrecision(6))}, ${Number(longitude.toPrecision(6))}, [[${name}]]`;
}

/**
 * @param {HTMLElement} panel
 * @param {LiveMap} map
 * @returns {(point: Point) => void} what to call with a tap
 */
export function pinMaker(panel, map) {
  const [name, line] = [one(panel, "input", HTMLInputElement), one(panel, "code", HTMLElement)];
  const button = one(panel, "[name=copy]", HTMLButtonElement);
  const corners = panel.dataset.corners?.split(" ").map(Number);
  const mark = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  mark.classList.add("pins-new");
  let share = { x: 0, y: 0 };

  function show() {
    line.textContent = lineFor(name.value.trim() || _("Name"), share, corners);
    button.textContent = _("Copy");
  }

  function close() {
    panel.hidden = true;
    mark.remove();
  }

  name.addEventListener("input", show);
  name.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") one(panel, "button", HTMLButtonElement).click();
    if (key === "Escape") close();
  });
  document.addEventListener("pointerdown", (event) => within(event, ".pins-frame") || close());
  panel.addEventListener("offer", (event) => {
    if (!name.reportValidity() || !(event instanceof CustomEvent)) return;
    event.detail.offer = { ...panel.dataset, text: line.textContent };
  });
  button.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(line); // for a browser that will not copy by itself
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(line.textContent ?? "");
    button.textContent = _("Copied");
  });
  return ({ x, y }) => {
    const [, , width, height] = map.layers.frame;
    if (x < 0 || y < 0 || x > width || y > height) return;
    share = { x: x / width, y: y / height };
    mark.setAttribute("cx", String(x));
    mark.setAttribute("cy", String(y));
    map.art.append(mark);
    panel.hidden = false;
    show();
    const [ring, frame] = [mark.getBoundingClientRect(), map.element.getBoundingClientRect()];
    const hasRoomBelow = ring.bottom + GAP + panel.offsetHeight < Math.min(innerHeight, frame.bottom);
    panel.style.top = `${(hasRoomBelow ? ring.bottom + GAP : ring.top - GAP - panel.offsetHeight) - frame.top}px`;
    setTimeout(() => name.focus()); // after the tap has given the focus to the map
  };
}
