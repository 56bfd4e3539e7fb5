// Each player in their own language.

import { test, expect } from "./support/fixtures.js";
import { setDeviceLanguage } from "./support/shoot.js";

const root = (phone) => phone.page.locator("html");

test("four people at one table each read the language of their device, refusals included", async ({ open, server }) => {
  const ana = await (await open()).named("Ana");
  const code = await ana.createRoom();
  const guests = [];
  for (const [locale, tag] of [["es-MX", "es"], ["pt-BR", "pt"], ["de-AT", "de"]]) {
    const guest = await open(`${server.origin}/j/${code}`, { locale });
    await expect(root(guest)).toHaveAttribute("lang", tag);
    await guest.page.getByRole("textbox").fill(tag);
    await guest.page.getByRole("textbox").press("Enter");
    await expect(ana.seat(tag)).toBeVisible();
    guests.push(guest);
  }
  await ana.tap("Start game", "Start anyway");
  for (const [index, round] of ["Ronda 1", "Rodada 1", "Runde 1"].entries()) await expect(guests[index].page.locator("header").getByText(round)).toBeVisible();

  const lost = await open(`${server.origin}/j/BCDF`, { locale: "de" });
  await lost.page.getByRole("textbox").fill("Eva");
  await lost.page.getByRole("textbox").press("Enter");
  await expect(lost.problem.or(lost.page.getByRole("dialog"))).toContainText("Raum");
});

test("a chosen language outlasts a reload and a change of the device's, and an unknown one gives English", async ({ open }) => {
  const ana = await open(undefined, { locale: "fi" });
  await expect(ana.button("Let’s play")).toBeVisible();
  await setDeviceLanguage(ana, "pt");
  await ana.page.getByRole("combobox").selectOption("de");
  await expect(root(ana)).toHaveAttribute("lang", "de");
  await ana.page.reload();
  await expect(root(ana)).toHaveAttribute("lang", "de");
});
