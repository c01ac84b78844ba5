// Nothing is lost, and nothing false is shown.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { downloaded, eventually, launch, moves, openFile, openScript, press, RACE, reload, SERVER_ONLY, setDice, settled, showTab, workbench } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const MINE = 'extends race.variant\nrule "Mine"\n  a step is forbidden if it ends on 9\n';
const GAME = "variant race.variant\nfirst white\nwhite 1: start-1\nblack 2: start-2\n";
const FILES = { "mine.variant": MINE, "race.variant": RACE, "a.game": GAME };

const bench = (context, more = {}, view = "edit") => workbench(context, browser, { files: { ...FILES, ...more }, view });
const verdict = (page) => page.innerText("#variant-problems");
const script = (page) => page.inputValue("#script textarea");
const compared = (page) => page.locator("#compared .row select").evaluateAll((all) => all.map((select) => select.value));
const pick = (page, key, value) => page.locator(`#compared [data-key="${key}"]`).selectOption(value);
const pressInDialog = (page, name) => page.locator("dialog").last().getByRole("button", { name, exact: true }).click();
const idle = (page) => page.locator('#edit[aria-busy="false"]').waitFor();

async function append(editor, text) {
  await editor.press("Control+End");
  await editor.pressSequentially(text);
}

/** Has the program answer the next such call at once, and keeps the answer from the page until `deliver`. */
async function delay(page, name) {
  let deliver, onAnswer;
  const [delivered, answered] = [new Promise((resolve) => (deliver = resolve)), new Promise((resolve) => (onAnswer = resolve))];
  const hold = async (route) => {
    const response = await route.fetch();
    onAnswer();
    await delivered;
    await route.fulfill({ response });
  };
  await page.route(`**/api/${name}`, hold, { times: 1 });
  return { answered, deliver };
}

test("two tabs type in one file, and neither loses its text", async (context) => {
  const { page, editor, openTab, read } = await bench(context);
  const other = await openTab();
  await append(other.editor, "# two");
  await page.bringToFront();
  await eventually(() => editor.inputValue(), `${MINE}# two`);
  await append(editor, ", one");
  await press(page, "Save");
  await idle(page);
  assert.equal(await read("mine.variant"), `${MINE}# two, one`);
  await other.page.bringToFront();
  await other.page.locator("#save:disabled").waitFor();
  await idle(other.page);
  await append(other.editor, "!");
  await reload(other.page);
  await eventually(() => other.editor.inputValue(), `${MINE}# two, one!`);
  await press(other.page, "Save");
  await eventually(() => read("mine.variant"), `${MINE}# two, one!`);
});

test("a slow save that another tab sees first does not bring back the old text", SERVER_ONLY, async (context) => {
  const { page, editor, openTab } = await bench(context);
  await append(editor, "# new");
  const other = await openTab();
  const saving = await delay(page, "save");
  await press(page, "Save");
  await other.page.locator("#save:disabled").waitFor();
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(":draft:")));
  saving.deliver();
  await idle(page);
  assert.equal(await editor.inputValue(), `${MINE}# new`);
  assert.ok(await page.isDisabled("#save"));
});

test("an Undo during a slow save is kept as unsaved text", SERVER_ONLY, async (context) => {
  const { page, editor, read } = await bench(context);
  await append(editor, "#");
  const saving = await delay(page, "save");
  await press(page, "Save");
  await saving.answered;
  await editor.press("Control+z");
  saving.deliver();
  await idle(page);
  assert.deepEqual([await editor.inputValue(), await read("mine.variant")], [MINE, `${MINE}#`]);
  assert.ok(await page.isEnabled("#save"));
});

test("a tab that read the file just before another saved it never shows the old text", SERVER_ONLY, async (context) => {
  const { page, editor, openTab } = await bench(context);
  await append(editor, "#");
  const other = await openTab();
  await idle(other.page);
  const reading = await delay(other.page, "open");
  await append(editor, "!");
  await reading.answered;
  await press(page, "Save");
  await idle(page);
  await other.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(":draft:")));
  const rereading = await delay(other.page, "open");
  reading.deliver();
  await rereading.answered;
  assert.equal(await other.editor.inputValue(), `${MINE}#`);
  rereading.deliver();
  await eventually(() => other.editor.inputValue(), `${MINE}#!`);
});

