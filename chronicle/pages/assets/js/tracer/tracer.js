// The tracer: stars are tapped on a photo, and come out as cards. The photo is only ever kept in this browser.

import { make, one, words } from "../dom.js";
import { clamp, isInside } from "../map/layers.js";
import { openMap } from "../map/open.js";
import { _ } from "../messages.js";
import { cardsOf, freeName, freeSheet, isPublished, isTaken, titleOf, unpublished } from "./cards.js";
import { cutOut, decoded, reduced } from "./photo.js";
import { keepPhoto, keepWork, keptPhoto, keptWork } from "./store.js";

/** @import { Bounds, Point } from "../map/layers.js" */
/** @import { LiveMap } from "../map/open.js" */
/** @import { Figure, Setup } from "./cards.js" */

/**
 * @typedef {object} Work
 * @property {Figure[]} figures
 * @property {number} inHand  the figure that is being traced or named
 * @property {number | null} pen  the star of it that the next line starts from
 * @property {number} photo  how many have been opened
 * @property {number} sheet  that of the last
 */

const page = one(document, ".tracer", HTMLElement);
const element = one(page, ".tracer-view", HTMLElement);
const status = one(page, "[role=status]", HTMLElement);
const cards = one(page, "[name=cards]", HTMLTextAreaElement);
/** @param {string} name */
const input = (name) => one(page, `[name=${name}]`, HTMLInputElement);
/** @param {string} name */
const button = (name) => one(page, `[name=${name}]`, HTMLButtonElement);
/** @type {(selector: string, text: string) => void} */
const say = (selector, text) => one(page, selector, HTMLElement).replaceChildren(text);

/** @type {Setup} */
const setup = JSON.parse(page.dataset.setup ?? "");
/** @type {Work} */
let work = keptWork() ?? { figures: [], inHand: -1, pen: null, photo: 0, sheet: 1 };
for (const figure of work.figures) figure.id ??= Math.random(); // work that was kept before figures had one
/** @type {Work[]} */
const past = [];
/** @type {{image: HTMLImageElement, map: LiveMap, marks: SVGElement} | null} */
let shown = null;
let isCutting = false;

const inHand = () => work.figures[work.inHand];
/** Whether the page is shown by a program that can put cards and drawings into the campaign. */
const canOffer = () => page.querySelector("[data-offers] button") !== null;
/** @param {Figure} figure */
const isOnPhoto = (figure) => figure.photo === work.photo;

function remember() {
  past.push(structuredClone(work));
}

/** Names and sheets are typed, not traced, so they stay as they are. */
function undo() {
  const before = past.pop();
  if (!before) return;
  for (const figure of before.figures) {
    const { name, sheet } = work.figures.find(({ id }) => id === figure.id) ?? figure;
    Object.assign(figure, { name, sheet });
  }
  work = { ...before, sheet: work.sheet };
  show();
}

/** Takes up the figure that has no stars yet, or else a new one. */
function startFigure() {
  const { figures, photo, sheet } = work;
  if (figures.at(-1)?.stars.length !== 0) {
    const [id, standIn] = [Math.random(), freeName(setup, figures)];
    figures.push({ id, name: "", standIn, photo, sheet, stars: [], lines: [], outline: [], drawing: null });
  }
  Object.assign(work, { inHand: figures.length - 1, pen: null });
  isCutting = false;
}

function deleteFigure() {
  remember();
  work.figures.splice(work.inHand, 1);
  startFigure();
  show();
}

/** Takes out the ringed star, with its lines. */
function deleteStar() {
  const [figure, { pen }] = [inHand(), work];
  if (pen === null) return;
  remember();
  figure.stars.splice(pen, 1);
  const kept = figure.lines.filter((line) => !line.includes(pen));
  figure.lines = kept.map((line) => line.map((star) => (star > pen ? star - 1 : star)));
  work.pen = null;
  show();
}

/** @type {(point: Point, byTouch: boolean) => void} */
function tap(point, byTouch) {
  if (!shown) return;
  const { bounds, scale } = shown.map.view;
  if (!isInside(point, bounds)) return;
  remember();
  if (!isOnPhoto(inHand())) startFigure();
  const place = { x: Number(point.x.toFixed(1)), y: Number(point.y.toFixed(1)) };
  if (isCutting) inHand().outline.push(place);
  else markStar(place, (byTouch ? 14 : 9) / scale);
  show();
}

/**
 * A tap on a star of any figure means that star, so that two figures can share it exactly.
 * @type {(point: Point, reach: number) => void}
 */
