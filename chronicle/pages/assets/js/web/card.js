// The card beside the web: one name with all of its ties, or the steps from one name to another.

import { data, make, ROOT } from "../dom.js";
import { _, LANGUAGE, ngettext } from "../messages.js";
import { hasEnded } from "./model.js";

/** @import { Name, Part, Tie } from "./model.js" */
/** @import { Step } from "./search.js" */

const [BEFORE, AFTER] = [90, 130]; // how many characters are quoted round a name, at the most
const SENTENCE_END = /[.!?…][”’")]*\s+|[。！？]/g;

/** @param {Name} name */
export const link = (name) => make("a", { href: new URL(name.url, ROOT).href }, name.title);

/**
 * A message with elements in place of its arguments.
 * @param {(values: Record<string, string>) => string} message
 * @param {Record<string, Node>} parts
 */
function woven(message, parts) {
  const text = message(Object.fromEntries(Object.keys(parts).map((key) => [key, `\0${key}\0`])));
  return text.split("\0").map((piece, number) => (number % 2 ? parts[piece] : piece));
}

/**
 * @param {Tie} told
 * @param {number} session  by which it may have ended
 */
export function sentence(told, session) {
  const { ends, mutual } = told;
  const words = hasEnded(told, session) ? _("no longer {tie}", { tie: told.words }) : told.words;
  const [one, other, tie] = [link(ends[0]), link(ends[1]), make("i", {}, words)];
  return mutual
    ? woven((values) => _("{one} and {other}: {tie}", values), { one, other, tie })
    : [one, " ", tie, " ", other];
}

/** @param {Name[]} names */
export function listed(names) {
  const parts = new Intl.ListFormat(LANGUAGE).formatToParts(names.map((_name, number) => String(number)));
  return make("span", {}, ...parts.map(({ type, value }) => (type === "element" ? link(names[Number(value)]) : value)));
}

/**
 * @param {Name} name
 * @param {Part} own  its edges
 * @param {number} session
 */
export function nameCard(name, { ties, company }, session) {
  const { about, line } = name;
  const tied = new Set([name, ...ties.flatMap((tie) => tie.ends)]);
  const companions = [...new Set(company.flatMap((edge) => edge.ends))].filter((other) => !tied.has(other));
  companions.sort((one, other) => one.title.localeCompare(other.title));
  const items = ties.map((tie) => make("li", {}, ...sentence(tie, session)));
  if (companions.length) {
    items.push(make("li", {}, ...woven((values) => _("Named with {names}", values), { names: listed(companions) })));
  }
  return [
    link(name),
    about && make("p", { className: "kicker" }, about),
    line && make("p", {}, line),
    items.length > 0 && make("ul", {}, ...items),
  ].filter((part) => part instanceof Node);
}

/**
 * The sentences round some words of a passage, with those words in bold.
 * @param {string} text
 * @param {string[]} spellings
 */
function excerpt(text, spellings) {
  const spans = spellings.map((spelling) => [text.indexOf(spelling), text.indexOf(spelling) + spelling.length]);
  const found = spans.filter(([start]) => start >= 0).sort((one, other) => one[0] - other[0]);
  const ends = [0, ...[...text.matchAll(SENTENCE_END)].map((end) => end.index + end[0].length), text.length];
  /** @type {(Node | string)[]} */
  const parts = [];
  let done = 0;
  /** Quotes on to the end of the sentence, or as far as is allowed. */
  const finish = () => {
    const end = ends.find((end) => end >= done) ?? text.length;
    return end - done <= AFTER ? text.slice(done, end) : `${text.slice(done, done + AFTER).replace(/\s+\S*$/, "")}…`;
  };
  for (const [start, stop] of found) {
    if (start < done) continue;
    if (parts.length && start - done <= BEFORE + AFTER) {
      parts.push(text.slice(done, start));
    } else {
      if (parts.length) parts.push(finish().replace(/…$/, ""), " … ");
      const opening = Math.max(ends.findLast((end) => end <= start) ?? 0, done);
      const isLong = start - opening > BEFORE;
      parts.push(isLong ? `…${text.slice(start - BEFORE, start).replace(/^\S*\s+/, "")}` : text.slice(opening, start));
    }
    parts.push(make("b", {}, text.slice(start, stop)));
    done = stop;
  }
  return [...parts, found.length ? finish() : text.slice(0, BEFORE + AFTER)];
}

/**
 * @param {Step} step
 * @param {number} files  how many the passages are spread over
 * @param {number} session
 */
async function stepItem({ from, to, tie, passages }, files, session) {
  /** @type {[text: string, title: string, url: string, spelt: Record<string, string>, owner: string][]} */
  const quoted = await Promise.all(passages.map(async (at) => (await data(`web/passages-${at % files}`))[at]));
  const quotes = quoted.map(([text, , , spelt, owner]) => {
    const whose = owner && make("span", { className: "web-owner" }, _("Of {name}:", { name: owner }), " ");
    return make("p", {}, whose, ...excerpt(text, [spelt[from.item], spelt[to.item]].filter(Boolean)));
  });
  const [, title, url] = quoted[0];
  return make(
    "li",
    {},
    make("p", { className: "web-step" }, link(from), " → ", link(to)),
    tie && make("p", {}, ...sentence(tie, session)),
    passages.length > 1 && make("p", { className: "quiet" }, _("They only share a scene.")),
    make("blockquote", {}, ...quotes, make("cite", {}, make("a", { href: new URL(url, ROOT).href }, title))),
  );
}

/**
 * @param {Step[]} steps
 * @param {number} files
 * @param {number} session
 */
export async function wayCard(steps, files, session) {
  const items = await Promise.all(steps.map((step) => stepItem(step, files, session)));
  return [
    make("p", { className: "kicker" }, ngettext("{n} step", "{n} steps", steps.length)),
    make("ol", {}, ...items),
  ];
}
