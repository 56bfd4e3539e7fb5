// Playing against bots on the coach's advice.

export async function againstExperts(phone, game) {
  await phone.tap(new RegExp(`^${game}`));
  await phone.page.getByRole("radio", { name: "Expert bot", exact: true }).tap();
  await phone.tap(/^Play bots now/);
}

/** Presses the next button on the way through a game, unless it says `stopAt`. Runs in the page. */
export function followHints(stopAt) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const all = (selector) => [...top.querySelectorAll(selector)].filter((button) => !button.disabled);
  const [button] = [
    ...all("button").filter(({ textContent }) => /^(Make this move|Play this deck|Next round|See who won|See the result|Skip ahead)$/.test(textContent)),
    ...all("[aria-label=Hint]:is(button), [title='Tap to skip']"),
  ];
  if (button && button.textContent !== stopAt) button.click();
}
