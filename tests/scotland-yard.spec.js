// The hunt for Mr X, by touch.

import { trace } from "./benchmarks/frames.js";
import { test, expect } from "./support/fixtures.js";
import { againstBots, atRest, isOnTurn, map, ownStation, pressLog, tapStation, travel, travelByList, travelLog } from "./support/hunt.js";
import { gesture } from "./support/phone.js";

/** Ana is Mr X, in a short game with a pawn for each detective. `heard` has each phone's frames but pongs. */
async function hunt(open, server, detectives) {
  const heard = {};
  const listen = (name) => ({
    before: (page) => page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => payload.includes('"pong"') || (heard[name] ??= []).push(payload))),
  });
  const ana = await (await open(undefined, listen("Ana"))).named("Ana");
  const link = `${server.origin}/j/${await ana.createRoom("Scotland Yard")}`;
  const others = [];
  for (const name of detectives) {
    others.push(await (await open(link, listen(name))).named(name));
    await expect(others.at(-1).text("Peeking is on")).toBeVisible();
  }
  await ana.tap(/rules/);
  for (const name of ["You", "13 moves"]) {
    await ana.page.getByRole("radio", { name }).tap();
    await expect(ana.page.getByRole("radio", { name })).toBeChecked();
  }
  for (let pawns = 3; pawns >= detectives.length; pawns -= 1) {
    await ana.tap("Fewer");
    await expect(ana.page.getByRole("group", { name: "Detectives" })).toContainText(`${pawns}`);
  }
  await ana.tap("Close", "Start game", "Start anyway");
  await expect.poll(() => isOnTurn(ana)).toBe(true);
  return { phones: [ana, ...others], heard };
}

/** Plays until the game is over, with detectives who miss Mr X whenever they can. */
async function playOut(mrX, detectives, hideout) {
  const round = async () => {
    if (mrX && (await isOnTurn(mrX))) hideout = await travelByList(mrX);
    for (const phone of detectives) if (await isOnTurn(phone)) await travelByList(phone, hideout);
    return (mrX ?? detectives[0]).button("See the result").isVisible();
  };
  await expect.poll(round, { timeout: 240_000, intervals: [100] }).toBe(true);
}

test("a short game with a double move, a black ticket, a peek and a true accusation", { tag: "@layouts" }, async ({ open, server }) => {
  const { phones, heard } = await hunt(open, server, ["Bo", "Cy"]);
  const [ana, bo, cy] = phones;
  let hideout;

  await test.step("Mr X moves twice, the second time on a black ticket, and nobody sees where", async () => {
    await ana.tap("Double, 2 left", "Play a double");
    await expect(ana.text("The first move of two.")).toBeVisible();
    await travel(ana);
    await expect(ana.text("And now the second.")).toBeVisible();
    hideout = await travel(ana, { ticket: "Black" });
    await expect(travelLog(bo).getByRole("listitem", { name: "Move 2: Black, ending a double" })).toBeVisible();
    await expect(ana.button("Black, 1 left")).toBeVisible();
    for (const phone of [bo, cy]) await expect.poll(() => isOnTurn(phone)).toBe(true);
    await expect(bo.page.locator("[data-pawn='0']")).toHaveCount(0);
  });

  await test.step("Bo peeks for three seconds, nobody else is sent anything, and a reload shows nothing", async () => {
    const before = structuredClone([heard.Ana, heard.Cy]);
    await pressLog(bo, 900);
    await expect(bo.text(`He is at ${hideout}`)).toBeVisible();
    await expect(bo.page.locator(".pawn[data-pawn='0'] > b")).toHaveText(`${hideout}`);
    await expect(bo.page.locator("[data-pawn='0']")).toHaveCount(0);
    await bo.page.keyboard.press("+");
    await expect(bo.text(`He is at ${hideout}`)).toBeVisible();
    expect([heard.Ana, heard.Cy]).toEqual(before);

    heard.Bo = [];
    await bo.page.reload();
    await expect.poll(() => isOnTurn(bo)).toBe(true);
    await expect(bo.page.locator("[data-pawn='0']")).toHaveCount(0);
    expect(heard.Bo.join()).not.toContain("peeked");
  });

  await test.step("the detectives point and talk, and Mr X gets neither", async () => {
    const station = await tapStation(cy);
    await cy.tap(`Point at ${station}`);
    await expect(bo.button(`Cy points at ${station}`)).toBeVisible();
    await cy.say("He went north");
    await bo.tap("Chat, 1 unread");
    await expect(bo.page.getByRole("log")).toContainText("Team onlyHe went north");
    await bo.tap("Close");
    for (const phone of [bo, cy]) await travelByList(phone, hideout);
    await expect.poll(() => isOnTurn(ana)).toBe(true);
    expect(heard.Ana.join()).not.toMatch(/pointed|north/);
  });

  await test.step("Mr X accuses Bo, who is out", async () => {
    await ana.tap("Accuse someone of peeking", "Bo");
    await expect(ana.sheet("Accuse Bo?")).toContainText("If not, you lose at once.");
    await ana.tap("Accuse");
    await expect(bo.text("You were caught peeking, and are out.")).toBeVisible();
    await expect(cy.button("Detective 1, Bo, out")).toBeVisible();
  });

  await playOut(ana, [cy], hideout);
  await test.step("the end shows the whole route, and who peeked", async () => {
    await cy.tap("See the result");
    await expect(cy.page.getByRole("dialog")).toContainText("Bo peeked.");
    await expect(cy.page.locator(".leg")).toHaveCount(await travelLog(cy).locator(".used").count());
    await expect(cy.page.locator(".stop.visited").getByText(`${hideout}`, { exact: true })).toHaveCount(1);
  });
});

