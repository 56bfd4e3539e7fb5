// Every main screen at each size, with text at 200%, in German and under axe-core.

import { arriveBelow, delver, rewrite, toCamp, veteran, withCareer } from "./support/dungeon.js";
import { test, expect } from "./support/fixtures.js";
import { againstBots, atRest, isOnTurn, tapStation, travelByList } from "./support/hunt.js";
import { playUntil } from "./support/phone.js";
import { creature, scriptedDuel } from "./support/scripted-duel.js";
import { shoot } from "./support/shoot.js";

test("the way in fits every size", async ({ open }) => {
  const ana = await open();
  await expect(ana.button("Take a photo")).toBeVisible();
  await shoot(ana, "welcome");
  await ana.tap("Take a photo");
  await expect(ana.button("Take photo")).toBeEnabled();
  await shoot(ana, "camera");
  await ana.tap("Take photo");
  await expect(ana.button("Use photo")).toBeVisible();
  await shoot(ana, "crop");
  await ana.tap("Close");
  await ana.named("Ana");
  await ana.codeField.fill("kt");
  await shoot(ana, "home");
  await ana.tap(/^Love Letter/);
  await shoot(ana, "game-sheet");
  await ana.tap("Close", "Your profile");
  await shoot(ana, "profile");
  await ana.tap("Continue on another device");
  const link = await ana.page.getByLabel("Your link").inputValue();
  await shoot(ana, "move");
  await ana.tap("Close", "Settings", "Test the connection");
  await expect(ana.text("answered in")).toBeVisible();
  await shoot(ana, "settings");
  await ana.tap("Back", "Back", "Scan");
  await expect(ana.text("Point the camera")).toBeVisible();
  await shoot(ana, "scan");
  await ana.page.goto(link);
  await expect(ana.button("Continue here")).toBeVisible();
  await shoot(ana, "arrival");
});

test("pass and play fits every size", async ({ open }) => {
  const ana = await (await open(undefined, { userAgent: "iPhone" })).named("Ana");
  await ana.tap(/^Love Letter/, /^Pass and play/);
  for (const name of ["Bartholomew Featherstone", "Cy", "Dee"]) {
    await ana.page.getByLabel("Who else is playing?").fill(name);
    await ana.tap("Add");
    await expect(ana.seat(name)).toBeVisible();
  }
  await shoot(ana, "pass-lobby");
  await ana.tap("Start game");
  await expect(ana.button("Show me the table")).toBeVisible();
  await shoot(ana, "hand-over");
  await ana.tap("Show me the table");
  // The button rightly shortens the long name, which the check for clipped text cannot tell from its own words.
  await playUntil([ana], () => ana.button(/^Pass to(?!.*Bartholomew)/).isVisible());
  await shoot(ana, "pass");
  await ana.tap("Menu", "Go to Home and keep my place");
  await shoot(ana, "home-resume");
  await ana.tap("Install");
  await shoot(ana, "install");
});

test("the lobby fits every size, with four seats and with six", async ({ open, server }) => {
  const ana = await (await open()).named("Ana");
  const code = await ana.createRoom();
  const bo = await (await open(`${server.origin}/j/${code}`)).named("Bartholomew Featherstone");
  await bo.tap("Ready");
  await ana.tap("Add bot", /^Normal bot/);
  await bo.say("Bring snacks!");
  await ana.say("Already on the table.");
  await shoot(ana, "lobby");
  await ana.tap(/rules/);
  await shoot(ana, "options");
  await ana.page.getByRole("radio", { name: /^Grand/ }).tap();
  await ana.tap("Close", "Add bot", /^Easy bot/, "Add bot", /^Easy bot/, "Add bot", /^Easy bot/);
  await expect(ana.text("6 of 6 seats")).toBeVisible();
  await shoot(ana, "lobby-six");
});

for (const [name, more] of [["table", []], ["table-six", ["More", "More"]]]) {
  test(`the ${name} fits every size, from the deal to the winner`, async ({ open }) => {
    const ana = await (await open()).named("Ana");
    await ana.tap(/^Love Letter/, ...more, /^Play bots now/);
    const unseen = new Map([
      [name, ana.page.locator("main:has(.rival .pile > :nth-child(2)):not(:has(dialog))").getByRole("button", { name: /^Play \w+/ })],
      [`${name}-guard`, ana.button(/^Guess /)],
      [`${name}-result`, ana.button("Next round")],
      [`${name}-winner`, ana.button("Rematch")],
    ]);
    await playUntil([ana], async () => {
      for (const [picture, sign] of unseen) {
        if (await sign.isVisible()) await shoot(ana, picture).then(() => unseen.delete(picture));
      }
      // A game can pass without a Guard in hand.
      if (unseen.size > 0 && !unseen.has(`${name}-winner`) && (await ana.button("Rematch").isVisible())) await ana.tap("Rematch");
      return unseen.size === 0;
    });
  });
}

test("Scotland Yard fits every size, for a detective", async ({ open, server }) => {
  const ana = await (await open()).named("Ana");
  await (await open(`${server.origin}/j/${await ana.createRoom("Scotland Yard")}`)).named("Bo");
  await expect(ana.seat("Bo")).toBeVisible();
  await shoot(ana, "yard-lobby");
  await ana.tap(/rules/);
  await shoot(ana, "yard-options");
  await ana.tap("Close", "Leave the room", /^Scotland Yard/, /^Pass and play/, "Add bot", /^Normal bot/, /rules/);
  await ana.page.getByRole("radio", { name: "Bobbin" }).tap();
  await ana.tap("Close", "Start game");
  const hasReached = (count) => ana.page.locator(".travel .used").nth(count - 1).isVisible();
  await expect.poll(async () => (await isOnTurn(ana)) && ((await hasReached(4)) || !(await travelByList(ana))), { timeout: 120_000, intervals: [100] }).toBe(true);
  await ana.page.getByRole("switch", { name: "Where could he be?" }).tap();
  await tapStation(ana);
  await shoot(ana, "yard-detective");
  await ana.tap("Whole map");
  await atRest(ana);
  await shoot(ana, "yard-whole");
  await ana.tap("Stations in reach");
  await shoot(ana, "yard-list");
  await ana.tap("Close", "Everyone’s tickets");
  await shoot(ana, "yard-tickets");
});

