// Checks of a whole screen. The pictures go to test-results/screens, to be looked at.

import { expect } from "@playwright/test";
import { expectUnclipped, violations } from "./access.js";

const SIZES = { 320: [320, 568], 390: [390, 844], landscape: [844, 390], desktop: [1280, 800] };
const SMALLEST_TEXT = 12;

/** Runs in the page: controls that run off the side of what does not scroll, text that is too small or spills off its card, and pictures with no height. */
function flaws(smallest) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) => [...top.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const cutOff = shown("button, input, h1, h2, p, .chip, .to-profile .avatar").filter((element) => {
    if (element.closest(".misses, .roll ol, .hands, [data-world]")) return false;
    const { left, right } = element.getBoundingClientRect();
    return left < -1 || right > innerWidth + 1;
  });
  const tiny = shown("p, small, h3, .effect, .log span").filter((element) => parseFloat(getComputedStyle(element).fontSize) < smallest);
  const spilt = shown(".card").filter((card) => card.scrollHeight > card.clientHeight + 8 || card.scrollWidth > card.clientWidth + 8);
  const blank = shown(".art > img:last-child").filter((figure) => figure.getBoundingClientRect().height < 8);
  return [...cutOff, ...tiny, ...spilt, ...blank].map((element) => element.outerHTML.slice(0, 120));
}

export async function shoot(phone, name) {
  const { page } = phone;
  const before = page.viewportSize();
  for (const [size, [width, height]] of Object.entries(SIZES)) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await expect(page.locator(".plane.moving")).toHaveCount(0);
    await page.screenshot({ path: `test-results/screens/${name}-${size}.png`, animations: "disabled" });
    expect.soft(await page.evaluate(flaws, SMALLEST_TEXT), `${name} at ${size}`).toEqual([]);
  }
  await page.setViewportSize({ width: 390, height: 844 });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  await page.screenshot({ path: `test-results/screens/${name}-large-text.png`, animations: "disabled" });
  expect.soft(await page.evaluate(flaws, 2 * SMALLEST_TEXT), `${name} with text at 200%`).toEqual([]);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
  await page.setViewportSize(before);
  await check(phone, name);
}

/** Holds a screen to axe-core, and to showing all of its German at 320 px. */
export async function check(phone, name) {
  const { page } = phone;
  const before = page.viewportSize();
  expect.soft(await violations(phone), `${name} under axe-core`).toEqual([]);
  await page.screenshot({ path: `test-results/screens/${name}.png`, animations: "disabled" });
  await page.setViewportSize({ width: 320, height: 568 });
  await setDeviceLanguage(phone, "de");
  await page.screenshot({ path: `test-results/screens/${name}-german.png`, animations: "disabled" });
  await expectUnclipped(phone, `${name} in German`);
  await setDeviceLanguage(phone, "en");
  await page.setViewportSize(before);
}

export async function setDeviceLanguage({ page }, tag) {
  await page.evaluate((languages) => {
    Object.defineProperty(navigator, "languages", { value: languages, configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, [tag]);
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
}
