import type { Catalog } from "../lib/i18n.ts";
import { bestLanguage, type Language } from "../lib/languages.ts";
import { read } from "./storage.ts";

/** On the window, because `head-start.ts` is a script of its own, and begins a fetch that the main script takes over. */
const shared = window as { catalogs?: Partial<Record<Language, Promise<Catalog>>> };

/** The language chosen here before, or else the browser's. */
export function firstLanguage(): Language {
  return bestLanguage([read<{ chosen: string }>("localStorage", "language").chosen, ...navigator.languages]);
}

async function download(language: Language): Promise<Catalog> {
  const hash = document.querySelector<HTMLMetaElement>("meta[name=catalogs]")?.content;
  const response = await fetch(`assets/texts-${language}-${hash}.json`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** Fetches a language once, or again if that failed. */
export function fetchCatalog(language: Language): Promise<Catalog> {
  shared.catalogs ??= {};
  const { catalogs } = shared;
  catalogs[language] ??= download(language).catch((error) => {
    delete catalogs[language];
    throw error;
  });
  return catalogs[language];
}