function markStar(point, reach) {
  const figure = inHand();
  /** @param {Point} star */
  const away = (star) => Math.hypot(star.x - point.x, star.y - point.y);
  const near = work.figures.filter(isOnPhoto).flatMap(({ stars }) => stars.filter((star) => away(star) < reach));
  const place = near.sort((one, other) => away(one) - away(other))[0] ?? point;
  let star = figure.stars.findIndex(({ x, y }) => x === place.x && y === place.y);
  const joins = star >= 0 || input("join").checked;
  if (star < 0) star = figure.stars.push({ ...place }) - 1;
  const { pen } = work;
  if (joins && pen !== null && pen !== star) {
    const isJoined = figure.lines.some((line) => line.includes(star) && line.includes(pen));
    if (!isJoined) figure.lines.push([pen, star]);
  }
  work.pen = joins && pen !== star ? star : null;
}

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

function draw() {
  if (!shown) return;
  const { scale } = shown.map.view;
  /** @type {(point: Point, pixels: number, name?: string) => SVGElement} */
  const ring = ({ x, y }, pixels, name = "") => shape("circle", { cx: x, cy: y, r: pixels / scale, class: name });
  const groups = work.figures.filter(isOnPhoto).map((figure) => {
    const { stars, lines, outline } = figure;
    const d = lines.map(([a, b]) => `M${stars[a].x} ${stars[a].y}L${stars[b].x} ${stars[b].y}`).join("");
    const group = shape("g", { class: figure === inHand() ? "tracer-in-hand" : "" });
    group.append(shape("path", { d }), ...stars.map((star) => ring(star, 4.5)));
    if (figure !== inHand()) return group;
    if (work.pen !== null && !isCutting) group.append(ring(stars[work.pen], 12, "tracer-pen"));
    const points = outline.map(({ x, y }) => `${x},${y}`).join(" ");
    group.append(shape("polygon", { points, class: "tracer-outline" }));
    if (isCutting) group.append(...outline.map((corner) => ring(corner, 2, "tracer-outline")));
    return group;
  });
  shown.marks.replaceChildren(...groups);
}

/** @type {(figure: Figure, index: number) => HTMLButtonElement} */
function figureButton(figure, index) {
  const onclick = () => {
    Object.assign(work, { inHand: index, pen: null });
    isCutting = false;
    show();
    input("name").focus();
  };
  const ariaPressed = String(index === work.inHand);
  const label = `${titleOf(figure)} · ${isPublished(setup, figure) ? _("in the sky") : figure.stars.length}`;
  return make("button", { type: "button", className: "button", ariaPressed, onclick }, label);
}

function show() {
  const figure = inHand();
  keepWork(work);
  one(page, ".tracer-work", HTMLElement).hidden = false;
  one(page, ".tracer-photo", HTMLElement).hidden = !shown;
  if (input("name").value !== figure.name) input("name").value = figure.name;
  input("name").placeholder = figure.standIn;
  cards.value = cardsOf(setup, work.figures);
  button("undo").disabled = !past.length;
  button("next").disabled = !figure.stars.length;
  button("delete-figure").disabled = !figure.stars.length;
  button("delete-star").disabled = work.pen === null || isCutting;
  button("cut").disabled = !figure.stars.length || !isOnPhoto(figure);
  button("cut").ariaPressed = String(isCutting);
  button("save").hidden = !isCutting;
  button("copy").disabled = !cards.value;
  one(page, ".tracer-figures", HTMLElement).replaceChildren(...work.figures.map(figureButton));
  showNotes(figure);
  draw();
}

/** @param {Figure} figure */
function showNotes(figure) {
  const name = titleOf(figure);
  const renames = _("Your campaign has “{name}” already. This card gives it these stars.", { name });
  say("#tracer-names", isTaken(setup, name) && !isPublished(setup, figure) ? renames : "");
  const crowded = _("This sheet has figures on it already. Tracing over them may move them.");
  say(
    "#tracer-sheets",
    setup.takenSheets.includes(work.sheet) ? crowded : _("Each sheet has its own part of the sky."),
  );
  const file = figure.drawing?.file;
  const saved = file && (canOffer() ? file : _("Put {file} in your campaign's folder.", { file }));
  say(".tracer-cutting", isCutting ? _("Tap all round the drawing, and then save it.") : (saved ?? ""));
  status.textContent = "";
}

