// The browser's reader of the catalogue that doubleface.text.catalogue describes.

import { plainText } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { fetchFile } from "../ui/release.js";
import { prefer, preferences } from "../ui/storage.js";

/** @typedef {string | Record<string, string>} Phrase */
/** @typedef {Record<string, any>} Values */

export const LANGUAGES = { ja: "日本語", en: "English" };
const PLURAL_FORMS = ["zero", "one"];

/** @type {Record<string, Phrase | Phrase[]>} */
let messages = {};
// Not read back from the page, whose `lang` a browser's translator changes.
let current = "en";

export const language = () => current;

export function preferredLanguage() {
  const wishes = [preferences.language, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wishes.find((wish) => Object.hasOwn(LANGUAGES, wish)) ?? "en";
}

/** @param {string} code */
export async function loadLanguage(code) {
  messages = await (await fetchFile(`locales/${code}.json`)).json();
  document.documentElement.lang = current = code;
}

/** @param {string} code */
export async function switchLanguage(code) {
  await loadLanguage(code).then(
    () => prefer({ language: code }),
    () => toast(t("net.unreachable")),
  );
}

export const has = (/** @type {string} */ key) => key in messages;

export const keysUnder = (/** @type {string} */ prefix) =>
  Object.keys(messages).filter((key) => key.startsWith(prefix));

/** A message whose values may be views. @type {(key: string, values?: Values) => Child[]} */
export function rich(key, values = {}) {
  let message = messages[key];
  if (message === undefined) throw new Error(`The catalogue has no ${key}`);
  if (Array.isArray(message)) message = message[(values.variant ?? 0) % message.length];
  if (typeof message !== "string") message = message[PLURAL_FORMS[values.count]] ?? message.other;
  // The split leaves the placeholders' names at the odd indexes.
  return message.split(/\{(\w+)\}/).map((part, index) => (index % 2 === 1 ? values[part] : part));
}

/** @type {(key: string, values?: Values) => string} */
export const t = (key, values) => plainText(rich(key, values));

/** @type {(items: Child[], separator?: string) => Child[]} */
export const listed = (items, separator = "list.separator") =>
  items.map((item, index) => [index > 0 && t(separator), item]);
