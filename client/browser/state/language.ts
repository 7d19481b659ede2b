import { prepareBuiltIn } from "../lib/built-in.ts";
import { activate } from "../lib/i18n.ts";
import { isRightToLeft, type Language } from "../lib/languages.ts";
import { fetchCatalog, firstLanguage } from "./catalogs.ts";
import { update } from "./storage.ts";

let wanted: Language | undefined;

async function show(language: Language): Promise<void> {
  wanted = language;
  const [catalog] = await Promise.all([fetchCatalog(language), prepareBuiltIn(language)]);
  // A later choice may have overtaken this one.
  if (wanted !== language) return;
  document.documentElement.lang = language;
  document.documentElement.dir = isRightToLeft(language) ? "rtl" : "ltr";
  activate(language, catalog);
}

/** English stands in for a language that does not load. */
export function loadFirstLanguage(): Promise<void> {
  return show(firstLanguage()).catch(() => show("en"));
}

/** If it rejects, the page is still in the language that it had. */
export async function chooseLanguage(chosen: Language): Promise<void> {
  await show(chosen);
  if (wanted === chosen) update("localStorage", "language", { chosen });
}
