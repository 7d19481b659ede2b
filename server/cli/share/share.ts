import { printable } from "../../../shared/formats/text.ts";
import type { Clock } from "../../clock.ts";
import type { RunningServer } from "../../start.ts";
import { qrCodeOf } from "../qr-code.ts";
import { howToInstall } from "./install.ts";
import { keepTunnel, type TunnelNews } from "./tunnel.ts";

interface Deps {
  clock: Clock;
  /** Writes to the host's terminal. */
  print(text: string): void;
  hasPublicDiagnostics: boolean;
}

const REACH = [
  "Anybody who has that address can now:",
  "  - start sessions, and join or watch one whose code they have, unless it has a password;",
  "  - see and join public sessions that begin from now on, such as those of Play;",
  "  - see the names, results and replays of public matches from now on, and their players' ratings.",
  "Earlier matches, sessions and players are not listed to them, though a link that you send still opens.",
  "Nothing else on this machine is shared. The traffic passes through Cloudflare, which can read it.",
];
const SAME_NETWORK = "Friends on your own network need no tunnel: start Tilefray with --host 0.0.0.0 to let them in.";
const DIAGNOSTICS = "With --diagnostics public, they can also read the metrics and this machine's network address.";

/** Shares a server through a tunnel, and keeps its host informed. Resolves to the function that ends the tunnel. */
export async function share(server: RunningServer, deps: Deps): Promise<() => Promise<void>> {
  const port = await server.openTunnelPort();
  let lastUrl: string | null = null;
  let lastText = "";

  function opened(url: string): string[] {
    if (url === lastUrl) return ["The tunnel is back, at the same address."];
    const invitation = [`Friends anywhere can open ${url}`, qrCodeOf(url), "It may take a minute to start working."];
    if (lastUrl)
      return ["The address has changed, and the old links are dead. Send your friends the new one.", ...invitation];
    return [...invitation, ...REACH, ...(deps.hasPublicDiagnostics ? [DIAGNOSTICS] : [])];
  }

  function linesOf(news: TunnelNews): string[] {
    switch (news.type) {
      case "open":
        return opened(news.url);
      case "slow":
        return [
          `The tunnel${news.url ? ` for ${news.url}` : ""} has not connected yet, so friends cannot use it.`,
          ...(news.cause ? [`cloudflared says: ${printable(news.cause)}`] : []),
          "It goes on trying. A firewall must let it out on port 7844.",
        ];
      case "interrupted":
        return ["The tunnel has lost its connection, and is trying to get it back."];
      case "ended":
        return [`The tunnel is down: ${printable(news.cause)}`, `Trying again. The game goes on at ${server.url}`];
      case "missing":
        return [
          "Nothing is shared, because --share needs the program cloudflared, which was not found. To install it:",
          ...howToInstall().map((line) => `  ${line}`),
          `Then start Tilefray again. Meanwhile the game goes on at ${server.url}`,
          ...(server.networks.length > 0 || server.publicUrl ? [] : [SAME_NETWORK]),
        ];
    }
  }

  deps.print("Asking cloudflared for an address on the internet...\n");
  return keepTunnel(port.url, deps.clock, (news) => {
    if (news.type === "open") port.setPublicUrl(news.url);
    if (news.type === "ended") port.setPublicUrl(null);
    if (news.type === "missing") port.close();
    const text = `${linesOf(news).join("\n")}\n`;
    // Without a network, every try fails in the same words.
    if (text !== lastText) deps.print(text);
    lastText = text;
    if (news.type === "open") lastUrl = news.url;
  });
}
