// The web's page: joins the address, the controls, the card and the map.
// The address is as in #at=wiki/oru/&to=wiki/vael/&session=3&kind=Demon&tie=haunts&unmet=yes.

import { data, make, one, ROOT } from "../dom.js";
import { Address } from "../map/address.js";
import { boundsAround, clamp } from "../map/layers.js";
import { openMap } from "../map/open.js";
import { _ } from "../messages.js";
import { nameCard, wayCard } from "./card.js";
import { drawLines } from "./lines.js";
import { showLists } from "./lists.js";
import { asOf, filtered, find, hasEnded, tiesSoFar, turnTo, unpack } from "./model.js";
import { meetingsByName, way } from "./search.js";

/** @import { State } from "../map/address.js" */
/** @import { Point } from "../map/layers.js" */
/** @import { Name, Part } from "./model.js" */
/** @import { Meeting } from "./search.js" */

const MAIN_NAMES = 6;
const READABLE = 20; // pixels a unit; a phone that would show the whole web smaller opens on its main names
const SAME_SPOT = 14; // pixels between two taps
const MARGIN = 1.6; // units round the names that the view closes in on

const element = one(document, ".web-map .map", HTMLElement);
const card = one(document, ".web-card", HTMLElement);
const emptiness = one(document, ".web-empty", HTMLElement);
const form = one(document, ".web-controls", HTMLFormElement);
const [from, to, slider, unmet] = ["at", "to", "session", "unmet"].map((name) =>
  one(form, `[name=${name}]`, HTMLInputElement),
);
const [kind, tie] = ["kind", "tie"].map((name) => one(form, `[name=${name}]`, HTMLSelectElement));

const web = unpack(await data("web/names"));
const last = web.sessions.length;
const byUrl = new Map(web.names.map((name) => [decodeURIComponent(name.url), name]));
const byItem = new Map(web.names.map((name) => [name.item, name]));

/** @type {Part} all that a card or a way may use */
let known;
/** @type {{byName: Map<Name, Meeting[]>, files: number} | undefined} fetched when a way is first asked for */
let meetings;
let cardsShown = 0;
let listedAs = last; // the session that the lists under the map show
/** @type {{name: Name, point: Point, scale: number} | null} the last tap that chose a name */
let tapped = null;

/** @param {Name | undefined} name */
const keyOf = (name) => name && decodeURIComponent(name.url);

/** @param {string} text */
const note = (text) => [make("p", {}, text)];

/** @param {Node[] | Promise<Node[]>} parts */
async function showCard(parts) {
  cardsShown += 1;
  const number = cardsShown;
  const ready = await Promise.resolve(parts).catch(() => note(_("This could not be loaded. Try again.")));
  if (number !== cardsShown) return;
  card.replaceChildren(...ready);
  card.hidden = !ready.length;
}

/**
 * What is lit on the map: some names, their ties, and the lines between those that have no tie.
 * @typedef {{names: Name[], ties: Part["ties"], lines: {ends: Name[]}[]}} Lit
 */

/** @type {(name: Name, session: number) => Lit} */
function showName(name, session) {
  const ties = known.ties.filter(({ ends }) => ends.includes(name));
  const company = known.company.filter(({ ends }) => ends.includes(name));
  showCard(nameCard(name, { ...known, ties, company }, session));
  return { names: [name, ...[...ties, ...company].flatMap(({ ends }) => ends)], ties, lines: company };
}

async function fetchMeetings() {
  const found = await data("web/meetings");
  meetings ??= { byName: meetingsByName(web, found.meetings), files: found.files };
  address.replace({ view: address.state.view }, { stay: false });
  return [];
}

/** @type {(start: Name, goal: Name, session: number) => Lit} */
function showWay(start, goal, session) {
  const [names, ties] = [known.names, tiesSoFar(web, known.names, session)];
  const steps = meetings && way({ names, ties, meetings: meetings.byName, session }, start, goal);
  const standing = (steps ?? []).filter(({ tie }) => tie && !hasEnded(tie, session));
  if (!meetings) showCard(fetchMeetings());
  else if (steps) showCard(wayCard(steps, meetings.files, session));
  else showCard(note(_("Nothing told so far connects {one} and {other}.", { one: start.title, other: goal.title })));
  return {
    names: [start, goal, ...(steps ?? []).map((step) => step.to)],
    ties: standing.flatMap((step) => step.tie ?? []),
    lines: (steps ?? []).filter((step) => !standing.includes(step)).map((step) => ({ ends: [step.from, step.to] })),
  };
}

/**
 * Shows the card of what the address asks for, or says why there is none.
 * @type {(keys: string[], session: number) => Lit | null}
 */
function showAsked(keys, session) {
  const names = [];
  for (const key of keys) {
    const name = byUrl.get(key);
    if (!name || !known.names.has(name)) {
      const asked = { name: name?.title ?? key, session: web.sessions[session - 1] };
      showCard(
        note(
          name
            ? _("Nothing is told of {name} as of {session}.", asked)
            : _("No name in the web is like “{name}”.", asked),
        ),
      );
      return null;
    }
    names.push(name);
  }
  if (new Set(names).size > 1) return showWay(names[0], names[1], session);
  if (names.length) return showName(names[0], session);
  showCard([]);
  return null;
}

