// The built page's catalogs, for tests that drive it in other languages.

import { readdirSync, readFileSync } from "node:fs";
import { LANGUAGES } from "../../client/browser/lib/languages.ts";

const ASSETS = new URL("../../dist/browser/assets/", import.meta.url);
export const CATALOG = /\/texts-(\w+)-\w+\.json$/;

export function builtCatalog(language) {
  const name = readdirSync(ASSETS).find((each) => CATALOG.exec(`/${each}`)?.[1] === language);
  return JSON.parse(readFileSync(new URL(name, ASSETS), "utf8"));
}

/** In Latin letters. A Chinese or Japanese one is as wide as two, and a plural counts as its longest form. */
function widthOf(tokens) {
  const widthOfToken = (token) => {
    if (typeof token === "string")
      return token.replace(/[\u2066-\u2069]/g, "").replace(/[\u2e80-\uffef]/g, "..").length;
    const forms = Object.values(token[2] ?? {}).filter(Array.isArray);
    return Math.max(0, ...forms.map(widthOf));
  };
  return tokens.reduce((sum, token) => sum + widthOfToken(token), 0);
}

/** Each message in whichever language makes it longest. */
export function longestCatalog() {
  const catalogs = Object.keys(LANGUAGES).map(builtCatalog);
  const longest = (versions) => versions.filter(Boolean).sort((a, b) => widthOf(b) - widthOf(a))[0];
  const russian = builtCatalog("ru");
  return {
    ...russian,
    messages: russian.messages.map((_, at) => longest(catalogs.map(({ messages }) => messages[at]))),
    known: Object.fromEntries(
      Object.keys(russian.known).map((english) => [english, longest(catalogs.map(({ known }) => known[english]))]),
    ),
  };
}

/** Gives a page this catalog, whichever it asks for. */
export const serveCatalog = (page, json) => page.route(CATALOG, (route) => route.fulfill({ json }));

/** Returns a function that gives a catalog's words for an English message with no placeholders. */
export function wordsOf({ messages }) {
  const english = builtCatalog("en").messages;
  return (message) => messages[english.findIndex((tokens) => tokens.length === 1 && tokens[0] === message)].join("");
}
