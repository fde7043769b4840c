// The sky page: its maps, the card of the constellation in hand, and its controls. Python has drawn all that is shown.
// Every choice goes through the address, as in #at=the-ladle or #icon=oru&session=3, so that it can be shared.

import { make, one } from "../dom.js";
import { Address } from "../map/address.js";
import { boundsAround, clamp, standsIn } from "../map/layers.js";
import { openMap } from "../map/open.js";
import { ngettext } from "../messages.js";
import { seenBefore } from "../visits.js";
import { readListing, sceneOf } from "./scene.js";
import { Tour } from "./tour.js";

/** @import { State } from "../map/address.js" */
/** @import { Bounds } from "../map/layers.js" */
/** @import { LiveMap } from "../map/open.js" */
/** @import { Listing, Notice, Scene, Sky } from "./scene.js" */

const page = one(document, ".sky", HTMLElement);
const stage = one(page, ".sky-stage", HTMLElement);
const card = one(page, ".sky-card", HTMLAnchorElement);
const panel = one(page, ".sky-tour", HTMLElement);
/** @type {HTMLSelectElement | null} */
const picker = page.querySelector("[name=icon]");
/** @type {HTMLInputElement | null} */
const slider = page.querySelector("[name=session]");
/** @type {HTMLButtonElement | null} */
const tell = page.querySelector(".sky-tell");
/** @type {HTMLButtonElement | null} */
const compare = page.querySelector(".sky-compare");
const news = one(page, ".sky-news", HTMLElement);
const switches = /** @type {HTMLButtonElement[]} */ ([...page.querySelectorAll(".sky-switch button")]);
const holders = /** @type {HTMLElement[]} */ ([...page.querySelectorAll(".sky-map")]);
const options = [...(picker?.options ?? [])].filter(({ value }) => value);

/** @type {Sky} */
const sky = {
  listings: /** @type {HTMLElement[]} */ ([...page.querySelectorAll(".sky-list > li")]).map(readListing),
  maps: new Map(holders.map(({ dataset }) => [dataset.key ?? "", dataset.title ?? ""])),
  charts: holders.filter(({ dataset }) => "chart" in dataset).map(({ dataset }) => dataset.key ?? ""),
  icons: new Map(options.map(({ value, text }) => [value, text])),
  sessions: JSON.parse(page.dataset.sessions ?? "[]"),
  isDrawnOn: (map, { key, map: own }) =>
    !sky.charts.includes(map) &&
    !sky.charts.includes(own) &&
    Boolean(page.querySelector(`.sky-map[data-key="${map}"] [data-item="${CSS.escape(key)}"]`)),
};
const seen = seenBefore(Number(page.dataset.played));
const familiar = new Set(sky.listings.filter(({ since }) => since <= seen).map(({ key }) => key));
/** The keys of the constellations that have come since the reader's last visit. */
const fresh = new Set(sky.listings.filter(({ key, isFigure }) => isFigure && !familiar.has(key)).map(({ key }) => key));
/** @type {Map<string, LiveMap>} */
const opened = new Map();
/** @type {Scene} */
let scene;

const tour = new Tour(panel, page.dataset.tales ?? "", (stop) => {
  address.go({ tour: stop && 1, at: stop?.key, map: mapToKeep() });
  if (!stop) tell?.focus({ preventScroll: true });
});

/** The map that is shown, unless the address would lead to it anyway. */
function mapToKeep() {
  return scene.icon || scene.map !== holders[0].dataset.key ? scene.map : null;
}

/**
 * Shows a map, which comes to life the first time.
 * @param {string} key
 */
function showMap(key) {
  for (const holder of holders) holder.classList.toggle("sky-behind", holder.dataset.key !== key);
  const element = one(page, ".sky-map:not(.sky-behind) > .map", HTMLElement);
  const map = opened.get(key) ?? openMap(element, { onTap: tap, onHover: hover });
  opened.set(key, map);
  return map;
}

/** @param {State} state */
function apply(state) {
  scene = sceneOf(sky, state);
  const { session, icon, listed, chosen, stops } = scene;
  const map = showMap(scene.map);
  const isTouring = stops.length > 0;
  const novelties = icon || chosen ? [] : newHere();
  const lit = isTouring ? [] : (icon ? listed : novelties).map(({ key }) => key);
  const isLighting = Boolean(icon) || isTouring || novelties.length > 0;
  map.show({ session, lit: isLighting ? new Set(lit) : null, chosen: chosen?.key ?? null });
  page.classList.toggle("sky-touring", isTouring);
  page.classList.toggle("sky-lighting", isLighting);
  showNews(novelties.length);
  showControls();
  showDated();
  showNotice(scene.notice);
  showCard(undefined);
  tour.show(scene, map.art);
  const isBeside = isTouring && getComputedStyle(panel).position === "absolute";
  const inset = { right: isBeside ? panel.offsetWidth : 0, bottom: card.hidden ? 0 : card.offsetHeight };
  const around = chosen || icon ? roomAround(map, chosen ? [chosen.key] : lit) : null;
  return { map, around: around && onThePlate(map, around, inset), inset };
}

