// Starts the app in a browser.

import { call } from "./bridge.js";
import { prepareToInstall } from "./install.js";

/** @param {string} path */
const assetUrl = (path) => new URL(`../${path}`, import.meta.url).href;

const languages = () => [...navigator.languages];

Object.assign(globalThis, { parlour: { call, assetUrl, languages } });

prepareToInstall();

const { default: run } = await import(assetUrl("parlour.js"));
await run();
