// Replays, the sealed deal, and the coach.

import { test, expect } from "./support/fixtures.js";
import { againstExperts, followHints } from "./support/hints.js";
import { playUntil } from "./support/phone.js";
import { check, shoot } from "./support/shoot.js";
import { Wire } from "./support/wire.js";

const slider = (phone) => phone.page.getByRole("slider", { name: "Move" });
const position = async (phone) => Number(await slider(phone).inputValue());

/** Two bare clients start a game. `finish` plays at most so many moves, and then one of them leaves. */
async function started(server, game, options) {
  const wires = await Promise.all(["Ana", "Bo"].map((name) => Wire.hello(server, { name })));
  const { code } = await wires[0].ask("create", { game, options }, "room");
  await wires[1].ask("join", { code }, "room");
  await wires[0].ask("start", { anyway: true }, "update");
  const finish = async (moves) => {
    for (let move = 0; move < moves; move++) {
      await Promise.all(wires.map((wire) => wire.catchUp()));
      if (wires[0].update.outcome) return;
      const mover = wires.find(({ update }) => update.legal.length > 0);
      await mover.ask("move", { turn: mover.update.turn, move: mover.update.legal[0] }, "update");
    }
    await wires[1].ask("leave", {}, "left");
  };
  return { link: `${server.origin}/replay/${wires[0].update.match}`, hash: wires[0].update.seed_hash, finish };
}

test.describe(() => {
  test.use({ serverFlags: ["--no-rate-limits"] });

  test("a link opens a game only once it is over, to be stepped, played and seen through any eyes", async ({ open, server }) => {
    const { link, hash, finish } = await started(server, "love-letter", { hearts: 3 });
    const visitor = await open(`${link}.`);
    await expect(visitor.problem).toContainText("There is no finished game at this link.");
    await finish(200);
    await visitor.tap("Try again");
    const hands = visitor.page.getByRole("list", { name: "All hands" }).getByRole("listitem");
    await expect(hands).toHaveCount(2);
    await visitor.tap("Next move");
    await expect.poll(() => position(visitor)).toBe(1);
    await visitor.tap("Previous move");
    await expect.poll(() => position(visitor)).toBe(0);
    await shoot(visitor, "replay-love");

    await visitor.tap("Whose eyes?");
    await check(visitor, "replay-eyes");
    await visitor.page.getByRole("radio", { name: "Bo" }).tap();
    await expect(hands).toHaveCount(0);
    await expect(visitor.hand.first()).toBeVisible();
    await visitor.tap("Share this game");
    await expect(visitor.page.getByLabel("Link to this replay")).toHaveValue(link);
    await expect(visitor.text(hash)).toBeVisible();
    await check(visitor, "replay-share");
    await visitor.tap("Close", "Play");
    await expect.poll(() => position(visitor), { timeout: 60_000 }).toBeGreaterThan(2);
    await slider(visitor).press("End");
    await visitor.tap("From the start");
    await expect.poll(() => position(visitor)).toBe(0);
  });

  for (const game of ["scotland-yard", "ring-duel"]) {
    test(`a replay of ${game} jumps both ways`, async ({ open, server }) => {
      const { link, finish } = await started(server, game, {});
      await finish(30);
      const visitor = await open(link);
      await expect(visitor.page.getByRole("list", { name: "All hands" })).toBeVisible();
      const at = async (move) => {
        await slider(visitor).fill(`${move}`);
        await expect(slider(visitor)).toHaveAttribute("aria-valuetext", new RegExp(`^Move ${move} of`));
        return visitor.page.locator(".pawn, .unit").evaluateAll((pieces) => pieces.map((piece) => piece.ariaLabel ?? piece.style.cssText));
      };
      const [early, late] = [await at(3), await at(14)];
      expect(late).not.toEqual(early);
      await shoot(visitor, `replay-${game}`);
      expect(await at(3)).toEqual(early);
    });
  }
});

test("a server that changes its seed is found out", async ({ open, server }) => {
  const forge = (page) =>
    page.route("**/api/replays/*", async (route) => {
      const honest = await (await route.fetch()).text();
      await route.fulfill({ contentType: "application/json", body: honest.replace(/"seed":"[0-9a-f]{64}"/g, `"seed":"${"7".repeat(64)}"`) });
    });
  const bo = await Wire.hello(server, { name: "Bo" });
  const ana = await (await open(undefined, { before: forge })).named("Ana");
  await ana.join((await bo.ask("create", { game: "love-letter" }, "room")).code);
  await bo.until(({ room }) => room.seats.length === 2);
  const { seed_hash: hash } = await bo.ask("start", { anyway: true }, "update");
  await expect(ana.text(`Shuffle sealed: ${hash.slice(0, 8)}`)).toBeVisible();
  await bo.ask("leave", {}, "left");
  await playUntil([ana], () => ana.button("Leave").isVisible());
  await expect(ana.text("The shuffle was changed after it was sealed")).toBeVisible();
});

for (const game of ["Love Letter", "Ring Duel", "Scotland Yard"]) {
  test(`a hint in ${game} gives a reason and the odds, and can be played`, async ({ open }) => {
    const ana = await (await open(undefined, { reducedMotion: "reduce" })).named("Ana");
    await againstExperts(ana, game);
    const hint = ana.sheet("Hint");
    await playUntil([{ step: () => ana.page.evaluate(followHints, "Make this move") }], () => ana.button("Make this move").isVisible());
    await expect(hint).toContainText(/Chance to .+ \d+%/);
    await check(ana, `hint-${game.split(" ")[0].toLowerCase()}`);
    await ana.tap("Make this move");
    await expect(hint).toBeHidden();
  });
}

test("the coach's review marks costly moves, and leads to the table at each", async ({ open, server }) => {
  const { link, finish } = await started(server, "love-letter", { hearts: 7 });
  await finish(40);
  const visitor = await open(link);
  await visitor.tap("Coach’s review", "Ana");
  const mistakes = visitor.page.locator(".mistake");
  await expect(mistakes.first()).toContainText(/Played.+\d+%.*Better.+\d+%/, { timeout: 120_000 });
  await check(visitor, "review");
  const count = await mistakes.count();
  expect(count).toBeLessThanOrEqual(3);
  await mistakes.last().tap();
  await expect(visitor.hand).toHaveCount(2);
  await expect(visitor.page.locator(".slider > i")).toHaveCount(count);
});