/**
 * Widens bounds to the shape of the view, and slides them off the margin round the plate.
 * @param {LiveMap} map
 * @param {Bounds} bounds
 * @param {{right: number, bottom: number}} inset
 * @returns {Bounds}
 */
function onThePlate({ element, layers: { frame } }, bounds, inset) {
  const pixels = [element.clientWidth - inset.right, element.clientHeight - inset.bottom];
  const unit = Math.max((bounds[2] - bounds[0]) / pixels[0], (bounds[3] - bounds[1]) / pixels[1]);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const half = Math.min(unit * pixels[axis], frame[axis + 2] - frame[axis]) / 2;
    const middle = (bounds[axis] + bounds[axis + 2]) / 2;
    const kept = clamp(middle, frame[axis] + half, frame[axis + 2] - half);
    return [kept - half, kept + half];
  });
  return [left, top, right, bottom];
}

/**
 * The bounds of some figures, with room for their names and drawings.
 * @param {LiveMap} map
 * @param {string[]} keys
 * @returns {Bounds | null}
 */
function roomAround(map, keys) {
  const stars = map.boundsOf(keys);
  if (!stars) return null;
  const boxes = [stars];
  for (const drawing of map.art.querySelectorAll(".sky-drawing")) {
    const { item = "", since, until, bounds = "" } = /** @type {SVGElement} */ (drawing).dataset;
    const stands = standsIn({ since: Number(since ?? 0), until: Number(until ?? Infinity) }, scene.session);
    if (stands && keys.includes(item)) boxes.push(/** @type {Bounds} */ (bounds.split(" ").map(Number)));
  }
  const corners = boxes.flatMap(([left, top, right, bottom]) => [
    { x: left, y: top },
    { x: right, y: bottom },
  ]);
  const span = Math.max(stars[2] - stars[0], stars[3] - stars[1]);
  const line = 42 / map.layers.growth[0];
  return boundsAround(corners, Math.max((boxes.length > keys.length ? 0.6 : 1.2) * line, 0.15 * span));
}

/** The figures of the map in use that the reader has not seen before. */
function newHere() {
  return scene.listed.filter(({ key, map }) => map === scene.map && fresh.has(key));
}

/** @param {number} count */
function showNews(count) {
  news.hidden = count === 0;
  one(news, "span", HTMLElement).textContent = ngettext(
    "{n} constellation is new since your last visit.",
    "{n} constellations are new since your last visit.",
    count,
  );
  for (const { key, element } of sky.listings) element.classList.toggle("sky-new", fresh.has(key));
}

/** Shows the count, the photo of the sheet and the posters that are true of the session and the map. */
function showDated() {
  /** @param {HTMLElement} element */
  const stands = ({ dataset: { since, until, map = scene.map } }) =>
    map === scene.map && standsIn({ since: Number(since), until: Number(until ?? Infinity) }, scene.session);
  for (const element of document.querySelectorAll(".sky-counts > span, .sky-sheet")) {
    if (element instanceof HTMLElement) element.hidden = !stands(element);
  }
  if (compare) compare.hidden = !page.querySelector(".sky-sheet:not([hidden])");
  const isComparing = compare?.ariaPressed === "true" && !compare.hidden && !scene.stops.length;
  page.classList.toggle("sky-comparing", isComparing);
  for (const posters of page.querySelectorAll(".sky-notes > p")) {
    posters.toggleAttribute("hidden", scene.session < sky.sessions.length);
  }
}

/** What each Icon was called as of the session, if they had a constellation in the sky that is shown. */
function iconTitles() {
  const sheets = new Set(scene.listed.map(({ sheet }) => sheet));
  const here = scene.told.filter(({ sheet }) => sheets.has(sheet) || !scene.listed.length);
  return new Map(
    here.flatMap(({ element, icons }) => {
      const links = element.querySelectorAll("i a");
      return icons.map((icon, place) => [icon, links[place].textContent ?? ""]);
    }),
  );
}

function showControls() {
  for (const button of switches) {
    const isToCome = sky.charts.length > 1 && !scene.told.some(({ map }) => map === button.value);
    button.ariaPressed = String(button.value === scene.map);
    button.hidden = isToCome && button.value !== scene.map;
  }
  if (picker) {
    const titles = iconTitles();
    const known = new Set([scene.icon, ...titles.keys()]);
    for (const option of options) option.text = titles.get(option.value) ?? option.text;
    const offered = options.filter(({ value }) => known.has(value));
    if (offered.some((option) => !option.isConnected) || offered.length !== picker.length - 1) {
      picker.replaceChildren(picker.options[0], ...offered);
    }
    picker.value = scene.icon;
  }
  if (slider) {
    slider.value = String(scene.session);
    slider.ariaValueText = sky.sessions[scene.session - 1];
    one(page, ".sky-session", HTMLElement).textContent = slider.ariaValueText;
  }
  if (tell) tell.disabled = !scene.listed.some(({ isFigure }) => isFigure);
  const listed = new Set(scene.listed);
  for (const listing of sky.listings) listing.element.hidden = !listed.has(listing);
  for (const list of page.querySelectorAll(".sky-list")) {
    list.parentElement?.toggleAttribute("hidden", !list.querySelector("li:not([hidden])"));
  }
}

