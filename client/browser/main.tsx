import { render } from "preact";
import { ignoreDoubleTaps } from "./components/double-tap.ts";
import { detectGamepad } from "./input/gamepad/detect.ts";
import { watchLayout } from "./input/key-names.ts";
import { parseRoute } from "./lib/routes.ts";
import { keepUpWithTranslation } from "./lib/translation.ts";
import { App } from "./screens/app.tsx";
import { awaitsCookie, syncCookie } from "./state/cookie.ts";
import { loadFirstKey } from "./state/identity.ts";
import { loadFirstLanguage } from "./state/language.ts";
import { finishLeaving } from "./state/leaving.ts";
import { createStore, StoreContext } from "./state/store.ts";
import { dropForgottenPlayersData, handTabTo, isTabsPersonForgotten, noteTabsPerson } from "./state/tab.ts";

const root = document.getElementById("app") as HTMLElement;
const store = createStore();

function show(): void {
  restartIfForgotten();
  noteTabsPerson();
  render(
    <StoreContext.Provider value={store}>
      <App />
    </StoreContext.Provider>,
    root,
  );
}

/** Another tab may have forgotten or replaced the person in this one. Returns whether it has. */
function restartIfForgotten(): boolean {
  if (!isTabsPersonForgotten()) return false;
  // First, because screens store things as they close.
  render(null, root);
  dropForgottenPlayersData();
  handTabTo({ key: loadFirstKey() });
  void syncCookie();
  return true;
}

function followOtherTabs(): void {
  if (!restartIfForgotten()) return;
  // Whoever is here now has not asked to be in that session.
  const page = parseRoute(location.hash)?.page;
  if (page === "play" || page === "watch") history.replaceState(null, "", "#/");
  show();
}

function start(): void {
  // A page that Back brings out of the browser's cache has missed the changes of storage.
  for (const event of ["storage", "pageshow"]) window.addEventListener(event, followOtherTabs);
  show();
}

/** No language has loaded, so these words are the page's own. */
function offerReload(): void {
  document.getElementById("unloaded")?.removeAttribute("hidden");
}

keepUpWithTranslation();
watchLayout(store);
detectGamepad(store);
ignoreDoubleTaps();
finishLeaving();

// Each visit renews the cookie. Only a browser that may have lost its player waits for the answer.
const synced = syncCookie();
Promise.all([loadFirstLanguage(), awaitsCookie() && synced]).then(start, offerReload);
