// The lessons and tips of the two card games, and playing them with no pointer or no sight.

import { expectAccessible, press } from "./support/access.js";
import { test, expect } from "./support/fixtures.js";
import { creature, scriptedDuel } from "./support/scripted-duel.js";
import { ScriptedTable } from "./support/scripted-table.js";
import { check } from "./support/shoot.js";

const SMALL = { viewport: { width: 320, height: 640 } };
const guesses = (target) => ["priest", "baron", "handmaid", "prince", "king", "countess", "princess"].map((guess) => ({ card: "guard", target, guess }));

const lesson = (phone) => phone.page.getByRole("group", { name: "Lesson" }).last();
const tip = (phone) => phone.page.getByRole("note", { name: "Tip" }).last();
const focused = (phone) => phone.page.locator(":focus");
const saves = (phone) => phone.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("parlour/game-")));

async function checkSheet(phone, button, name) {
  await press(phone, button);
  await expect(phone.page.getByRole("dialog")).toBeVisible();
  await check(phone, name);
  await phone.page.keyboard.press("Escape");
  await expect(button).toBeFocused();
}

/** Runs in the page: notes what the narrator says, and whatever moves though it was asked not to. */
function listen() {
  Object.assign(window, { said: [], moved: [] });
  new MutationObserver((changes) => {
    const added = changes.filter(({ target }) => target.matches?.(".narrator[aria-live]")).flatMap(({ addedNodes }) => [...addedNodes]);
    window.said.push(...added.map((line) => line.textContent));
  }).observe(document, { subtree: true, childList: true });
  addEventListener("animationstart", ({ target, animationName, pseudoElement }) => {
    const isFade = animationName === "appear";
    if (!isFade && Number.parseFloat(getComputedStyle(target, pseudoElement).animationDuration) > 0) window.moved.push(animationName);
  });
}

async function startByKeys(open, game) {
  const phone = await open(undefined, { hasTouch: false, reducedMotion: "reduce", before: (page) => page.addInitScript(listen) });
  await press(phone, phone.page.getByLabel("Your name"), "A");
  await press(phone, phone.button("Let’s play"));
  await press(phone, phone.button(game));
  await expectAccessible(phone);
  await press(phone, phone.button(/^Learn to play/));
  return phone;
}

/** Presses whatever the lesson points at until `goal` shows, and never finds the focus lost. */
async function follow(phone, goal) {
  const pointed = phone.page.locator("dialog button.pointed, main:not(:has(dialog)) button.pointed");
  const next = phone.button("Next");
  for (;;) {
    await expect(pointed.or(goal).first()).toBeVisible();
    if (await goal.isVisible()) return;
    await expect(focused(phone)).toBeEnabled();
    const [control, step] = [(await next.isVisible()) ? next : pointed, await lesson(phone).innerText()];
    const pressed = await control.elementHandle();
    await press(phone, control);
    const hasMovedOn = async () => !(await pressed.evaluate((button) => button.isConnected && button.matches(".pointed"))) || (await lesson(phone).innerText()) !== step;
    await expect.poll(hasMovedOn, { intervals: [30] }).toBe(true);
  }
}

async function finish(phone, name, sentences) {
  await follow(phone, phone.sheet("You win!"));
  await expect(phone.sheet("You win!")).toContainText("That is the game");
  await check(phone, `${name}-end`);
  const { said, moved } = await phone.page.evaluate(() => ({ said: window.said, moved: window.moved }));
  expect(said).toEqual(expect.arrayContaining(sentences.map((sentence) => expect.stringMatching(sentence))));
  expect(moved).toEqual([]);
  expect(await saves(phone)).toEqual([]);
}

async function sitAsBeginner(open, room) {
  const ana = await (await open(undefined, { ...SMALL, before: room.attach })).named("Ana");
  await expect(ana.button("Rules")).toBeVisible();
  await expect(tip(ana)).toBeHidden();
  await ana.tap("Menu");
  await ana.page.getByRole("switch", { name: /^Beginner’s tips/ }).tap();
  return ana.tap("Close");
}

test("Love Letter's lesson is won by keyboard alone, and narrated", async ({ open }) => {
  const ana = await startByKeys(open, /^Love Letter/);
  await expect(ana.button("Next")).toBeFocused();
  await check(ana, "love-first");
  await follow(ana, ana.text("Choose the Priest"));
  await expect(ana.button(/^Priest/)).toBeFocused();
  await follow(ana, ana.sheet(/^Which card/));

  await press(ana, ana.page.getByRole("radio", { name: /^Baron/ }));
  await press(ana, ana.button("Guess Baron"));
  await expect(lesson(ana)).toContainText("Keep that move for a real game.");
  await check(ana, "love-strayed");
  await follow(ana, ana.sheet("You win the round"));
  await check(ana, "love-round");
  await finish(ana, "love", [/^You played Priest on .+ and saw the King\.$/, /^You drew the Handmaid\.$/, /You hold the Countess\.$/, /Your rival showed you the Guard\.$/, /^You won round 2\.$/]);
});

test("Ring Duel's lesson is won by keyboard alone, and narrated", async ({ open }) => {
  const ana = await startByKeys(open, /^Ring Duel/);
  await expect(ana.button("Next")).toBeFocused();
  await check(ana, "duel-first");
  await follow(ana, ana.text("Choose Sam"));
  await expect(ana.button(/^Sam/)).toBeFocused();
  await ana.page.keyboard.press("i");
  await expect(ana.sheet("Sam")).toBeVisible();
  await check(ana, "duel-card");
  await ana.page.keyboard.press("Escape");
  await expect(ana.button(/^Sam/)).toBeFocused();
  await follow(ana, ana.button("Hit the Ring"));
  await check(ana, "duel-attack");
  await finish(ana, "duel", [/^Orc Guard attacks you\.$/, /^Sam blocks Orc Guard\.$/, /^You drew Pippin\.$/, /^Merry hit the Ring for 4\.$/, /Call of Mordor\. Summon two 3\/2 Orcs\.$/, /^The Ring is destroyed!$/]);
});