test("after a peek out of turn the map goes back to where it was", async ({ open, server }) => {
  const [, bo] = (await hunt(open, server, ["Bo"])).phones;
  await expect(bo.text("Mr X is on the move…")).toBeVisible();
  const place = async () => (await atRest(bo), bo.page.locator(".plane").boundingBox());
  const before = await place();
  await bo.page.keyboard.press("+");
  await expect.poll(place).not.toEqual(before);
  await expect.poll(place).toEqual(before);
});

test("a false accusation ends the game, and a rematch passes the role on", async ({ open, server }) => {
  const [ana, bo] = (await hunt(open, server, ["Bo"])).phones;
  await pressLog(bo, 100);
  await bo.tap("Chat");
  await bo.page.getByRole("textbox", { name: "Say something" }).pressSequentially("1+1");
  await bo.tap("Close");

  await ana.tap("Accuse someone of peeking", "Bo", "Accuse");
  await bo.tap("See the result");
  await expect(bo.sheet("You win!")).toContainText("Mr X accused you, and was wrong. Nobody peeked.");
  await bo.tap("Rematch");
  await ana.tap("See the result", "Rematch");
  await expect(ana.text("Mr X: Bo")).toBeVisible();
});

test("the map pans, pinches and zooms on a double tap, and the mist is what the list says", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  await againstBots(ana, "Bobbin");
  const plane = async () => (await atRest(ana), ana.page.locator(".plane").boundingBox());
  await ana.tap("Whole map");
  await expect.poll(async () => Math.round((await plane()).width)).toBe(390);

  const { y, height } = await map(ana).boundingBox();
  const middle = y + height / 2;
  await gesture(ana, [30, 60, 90].map((spread) => [[195 - spread, middle], [195 + spread, middle]]));
  const pinched = await plane();
  expect(pinched.width).toBeCloseTo(3 * 390, -1);
  await gesture(ana, [0, 30, 60].map((step) => [[150 + step, middle + step]]), { rest: 150 });
  expect(await plane()).toMatchObject({ x: expect.closeTo(pinched.x + 60, 0), y: expect.closeTo(pinched.y + 60, 0) });
  await map(ana).dblclick({ position: { x: 195, y: height / 2 } });
  await expect.poll(async () => (await plane()).width).toBeCloseTo(2 * pinched.width, 0);

  await ana.page.getByRole("switch", { name: "Where could he be?" }).tap();
  await ana.tap("Stations in reach");
  await expect(ana.text(`He could be at any of ${await ana.page.locator(".stop.possible").count()} stations.`)).toBeVisible();
});