/** @param {Notice | null} notice */
function showNotice(notice) {
  const element = one(page, ".sky-notice", HTMLElement);
  element.replaceChildren(...(notice ? [notice.text] : []));
  if (!notice?.link) return;
  const { words, to } = notice.link;
  element.append(" ", make("button", { type: "button", onclick: () => address.go(to) }, words));
}

/** @param {Listing | undefined} pointedAt */
function showCard(pointedAt) {
  const listing = scene.stops.length ? undefined : (pointedAt ?? scene.chosen);
  card.hidden = !listing;
  if (!listing) return;
  card.href = listing.url;
  one(card, "strong", HTMLElement).textContent = listing.title;
  one(card, "span", HTMLElement).textContent = listing.tale;
  const map = opened.get(scene.map);
  const bounds = listing === scene.chosen ? null : map?.boundsOf([listing.key]);
  card.classList.toggle("sky-passing", listing !== scene.chosen);
  card.classList.toggle("sky-high", Boolean(map && bounds && (bounds[1] + bounds[3]) / 2 > map.view.y));
}

/** @param {string | null} item */
function hover(item) {
  showCard(scene.told.find(({ key }) => key === item));
}

/**
 * A mouse has seen the card already, so it goes straight to the page. A finger sees the card first.
 * @param {string | null} item
 * @param {{byTouch: boolean, event: MouseEvent}} how
 */
function tap(item, { byTouch, event }) {
  const listing = scene.told.find(({ key }) => key === item);
  if (scene.stops.length) {
    if (listing && scene.stops.includes(listing)) address.go({ at: listing.key });
  } else if (!listing) {
    if (address.state.at) address.go({ at: null, map: mapToKeep() }, { stay: true });
  } else if (event.ctrlKey || event.metaKey) {
    window.open(listing.url);
  } else if (!byTouch || listing === scene.chosen) {
    location.assign(listing.url);
  } else {
    address.go({ at: listing.key, map: mapToKeep() });
  }
}

/** Brings what an address asks for into view, when a link or the browser's Back has led to it. */
function arrive() {
  if (scene.stops.length) {
    stage.scrollIntoView({ block: "start" });
    panel.focus({ preventScroll: true });
  } else if (address.state.at) {
    stage.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string | undefined} at  the first stop, if it is not the first of all */
function startTour(at) {
  address.go({ tour: 1, at });
  arrive();
}

const address = new Address(apply);
arrive();
// The browser restores its own scroll and focus after these events.
addEventListener("popstate", () => requestAnimationFrame(arrive));
addEventListener("pageshow", () => scene.stops.length && requestAnimationFrame(arrive));

for (const button of switches) {
  button.addEventListener("click", () => address.go({ map: button.value, at: null, tour: null }));
}
tell?.addEventListener("click", () => startTour(undefined));
one(news, "[name=news]", HTMLElement).addEventListener("click", () => startTour(newHere()[0].key));
one(news, "[name=seen]", HTMLElement).addEventListener("click", () => {
  fresh.clear();
  address.replace({});
});
compare?.addEventListener("click", () => {
  compare.ariaPressed = String(compare.ariaPressed !== "true");
  showDated();
});
picker?.addEventListener("change", () => {
  const icon = picker.value;
  const isHere = scene.told.some(({ map, icons }) => map === scene.map && (!icon || icons.includes(icon)));
  const usual = sceneOf(sky, { icon, session: address.state.session }).map;
  address.go({ icon, at: null, map: isHere && usual !== scene.map ? scene.map : null });
});
slider?.addEventListener("input", () => {
  const session = slider.value === slider.max ? null : slider.value;
  const follows = scene.stops.length > 0; // the tour may have to go to another figure
  const map = sky.charts.length > 1 && !address.state.map ? null : mapToKeep(); // the sheet of that evening
  const staysOnItsMap = sceneOf(sky, { ...address.state, session: session ?? undefined }).map === scene.map;
  address.replace({ session, map }, { stay: !follows && (staysOnItsMap || Boolean(map)) });
});
document.addEventListener("keydown", ({ key, target }) => {
  const isOurs = target instanceof Node && (stage.contains(target) || target === document.body);
  if (key !== "Escape" || !isOurs) return;
  address.go({ at: null, tour: null, map: mapToKeep() }, { stay: !scene.stops.length });
});