test("Scotland Yard fits every size, for Mr X and at the end", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  await againstBots(ana, "You");
  await tapStation(ana);
  await shoot(ana, "yard-mr-x");
  const round = async () => {
    if (await isOnTurn(ana)) await travelByList(ana);
    return ana.button("See the result").isVisible();
  };
  await expect.poll(round, { timeout: 200_000, intervals: [100] }).toBe(true);
  await shoot(ana, "yard-route");
  await ana.tap("See the result");
  await shoot(ana, "yard-result");
});

const FULL_TABLE = {
  own: [creature(1, "gandalf", 6, 5, { max_life: 8 }), creature(2, "gimli", 8, 4), creature(3, "sam", 2, 6, { tired: true }), creature(4, "eowyn", 4, 5), creature(5, "ranger", 2, 2), creature(6, "treebeard", 5, 10)],
  theirs: [creature(7, "sauron", 20, 10), creature(8, "nazgul", 4, 5), creature(9, "orc", 3, 2), creature(10, "mumakil", 7, 6), creature(11, "corsair", 4, 3), creature(12, "mordor-rat", 2, 3)],
  hand: [["flames-of-mount-doom", 5], ["aragorn", 3], ["merry", 2], ["healing", 4], ["legolas", 4], ["galadriel", 7], ["pippin", 2]],
};

test("Ring Duel fits every size, with six creatures a side and seven cards in hand", async ({ open }) => {
  const attacks = [{ attacker: 7, target: { player: 0 }, blocker: 5 }, { attacker: 8, target: { player: 0 }, blocker: 2 }, { attacker: 10, target: { player: 0 } }];
  const preview = { dying: [2, 5, 8], hits: [{ by: 10, target: { player: 0 }, amount: 7 }] };
  const block = [{ type: "block", blocker: 1, attacker: 10 }, { type: "block", blocker: 6, attacker: 10 }, { type: "done" }];
  const usual = { own: FULL_TABLE.own.slice(1, 3), theirs: FULL_TABLE.theirs.slice(1, 4), hand: FULL_TABLE.hand.slice(0, 4) };
  for (const [name, position, card] of [
    ["duel-full", { ...FULL_TABLE, legal: [{ type: "play", card: 0 }, { type: "done" }] }, /^Flames/],
    ["duel-block", { ...FULL_TABLE, step: "block", active: 1, attacks, preview, legal: block }],
    ["duel", { ...usual, legal: [0, 1, 2].map((id) => ({ type: "play", card: id })).concat({ type: "done" }) }, /^Aragorn/],
  ]) {
    const ana = await (await open(undefined, { before: scriptedDuel(position).attach })).named("Ana");
    await expect(ana.hand).toHaveCount(position.hand.length);
    if (card) await ana.tap(card);
    await shoot(ana, name);
  }
});

test("the deck builder fits every size", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  await ana.tap(/^Ring Duel/, /^Play bots now/);
  await expect(ana.button("Play this deck")).toBeVisible();
  await shoot(ana, "deck-choice");
  await ana.page.locator(".spread button").last().tap();
  await shoot(ana, "enlarged");
  await ana.tap("Close", "Build");
  await shoot(ana, "decks");
  await ana.tap(/Start here/);
  await ana.button(/^Take out/).first().tap();
  await shoot(ana, "deck-editor");
});

test("Ghost Dungeon fits every size, with three enemies and seven wordy cards in hand", async ({ open }) => {
  const ana = await toCamp(await (await open(undefined, withCareer(veteran()))).named("Ana"));
  await shoot(ana, "dungeon-camp");
  for (const [counter, thing] of [["Deck", /^Pyre/], ["Market", /^Mausoleum/], ["Forge", /^Moon Sickle/], ["Bag", /^Key/]]) {
    await ana.tap(counter, thing);
    await shoot(ana, `dungeon-${counter.toLowerCase()}`);
    await ana.tap("Close");
  }
  await ana.tap("Descend");
  await arriveBelow(ana, "library", 1);
  await shoot(ana, "dungeon-exploring");
  await ana.tap("Map");
  await shoot(ana, "dungeon-map");
  await ana.tap("Close");
  await playUntil([delver(ana)], () => ana.hand.first().isVisible());
  await rewrite(ana, ({ encounter: { fight } }) => {
    const lasting = [{ status: "burn", amount: 12, turns: 2 }, { status: "weak", amount: 3, turns: 1 }];
    const foe = (kind, life, next) => ({ kind, fighter: { life, most_life: life + 9, shield: 8, lasting }, next, rage: 0, has_split: false });
    fight.board.foes = [foe("forge-titan", 120, 0), foe("fire-slime", 20, 0), foe("hollow-knight", 31, 2)];
    fight.board.hand = ["brimstone", "inferno", "fan-the-flames", "mirror", "flashover", "long-vigil", "deep-freeze"].map((card) => ({ card, turns: 2 }));
  });
  await ana.hand.last().tap();
  await shoot(ana, "dungeon-fight");
  await playUntil([delver(ana)], () => ana.sheet(/^(Victory|You fade away)$/).isVisible());
  await shoot(ana, "dungeon-after-fight");
});
