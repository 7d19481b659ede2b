import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { request } from "../../../connection/api.ts";
import { Logo, useTitle } from "../../components/page.tsx";
import { Problem } from "../../components/status.tsx";
import { hashOf } from "../../lib/routes.ts";
import { SERVER } from "../../state/site.ts";
import { read, update } from "../../state/storage.ts";
import { AdminContext, type CallAdmin, useAdminAnswer } from "./api.ts";
import { SECTIONS, WAITING } from "./sections.ts";
import "./admin.css";

// The operator's console. It is in English only, like the terminal.

/** Kept for as long as the tab is open, and no longer. */
interface Kept {
  token: string;
  section: string;
}

export function Console({ token: linked }: { token?: string }): ComponentChildren {
  useTitle("Console");
  const [kept, setKept] = useState(() => ({
    ...read<Kept>("sessionStorage", "admin"),
    ...(linked && { token: unescaped(linked) }),
  }));
  const [problem, setProblem] = useState<string | null>(null);
  const keep = (changes: Partial<Kept>): void => setKept((old) => ({ ...old, ...changes }));
  useLayoutEffect(() => update("sessionStorage", "admin", kept), [kept]);
  // People show and copy an address without a thought.
  useLayoutEffect(() => history.replaceState(null, "", hashOf({ page: "admin" })), []);

  const { token, section = "" } = kept;
  const signOut = (cause: string | null): void => {
    setProblem(cause);
    keep({ token: "" });
  };
  const call = useMemo(() => (token ? callerWith(token, signOut) : null), [token]);
  const titles = Object.keys(SECTIONS);
  const shown = titles.includes(section) ? section : (titles[0] ?? "");
  const Section = SECTIONS[shown];
  return (
    <div class="page admin" lang="en" dir="ltr">
      <header>
        <Logo />
        <h1 class="grows">Console</h1>
        {call && (
          <button type="button" class="button small" onClick={() => signOut(null)}>
            Sign out
          </button>
        )}
      </header>
      <AdminContext.Provider value={call}>
        {call && (
          <nav class="actions" aria-label="Sections">
            {titles.map((title) => (
              <button
                key={title}
                type="button"
                class={title === shown ? "button small primary" : "button small"}
                aria-current={title === shown ? "page" : undefined}
                aria-describedby={WAITING[title]}
                onClick={() => keep({ section: title })}
              >
                {title}
                {WAITING[title] && <Count route={WAITING[title]} />}
              </button>
            ))}
          </nav>
        )}
        <main>{call && Section ? <Section /> : <SignIn problem={problem} onToken={(token) => keep({ token })} />}</main>
      </AdminContext.Provider>
    </div>
  );
}

/** It describes its tab, whose name thus stays the same. */
function Count({ route }: { route: string }): ComponentChildren {
  const count = useAdminAnswer<unknown[]>(route).answer?.length;
  return count ? (
    <span id={route} class="badge admin-count" aria-hidden="true">
      {count}
    </span>
  ) : null;
}

function SignIn({ problem, onToken }: { problem: string | null; onToken(token: string): void }): ComponentChildren {
  const [text, setText] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    const [, inLink] = text.trim().split("#/admin/");
    onToken(inLink ? unescaped(inLink) : text.trim());
  };
  return (
    <form class="card admin-sign-in" onSubmit={submit}>
      <p>
        This page is for the server's operator. Run <code>tilefray admin</code> on the server, and open the link that it
        prints, or paste the token here.
      </p>
      <label class="field">
        <span>Token</span>
        <input
          type="password"
          required
          pattern="[ -~]+"
          autocomplete="current-password"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Problem text={problem} />
      <button type="submit" class="button primary">
        Sign in
      </button>
    </form>
  );
}

/** A refused token is dropped at once. Asking again with it would use up the address's guesses. */
function callerWith(token: string, onRefused: (cause: string) => void): CallAdmin {
  return async <T,>(route: string, body?: unknown): Promise<T> => {
    const [method, path] = route.split(" ");
    const init = { method, headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
    const response = await request(SERVER, `api/admin${path}`, init).catch((error: Error & { code?: string }) => {
      if (error.code === "unauthorized" || error.code === "too-many-guesses") onRefused(error.message);
      throw error;
    });
    return (response.status === 204 ? undefined : await response.json()) as T;
  };
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