test("a pinch does not have the page sorted into layers at each step, and a key after it glides", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  await againstBots(ana, "Bobbin");
  await ana.tap("Whole map");
  await atRest(ana);
  const { y, height } = await map(ana).boundingBox();
  const pinch = Array.from({ length: 40 }, (_, step) => [[165 - step, y + height / 2], [225 + step, y + height / 2]]);
  const events = await trace(ana.page, () => gesture(ana, pinch), "blink");
  const count = (wanted) => events.filter(({ name }) => name === wanted).length;
  // Starting needs one, which also shows that Chromium still calls it this.
  expect(count("PaintArtifactCompositor::Update")).toBeGreaterThan(0);
  expect(count("PaintArtifactCompositor::Update")).toBeLessThan(pinch.length / 2);

  const running = await map(ana).evaluate((viewport) => {
    const animations = () => viewport.firstElementChild.getAnimations().map((animation) => animation.animationName ?? animation.transitionProperty);
    viewport.dispatchEvent(new WheelEvent("wheel", { deltaY: -100 }));
    const steered = animations();
    viewport.dispatchEvent(new KeyboardEvent("keydown", { key: "PageUp" }));
    return [steered, animations()];
  });
  expect(running).toEqual([["steered"], ["transform"]]);
});

test("dragging the map drops a caret left in plain text, but not the one in the chat", async ({ open, server }) => {
  const [ana] = (await hunt(open, server, ["Bo"])).phones;
  await ana.page.setViewportSize({ width: 1200, height: 800 });
  const drag = () => gesture(ana, [[[300, 400]], [[330, 400]], [[360, 400]]]);
  const selection = () => ana.page.evaluate(() => getSelection().type);
  await ana.page.getByRole("heading", { name: "Scotland Yard" }).click();
  expect(await selection()).toBe("Caret");
  await drag();
  expect(await selection()).toBe("None");

  const chat = ana.page.getByRole("textbox", { name: "Say something" });
  await chat.pressSequentially("He went");
  await drag();
  await ana.page.keyboard.type(" north");
  await expect(chat).toHaveValue("He went north");
});

test("one detective moves four pawns in any order, against a bot, to the end", async ({ open }) => {
  const ana = await (await open()).named("Ana");
  await againstBots(ana, "Bobbin");
  await ana.tap(/^Detective 3, you, at/);
  const station = await travel(ana);
  await expect(ana.button(`Detective 3, you, moved to ${station}`)).toBeVisible();
  await expect(ana.text("Move detective 1, or tap another.")).toBeVisible();
  await playOut(null, [ana]);
});

test("passed from Mr X to a detective, the device keeps nothing of where he is", async ({ open }) => {
  const phone = await (await open()).named("Ana");
  await phone.tap(/^Scotland Yard/, /^Pass and play/);
  await phone.page.getByLabel("Who else is playing?").fill("Bo");
  await phone.tap("Add", /rules/);
  await phone.page.getByRole("radio", { name: "You" }).tap();
  await phone.tap("Close", "Start game", /^Show/);
  expect(await ownStation(phone)).toBeGreaterThan(0);
  await travel(phone);
  await expect(phone.page.locator(".pawn[data-pawn='0'], .trail")).toHaveCount(2);
  await phone.tap("Pass to Bo");
  await expect(phone.page.getByRole("heading", { name: "Bo" })).toBeVisible();
  await expect(phone.page.locator(".plane")).toHaveCount(0);

  await phone.page.evaluate(() => new MutationObserver(() => (globalThis.hasLeaked ||= Boolean(document.querySelector(".pawn[data-pawn='0'], .trail")))).observe(document.body, { childList: true, subtree: true }));
  await phone.tap(/^Show/);
  await expect.poll(() => isOnTurn(phone)).toBe(true);
  expect(await phone.page.evaluate(() => globalThis.hasLeaked)).toBe(false);
});