test("each file has its own Undo and Redo", async (context) => {
  const { page, editor } = await bench(context);
  await editor.press("Control+Home");
  await editor.press("Shift+ArrowDown");
  await editor.press("Delete");
  const cut = await editor.inputValue();
  assert.equal(`extends race.variant\n${cut}`, MINE);
  await openFile(page, "race.variant");
  await editor.press("Control+z");
  assert.equal(await editor.inputValue(), RACE);
  await openFile(page, "mine.variant");
  await editor.press("Control+z");
  assert.equal(await editor.inputValue(), MINE);
  await editor.press("Control+Shift+z");
  assert.equal(await editor.inputValue(), cut);
});

test("Revert and Undo do not get past a change on disk, which is shown beside ours", async (context) => {
  const { page, editor, read, write } = await bench(context);
  await append(editor, "# ours");
  await write("mine.variant", `${MINE}# theirs`);
  await press(page, "Save");
  await eventually(() => page.locator("dialog .lit").allInnerTexts(), ["# theirs", "# ours"]);
  await press(page, "Cancel");
  await press(page, "Revert");
  await eventually(() => editor.inputValue(), `${MINE}# theirs`);
  await editor.press("Control+z");
  await press(page, "Save");
  await press(page, "Save a copy");
  await eventually(() => page.inputValue("#file"), "mine-2.variant");
  assert.deepEqual([await read("mine.variant"), await read("mine-2.variant")], [`${MINE}# theirs`, `${MINE}# ours`]);
});

test("when the program stops, the page says how to get its text back, and that works", SERVER_ONLY, async (context) => {
  const { page, editor, folder, read, stop, restart } = await bench(context);
  await stop();
  await append(editor, "# late");
  await eventually(() => page.innerText("#outage code"), `ruqi serve "${fs.realpathSync(folder)}" --port ${new URL(page.url()).port}`);
  await eventually(() => verdict(page), /could not be checked/);
  assert.equal(await downloaded(() => press(page, "Download unsaved text")), `${MINE}# late`);
  assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);

  await restart(path.dirname(folder));
  await eventually(() => page.innerText("#outage"), /now serves another/);
  await press(page, "Save");
  await eventually(() => page.innerText("#status"), /now serves another/);
  assert.deepEqual(fs.readdirSync(path.dirname(folder)), ["readings"]);
  await stop();

  await restart();
  await eventually(() => verdict(page), /No errors/);
  await press(page, "Save");
  await eventually(() => read("mine.variant"), `${MINE}# late`);
});

test("a saved game is not replaced unasked by a position, another game or a shorter one", async (context) => {
  const { page, read } = await bench(context, {}, "play");
  const setUp = async () => {
    await press(page, "Set up");
    await page.getByLabel("First to play").selectOption({ label: "black" });
    await press(page, "Set up");
  };
  for (const leave of [setUp, () => page.selectOption("#under", "ur/finkel")]) {
    await openScript(page, "a.game");
    await leave();
    await eventually(() => page.innerText("#script-name"), "Not yet saved");
    await page.keyboard.press("Control+s");
    assert.equal(await page.getByLabel("File name").inputValue(), "my-game");
    await press(page, "Cancel");
  }
  await openScript(page, "a.game");
  await press(page, "Back (←)");
  await setDice(page, "5");
  await page.keyboard.press("Control+s");
  await eventually(() => page.locator("dialog .lit").allInnerTexts(), ["black 2: start-2"]);
  assert.equal(await read("a.game"), GAME);
});

test("the lines after an illegal one outlast a throw, and typed text outlasts Undo", async (context) => {
  const { page } = await bench(context, { "a.game": `${GAME}white 1: 7-8\nblack 3: 2-5\n` }, "play");
  await openScript(page, "a.game");
  await setDice(page, "4");
  const setAside = `${GAME}# white 1: 7-8\n# black 3: 2-5\n`;
  assert.equal(await script(page), setAside);
  await showTab(page, "Script");
  await append(page.locator("#script textarea"), "# why");
  await press(page, "Undo");
  assert.equal(await script(page), setAside);
  await reload(page);
  await press(page, "Redo");
  assert.equal(await script(page), `${setAside}# why`);
});

