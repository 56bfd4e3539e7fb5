// Photos as people bring them, and cameras as people have them.

import { readFile, readdir } from "node:fs/promises";
import { launchChromium, test, expect } from "./support/fixtures.js";
import { Phone } from "./support/phone.js";
import { UPRIGHT, describeAvatar, photo } from "./support/pictures.js";

const REFUSED = {
  "photo.heic": /HEIC.*Save it as a JPEG/,
  "cut-off.jpg": /cut off/,
  "text.jpg": /not a picture/,
  "claims-60000px.png": /too large/,
};

const ownPhoto = (phone) => phone.page.locator(".avatar > img[src^='data:']").first();

test("each photo becomes an upright square with no metadata", async ({ open }) => {
  const ana = await open();
  const names = (await readdir(photo(""))).filter((name) => !(name in REFUSED));
  expect(names).toHaveLength(11);
  for (const name of names) {
    await ana.tap("Take a photo");
    await ana.pickFile("Gallery", photo(name));
    await ana.tap("Use photo");
    const seen = await ownPhoto(ana).evaluate(describeAvatar);
    // Its clear corner comes out as paper.
    const corners = name === "transparent.png" ? seen.corners.map((colour, index) => (colour === "white" ? UPRIGHT.corners[index] : colour)) : seen.corners;
    expect({ ...seen, corners }, name).toEqual(UPRIGHT);
    const jpeg = Buffer.from((await ownPhoto(ana).getAttribute("src")).split(",")[1], "base64");
    expect(jpeg.includes("Exif"), name).toBe(false);
    await ana.page.getByRole("radio", { name: "Fox" }).tap();
  }
});

test("a file that cannot be used is named, and the old photo stays", async ({ open }) => {
  const ana = await open();
  await ana.tap("Take a photo", "Take photo", "Use photo", "Retake photo");
  const half = async (name) => {
    const whole = await readFile(photo(name));
    return { name, mimeType: "application/octet-stream", buffer: whole.subarray(0, whole.length * 0.7) };
  };
  const files = Object.entries(REFUSED).map(([name, message]) => [photo(name), message]);
  for (const name of ["plain.jpg", "transparent.png", "photo.webp"]) files.push([photo("text.jpg"), REFUSED["text.jpg"]], [await half(name), /cut off/]);
  for (const [file, message] of files) {
    await ana.pickFile("Gallery", file);
    await expect(ana.problem).toHaveText(message);
  }
  await ana.tap("Close");
  expect(await ownPhoto(ana).evaluate(describeAvatar)).toEqual(UPRIGHT);
});

test("the viewfinder is a mirror, and the crop moves and zooms what is saved", async ({ open }) => {
  const ana = await open();
  await ana.tap("Take a photo");
  await expect(ana.page.getByLabel("Viewfinder")).toHaveCSS("scale", "-1 1");
  await ana.tap("Take photo", "Retake", "Take photo");
  await ana.page.getByRole("slider", { name: "Zoom" }).fill("4");
  const { x, y, width } = await ana.page.getByRole("img", { name: /^Your photo/ }).boundingBox();
  for (let drag = 0; drag < 3; drag += 1) {
    await ana.page.mouse.move(x + 10, y + 10);
    await ana.page.mouse.down();
    await ana.page.mouse.move(x + width - 10, y + width - 10, { steps: 3 });
    await ana.page.mouse.up();
  }
  await ana.tap("Use photo");
  expect((await ownPhoto(ana).evaluate(describeAvatar)).corners).toEqual(["red", "red", "red", "red"]);
});

test("the shutter waits for a camera that is slow to give its first frame", async ({ open }) => {
  const drawNothingAtFirst = () => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    let blanks = 3;
    CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
      if (!(source instanceof HTMLVideoElement) || blanks-- <= 0) drawImage.call(this, source, ...place);
    };
  };
  const ana = await open(undefined, { before: (page) => page.addInitScript(drawNothingAtFirst) });
  await ana.tap("Take a photo", "Take photo", "Use photo");
  expect((await ownPhoto(ana).evaluate(describeAvatar)).corners).toContain("red");
});

test("a refused camera gets a sentence and the other two ways", async ({ open }) => {
  const ana = await open(undefined, { permissions: [] });
  await ana.tap("Take a photo");
  await expect(ana.text("not allowed to use the camera")).toBeVisible();
  await expect(ana.button("Gallery")).toBeVisible();
  await ana.tap("Use a drawing instead");
  await ana.page.getByRole("radio", { name: "Owl" }).tap();
  await expect(ana.button("Take a photo").locator("img")).toHaveAttribute("src", /faces\/1\.svg$/);
});

test("a missing camera gets a sentence and the other two ways", async ({ server }) => {
  const browser = await launchChromium();
  const ana = await Phone.open(browser, server.origin, {});
  await ana.tap("Take a photo");
  await expect(ana.text("No camera was found")).toBeVisible();
  await expect(ana.button("Use a drawing instead")).toBeVisible();
  await ana.pickFile("Gallery", photo("plain.jpg"));
  await ana.tap("Use photo");
  expect(await ownPhoto(ana).evaluate(describeAvatar)).toEqual(UPRIGHT);
  await browser.close();
});

test("a photo taken while the server is down reaches the others, and so does its removal", async ({ open, server }) => {
  const ana = await (await open()).named("Ana");
  const bo = await (await open(`${server.origin}/j/${await ana.createRoom()}`)).named("Bo");
  await expect(bo.seat("Ana")).toBeVisible();
  await server.kill();
  await ana.tap("Take a photo", "Take photo", "Use photo");
  await server.restart();
  await expect(bo.seat("Ana").locator("img")).toHaveAttribute("src", /^data:/);
  await ana.tap("Take a photo", "Use a drawing instead");
  await ana.page.getByRole("radio", { name: "Owl" }).tap();
  await expect(bo.seat("Ana").locator("img")).toHaveAttribute("src", /faces\/1\.svg$/);
});
