import { Command } from "commander";
import { causeOf, UserError } from "../../shared/errors.ts";
import { systemClock } from "../clock.ts";
import { DEFAULTS, TRANSPORT_NAMES } from "../defaults.ts";
import { HIGHEST_LIMIT, LIMIT_NAMES, LIMITS, type Limits } from "../limits.ts";
import type { RunningServer, ServerOptions } from "../start.ts";
import { prepareSqliteThread } from "../store/sqlite-thread.ts";
import { closeLog, openLog } from "./log.ts";
import { databaseOptions, notEmpty, option, wholeNumber } from "./options.ts";
import { tuneV8 } from "./process.ts";

type Flags = Omit<ServerOptions, "limits" | "logger" | "clock" | "ladder"> &
  Limits & { logLevel: string; ladder: "on" | "off"; share: "on" | "off" };

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

export function serveCommand(): Command {
  const command = new Command("serve").description(
    "Run the game's server. This is the default; its flags are under: serve --help",
  );
  const options = [
    option("port", "<port>", "port to listen on; PORT is read too").default(DEFAULTS.port).argParser(portNumber),
    option("host", "<address>", "address to listen on; 0.0.0.0 lets friends in")
      .default(DEFAULTS.host)
      .argParser(notEmpty),
    option("publicUrl", "<url>", "address that players open, for links and QR codes"),
    // With a value, because a plain switch would be turned on by TILEFRAY_SHARE=off.
    option("share", "[state]", "let friends in from anywhere, through an installed cloudflared")
      .default("off")
      .preset("on")
      .choices(["on", "off"]),
    ...databaseOptions(),
    option("content", "<dir>", "folder whose maps/, dungeons/ and rules/ are offered to every host"),
    option("redisUrl", "<url>", "Redis or Valkey, to run as one of several nodes"),
    option("nodeName", "<name>", "what the proxy calls this node, to send it the sockets of its sessions"),
    option("origins", "<list>", "other origins whose pages may use this server").argParser(list),
    option("trustProxy", "<list>", "addresses or ranges of trusted proxies, or loopback").argParser(list),
    option("diagnostics", "<who>", "public shows /metrics and the causes in /healthz beyond the private network")
      .default("private")
      .choices(["private", "public"]),
    option("transport", "<name>", "how sockets are read and written; ws is plainer, and takes more CPU")
      .default(DEFAULTS.transport)
      .choices(TRANSPORT_NAMES),
    option("dozeMs", "<ms>", "longest that a busy server waits to read its sockets; 0 never waits")
      .default(DEFAULTS.dozeMs)
      .argParser(wholeNumber(0, 100)),
    option("ladder", "<state>", "whether matches are rated, and a leaderboard is shown")
      .default("on")
      .choices(["on", "off"]),
    option("logLevel", "<level>", "how much to log").default("info").choices(LOG_LEVELS),
    ...LIMIT_NAMES.map((name) =>
      option(name, "<n>", LIMITS[name].about)
        .default(LIMITS[name].default)
        .argParser(wholeNumber(1, HIGHEST_LIMIT))
        .helpGroup("Limits:"),
    ),
  ];
  for (const each of options) command.addOption(each);
  return command.allowExcessArguments().action((flags: Flags) => {
    // A word that is no command lands here, because this one is the default.
    if (command.args[0]) command.error(`error: unknown command '${command.args[0]}'; see tilefray --help`);
    return serve(command.getOptionValueSource("port") === "default" ? { ...flags, port: platformPort() } : flags);
  });
}

const portNumber = wholeNumber(0, 65_535);

/** Hosting platforms name the port in this variable. An empty one is the same as none. */
function platformPort(): number {
  const given = process.env.PORT?.trim();
  try {
    return given ? portNumber(given) : DEFAULTS.port;
  } catch (error) {
    throw new UserError(`value '${given}' from env 'PORT' is invalid. ${causeOf(error)}`);
  }
}

function list(given: string, earlier: string[] = []): string[] {
  return [...earlier, ...given.split(/[\s,]+/).filter(Boolean)];
}

async function serve(flags: Flags): Promise<void> {
  if (!flags.databaseUrl) prepareSqliteThread();
  // Loaded only now, so that the help and a mistaken flag are answered quickly.
  const { startServer } = await import("../start.ts");
  const logger = await openLog(flags.logLevel);
  // Not sooner: Node's own modules come ready compiled, but only for the flags that it started with.
  if (flags.transport === "tuned") tuneV8();
  // An empty variable, as a template leaves it, is the same as none.
  const urls = {
    publicUrl: flags.publicUrl || undefined,
    databaseUrl: flags.databaseUrl || undefined,
    redisUrl: flags.redisUrl || undefined,
    nodeName: flags.nodeName || undefined,
  };
  if (flags.share === "on") checkSharing(urls);
  // It is no flag, since any user of the machine can read a command line.
  flags.adminToken = process.env.TILEFRAY_ADMIN_TOKEN;
  const server = await startServer({ ...flags, ...urls, ladder: flags.ladder === "on", limits: flags, logger });
  const stopped = new Promise((resolve) => {
    // Under npm, one Ctrl-C arrives twice. The listeners stay, so that the second cannot cut the last write short.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  process.stdout.write((await describeAddresses(server)) + describeData(server));
  const endTunnel = flags.share === "on" ? await startSharing(server, flags) : null;
  logger.info({ signal: await stopped }, "stopping");
  // The tunnel goes last, because it carries the server's farewell.
  await server.close().finally(endTunnel);
  logger.info("every session is stored");
  closeLog();
}

function checkSharing({ publicUrl, redisUrl }: Pick<Flags, "publicUrl" | "redisUrl">): void {
  if (publicUrl) throw new UserError("--share gets an address of its own, so leave out either it or --public-url");
  if (redisUrl) throw new UserError("--share is for one server, and --redis-url for several; leave one of them out");
}

async function startSharing(server: RunningServer, { diagnostics }: Flags): Promise<() => Promise<void>> {
  const { share } = await import("./share/share.ts");
  const print = (text: string): void => void process.stdout.write(text);
  return share(server, { clock: systemClock, print, hasPublicDiagnostics: diagnostics === "public" });
}

function describeData({ data }: RunningServer): string {
  if (!data) return "";
  return data.isNew ? `Started a new database in ${data.path}\n` : `Its data is in ${data.path}\n`;
}

/** What the terminal shows once the server listens. */
export async function describeAddresses({ url, publicUrl, networks }: Omit<RunningServer, "close">): Promise<string> {
  const { qrCodeOf } = await import("./qr-code.ts");
  const lines = [`Tilefray is at ${url}`];
  const [likeliest, ...others] = networks;
  if (publicUrl) lines.push(`Friends can open ${publicUrl}`, qrCodeOf(publicUrl));
  else if (likeliest) {
    lines.push(`Friends on your network can open ${likeliest.url}`, qrCodeOf(likeliest.url));
    if (others.length > 0) lines.push("If they cannot, try another of this machine's addresses, or set --public-url:");
    lines.push(...others.map((other) => `  ${other.url} (${other.adapter})`));
  }
  return `${lines.join("\n")}\n`;
}
