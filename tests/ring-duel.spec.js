// Building a deck, and duelling by touch.

import { centre, duellist } from "./support/duel.js";
import { test, expect } from "./support/fixtures.js";
import { allSee, gesture, playUntil } from "./support/phone.js";
import { creature, scriptedDuel } from "./support/scripted-duel.js";

const DECK = ["Flames of Mount Doom", "Aragorn", "Gimli", "Gimli", "Legolas", "Sam", "Merry", "Merry", "Pippin"];
const pooled = (phone, name) => phone.page.getByRole("group", { name: "Cards to add" }).getByRole("button", { name: new RegExp(`^${name},`) });
const inDeck = (phone) => phone.page.getByRole("group", { name: "In this deck" }).getByRole("button");
const namesIn = (phone) => inDeck(phone).evaluateAll((cards) => cards.map((card) => card.ariaLabel));

async function add(phone, ...names) {
  for (const name of names) {
    // The top of the list scrolls under the deck.
    await pooled(phone, name).evaluate((card) => card.scrollIntoView({ block: "end" }));
    await pooled(phone, name).tap();
  }
}

async function sit(open, position) {
  const duel = scriptedDuel(position);
  const ana = await (await open(undefined, { before: duel.attach })).named("Ana");
  await expect(ana.button(/^Frodo/)).toBeVisible();
  return { duel, ana };
}

async function drag(phone, from, to) {
  const [start, end] = [await centre(from), await centre(to)];
  await gesture(phone, [0, 0.3, 0.7, 1].map((part) => [start.map((side, axis) => side + (end[axis] - side) * part)]));
}

test("a deck is built and shared, and played to the end", { tag: "@layouts" }, async ({ open, server }) => {
  const ana = await (await open()).named("Ana");
  await test.step("Ana builds a deck, and is refused a second legendary", async () => {
    await ana.tap(/^Ring Duel/, /^Deck builder/, "New deck");
    await add(ana, "Gandalf", "Galadriel");
    await expect(ana.problem).toHaveText("A deck holds at most 1 legendary card.");
    await expect(inDeck(ana)).toHaveCount(1);
    await add(ana, "Pippin");
    await expect(ana.text("Without Flames of Mount Doom")).toBeVisible();
    await ana.tap("Take out Pippin");
    await add(ana, ...DECK);
    await expect(ana.text("Without Flames of Mount Doom")).toBeHidden();
    const costs = await inDeck(ana).allInnerTexts();
    await expect(ana.page.getByRole("definition")).toHaveText(["10/10", "2/2", "1/1", `${costs.reduce((sum, cost) => sum + Number(cost), 0)}`]);
  });
  const cards = await namesIn(ana);
  await ana.tap("Share this deck");
  const code = await ana.page.getByLabel("Deck code").inputValue();
  await ana.tap("Close", "Done", "Back");

  const bo = await (await open()).named("Bo");
  await test.step("a damaged code changes nothing, and a messy one gives Bo the deck", async () => {
    await bo.tap(/^Ring Duel/, /^Deck builder/, "Enter a code");
    await bo.page.getByLabel("Deck code").fill(code.slice(0, -1) + (code.endsWith("2") ? "3" : "2"));
    await bo.tap("Add this deck");
    await expect(bo.problem).toContainText("has a mistake");
    expect(await bo.page.evaluate(() => localStorage.getItem("parlour/decks.json"))).toBeNull();
    await bo.page.getByLabel("Deck code").fill(`try this:\n ${code.toLowerCase().replaceAll("-", " \n")} !`);
    await bo.tap("Add this deck");
    await expect.poll(() => namesIn(bo)).toEqual(cards);
    await bo.page.getByLabel("The deck’s name").fill("From <Ana>");
  });

  await bo.page.goto(`${server.origin}/j/${await ana.createRoom("Ring Duel")}`);
  await expect(ana.seat("Bo")).toBeVisible();
  await ana.tap(/rules/);
  await ana.page.getByRole("radio", { name: "Bo" }).tap();
  await ana.tap("Close", "Start game", "Start anyway");
  await expect(bo.page.getByRole("radio", { name: /^From <Ana>/ })).toBeChecked();
  await bo.tap("Play this deck");
  await expect(bo.text("Ana is choosing a deck…")).toBeVisible();
  await ana.tap("Play this deck");
  await expect(bo.hand.first()).toHaveAccessibleName(new RegExp(`^(Gandalf|${DECK.join("|")}),`));

  await playUntil([ana, bo].map(duellist), () => allSee([ana, bo], (phone) => phone.button("Rematch")));
  const titles = await Promise.all([ana, bo].map((phone) => phone.page.getByRole("dialog").getAttribute("aria-label")));
  expect([["You win!", "Ana wins!"], ["Bo wins!", "You win!"]]).toContainEqual(titles);
});

