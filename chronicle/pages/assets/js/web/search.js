// How two names are connected: by ties, or by being named together anywhere. pages/web/passages.py gives the data.

import { hasEnded } from "./model.js";

/** @import { Name, Tie, Web } from "./model.js" */

/** @typedef {{name: Name, passage: number, offset: number}} Mention */
/** @typedef {{session: number, host: Name | null, mentions: Mention[]}} Meeting */

/**
 * One step of a way. It rests on a tie's passage, on one that names both, or on two of one scene.
 * @typedef {{from: Name, to: Name, tie?: Tie, passages: number[], cost: number}} Step
 */

// What a step costs. One step is always less than two, and the closer that two names stand, the less it is.
const COST = { tie: 1, endedTie: 1.04, passage: 1.05, note: 1.3, scene: 1.6 };
const FAR = 600; // characters

/**
 * The meetings at which each name is.
 * @param {Web} web
 * @param {[number, number | null, number[][]][]} packed
 */
export function meetingsByName({ names }, packed) {
  /** @type {Map<Name, Meeting[]>} */
  const found = new Map(names.map((name) => [name, []]));
  for (const [session, host, passages] of packed) {
    /** @type {Meeting} */
    const meeting = { session, host: host === null ? null : names[host], mentions: [] };
    for (const [passage, ...rest] of passages) {
      for (let at = 0; at < rest.length; at += 2) {
        meeting.mentions.push({ name: names[rest[at]], passage, offset: rest[at + 1] });
      }
    }
    for (const name of new Set([meeting.host, ...meeting.mentions.map((mention) => mention.name)])) {
      if (name) found.get(name)?.push(meeting);
    }
  }
  return found;
}

/**
 * The steps from a name at one meeting. In a note, only a paragraph or the note's own subject joins two names.
 * @param {Name} from
 * @param {Meeting} meeting
 * @returns {Generator<Step>}
 */
function* stepsAt(from, { host, mentions }) {
  const own = mentions.filter(({ name }) => name === from);
  if (host && own.length) yield { from, to: host, passages: [own[0].passage], cost: COST.note };
  for (const { name: to, passage, offset } of mentions) {
    const beside = own.find((mention) => mention.passage === passage);
    if (beside) {
      const distance = Math.min(Math.abs(offset - beside.offset) / FAR, 1);
      yield { from, to, passages: [passage], cost: COST.passage + 0.3 * distance + (host ? 0.1 : 0) };
    } else if (from === host) {
      yield { from, to, passages: [passage], cost: COST.note };
    } else if (!host) {
      const gaps = own.map((mention) => Math.abs(mention.passage - passage));
      const gap = Math.min(...gaps);
      const passages = [own[gaps.indexOf(gap)].passage, passage].sort((one, other) => one - other);
      yield { from, to, passages, cost: COST.scene + Math.min(gap, 30) / 100 };
    }
  }
}

/**
 * The best way from one name to another, in the order of travel, or null. It is Dijkstra's search.
 * @param {{names: Set<Name>, ties: Tie[], meetings: Map<Name, Meeting[]>, session: number}} world
 * @param {Name} start
 * @param {Name} goal
 * @returns {Step[] | null}
 */
export function way({ names, ties, meetings, session }, start, goal) {
  /** @type {Map<Name, {cost: number, steps: Step[]}>} */
  const open = new Map([[start, { cost: 0, steps: [] }]]);
  const done = new Set();
  while (open.size) {
    const [from, best] = [...open].reduce((one, other) => (other[1].cost < one[1].cost ? other : one));
    if (from === goal) return best.steps;
    open.delete(from);
    done.add(from);
    /** @param {Step} step */
    const consider = (step) => {
      const cost = best.cost + step.cost;
      if (done.has(step.to) || !names.has(step.to) || cost >= (open.get(step.to)?.cost ?? Infinity)) return;
      open.set(step.to, { cost, steps: [...best.steps, step] });
    };
    if (best.cost + COST.tie >= (open.get(goal)?.cost ?? Infinity)) continue;
    for (const tie of ties.filter(({ ends }) => ends.includes(from))) {
      const to = tie.ends[0] === from ? tie.ends[1] : tie.ends[0];
      consider({ from, to, tie, passages: [tie.passage], cost: hasEnded(tie, session) ? COST.endedTie : COST.tie });
    }
    for (const meeting of meetings.get(from) ?? []) {
      if (meeting.session > session) break;
      for (const step of stepsAt(from, meeting)) consider(step);
    }
  }
  return null;
}
