// The Play view: replaying a script and playing on from it are one thing.

import { call, Refusal, successive } from "../call.js";
import { problemList } from "../citing.js";
import { ask, nameField } from "../dialog.js";
import { fill, h, options, part, reveal } from "../dom.js";
import { Editor } from "../editor/editor.js";
import { choices, draftTexts } from "../folder.js";
import { go, note, state } from "../state.js";
import { Stepper } from "../stepper.js";
import { keepOwn, recallOwn } from "../storage.js";
import { tabs } from "../tabs.js";
import { greeting, say } from "../words.js";
import { Board } from "./board.js";
import { Game } from "./game.js";
import { Picking } from "./picking.js";
import { differingRules, explanations, moveList } from "./record.js";
import { Setup } from "./setup.js";
import { standings } from "./standings.js";
import { choosing, heading, offers, outcome, resigning, throwing } from "./turn.js";

/** @import { Action, Arrangement, Play, Table, Turn } from "../api.js" */

/** Long enough to see what a player threw. */
const REPLY_AFTER_MS = 450;
/** Where the panes stand one under another, on a screen that is taller than it is wide. */
const UPRIGHT = matchMedia("(width < 960px) and (orientation: portrait)");

export class PlayView {
  game = new Game(() => this.#changed());
  board = new Board(part("board"), (spot) => this.#click(spot));
  stepper = new Stepper((shown) => this.#paused(() => this.game.look(shown)));
  /** By the name of the side. A side that has none is played by a person. @type {Record<string, string>} */
  #players = recallOwn("seats", {});
  /** @type {Picking | null} */
  #picking = null;
  /** What that was begun for. Its clicks outlast a redrawing that changes nothing. */
  #pickingFor = "";
  /** @type {Setup | null} */
  #setup = null;
  #typed = h("input", { class: "grow", placeholder: say("type-play"), "aria-label": say("type-play"), "data-key": "typed" });
  #faces = h("select", { "aria-label": say("set-dice"), "data-key": "faces" });
  #timer = 0;
  /** Players wait while a game is looked through, so that they never add to it unasked. */
  #arePlayersOn = false;
  /** The moment at whose ending the user has asked for the next round. */
  #goneOnFrom = "";
  #wantsFocus = false;
  #isActing = false;
  #contrasting = successive();
  #showPanel = tabs("record-tabs", (panel) => note("play", { panel }));

  /** @param {() => string} firstReading What to begin with, if there is no game yet. */
  constructor(firstReading) {
    const { game } = this;
    this.firstReading = firstReading;
    /** @type {Editor} */
    this.editor = new Editor(part("script"), {
      label: say("script"),
      keywords: greeting.script_keywords,
      onChange: (kind) => this.#paused(() => game.rewrite(this.editor.text, kind)),
      onUndo: (way) => this.undo(way),
    });
    this.editor.area.addEventListener("focus", () => this.#paused(async () => this.#showTurn()));
    part("stepper").append(this.stepper.element);
    const [under, opener] = [part("under", "select"), part("open-script", "select")];
    under.addEventListener("change", () => this.#paused(() => game.putUnder(under.value)));
    opener.addEventListener("change", () => this.#open(opener.value));
    part("new-game").addEventListener("click", () => {
      this.#arePlayersOn = true;
      return game.begin(under.value);
    });
    part("undo").addEventListener("click", () => this.undo("undo"));
    part("redo").addEventListener("click", () => this.undo("redo"));
    part("set-up").addEventListener("click", () => this.#toggleSetup());
    part("save-game").addEventListener("click", () => this.#saveAs());
    UPRIGHT.addEventListener("change", () => state.view === "play" && this.refresh());
  }

  show() {
    this.#showPanel(state.play.panel);
    return this.refresh();
  }

  refresh() {
    const { game } = this;
    game.manner.is_narrow = UPRIGHT.matches;
    return game.now.moment.script || game.undoing.past.length > 0 ? game.refresh() : game.begin(this.firstReading());
  }

  /** Comes from another view, to play under a reading. @param {string} variant */
  async visit(variant) {
    if (this.game.now.moment.script && !this.game.played) await this.game.refresh();
    if (this.game.table?.variant !== variant) await this.#paused(() => this.game.putUnder(variant));
    go("play");
  }

  /** Comes from another view, to replay a script. @param {string} script */
  async replay(script) {
    await this.#paused(() => this.game.load(script));
    go("play");
  }

  /**
   * @param {string} name
   * @param {string | null} to
   */
  async moved(name, to) {
    this.game.moved(name, to);
    if (to && this.game.table?.variant === name) await this.game.putUnder(to);
  }

  save() {
    const { file } = this.game.now;
    return file?.version ? this.game.saveAs(file.name) : this.#saveAs();
  }

  /** @param {"undo" | "redo"} way */
  undo(way) {
    const shown = this.#paused(() => this.game.undo(way));
    this.editor.load(this.game.now.moment.script);
    return shown;
  }

  /** @param {import("../state.js").Caret} caret */
  goToLine(caret) {
    note("play", { panel: "script" });
    this.#showPanel("script");
    this.editor.goTo(caret);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key === "Escape") this.#click(null);
    else this.stepper.press(event);
  }

  /** @param {string} name */
  async #open(name) {
    this.stepper.focus();
    await this.#paused(() => this.game.open(name));
    const damage = this.game.now.file?.damage;
    if (damage) this.goToLine(damage);
  }

  /** @param {() => Promise<void>} work */
  #paused(work) {
    this.#arePlayersOn = false;
    clearTimeout(this.#timer);
    return work();
  }

  /** The second click of a double click is not a second throw. @param {Action} action */
  async #act(action) {
    if (this.#isActing) return;
    [this.#isActing, this.#pickingFor] = [true, ""];
    this.#arePlayersOn = true;
    this.#wantsFocus = part("turn").contains(document.activeElement);
    await this.game.act(action).finally(() => (this.#isActing = false));
    if (this.game.refusal.length === 0) this.#typed.value = "";
  }

  /** @param {import("./board.js").Spot | null} spot */
  #click(spot) {
    const { table, isCurrent } = this.game;
    if (!table || !isCurrent) return;
    if (this.#setup) return this.#setup.click(table, spot);
    const text = this.#picking?.click(spot);
    if (text) this.#act({ kind: "play", text });
    else this.#showTurn();
  }

  #toggleSetup() {
    const arrange = (/** @type {Arrangement} */ arrangement) => this.#paused(() => this.game.act({ kind: "arrange", arrangement }));
    this.#setup = this.#setup ? null : new Setup(arrange, () => this.#showTurn());
    this.game.manner.is_arranging = this.#setup !== null;
    part("set-up").setAttribute("aria-pressed", String(this.#setup !== null));
    return this.game.refresh();
  }

  async #saveAs() {
    const { file } = this.game.now;
    const own = file?.version ? file.name : "";
    const folder = own.slice(0, own.lastIndexOf("/") + 1);
    const { input, label } = nameField(own.slice(folder.length) || say("first-game-name"));
    const write = () => this.game.saveAs(folder + input.value.trim().replace(/(\.game)?$/i, ".game"));
    await ask(say("save-game-title"), [label], [[say("save"), write]]);
  }

  #changed() {
    if (state.view !== "play") return;
    const { game } = this;
    const { table, now } = game;
    const { errors = [], warnings = [] } = game.played ?? {};
    this.editor.load(now.moment.script);
    this.editor.mark(errors, game.name);
    fill(part("under"), choices(["variant"], table?.variant ?? (part("under", "select").value || this.firstReading())));
    fill(part("open-script"), h("option", { selected: true, disabled: true }, say("open-script")), choices(["script"], now.file?.name));
    part("undo", "button").disabled = game.undoing.past.length === 0;
    part("redo", "button").disabled = game.undoing.future.length === 0;
    part("script-name").textContent = (now.file?.name ?? say("unsaved-game")) + (now.file && !game.isSaved ? " *" : "");
    const doubts = warnings.map((message) => ({ message, at: null, hints: [], related: [] }));
    fill(part("game-problems"), problemList(game.refusal, "error"), problemList(errors, "error", game.name, this.editor), problemList(doubts, "warning"));
    for (const id of ["board", "moves", "standings", "reasons"]) part(id).classList.toggle("stale", !table || !game.isCurrent);
    const subject = JSON.stringify([now.moment, table?.due, table?.sides]);
    if (subject !== this.#pickingFor) this.#picking = table?.due?.plays ? new Picking(table.sides[table.due.side], table.due.plays) : null;
    this.#pickingFor = subject;
    if (table) this.#showTable(table);
    this.#showTurn();
    this.#showDifferences(errors.length > 0 && table && now.accepting ? [now.accepting, table.variant] : []);
  }

  /** @param {string[]} variants One that accepts the script and one that does not, or none. */
  async #showDifferences(variants) {
    const extras = { drafts: draftTexts(), signal: this.#contrasting() };
    if (variants[0] === variants[1]) return fill(part("differing"));
    try {
      fill(part("differing"), differingRules(variants, await call("contrast", variants, extras)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(part("differing"));
    }
  }

  /** @param {Table} table */
  #showTable(table) {
    const { game } = this;
    fill(part("moves"), moveList(table, game.played?.unplayed ?? [], (shown) => this.stepper.onStep(shown)));
    reveal(part("moves").querySelector("[aria-current]"));
    fill(part("reasons"), explanations(table));
    // A late answer must not drag the slider back from where it has since been put.
    if (game.looksWaiting === 0) this.stepper.set(table.shown, table.moves.length);
    fill(part("standings"), standings(table));
    const seat = (/** @type {{ name: string, label: string }} */ { name, label }) => {
      const onchange = () => {
        this.#players = { ...this.#players, [name]: select.value };
        keepOwn("seats", this.#players);
        this.#goOn();
      };
      const kinds = options([["", say("human")], ["search", say("search")], ["random", say("random")]], this.#playerOf(name));
      const select = h("select", { "data-key": name, onchange }, kinds);
      return h("label", {}, label, " ", select);
    };
    fill(part("players"), table.sides.map(seat));
  }

  /** @param {string} side */
  #playerOf(side) {
    return Object.hasOwn(this.#players, side) ? this.#players[side] : "";
  }

  #goOn() {
    [this.#arePlayersOn, this.game.refusal] = [true, []];
    this.#changed();
  }

  /** @returns {void} */
  #showTurn() {
    const { table, now, isCurrent } = this.game;
    const [turn, moment] = [part("turn"), JSON.stringify(now.moment)];
    clearTimeout(this.#timer);
    this.#mark(null);
    if (!table || !isCurrent) return fill(turn);
    if (this.#setup) return fill(turn, this.#setup.form(table));
    const { due, ending } = table;
    if (ending && (!due || this.#goneOnFrom !== moment)) {
      const goOn = () => {
        [this.#goneOnFrom, this.#wantsFocus] = [moment, true];
        this.#goOn();
      };
      return fill(turn, outcome(ending, due && goOn));
    }
    if (due) this.#showDue(table, due);
  }

  /**
   * @param {Table} table
   * @param {Turn} due
   */
  #showDue(table, due) {
    const { game } = this;
    const [turn, { now }, isStopped] = [part("turn"), game, Boolean(game.played?.errors.length)];
    const player = this.#playerOf(table.sides[due.side].name);
    const mayReply = player && game.isAtEnd && !isStopped;
    if (mayReply && this.#arePlayersOn && game.refusal.length === 0) {
      /** @type {Action} */
      const action = due.plays ? { kind: "delegate", player } : { kind: "throw", throw: null };
      this.#timer = setTimeout(() => state.view === "play" && game.reply(action, now), REPLY_AFTER_MS);
      const pause = () => this.#paused(async () => this.#showTurn());
      this.#wantsFocus ||= turn.contains(document.activeElement);
      return fill(turn, heading(table, due), h("button", { "data-key": "pause", onclick: pause }, say("pause")));
    }
    const act = (/** @type {Action} */ action) => this.#act(action);
    const picking = this.#picking;
    const goOn = h("button", { "data-key": "pause", onclick: () => this.#goOn() }, say("go-on"));
    fill(
      turn,
      heading(table, due),
      player && h("p", { class: "row waiting" }, h("span", { class: "grow" }, say("computer-waits")), mayReply && goOn),
      picking ? choosing(picking, act, (play) => this.#mark(play), () => this.#click(null), this.#typed) : throwing(table, act, this.#faces),
      offers(due),
      resigning(table, due, act),
      isStopped && h("p", { class: "hint" }, say("setting-aside")),
      !game.isAtEnd && h("p", { class: "hint" }, say("branching")),
    );
    const first = game.refusal.length > 0 && this.#typed.value ? this.#typed : turn.querySelector("[data-first]");
    if (this.#wantsFocus && first instanceof HTMLElement) first.focus({ preventScroll: true });
    this.#wantsFocus = false;
  }

  /** @param {Play | null} previewed */
  #mark(previewed) {
    const { board } = this;
    const { table } = this.game;
    if (!table) return;
    board.draw(table);
    if (this.#setup) return this.#setup.mark(table, board);
    const picking = this.#picking;
    if (previewed && picking) {
      previewed.picks.forEach(({ side, place, pieces }) => board.ring("picked", side, place, pieces));
      return previewed.ways[0]?.forEach((step) => board.arrow("planned", picking.side, step));
    }
    if (!picking?.hasBegun) board.trace(table.traces);
    picking?.mark(board);
  }
}
