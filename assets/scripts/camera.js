// The live viewfinder.

import { hold } from "./photo.js";

const SCANNED_SIDE = 960;
const FRAME_TRIES = 50;
const FRAME_PAUSE_MS = 100;

/** @type {MediaStream | undefined} */
let stream;
// The player may leave the screen while the permission prompt is still up.
let attempts = 0;

/** @type {Record<string, string>} */
const FAILURES = { NotAllowedError: "refused", SecurityError: "refused", NotReadableError: "busy", AbortError: "busy" };

/**
 * @param {string} videoId
 * @param {boolean} front
 * @returns {Promise<{state: string, mirrored?: boolean, can_flip?: boolean}>}
 */
export async function startCamera(videoId, front) {
  stopCamera();
  if (!navigator.mediaDevices?.getUserMedia) return { state: isSecureContext ? "missing" : "insecure" };
  const attempt = attempts;
  try {
    const opened = await navigator.mediaDevices.getUserMedia({ video: { facingMode: front ? "user" : "environment", height: { ideal: 720 } } });
    if (attempt !== attempts) {
      release(opened);
      return { state: "starting" };
    }
    stream = opened;
    const video = viewfinder(videoId);
    video.muted = true;
    video.srcObject = stream;
    await video.play();
    const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
    // A laptop's camera does not say which way it faces.
    const mirrored = stream.getVideoTracks()[0].getSettings().facingMode !== "environment";
    return { state: "live", mirrored, can_flip: cameras.length > 1 };
  } catch (error) {
    return { state: FAILURES[/** @type {Error} */ (error).name] ?? "missing" };
  }
}

export function stopCamera() {
  attempts += 1;
  if (stream) release(stream);
  stream = undefined;
}

/** @param {string} videoId */
export async function snap(videoId) {
  const video = viewfinder(videoId);
  // On a busy machine WebKit reports that it is playing before it has a frame to give.
  for (let tries = 0; tries < FRAME_TRIES && !hasFrame(video); tries += 1) await new Promise((resolve) => setTimeout(resolve, FRAME_PAUSE_MS));
  return hold(video, video.videoWidth, video.videoHeight);
}

/**
 * @param {string} videoId
 * @returns {[number, string]} The width, and a byte a pixel in base64.
 */
export function greyFrame(videoId) {
  const video = viewfinder(videoId);
  const scale = Math.min(1, SCANNED_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.drawImage(video, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  // Green is most of the brightness, and the sharpest of a sensor's channels.
  const row = (/** @type {number} */ y) => String.fromCharCode(...Array.from({ length: width }, (_, x) => data[4 * (y * width + x) + 1]));
  return [width, btoa(Array.from({ length: height }, (_, y) => row(y)).join(""))];
}

/** @param {HTMLVideoElement} video */
function hasFrame(video) {
  const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  context.drawImage(video, 0, 0, 1, 1);
  return context.getImageData(0, 0, 1, 1).data[3] > 0;
}

/** @param {MediaStream} opened */
function release(opened) {
  for (const track of opened.getTracks()) track.stop();
}

/** @param {string} id */
function viewfinder(id) {
  return /** @type {HTMLVideoElement} */ (document.getElementById(id));
}
