import { render } from "preact";
import { App } from "./app.tsx";
import { awaitsCookie, syncCookie } from "./cookie.ts";

function show(): void {
  render(<App />, document.getElementById("app") as HTMLElement);
}

// Each visit renews the cookie. Only a browser that may have lost its player waits for the answer.
const synced = syncCookie();
if (awaitsCookie()) void synced.then(show);
else show();
