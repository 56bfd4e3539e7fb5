// What a screen owes to people who cannot see it, tap it, or read English.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** More than any screen has stops, so that only a control out of reach runs into it. */
const MOST_TABS = 120;

/** What breaks any of axe-core's default rules. */
export async function violations(phone) {
  // Text that is fading in has no contrast yet.
  await phone.page.evaluate(() => {
    const ending = document.getAnimations().filter((animation) => animation.effect.getComputedTiming().endTime < 2000);
    return Promise.allSettled(ending.map((animation) => animation.finished));
  });
  const results = await new AxeBuilder({ page: phone.page }).options({ resultTypes: ["violations"] }).setLegacyMode().analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.any[0]?.message ?? ""}`));
}

export async function expectAccessible(phone) {
  expect.soft(await violations(phone)).toEqual([]);
}

/** Reaches a control with Tab alone, and presses a key on it. */
export async function press(phone, control, key = "Enter") {
  await expect(control).toBeEnabled();
  const target = await control.elementHandle();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab never reaches ${control}`);
    await phone.page.keyboard.press("Tab");
  }
  await phone.page.keyboard.press(key);
}

/** Fails on text that its box, or the side of the screen, cuts off. Players' own text may be, and a map's. */
export async function expectUnclipped(phone, message) {
  await expect.configure({ soft: true }).poll(() => phone.page.evaluate(clippedText), { message, timeout: 4000 }).toEqual([]);
}

function clippedText() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const clipped = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const holder = text.parentElement;
    const isShown = holder.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!text.data.trim() || !isShown || holder.closest("[dir=auto], bdi, svg, .spoken, .narrator, .plane")) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    if (isCut(range.getBoundingClientRect(), holder)) clipped.push(`${text.data.trim()} (in ${holder.localName}.${holder.className})`);
  }
  return clipped;

  function isCut(words, holder) {
    // A line's box is taller than its letters.
    const slack = Number.parseFloat(getComputedStyle(holder).fontSize) * 0.3;
    let [across, down] = [true, true];
    for (let box = holder; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      if (across && /hidden|clip/.test(overflowX) && (words.left < edge.left - 1 || words.right > edge.right + 1)) return true;
      if (down && /hidden|clip/.test(overflowY) && (words.top < edge.top - slack || words.bottom > edge.bottom + slack)) return true;
      // What can be scrolled to is not lost, unless it takes a whole page sideways.
      across &&= !/auto|scroll/.test(overflowX) || box.matches("main, dialog");
      down &&= !/auto|scroll/.test(overflowY);
      if (box.matches("dialog")) break;
    }
    return across && (words.left < -1 || words.right > innerWidth + 1);
  }
}
