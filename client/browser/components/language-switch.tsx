import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../lib/i18n.ts";
import { LANGUAGES, type Language } from "../lib/languages.ts";
import { chooseLanguage } from "../state/language.ts";

export function LanguageSwitch(): ComponentChildren {
  const [coming, setComing] = useState<Language | null>(null);
  const [failed, setFailed] = useState(false);
  const choose = (chosen: Language): void => {
    setComing(chosen);
    setFailed(false);
    chooseLanguage(chosen)
      .catch(() => setFailed(true))
      .then(() => setComing((latest) => (latest === chosen ? null : latest)));
  };
  return (
    <div class="language-switch">
      <select
        aria-label={t("Language")}
        translate={false}
        value={coming ?? language()}
        onChange={(event) => choose(event.currentTarget.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
      {failed && (
        <p class="problem" role="alert">
          {t("That language did not load. Try again, or reload the page.")}
        </p>
      )}
    </div>
  );
}
