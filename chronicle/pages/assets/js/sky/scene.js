// What an address asks of the sky page: which map, what is lit and chosen, and why there may be nothing to see.

import { standsIn } from "../map/layers.js";
import { _ } from "../messages.js";

/** @import { State } from "../map/address.js" */

/**
 * An item of the page's list. A figure has one for each run of sessions in which its tale, Icons and map stayed the same.
 * @typedef {object} Listing
 * @property {HTMLElement} element
 * @property {string} key
 * @property {string} title
 * @property {string} url
 * @property {string} tale
 * @property {string} map
 * @property {string} sheet  the key of the chart of the sky that it was told in; a knight's star is in every sky
 * @property {string[]} icons
 * @property {number} since
 * @property {number} until
 * @property {boolean} isFigure  and no knight's star
 */

/**
 * @typedef {object} Sky
 * @property {Listing[]} listings  in the order of telling
 * @property {Map<string, string>} maps  titles by key, the first map first
 * @property {string[]} charts  the keys of the maps that are the group's own sheets
 * @property {Map<string, string>} icons  likewise
 * @property {string[]} sessions  their titles
 * @property {(map: string, listing: Listing) => boolean} isDrawnOn
 */

/**
 * Something to tell the reader, with a link that leads on.
 * @typedef {{text: string, link?: {words: string, to: Record<string, string | number>}}} Notice
 */

/**
 * @typedef {object} Scene
 * @property {number} session
 * @property {string} icon
 * @property {string} map
 * @property {Listing[]} told  all that stands as of the session
 * @property {Listing[]} listed  of those, the Icon's or the sheet's
 * @property {Listing | undefined} chosen
 * @property {Listing[]} stops  those of the tour, if it is under way
 * @property {Notice | null} notice
 */

/**
 * @param {HTMLElement} element
 * @returns {Listing}
 */
export function readListing(element) {
  const { key = "", map = "", sheet = "", icons = "", since, until } = element.dataset;
  const link = element.querySelector("a");
  return {
    element,
    key,
    map,
    sheet,
    title: link?.textContent ?? "",
    url: link?.href ?? "",
    tale: element.querySelector("span")?.textContent ?? "",
    icons: icons.split(" ").filter(Boolean),
    since: Number(since),
    until: until ? Number(until) : Infinity,
    isFigure: element.matches(".sky-figures > *"),
  };
}

/**
 * @param {Sky} sky
 * @param {State} state
 * @returns {Scene}
 */
export function sceneOf(sky, state) {
  const asked = Math.floor(Number(state.session));
  const session = Math.min(Number.isNaN(asked) ? Infinity : Math.max(asked, 1), sky.sessions.length);
  const icon = state.icon && sky.icons.has(state.icon) ? state.icon : "";
  const told = sky.listings.filter((listing) => standsIn(listing, session));
  /** @param {Listing} listing */
  const isAsked = (listing) => listing.key === state.at;
  const stated = state.map && sky.maps.has(state.map) ? state.map : undefined;
  const latest = told.findLast(({ map }) => sky.charts.includes(map))?.map;
  const [first] = sky.charts.length > 1 && latest ? [latest] : sky.maps.keys();
  const sheet = told.find(isAsked)?.sheet ?? stated ?? first;
  const isOnSheet = (/** @type {Listing} */ listing) =>
    sky.charts.length < 2 || !sky.charts.includes(sheet) || !listing.sheet || listing.sheet === sheet;
  const listed = told.filter((listing) => (icon ? listing.icons.includes(icon) : isOnSheet(listing)));
  const stops = state.tour ? listed.filter(({ isFigure }) => isFigure) : [];
  const chosen = stops.length ? (stops.find(isAsked) ?? stops[0]) : told.find(isAsked);
  // A figure near the equator may be drawn on both halves of the real sky.
  const isBeside = chosen && stated && !stops.length && sky.isDrawnOn(stated, chosen);
  const map = (isBeside ? stated : chosen?.map) ?? stated ?? (icon ? listed[0]?.map : undefined) ?? first;
  const scene = { session, icon, map, told, listed, chosen, stops };
  return { ...scene, notice: misspelling(sky, state) ?? emptiness(sky, state, scene) };
}

/**
 * @param {Sky} sky
 * @param {State} state
 * @returns {Notice | null}
 */
function misspelling(sky, { at, icon, map }) {
  if (at && !sky.listings.some(({ key }) => key === at)) {
    return { text: _("Nothing in the sky is called “{name}”.", { name: at }) };
  }
  if (icon && !sky.icons.has(icon)) return { text: _("No Icon in the sky is called “{name}”.", { name: icon }) };
  if (map && !sky.maps.has(map)) return { text: _("There is no map called “{name}”.", { name: map }) };
  return null;
}

/**
 * @param {Sky} sky
 * @param {State} state
 * @param {Omit<Scene, "notice">} scene
 * @returns {Notice | null}
 */
function emptiness(sky, state, { session, icon, map, listed, chosen }) {
  if (chosen) return null;
  const names = { session: sky.sessions[session - 1] ?? "", name: sky.icons.get(icon) ?? "" };
  const coming = sky.listings.filter(({ since, icons }) => since > session && (!icon || icons.includes(icon)));
  /** @param {Listing[]} later */
  const onward = (later) => {
    if (!later.length) return undefined;
    const first = Math.min(...later.map(({ since }) => since));
    return { words: _("Go on to {session}", { session: sky.sessions[first - 1] }), to: { session: first } };
  };
  const sought = sky.listings.filter(({ key }) => key === state.at);
  if (sought.length) {
    const text = _("{name} had not been told as of {session}.", { ...names, name: sought[0].title });
    return { text, link: onward(sought) };
  }
  if (!listed.length) {
    const text = icon
      ? _("{name} had no constellation as of {session}.", names)
      : _("Nothing had been told of the sky as of {session}.", names);
    return { text, link: onward(coming) };
  }
  const other = listed.find((listing) => listing.map !== map)?.map;
  if (!other) return null;
  const link = { words: sky.maps.get(other) ?? "", to: { map: other } };
  const isAnyHere = listed.some((listing) => listing.map === map);
  if (icon && isAnyHere) return { text: _("{name} also has stars on another map.", names), link };
  if (icon) return { text: _("The stars of {name} are on another map.", names), link };
  return isAnyHere ? null : { text: _("As of {session}, all that was told is on another map.", names), link };
}