/** @type {(state: State, session: number) => void} */
function showControls(state, session) {
  for (const input of [from, to]) {
    const key = state[input.name] ?? "";
    if (input !== typingIn) input.value = byUrl.get(key)?.title ?? key;
  }
  for (const select of [kind, tie]) {
    select.value = state[select.name] ?? "";
    if (select.selectedIndex < 0) select.value = "";
  }
  unmet.checked = state.unmet ? state.unmet === "yes" : unmet.defaultChecked;
  slider.value = String(session);
  slider.ariaValueText = web.sessions[session - 1] ?? "";
  one(form, "output", HTMLOutputElement).value = slider.ariaValueText;
}

/** @param {Part} shown */
function mainNames(shown) {
  const isCramped = map.view.width < 600 && map.view.wholeScale < READABLE;
  return isCramped ? [...shown.names].slice(0, MAIN_NAMES) : [];
}

/** @param {State} state */
function apply(state) {
  const session = clamp(Math.floor(Number(state.session)) || last, 1, last);
  turnTo(web, session);
  if (session !== listedAs) {
    const { names } = asOf(web, session, true);
    showLists([...names], tiesSoFar(web, names, session), session);
    listedAs = session;
  }
  showControls(state, session);
  const present = asOf(web, session, unmet.checked);
  // By the last session, nothing is given away.
  known = session === last && !unmet.checked ? asOf(web, session, true) : present;
  const shown = filtered(present, { kind: kind.value, tie: tie.value });
  const lit = showAsked([state.at ?? "", state.to ?? ""].filter(Boolean), session);

  const litItems = lit && new Set([...lit.names, ...lit.ties].map(({ item }) => item));
  const items = new Set([...[...shown.names, ...shown.ties].map(({ item }) => item), ...(litItems ?? [])]);
  const hidden = new Set([...web.names, ...web.ties].map(({ item }) => item).filter((item) => !items.has(item)));
  map.show({ session, hidden, lit: litItems, chosen: lit?.names[0].item ?? null });
  drawLines(map.art, shown, lit?.lines ?? []);
  element.classList.toggle("web-choosing", Boolean(lit));

  emptiness.hidden = items.size > 0;
  emptiness.textContent = present.names.size
    ? _("Nothing fits this kind and tie.")
    : _("Nobody is connected yet, as of {session}.", { session: slider.ariaValueText ?? "" });
  return { map, around: boundsAround(lit?.names ?? mainNames(shown), MARGIN), inset: { right: lit ? 40 : 0 } };
}

/**
 * The name that was chosen by a tap on this very spot. Choosing it moved the labels, so another may be there now.
 * @param {Point} point
 */
function tappedAgain({ x, y }) {
  if (!tapped || keyOf(tapped.name) !== address.state.at || tapped.scale !== map.view.scale) return null;
  return Math.hypot(x - tapped.point.x, y - tapped.point.y) * tapped.scale <= SAME_SPOT ? tapped.name : null;
}

/**
 * The first tap shows a name's ties, and the second leads to its page. A tie's words stand for the name it starts at.
 * @type {(item: string | null, tap: {point: Point}) => void}
 */
function onTap(item, { point }) {
  const named = tappedAgain(point) ?? byItem.get(item ?? "");
  const name = named ?? web.ties.find((tie) => tie.item === item)?.ends[0];
  tapped = name ? { name, point, scale: map.view.scale } : null;
  if (named && keyOf(named) === address.state.at && !address.state.to) location.assign(new URL(named.url, ROOT));
  else choose(name);
}

/** @param {Name} [name] */
const choose = (name) => address.go({ at: keyOf(name), to: null }, { stay: true });

/** @param {string | null} item */
function onHover(item) {
  element.title = byItem.get(item ?? "")?.title ?? "";
}

/** @type {HTMLInputElement | null} the box whose typing is being followed */
let typingIn = null;
/** @type {HTMLInputElement | null} the box whose typing has made a step for Back already */
let stepped = null;

/** @param {HTMLInputElement} input */
function onTyping(input) {
  const name = find(known.names, input.value) ?? find(web.names, input.value);
  // What has not been told yet is not suggested either.
  const isTold = name && (known.names.has(name) || name.title.toLowerCase() === input.value.trim().toLowerCase());
  const changes = { [input.name]: isTold ? keyOf(name) : input.value.trim() };
  typingIn = input;
  if (stepped === input) address.replace(changes, { stay: false });
  else address.go(changes);
  [typingIn, stepped] = [null, input];
}

function suggestNames() {
  stepped = null;
  const options = [...known.names].map(({ title }) => make("option", { value: title }));
  one(form, "datalist", HTMLDataListElement).replaceChildren(...options);
}

const map = openMap(element, { onTap, onHover });
const address = new Address(apply);

form.addEventListener("submit", (event) => event.preventDefault());
for (const input of [from, to]) {
  input.addEventListener("focus", suggestNames);
  input.addEventListener("input", () => onTyping(input));
}
for (const select of [kind, tie]) select.addEventListener("change", () => address.go({ [select.name]: select.value }));
slider.addEventListener("input", () => address.replace({ session: Number(slider.value) < last ? slider.value : null }));
unmet.addEventListener("change", () => address.go({ unmet: unmet.checked ? "yes" : "no" }, { stay: true }));
element.addEventListener("keydown", ({ key }) => key === "Escape" && choose());
