// Every function that Rust may call, behind one entry that speaks JSON.

import { askToNotify, isInBackground, notify, setHeadline } from "./alerts.js";
import { greyFrame, snap, startCamera, stopCamera } from "./camera.js";
import { cue } from "./cues.js";
import { keepFocus } from "./focus.js";
import { nextGesture } from "./gestures.js";
import { glide } from "./glide.js";
import { applyUpdate, nextInstallState, promptInstall } from "./install.js";
import { fetchTranslation, setLanguage } from "./language.js";
import { clearField, copyField, preload, share } from "./page.js";
import { cutPhoto, pickPhoto } from "./photo.js";
import { dismissSheet, raiseOverlays } from "./overlays.js";
import { nextSteer } from "./steering.js";
import { pickTextFile, saveTextFile } from "./text-file.js";
import { changeHolds, leaveApp, nextSystemEvent } from "./system.js";
import { frame, glance, keepInSight, nextTap } from "./viewport.js";

/** @type {Record<string, Function>} */
const FUNCTIONS = { applyUpdate, askToNotify, changeHolds, clearField, copyField, cue, cutPhoto, dismissSheet, fetchTranslation, frame, glance, glide, greyFrame, isInBackground, keepFocus, keepInSight, leaveApp, nextGesture, nextInstallState, nextSteer, nextSystemEvent, nextTap, notify, pickPhoto, pickTextFile, preload, promptInstall, raiseOverlays, saveTextFile, setHeadline, setLanguage, share, snap, startCamera, stopCamera };

/**
 * @param {string} name
 * @param {string} parameters A JSON array.
 * @returns {Promise<string>}
 */
export async function call(name, parameters) {
  return JSON.stringify((await FUNCTIONS[name](...JSON.parse(parameters))) ?? null);
}
