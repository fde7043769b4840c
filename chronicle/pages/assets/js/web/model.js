// The web's names and edges, as pages/web/page.py gives them, and what of them there is as of a session.

import { begins, words } from "../dom.js";
import { standsIn } from "../map/layers.js";

/**
 * @typedef {object} Name
 * @property {string} item  its key on the map
 * @property {string} title  as of the session that is shown, like the next four
 * @property {string[]} aliases
 * @property {string[]} kinds
 * @property {string} about
 * @property {string} line
 * @property {string} url
 * @property {number} x
 * @property {number} y
 * @property {number} circle
 * @property {number} since  the session of its first edge
 * @property {number | null} met  the first session that names it
 * @property {[since: number, title: string, aliases: string[], kinds: string[], about: string, line: string][]} cards
 */

/** @typedef {{ends: Name[], since: number, until: number | null}} Edge */
/** @typedef {Edge & {item: string, passage: number, words: string, group: string, mutual: boolean}} Tie */
/** @typedef {{sessions: string[], names: Name[], ties: Tie[], company: Edge[]}} Web */
/** @typedef {{names: Set<Name>, ties: Tie[], company: Edge[]}} Part */

/** In the filter of ties, those who are only named together. */
const TOGETHER = "together";

/**
 * @param {{sessions: string[], nodes: any[], ties: any[], company: any[][]}} data
 * @returns {Web}
 */
export function unpack({ sessions, nodes, ties, company }) {
  const names = nodes.map((node, number) => ({ ...node, item: String(number) }));
  return {
    sessions,
    names,
    ties: ties.map((tie, number) => {
      return { ...tie, ends: [names[tie.ends[0]], names[tie.ends[1]]], item: `t${number}`, passage: number };
    }),
    company: company.map(([one, other, since, until]) => ({ ends: [names[one], names[other]], since, until })),
  };
}

/**
 * Gives every name the title and the card that it had after a session.
 * @param {Web} web
 * @param {number} session
 */
export function turnTo({ names }, session) {
  for (const name of names) {
    const [, title, aliases, kinds, about, line] = name.cards.findLast(([since]) => since <= session) ?? name.cards[0];
    Object.assign(name, { title, aliases, kinds, about, line });
  }
}

/**
 * Whether a tie had ended by a session.
 * @type {(tie: Tie, session: number) => boolean}
 */
export const hasEnded = ({ until }, session) => until !== null && until <= session;

/**
 * The ties that some names have or once had, as of a session.
 * @type {(web: Web, names: Set<Name>, session: number) => Tie[]}
 */
export const tiesSoFar = ({ ties }, names, session) =>
  ties.filter(({ since, ends }) => since <= session && ends.every((name) => names.has(name)));

/** @type {(edges: {ties: Tie[], company: Edge[]}, names: Name[]) => Part} */
function among({ ties, company }, names) {
  const present = new Set(names);
  const isWhole = (/** @type {Edge} */ { ends }) => present.has(ends[0]) && present.has(ends[1]);
  return { names: present, ties: ties.filter(isWhole), company: company.filter(isWhole) };
}

/**
 * All that there is as of a session.
 * @param {Web} web
 * @param {number} session
 * @param {boolean} withUnmet  also the names that only notes have so far
 */
export function asOf(web, session, withUnmet) {
  const stands = (/** @type {Edge} */ edge) => standsIn(edge, session);
  const names = web.names.filter(({ since, met }) => since <= session && (withUnmet || (met ?? Infinity) <= session));
  return among({ ties: web.ties.filter(stands), company: web.company.filter(stands) }, names);
}

/**
 * What passes the filters. An empty one lets all through.
 * @type {(part: Part, filters: {kind: string, tie: string}) => Part}
 */
export function filtered(part, { kind, tie }) {
  const names = [...part.names].filter((name) => !kind || name.kinds.includes(kind));
  if (!tie) return among(part, names);
  const ties = part.ties.filter(({ group }) => group === tie);
  const edges = among({ ties, company: tie === TOGETHER ? part.company : [] }, names);
  return { ...edges, names: new Set([...edges.ties, ...edges.company].flatMap((edge) => edge.ends)) };
}

/**
 * The name that some typed text means: by its whole title or an alias, or else by how its words begin.
 * @param {Iterable<Name>} names
 * @param {string} text
 */
export function find(names, text) {
  const [all, query] = [[...names], words(text)];
  const spellings = (/** @type {Name} */ name) => [name.title, ...name.aliases];
  const exact = all.find((name) => name.title === text.trim());
  if (exact || !query.length) return exact;
  return (
    all.find((name) => spellings(name).some((spelling) => words(spelling).join() === query.join())) ??
    all.find((name) => spellings(name).some((spelling) => begins(query, words(spelling))))
  );
}
