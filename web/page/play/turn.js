// The controls for whoever is to throw or play.

import { ruleCard } from "../citing.js";
import { h, options } from "../dom.js";
import { say } from "../words.js";
import { reasonList } from "./record.js";

/** @import { Action, Ending, Play, Table, Turn } from "../api.js" */
/** @typedef {(action: Action) => unknown} Act */

/**
 * @param {Table} table
 * @param {Turn} due
 */
export function heading({ sides }, due) {
  const side = sides[due.side].label;
  const words = due.is_decision ? say("to-choose", { side }) : due.plays ? say("to-play", { side }) : say("to-throw", { side });
  return h("h2", {}, words, due.held.map((faces) => h("span", { class: "dice" }, faces)));
}

/**
 * Who won, and by which rules.
 * @param {Ending} ending
 * @param {(() => void) | null} goOn None if the match is over.
 */
export function outcome({ results, reasons }, goOn) {
  return [
    h("h2", {}, goOn ? say("round-over") : say("match-over")),
    ...results.map((result) => h("p", { class: "result" }, result)),
    goOn && h("button", { class: "primary", onclick: goOn }, say("next-round")),
    h("div", {}, reasonList(reasons)),
  ];
}

/**
 * @param {Table} table
 * @param {Turn} due
 * @param {Act} act
 */
export function resigning({ sides }, { may_resign }, act) {
  const buttons = may_resign.map((side) =>
    h("button", { class: "link", onclick: () => act({ kind: "resign", side }) }, say("resign", { side: sides[side].label })),
  );
  return buttons.length > 0 && h("p", { class: "row wrap" }, buttons);
}

/** @param {Turn} due */
export function offers(due) {
  return due.offers.length > 0 && h("div", { class: "offers" }, h("p", { class: "hint" }, say("offered-by")), due.offers.map(ruleCard));
}

/** @param {import("./picking.js").Picking} picking */
function hintFor({ mover, hasBegun, nextSteps, nextPicks }) {
  if (mover) return say("click-place");
  if (nextSteps.length > 0) return hasBegun ? say("click-on") : say("click-piece");
  return nextPicks.length > 0 ? say("click-pick") : say("pick-one");
}

/**
 * @param {Table} table
 * @param {Act} act
 * @param {HTMLSelectElement} faces It outlasts the controls, so that a redrawing does not change what was picked.
 */
export function throwing({ throws }, act, faces) {
  faces.replaceChildren(...options(throws, Number(faces.value)));
  const roll = () => act({ kind: "throw", throw: null });
  return h(
    "div",
    { class: "row" },
    h("button", { class: "primary", "data-first": true, "data-key": "throw", onclick: roll }, say("throw")),
    h("span", { class: "grow" }),
    faces,
    h("button", { onclick: () => act({ kind: "throw", throw: Number(faces.value) }) }, say("set-dice")),
  );
}

/**
 * @param {import("./picking.js").Picking} picking
 * @param {Act} act
 * @param {(play: Play | null) => void} preview
 * @param {() => void} startAgain
 * @param {HTMLInputElement} typed It outlasts the controls, so that a refused play stays in it.
 */
export function choosing(picking, act, preview, startAgain, typed) {
  const play = (/** @type {string} */ text) => act({ kind: "play", text });
  if (picking.plays.length === 0) {
    const pass = h("button", { class: "primary", "data-first": true, onclick: () => play("pass") }, say("pass"));
    return [h("p", { class: "hint" }, say("must-pass")), pass];
  }
  const buttons = picking.fitting.map((one, index) => {
    const [show, hide] = [() => preview(one), () => preview(null)];
    const onfocus = (/** @type {{ target: Element }} */ { target }) => target.matches(":focus-visible") && show();
    const listeners = { onclick: () => play(one.text), onmousemove: show, onfocus, onmouseleave: hide, onblur: hide };
    return h("button", { "data-first": index === 0, tabindex: index === 0 ? 0 : -1, ...listeners }, one.label, one.chosen.map((words) => h("small", {}, words)));
  });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (typed.value.trim()) play(typed.value);
  };
  return [
    h("p", { class: "hint" }, hintFor(picking), " ", picking.hasBegun && h("button", { class: "link", onclick: startAgain }, say("start-again"))),
    h("div", { class: "plays", role: "group", "aria-label": say("legal-plays"), onkeydown }, buttons),
    h(
      "form",
      { class: "row", onsubmit },
      typed,
      h("button", { type: "button", onclick: () => act({ kind: "delegate", player: "search" }) }, say("choose-for-me")),
    ),
  ];
}
