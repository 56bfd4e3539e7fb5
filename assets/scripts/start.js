// Starts the app in a browser.

import { call } from "./bridge.js";
import { prepareToInstall } from "./install.js";

/** @param {string} path */
const assetUrl = (path) => new URL(`../${path}`, import.meta.url).href;

const languages = () => [...navigator.languages];

Object.assign(globalThis, { parlour: { call, assetUrl, languages } });

const started = import(assetUrl("parlour.js")).then(({ default: run }) => run());
prepareToInstall(started);
await started;
