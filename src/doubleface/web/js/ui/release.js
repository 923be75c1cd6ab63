// What this page came with: the server's config, and a release's files, which are under v/RELEASE/.

const ROOT = new URL("../../", import.meta.url);
const SLOW_MS = 1500;

/** The server's presets and limits, which it writes into the page. @type {Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/** @param {string} path Within src/doubleface/web. */
export const fileAddress = (path) => new URL(path, ROOT).href;

/** @param {string} path */
export async function fetchFile(path) {
  const response = await fetch(fileAddress(path));
  if (!response.ok) throw new Error(`${path} did not load`);
  return response;
}

/** Hands over to index.html, which says so and loads the page again. @param {unknown} cause */
export function giveUp(cause) {
  console.error(cause);
  dispatchEvent(new Event("stuck"));
}

/**
 * While code is slow to come, index.html says so, until the next "started".
 * @template Code
 * @param {Promise<Code>} code
 */
export function waitFor(code) {
  const timer = setTimeout(() => dispatchEvent(new Event("slow")), SLOW_MS);
  return code.catch(giveUp).finally(() => clearTimeout(timer));
}

/** Reload after an upgrade. @param {string} release That of the server which holds the room. */
export async function keepUpWith(release) {
  if (ROOT.pathname.endsWith(`/${release}/`)) return;
  // The page may come from another node, which is yet to be upgraded.
  const own = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (own?.status === 404) location.reload();
}
