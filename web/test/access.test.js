import assert from "node:assert/strict";
import axe from "axe-core";
import { test } from "node:test";
import { drop, open, phone, play, press, settled, visit } from "./browser.js";

async function* everyScreen(page) {
  for (const address of [
    "play",
    "play?style=clued",
    "play?style=scramble",
    "play?day=x",
    "solve?list=1",
  ]) {
    await visit(page, `#${address}`);
    yield address;
  }
  await visit(page, "#play?from=cat&to=dog");
  await play(page, "bat", "bag", "bog", "dog");
  yield "a game won";
  await visit(page, "#solve?from=rise&to=fall&avoid=risk&moves=substitute");
  yield "solve";
  await visit(page, "#learn?level=99");
  await page.getByText("Or paste a LeetCode problem").click();
  yield "learn";
  await visit(page, "#make");
  await page.getByRole("combobox", { name: "Style" }).selectOption("clued");
  await press(page, "Make puzzles");
  yield "make";
  await press(page, "New set");
  await page.getByLabel("word chains").check();
  await page.getByText("Or tick the spellings").click();
  await page.getByRole("combobox", { name: "Style" }).selectOption("changes");
  await press(page, "Make puzzles");
  await page.locator("#make-puzzles input").first().fill("Mine");
  await press(page, "Link puzzle 1");
  yield "chains";
  await visit(page, await page.locator(".shared").textContent());
  yield "a chain in play";
  await drop(page, "two.csv", Buffer.from("a,b\ncat,mère\ncot,père\n", "latin1"));
  yield "a file";
}

function smallTargets() {
  const targets = document.querySelectorAll(
    "a, button, input, select, textarea, summary, [role=button]",
  );
  return [...targets]
    .filter((target) => {
      const { width, height } = (target.closest(".chips label") ?? target).getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.9;
    })
    .map((target) => target.outerHTML.slice(0, 80));
}

for (const [colorScheme, device] of [
  ["light", phone],
  ["dark", {}],
]) {
  test(`every screen passes axe, fits and can be tapped, in ${colorScheme}`, async (t) => {
    const page = await open(t, undefined, { colorScheme, reducedMotion: "reduce", ...device });
    for await (const screen of everyScreen(page)) {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 100)}`);
      assert.deepEqual(found, [], screen);
      assert.deepEqual(await page.evaluate(smallTargets), [], screen);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        page.viewportSize().width,
        screen,
      );
      assert.doesNotMatch(
        await page.locator("body").innerText(),
        / --[a-z]|`|builtin:|\b(?<!key=\S*)[a-z]+_[a-z]{3}/,
        screen,
      );
    }
  });
}

test("the focus is never dropped", async (t) => {
  const page = await open(t, "#solve?from=head&to=tail");
  const use = async (role, name) => {
    await page.getByRole(role, { name }).first().press("Enter");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await settled(page);
    assert.notEqual(
      await page.evaluate(() => document.activeElement.tagName),
      "BODY",
      String(name),
    );
  };
  for (const name of ["Strike out hear", "Restore hear"]) await use("button", name);
  await visit(page, "#learn?level=99");
  await use("button", /others$/);
  await visit(page, "#make");
  for (const name of ["Make puzzles", "Swap puzzle 1", "Drop puzzle 6", "Undo"])
    await use("button", name);
  await visit(page, "#play?from=cat&to=cot");
  await page.getByLabel("Next word").fill("cot");
  await use("button", "Enter");
  await use("button", "Play today’s ladder");
  for (const name of ["Clued", "13 March"]) await use("link", name);
});