test("a rule's link leaves Play and Compare as they were, and Back and reload return to them", async (context) => {
  const { page, editor } = await bench(context, { "b.game": GAME.replace("race", "mine") }, "play");
  await openScript(page, "b.game");
  await press(page, "Back (←)");
  await settled(page);
  const inPlay = async () => [await page.inputValue("#under"), await page.innerText("#script-name"), await page.innerText("#stepper output")];
  await page.locator("#reasons .place").first().click();
  await eventually(() => editor.inputValue(), RACE);
  for (const comeBack of [() => page.goBack(), () => reload(page), () => page.goForward().then(() => showTab(page, "Play"))]) {
    await comeBack();
    await page.locator("#play").waitFor();
    await eventually(inPlay, ["mine.variant", "b.game", "1 / 2"]);
  }

  await showTab(page, "Compare");
  await pick(page, 0, "race.variant");
  await pick(page, 1, "mine.variant");
  await pick(page, "add", "race.variant");
  await showTab(page, "Rules that differ");
  await page.locator("#differences .place").first().click();
  await eventually(() => editor.inputValue(), MINE);
  await reload(page);
  await eventually(() => editor.evaluate((area) => area.value.slice(area.selectionStart, area.selectionStart + 11)), 'rule "Mine"');
  await page.goBack();
  await page.locator("#differences table").waitFor();
  assert.deepEqual(await compared(page), ["race.variant", "mine.variant", "race.variant"]);
});

test("a step back that the program never saw drops no move", SERVER_ONLY, async (context) => {
  const { page, stop, restart } = await bench(context, {}, "play");
  await openScript(page, "a.game");
  await stop();
  await press(page, "Back (←)");
  await page.locator("#outage code").waitFor();
  await eventually(() => page.innerText("#stepper output"), "2 / 2");
  await restart();
  await setDice(page, "6");
  await page.locator(".plays button", { hasText: "1-7" }).click();
  await eventually(() => moves(page), ["white 1: start-1", "black 2: start-2", "white 6: 1-7"]);
});

test("the dice that were picked outlast a redrawing", async (context) => {
  const { page, write } = await bench(context, {}, "play");
  await openScript(page, "a.game");
  await page.locator("#turn select").selectOption({ label: "6" });
  await write("b.game", GAME);
  await page.locator('#open-script option[value="b.game"]').waitFor({ state: "attached" });
  await settled(page);
  await page.locator("#turn select + button").click();
  await page.locator(".plays button", { hasText: "1-7" }).waitFor();
});

test("a change to the source text on disk is seen, and so is the loss of the open file", async (context) => {
  const text = 'extends race.variant\ntext a.toml\nrule "Mine" §1\n  a step is forbidden if it ends on 9\n';
  const source = (id) => `[[sentence]]\nid = ${id}\ntext = "勿止於九"\n`;
  const { page, editor, read, write, remove } = await bench(context, { "mine.variant": text, "a.toml": source(1) });
  assert.match(await verdict(page), /No errors/);
  await write("a.toml", source(22));
  await page.locator("#variant-problems .error").waitFor();
  await remove("mine.variant");
  await eventually(() => page.innerText("#file-notices"), /no longer exists/);
  assert.equal(await editor.inputValue(), text);
  await press(page, "Save");
  await eventually(() => read("mine.variant"), text);
});

test("a refused value does not stay in its field, and a parent's unsaved text is pointed out", async (context) => {
  const parent = "extends ur/finkel\nparameter laps = 1, from 1 to 3\n";
  const { page, editor, read } = await bench(context, { "child.variant": "extends parent.variant\n", "parent.variant": parent });
  const laps = page.getByLabel("laps =");
  // Firefox sends `change` only for what was typed key by key.
  const enterSeven = async () => {
    for (const key of ["Control+a", "7", "Enter"]) await laps.press(key);
  };
  await enterSeven();
  await eventually(() => page.innerText("#status"), /laps/);
  assert.equal(await laps.inputValue(), "1");

  await openFile(page, "parent.variant");
  await editor.fill(parent.replace("3", "9"));
  await openFile(page, "child.variant");
  await enterSeven();
  await press(page, "Save");
  await eventually(() => read("child.variant"), /laps = 7/);
  assert.match(await verdict(page), /unsaved text of parent.variant/);
  assert.doesNotMatch(await verdict(page), /No errors/);
  await press(page, "Save that too");
  await eventually(() => verdict(page), /^No errors/);
  assert.match(await read("parent.variant"), /to 9/);
});

test("Compare follows `extends`, and keeps a script with its unsaved text for as long as it suits", async (context) => {
  const { page, editor } = await bench(context, { "short.variant": "extends race.variant\n" });
  const picked = () => page.inputValue('#compared [data-key="script"]');
  await press(page, "Compare with its parent");
  await eventually(() => compared(page), ["race.variant", "mine.variant"]);
  await pick(page, "script", "a.game");
  await showTab(page, "Edit");
  await editor.fill(MINE.replace("race", "short"));
  await showTab(page, "Play");
  await openScript(page, "a.game");
  await showTab(page, "Script");
  await page.fill("#script textarea", `${GAME}white 2: 1-3\nblack 1: 2-3\nwhite 6: 3-9\n`);
  await showTab(page, "Compare");
  await eventually(() => compared(page), ["short.variant", "mine.variant"]);
  await reload(page);
  await page.locator("#telling .ending", { hasText: "mine.variant refuses turn 5" }).waitFor({ timeout: 120_000 });
  assert.equal(await picked(), "a.game");
  await pick(page, 0, "ur/finkel");
  await eventually(picked, "");
});

