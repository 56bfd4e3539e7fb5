// The page's language, and the files that hold the others.

/** A start with no words is worse than one in English. */
const PATIENCE = 15_000;

/** @param {string} tag */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
}

/**
 * @param {string} tag
 * @returns {Promise<string | null>}
 */
export async function fetchTranslation(tag) {
  const response = await fetch(new URL(`../lang/${tag}.ftl`, import.meta.url), { signal: AbortSignal.timeout(PATIENCE) });
  // A static host may answer a missing file with its front page.
  return response.ok && !response.headers.get("content-type")?.includes("html") ? response.text() : null;
}
