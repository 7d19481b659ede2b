import { render } from "preact";
import { App } from "./app.tsx";
import { awaitsCookie, syncCookie } from "./cookie.ts";
import { watchLayout } from "./input/key-names.ts";
import { ignoreDoubleTaps } from "./parts/double-tap.ts";
import { finishLeaving } from "./play/leaving.ts";
import { keepUpWithTranslation } from "./translation.ts";

function show(): void {
  render(<App />, document.getElementById("app") as HTMLElement);
}

keepUpWithTranslation();
watchLayout();
ignoreDoubleTaps();
finishLeaving();

// Each visit renews the cookie. Only a browser that may have lost its player waits for the answer.
const synced = syncCookie();
if (awaitsCookie()) void synced.then(show);
else show();
