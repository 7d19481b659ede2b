import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { rich } from "../lib/i18n.ts";
import { LanguageSwitch } from "./language-switch.tsx";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Tilefray` : "Tilefray";
  }, [title]);
}

export function Logo(): ComponentChildren {
  return (
    <a class="logo" href="#/">
      Tilefray
    </a>
  );
}

export function Credits(): ComponentChildren {
  return (
    <footer class="credits">
      {rich(
        "Icons by Lorc, Delapouite and others at {site}, recoloured, under {iconLicence}. Germania One and Nunito under the {fontLicence}.",
        {
          site: <a href="https://game-icons.net">game-icons.net</a>,
          iconLicence: <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>,
          fontLicence: <a href="font-licence.txt">Open Font License</a>,
        },
      )}
    </footer>
  );
}

interface Props {
  title: string;
  narrow?: boolean;
  children: ComponentChildren;
}

/** The frame of every screen but the front page and the match. */
export function Page({ title, narrow, children }: Props): ComponentChildren {
  useTitle(title);
  return (
    <div class={narrow ? "page narrow" : "page"}>
      <header>
        <Logo />
        <LanguageSwitch />
      </header>
      <main>
        <h1>{title}</h1>
        {children}
      </main>
      <Credits />
    </div>
  );
}
