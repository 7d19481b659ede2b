/** Each language of the page, with its name for itself. Its texts are in `client/translations/po/`. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  pt: "Português",
  fr: "Français",
  de: "Deutsch",
  ro: "Română",
  ru: "Русский",
  zh: "中文",
  ja: "日本語",
  ar: "العربية",
} as const;

export type Language = keyof typeof LANGUAGES;

export const isRightToLeft = (language: Language): boolean => language === "ar";

/** The first that the page has of somebody's wishes, such as "pt-BR". */
export function bestLanguage(wishes: readonly unknown[]): Language {
  const codes = wishes.map((wish) => String(wish).toLowerCase().split("-")[0] ?? "");
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? "en";
}
