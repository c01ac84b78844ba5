// The engine in the page gives what the binary gives, keeps off the page's thread, and can fail without loss.

import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import { once } from "node:events";
import { after, test } from "node:test";
import { downloadedBytes, eventually, launch, press, showTab, visit, watchedContext, workbench } from "../harness.js";
import { PAGE, served } from "../hosts.js";
import { editorText, engineOf, FILES, MINE, scratch, serverAt } from "./helpers.js";

const browser = await launch();
after(() => browser.close());

async function both(context) {
  const server = await served(scratch, {});
  context.after(() => server.stop());
  const askers = [await engineOf(await visit(await watchedContext(context, browser), PAGE)), serverAt(server.address)];
  return async (...call) => {
    const [inPage, inBinary] = await Promise.all(askers.map((ask) => ask(...call)));
    // A listing's stamp is only ever compared with another from the same store.
    for (const answer of [inPage, inBinary]) delete answer.stamp;
    assert.deepEqual(inPage, inBinary, JSON.stringify(call));
    return inPage;
  };
}

test("a seed gives the binary's throws, and its players' plays", async (context) => {
  const ask = await both(context);
  const tables = { "ruqi/yulan": "search", "chupu/wumu": "random", "ur/finkel+pieces=1": "perfect" };
  for (const [variant, player] of Object.entries(tables)) {
    let played = { moment: { script: `variant ${variant}\n`, shown: null, thrown: null } };
    for (let seed = 0; seed < 12; seed += 1) {
      const action = played.table?.due.plays ? { kind: "delegate", player } : { kind: "throw", throw: null };
      played = await ask("game", { name: "a.game", moment: played.moment, action, seed });
    }
    assert.ok(played.table.moves.length >= 6, variant);
  }
});

test("the figures of many matches of each shipped game, and a whole comparison, are the binary's", async (context) => {
  const ask = await both(context);
  const { entries } = await ask("list", null);
  const variants = entries.filter(({ kind }) => kind === "variant").map(({ name }) => name);
  assert.ok(variants.length > 10);
  for (const variant of variants) {
    const sweeping = { variant, vary: [], games: 20 };
    const rows = await ask("rows", { sweeping, mark: (await ask("plan", sweeping)).mark, done: 0 });
    await ask("conclude", { sweeping, rows });
  }
  const { games } = await ask("compare", { variants: ["ruqi/popular", "ruqi/popular+dice=split"], script: null, job: 1 });
  assert.equal(games.length, 1);
});

/** Runs in the browser. Counts the workers, and can make the next call fail as if memory had run out. */
function watchWorkers() {
  window.workers = { ended: 0, failing: null };
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.terminate = function () {
    window.workers.ended += 1;
    terminate.call(this);
  };
  Worker.prototype.postMessage = function (order) {
    // With no files to look in, the library traps in the middle of the call.
    postMessage.call(this, order.name === window.workers.failing ? { ...order, snapshot: { revision: "", files: null } } : order);
  };
}

test("a long job shows its progress, lets other calls by, and is ended when it is cancelled", async (context) => {
  const files = { "mine.variant": "extends pachisi/six-shells\n" };
  const { page } = await workbench(context, browser, { files });
  await page.evaluate(watchWorkers);
  await showTab(page, "Compare");
  await eventually(async () => (await page.innerText("#stage")) !== "" && (await page.locator("#progress").evaluate((bar) => bar.value > 0 && bar.value < 1)), true);
  await press(page, "Cancel");
  await eventually(() => page.evaluate(() => window.workers.ended), 1);

  await showTab(page, "Sweep");
  // Every crux, so that the sweep lasts far longer than the edit.
  await page.locator("#variables input").first().waitFor();
  for (const box of await page.locator("#variables input").all()) await box.check();
  await page.selectOption("#sweep-games", "500");
  await press(page, "Run");
  await showTab(page, "Edit");
  await page.fill("#variant-editor textarea", "extends pachisi/six-shells\nchoose sides = many\n");
  await page.locator("#variant-problems .error").waitFor();
  assert.ok(await page.locator("#sweep-run").evaluate((button) => button.hidden), "the sweep is still running");
});

test("when the engine fails the page says so, keeps the text, and goes on", async (context) => {
  const { page, editor, read } = await workbench(context, browser, { files: { "mine.variant": MINE, "race.variant": FILES["race.variant"] } });
  await page.evaluate(watchWorkers);
  await page.evaluate(() => (window.workers.failing = "save"));
  await editor.fill(`${MINE}# precious`);
  await press(page, "Save");
  await eventually(() => page.innerText("#outage"), /The engine failed \(.+\). Your text is kept/);
  assert.deepEqual([await editorText(page), await read("mine.variant")], [`${MINE}# precious`, MINE]);
  assert.ok((await downloadedBytes(() => page.locator("#outage").getByRole("button", { name: "Export all" }).click())).includes("# precious"));
  await page.evaluate(() => (window.workers.failing = null));
  await press(page, "Save");
  await eventually(() => read("mine.variant"), `${MINE}# precious`);
});

test("where the engine cannot start, the page says why in each language, and still gives up the files", async (context) => {
  const { page } = await workbench(context, browser, { files: FILES, view: null });
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await eventually(() => page.innerText("#cannot-start"), /could not start \(WebAssembly[^]*無法啟動[^]*无法启动/);
  assert.ok((await downloadedBytes(() => press(page, "Export all"))).includes(MINE));
});

test("from a static host, the page asks for nothing but itself", async (context) => {
  const asked = [];
  const site = http.createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(fs.readFileSync(new URL(PAGE)));
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  context.after(() => site.close().closeAllConnections());
  const address = `http://127.0.0.1:${site.address().port}/deep/ruqi.html`;
  const page = await visit(await watchedContext(context, browser), address);
  await press(page, "Play 儒棋");
  await page.locator("#board svg").waitFor();
  await press(page, "Share…");
  assert.ok((await page.inputValue("#link")).startsWith(`${address}#share=`));
  assert.equal(await page.locator("#link-base").count(), 0);
  assert.deepEqual(asked, ["/deep/ruqi.html"]);
});