test("a duel against a bot is played to the end, and a changed starter is saved as a copy", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  await ana.tap(/^Ring Duel/, /^Play bots now/, "Build", /Start here/);
  await inDeck(ana).first().tap();
  await ana.tap("Done");
  await expect(ana.button(/Unfinished: 9 of 10 cards/)).toBeVisible();
  await ana.tap("Back");
  await expect(ana.page.getByRole("radio")).toHaveCount(3);
  await playUntil([duellist(ana)], () => ana.button("Rematch").isVisible());
});

test("cards are dragged to the table or onto a target, and held to be read", async ({ open }) => {
  const legal = [{ type: "play", card: 0 }, ...[5, 6].map((id) => ({ type: "play", card: 1, target: { creature: id } })), { type: "done" }];
  const position = { theirs: [creature(5, "troll", 8, 8), creature(6, "orc", 3, 2)], hand: [["sam", 3], ["light-of-earendil", 3]], legal };
  for (const [card, onto, move] of [[/^Sam/, "History", legal[0]], [/^Light/, /^Troll/, legal[1]]]) {
    const { duel, ana } = await sit(open, position);
    await gesture(ana, [[await centre(ana.button(card))]], { rest: 700 });
    await expect(ana.sheet(card)).toBeVisible();
    await ana.tap("Close");
    await drag(ana, ana.button(card), ana.hand.last());
    await drag(ana, ana.button(card), ana.button(onto));
    await expect.poll(() => duel.moves).toEqual([move]);
  }
});

test("an attack can be taken back, and the blocker is shown who would die", async ({ open, server }) => {
  const ana = await (await open()).named("Ana");
  const bo = await (await open(`${server.origin}/j/${await ana.createRoom("Ring Duel")}`)).named("Bo");
  await bo.tap("Ready");
  await expect(ana.text("Everyone is ready.")).toBeVisible();
  await ana.tap("Start game");
  let attacker;
  await playUntil([ana, bo].map(duellist), async () => {
    for (const phone of [ana, bo]) if (await phone.button(/^Attack with/).isVisible()) attacker = phone;
    return Boolean(attacker);
  });
  await expect(attacker.button(/would take \d+$/)).toHaveCount(1);
  await attacker.tap(/Attacking/);
  await expect(attacker.button("End turn")).toBeVisible();
  await expect(attacker.button(/would take/)).toHaveCount(0);

  const attacks = [{ attacker: 5, target: { player: 0 }, blocker: 1 }];
  const blocking = { step: "block", active: 1, own: [creature(1, "merry", 2, 3)], theirs: [creature(5, "troll", 8, 8)], attacks, preview: { dying: [1] }, legal: [{ type: "done" }] };
  const { ana: defender } = await sit(open, blocking);
  await expect(defender.button(/^Merry.*Blocking Troll. Would die\.$/).locator(".doom")).toBeVisible();
  await expect(defender.button(/^Troll.*Blocked by Merry\.$/)).toBeVisible();
});

test("spells, hits and deaths are told and animated", async ({ open }) => {
  const { duel, ana } = await sit(open, { own: [creature(1, "merry", 2, 3)], theirs: [creature(5, "troll", 8, 8)], active: 1, to_move: [1] });
  await ana.page.evaluate(() => addEventListener("animationstart", ({ animationName }) => (globalThis.played ??= []).push(animationName)));
  for (const [event, text, animation] of [
    [{ type: "played", seat: 1, card: "morgul-blade", cost: 3, target: { creature: 1 } }, "Bo played Morgul Blade on Merry.", "flare"],
    [{ type: "damaged", target: { creature: 1 }, amount: 8, by: 5 }, "Troll hit Merry for 8.", "charge"],
    [{ type: "damaged", target: "frodo", amount: 2 }, "Frodo took 2.", "shake"],
    [{ type: "returned", seat: 1, creature: 5, card: "troll" }, "Troll went back to hand.", "recall"],
    [{ type: "destroyed", seat: 0, creature: 1, card: "merry" }, "Merry fell.", "fall"],
  ]) {
    await ana.page.evaluate(() => (globalThis.played = []));
    duel.show(event);
    await expect.poll(() => ana.page.evaluate(() => globalThis.played)).toContain(animation);
    await ana.tap("History");
    await expect(ana.sheet("History")).toContainText(text);
    await ana.tap("Close");
  }
});
