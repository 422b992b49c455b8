/** The element's public events. */
import { pilesNow } from "../controller/state.js";

/** @import { State } from "../controller/state.js" */

/** Listeners can play the longest game that is drawn, but cannot go on for ever. */
const MOST_EVENTS_AT_ONCE = 10_000;

/**
 * The events that a change of state calls for.
 * @param {State} before
 * @param {State} state
 */
function eventsFor(before, state) {
  const { game, round, answer } = state;
  const event = (/** @type {string} */ type, /** @type {object} */ detail) =>
    new CustomEvent(type, { detail, bubbles: true, composed: true });
  const events = answer === before.answer ? [] : [event("answer", { ...answer })];
  const isSameStart = game === before.game || `${game.start}` === `${before.game.start}`;
  if (isSameStart && round === before.round) return events;
  const piles = [...pilesNow(state)];
  const detail = { piles, round, over: game.isOver(round), start: [...game.start] };
  return [...events, event("change", detail)];
}

/**
 * A function that sends the events for each new state. If a listener changes the game, the events
 * of that change wait until every listener has had the earlier ones.
 * @param {HTMLElement} host
 * @param {State} first
 */
export function createAnnouncer(host, first) {
  let announced = first;
  /** @type {Event[]} This is empty unless events are being sent. */
  let queue = [];
  return (/** @type {State} */ state) => {
    const isSending = queue.length > 0;
    if (queue.length > MOST_EVENTS_AT_ONCE) {
      throw new RangeError("A listener changes the game in every event, and never stops.");
    }
    queue.push(...eventsFor(announced, state));
    announced = state;
    if (isSending) return;
    for (const event of queue) host.dispatchEvent(event);
    queue = [];
  };
}
