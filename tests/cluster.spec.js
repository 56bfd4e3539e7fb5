// The real app on a cluster, behind the load balancer that docs/cluster.md describes.

import { Cluster } from "./support/cluster.js";
import { test as base, expect } from "./support/fixtures.js";
import { allSee, playUntil } from "./support/phone.js";
import { UPRIGHT, describeAvatar } from "./support/pictures.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const cluster = new Cluster();
    try {
      await cluster.start();
      await use(cluster);
    } finally {
      await cluster.stop();
    }
  },
});

test("a game outlives every node that it began on", async ({ open, server }) => {
  const ana = await (await open()).named("Ana");
  const code = await ana.createRoom();
  await ana.shorten();
  const bo = await open();
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.tap("Take a photo", "Take photo", "Use photo", "Let’s play");
  await bo.join(code);
  expect(await ana.seat("Bo").locator(".avatar > img[src^='data:']").first().evaluate(describeAvatar)).toEqual(UPRIGHT);
  await bo.tap("Ready");
  await expect(ana.text("Everyone is ready.")).toBeVisible();
  await ana.tap("Start game");
  const phones = [ana, bo];
  for (const phone of phones) await expect(phone.hand.first()).toBeVisible();

  for (const node of server.nodes) await node.restart();
  await playUntil(phones, () => allSee(phones, (phone) => phone.button("Rematch")));
  const titles = await Promise.all(phones.map((phone) => phone.page.getByRole("dialog").getAttribute("aria-label")));
  const winner = ["Ana", "Bo"][titles.findIndex((title) => title.includes("You"))];
  for (const title of titles) expect(title).toMatch(new RegExp(`(You|${winner}).* wins?!$`));
});
