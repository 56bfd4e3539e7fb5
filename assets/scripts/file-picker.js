/**
 * Opens the system's picker. Gives nothing if the player backs out.
 * @param {Record<string, string>} attributes Of the file input.
 * @returns {Promise<File | undefined>}
 */
export async function pickFile(attributes) {
  // Made here and attached outside the app: Dioxus takes over the file inputs that it renders.
  document.getElementById("picked-file")?.remove();
  const input = Object.assign(document.createElement("input"), { id: "picked-file", type: "file", hidden: true });
  for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
  document.body.append(input);
  await new Promise((resolve) => {
    input.onchange = resolve;
    input.oncancel = resolve;
    input.click();
  });
  return input.files?.[0];
}
