// The server has one page, so routes live in the hash, which also keeps them working under any path of a proxy.

export type Route =
  | { page: "front" | "editor" | "ladder" | "me" | "daily" }
  /** Brings an identity from another device. */
  | { page: "carry"; ticket: string }
  /** The operator's console. Its link brings the token. */
  | { page: "admin"; token?: string }
  /** Asks for a return code, and then goes on to the session with that `code`, if there is one. */
  | { page: "return"; code?: string }
  /** With `drawn`, the form starts on the map in the editor. */
  | { page: "create"; drawn?: boolean }
  | { page: "play" | "watch"; code: string }
  /** Without a code, the TV picks public matches by itself. */
  | { page: "tv"; code?: string }
  /**
   * Without an id, the viewer asks for a file. It waits at `tick`, unless it has a `hero` to follow from there.
   * `pass` opens this one replay of a match that had a password.
   */
  | { page: "replay"; matchId?: string; tick?: number; hero?: number; offer?: Offer; pass?: string };

/** A challenge to play a hero from a tick, or from its turning point. With "look" the replay only waits, with the hero picked. */
export type Offer = "try" | "turn" | "look";

export function parseRoute(hash: string): Route | null {
  const [path = "", query] = hash.split("?");
  const [first, second, third, fourth, fifth] = path.split(/[#/]/).filter(Boolean);
  if (!first) return { page: "front" };
  if (first === "editor" || first === "tv" || first === "ladder" || first === "me" || first === "daily")
    return { page: first };
  if (first === "carry") return { page: first, ticket: second ?? "" };
  if (first === "admin") return { page: first, token: second };
  if (first === "return") return { page: first, code: second };
  if (first === "create") return { page: first, drawn: second === "drawn" || undefined };
  if (first === "replay") {
    const pass = new URLSearchParams(query).get("pass") || undefined;
    const [tick, hero] = [third, fourth].map((part) => Number(part) || undefined);
    return { page: first, matchId: second, tick, hero, offer: fifth as Offer | undefined, pass };
  }
  if (!/^[a-z\d]+$/i.test(first)) return null;
  const code = first.toUpperCase();
  if (!second) return { page: "play", code };
  return second === "watch" || second === "tv" ? { page: second, code } : null;
}

export function hashOf(route: Route): string {
  const query = route.page === "replay" && route.pass ? `?pass=${encodeURIComponent(route.pass)}` : "";
  return `#/${partsOf(route).filter(Boolean).join("/")}${query}`;
}

function partsOf(route: Route): (string | number | undefined)[] {
  switch (route.page) {
    case "front":
      return [];
    case "create":
      return ["create", route.drawn ? "drawn" : undefined];
    case "editor":
    case "ladder":
    case "me":
    case "daily":
    case "admin":
      return [route.page];
    case "carry":
      return ["carry", route.ticket];
    case "return":
      return ["return", route.code];
    case "play":
      return [route.code];
    case "watch":
    case "tv":
      return [route.code, route.page];
    case "replay":
      return ["replay", route.matchId, route.hero ? `${route.tick ?? 0}/${route.hero}` : route.tick, route.offer];
  }
}

/** The code in what somebody typed or pasted, which may be a whole link. */
export function codeIn(text: string): string {
  const [code = ""] = text.replace(/^.*#\//, "").split("/");
  return code.replace(/[^a-z\d]/gi, "").toUpperCase();
}