/** @param {HTMLImageElement} image */
function showPhoto(image) {
  const cell = Math.max(image.naturalWidth, image.naturalHeight) / setup.photo;
  const [width, height] = [image.naturalWidth / cell, image.naturalHeight / cell];
  /** @type {Bounds} */
  const frame = [0, 0, width, height];
  element.style.aspectRatio = `${width} / ${Math.max(height, width * 0.75)}`;
  one(page, ".tracer-work", HTMLElement).hidden = false;
  one(page, ".tracer-photo", HTMLElement).hidden = false;
  if (shown) URL.revokeObjectURL(shown.image.src);
  const map =
    shown?.map ??
    openMap(element, {
      layers: { frame, closest: 120 },
      onTap: (_item, { point, byTouch }) => tap(point, byTouch),
      onMove: draw,
    });
  shown = { image, map, marks: shape("g", {}) };
  map.art.replaceChildren(shape("image", { href: image.src, width, height }), shown.marks);
  map.view.reset(frame);
}

/** @param {File} file */
async function open(file) {
  const photo = await reduced(file).catch(() => null);
  say(".tracer-refusal", photo ? "" : _("This browser cannot show that file. Try a JPEG or a PNG, or a screenshot."));
  if (!photo) return;
  const [image] = await Promise.all([decoded(photo), keepPhoto(photo)]);
  work.figures = work.figures.filter((figure) => figure.stars.length);
  Object.assign(work, { photo: work.photo + 1, sheet: freeSheet(setup, work.figures) });
  input("sheet").value = String(work.sheet);
  past.length = 0;
  startFigure();
  showPhoto(image);
  show();
  element.scrollIntoView({ block: "center" });
}

async function resume() {
  if (!inHand()) return;
  const photo = await keptPhoto();
  if (photo) showPhoto(await decoded(photo));
  input("sheet").value = String(work.sheet);
  show();
}

async function saveDrawing() {
  if (!shown || !isCutting) return;
  isCutting = false; // at once, so that a second press saves no second file
  const figure = inHand();
  const { box, file } = await cutOut(shown.image, shown.map.view.bounds, figure);
  const others = work.figures.filter((other) => other !== figure).map(({ drawing }) => drawing?.file);
  const stem = [...words(titleOf(figure)), "drawing"].join("-");
  const name = others.includes(`${stem}.jpg`) ? `${stem}-${work.inHand + 1}.jpg` : `${stem}.jpg`;
  remember();
  figure.drawing = { file: name, box };
  await keepPhoto(file, name);
  if (!canOffer()) make("a", { href: URL.createObjectURL(file), download: name }).click();
  show();
}

/** The cards, with their drawings. */
async function offer() {
  const pictures = [];
  for (const { drawing } of unpublished(setup, work.figures)) {
    const picture = drawing && (await keptPhoto(drawing.file));
    if (drawing && picture) pictures.push(new File([picture], drawing.file));
  }
  return cards.value ? { text: cards.value, pictures } : null;
}

/** A page that is not served over https has no `navigator.clipboard`. */
async function copy() {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(cards.value);
  } catch {
    cards.select();
    isCopied = document.execCommand("copy");
  }
  status.textContent = isCopied
    ? _("Copied. Paste them into your session.")
    : _("The cards are selected: copy them from the box.");
}

async function startAfresh() {
  if (cards.value && !confirm(_("Forget the photo and all these figures?"))) return;
  keepWork(null);
  await Promise.all([keepPhoto(null), ...work.figures.map(({ drawing }) => keepPhoto(null, drawing?.file))]);
  location.reload();
}

input("photo").addEventListener("change", () => {
  const file = input("photo").files?.[0];
  if (file) open(file);
});
button("undo").addEventListener("click", undo);
button("copy").addEventListener("click", copy);
button("save").addEventListener("click", saveDrawing);
button("clear").addEventListener("click", startAfresh);
button("delete-figure").addEventListener("click", deleteFigure);
button("delete-star").addEventListener("click", deleteStar);
page.addEventListener("offer", (event) => {
  if (event instanceof CustomEvent) event.detail.offer = offer();
});
button("cut").addEventListener("click", () => {
  remember();
  isCutting = !isCutting;
  if (isCutting && inHand().drawing) inHand().outline = []; // the saved drawing stays until another is saved
  show();
});
button("next").addEventListener("click", () => {
  remember();
  startFigure();
  show();
});
input("name").addEventListener("input", () => {
  inHand().name = input("name").value;
  show();
});
input("sheet").addEventListener("input", () => {
  if (!input("sheet").value) return;
  work.sheet = clamp(Math.floor(Number(input("sheet").value)) || 1, 1, setup.mostSheets);
  for (const figure of work.figures.filter(isOnPhoto)) figure.sheet = work.sheet;
  show();
});
element.addEventListener("keydown", (event) => {
  if (event.target !== element || !shown) return;
  if (event.key === "Enter") tap({ x: shown.map.view.x, y: shown.map.view.y }, false);
  else if (event.key === "z" && (event.ctrlKey || event.metaKey)) undo();
});
resume();