test("Change and Drop never break the file, keep a note, and say that the grade has changed", async (context) => {
  const parent = `extends race.variant
rule "Not on 3" attested
  note "So the text says." / "原文如此。"
  a step is forbidden if it ends on 3
rule "Not on 4"
  a step is forbidden if it ends on 4
rule "Not on 5"
  a step is forbidden if it ends on 5
crux six
  reading barred
    rule "Not on 6"
      a step is forbidden if it ends on 6
  reading open
end
`;
  const { page, editor } = await bench(context, { "child.variant": "extends parent.variant\n", "parent.variant": parent });
  const control = (rule, name) => page.locator(".rule", { hasText: rule }).getByRole("button", { name, exact: true });
  await showTab(page, "Rules");
  await control("Not on 3", "Change").dblclick();
  await eventually(() => page.innerText("#file-notices"), /was graded attested/);
  await control("Not on 3", "Change").waitFor({ state: "detached" });
  await control("Not on 4", "Drop").dblclick({ delay: 300 });
  await control("Not on 4", "Drop").waitFor({ state: "detached" });
  await control("Not on 6", "Change").click();
  await eventually(() => editor.inputValue(), /replace "Not on 6"/);
  await showTab(page, "Cruxes");
  await page.getByLabel("six", { exact: true }).selectOption("open");
  await eventually(() => page.innerText("#file-notices"), /"Not on 6".*are now comments/);
  assert.equal(await editor.inputValue(), `extends parent.variant
choose six = open

replace "Not on 3" conjectured
  note "So the text says." / "原文如此。"
  a step is forbidden if it ends on 3

drop "Not on 4"

# replace "Not on 6" conjectured
#   a step is forbidden if it ends on 6
`);
  await eventually(() => verdict(page), /^No errors. Rules in force: 11/);
});

test("a file is renamed with its unsaved text, and a deleted one can be brought back", async (context) => {
  const { page, editor, names, read } = await bench(context);
  const control = (file, name) => page.locator(".files li", { hasText: file }).getByRole("button", { name });
  await append(editor, "# unsaved");
  await press(page, "Files");
  await control("mine.variant", "Rename").click();
  await page.getByLabel("File name").fill("race");
  await pressInDialog(page, "Rename");
  await eventually(() => page.locator("dialog .trouble").last().innerText(), /exists/);
  await page.getByLabel("File name").fill("我的");
  await pressInDialog(page, "Rename");
  await eventually(() => page.inputValue("#file"), "我的.variant");
  assert.deepEqual([await editor.inputValue(), await read("我的.variant")], [`${MINE}# unsaved`, MINE]);

  await control("race.variant", "Delete").click();
  assert.match(await page.innerText("dialog .warning"), /a.game, 我的.variant/);
  await pressInDialog(page, "Delete");
  await page.locator("#variant-problems .error").waitFor();
  assert.deepEqual(await names(), ["a.game", "我的.variant"]);
  await press(page, "Bring it back");
  await eventually(() => verdict(page), /No errors/);
  assert.equal(await read("race.variant"), RACE);
});

test("a game that began in another folder, or in a shipped script, still finds its reading when it is saved", async (context) => {
  const files = { "mine.variant": "extends ur/finkel\n" };
  const { page, read, write } = await workbench(context, browser, { files, view: "play" });
  const savedAs = async (name) => {
    await settled(page);
    await page.click("#save-game");
    await page.locator("dialog input").fill(name);
    await page.keyboard.press("Enter");
    await eventually(() => page.innerText("#script-name"), name);
    return read(name);
  };
  await openScript(page, "ur/example.game");
  await page.selectOption("#under", "mine.variant");
  assert.match(await savedAs("a.game"), /^variant mine.variant$/m);

  await write("old/race.variant", RACE);
  await write("old/b.game", "variant race.variant\nfirst white\nwhite 1: start-1\n");
  await openScript(page, "old/b.game");
  await page.click("#set-up");
  await page.locator(".setup select").last().selectOption({ label: "white" });
  assert.match(await savedAs("c.game"), /^variant old\/race.variant$/m);

  await openScript(page, "old/b.game");
  await page.selectOption("#under", "mine.variant");
  assert.equal(await savedAs("d.game"), "variant mine.variant\n");
});