test("a lesson's step can be skipped, and a lesson that is left leaves nothing behind", async ({ open }) => {
  const ana = await (await open(undefined, SMALL)).named("Ana");
  await ana.tap(/^Ring Duel/, /^Learn to play/, "Next", "Next");
  await check(ana, "duel-small");
  await ana.tap("Skip");
  await expect(ana.page.getByRole("group", { name: "Your creatures" }).getByRole("button")).toHaveAccessibleName(/^Sam/);
  await expect(lesson(ana)).toContainText("summon Merry");
  await ana.tap("Leave the lesson", /^Love Letter/, /^Learn to play/, "Next");
  await check(ana, "love-small");
  await ana.tap("Menu", "Go to Home and keep my place");
  await expect(ana.button(/^Continue/)).toBeHidden();
  expect(await saves(ana)).toEqual([]);
  await ana.tap(/^Love Letter/, /^Play bots now/);
  await expect(ana.button("Rules")).toBeVisible();
  await expect(lesson(ana)).toBeHidden();
});

test("a beginner at Love Letter is told why a card or a rival cannot be chosen", async ({ open }) => {
  const table = new ScriptedTable({ hand: ["king", "countess"], legal: [{ card: "countess" }], seats: [{}, { discards: ["priest"] }, { protected: true }] });
  const ana = await sitAsBeginner(open, table);
  await expect(tip(ana)).toContainText("You cannot play the King while you hold the Countess.");
  await check(ana, "love-tip");
  await checkSheet(ana, ana.button("Rules"), "love-rules");
  await checkSheet(ana, ana.button("The cards"), "love-cards");
  await checkSheet(ana, ana.button(/Bo/), "love-rival");

  table.change({ hand: ["guard", "princess"] }, [...guesses(1), { card: "princess" }]);
  await ana.tap(/^Guard/);
  await expect(tip(ana)).toHaveText("A wrong guess costs you nothing. Cy is protected for a turn, and cannot be chosen.");
  await checkSheet(ana, ana.button("Play Guard"), "love-guess");
  await ana.tap(/^Princess/);
  await checkSheet(ana, ana.button("Play Princess"), "love-princess");

  const hand = ["spy", "countess"];
  table.change({ edition: "grand", hand, choosing: true }, hand.map((keep, index) => ({ card: "chancellor", keep, under: [hand[1 - index]] })));
  await expect(tip(ana)).toContainText("The card you keep is your hand.");
  await check(ana, "love-keep");
});

test("a beginner at Ring Duel is told why a card, a creature or a target cannot be chosen", async ({ open }) => {
  const own = [creature(1, "merry", 2, 3), creature(2, "sam", 2, 6, { fresh: true })];
  const duel = scriptedDuel({ own, theirs: [creature(5, "troll", 8, 8)], hand: [["gandalf", 8], ["light-of-earendil", 3], ["flames-of-mount-doom", 5]], legal: [{ type: "play", card: 2 }, { type: "done" }] });
  const ana = await sitAsBeginner(open, duel);
  for (const [card, reason] of [[/^Gandalf.*cannot be played now/, "It costs 8 gold, and you have only 7."], [/^Light/, "needs a target"], [/^Flames/, "still has a ward of 6"]]) {
    await ana.tap(card);
    await expect(tip(ana)).toContainText(reason);
  }
  await check(ana, "duel-tip");
  await ana.tap(/^Flames/);
  await checkSheet(ana, ana.button("Rules"), "duel-rules");
  await checkSheet(ana, ana.button(/^Bo: 7 gold/), "duel-discards");
  await checkSheet(ana, ana.button(/^Bo, life/), "duel-rival");

  duel.change({ step: "attack", ward: { now: 0, max: 7 } }, [{ type: "attack", attacker: 1, target: { player: 1 } }, { type: "done" }]);
  await expect(tip(ana)).toContainText("Sam has just arrived, and cannot attack yet.");
  await expect(tip(ana)).toContainText("The Ring has no ward left to hit");
  await ana.page.setViewportSize({ width: 1280, height: 720 });
  await check(ana, "duel-wide");
});

test("a deck is built and chosen by keyboard alone", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  await ana.tap(/^Ring Duel/, /^Play bots now/);
  await expect(ana.button("Play this deck")).toBeVisible();
  await check(ana, "deck-choice");
  await press(ana, ana.button("Build"));
  await checkSheet(ana, ana.button("Enter a code"), "deck-import");
  await check(ana, "deck-library");
  await press(ana, ana.button("New deck"));
  await press(ana, ana.button(/^(Merry|Mordor Rat),/));
  await expect(focused(ana)).toHaveAccessibleName(/Copies in this deck: 1\.$/);
  await check(ana, "deck-editor");
  await checkSheet(ana, ana.button("Share this deck"), "deck-share");
  await checkSheet(ana, ana.button("Delete this deck"), "deck-delete");
  await press(ana, ana.button(/^Take out/));
  await expect(focused(ana)).toHaveText("The deck has 0 of 10 cards.");
  for (const name of ["Done", "Back", "Play this deck"]) await press(ana, ana.button(name));
  await expect(ana.hand).toHaveCount(5);
  await expect(focused(ana)).toBeVisible();
});
