import { activate, type Catalog } from "../lib/i18n.ts";
import { bestLanguage, isRightToLeft, type Language } from "../lib/languages.ts";
import { read, update } from "./storage.ts";

let wanted: Language | undefined;

async function fetchCatalog(language: Language): Promise<Catalog> {
  const stem = document.querySelector<HTMLMetaElement>("meta[name=catalogs]")?.content;
  const response = await fetch(`${stem}.${language}.json`);
  if (!response.ok) throw new Error(`The catalog of "${language}" was answered with ${response.status}.`);
  return response.json();
}

async function show(language: Language): Promise<void> {
  wanted = language;
  const catalog = await fetchCatalog(language);
  // A later choice may have overtaken this one.
  if (wanted !== language) return;
  document.documentElement.lang = language;
  document.documentElement.dir = isRightToLeft(language) ? "rtl" : "ltr";
  activate(language, catalog);
}

/** The language chosen here before, or else the browser's. English stands in for one that does not load. */
export function loadFirstLanguage(): Promise<void> {
  const { chosen } = read<{ chosen: string }>("localStorage", "language");
  return show(bestLanguage([chosen, ...navigator.languages])).catch(() => show("en"));
}

/** If it rejects, the page is still in the language that it had. */
export async function chooseLanguage(chosen: Language): Promise<void> {
  await show(chosen);
  if (wanted === chosen) update("localStorage", "language", { chosen });
}
