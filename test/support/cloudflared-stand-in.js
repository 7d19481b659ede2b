// Stands in for `cloudflared tunnel --url`, and for Cloudflare behind it, on loopback. It opens no tunnel.
//
// From cloudflared's source: its log goes to stderr, and names other addresses before the box (quick_tunnel.go); it
// connects only after the box (observer.go); it keeps `Host`, reuses connections and rewrites a WebSocket's headers
// (proxy.go, origin_proxy.go); and it lingers at SIGTERM (cmd.go). From Cloudflare's docs: the headers that are added.
//
// A test steers it through the folder in STAND_IN: see cloudflared.ts.

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import { join } from "node:path";

const args = process.argv.slice(2);
const folder = process.env.STAND_IN;
const target = new URL(args[args.indexOf("--url") + 1]);
if (target.hostname !== "127.0.0.1") throw new Error("The stand-in forwards only to loopback.");
const agent = new Agent({ keepAlive: true });
const sockets = new Set();

const log = (level, text) => process.stderr.write(`${new Date().toISOString().slice(0, 19)}Z ${level} ${text}\n`);
const note = (facts) => {
  const settings = Object.keys(process.env).filter((name) => name.startsWith("TUNNEL_"));
  appendFileSync(join(folder, "runs"), `${JSON.stringify({ pid: process.pid, args, settings, ...facts })}\n`);
};

function forward(visit, connection) {
  const visitor = visit.socket.remoteAddress;
  const headers = {
    ...visit.headers,
    ...connection,
    "cdn-loop": "cloudflare; loops=1",
    "cf-connecting-ip": visitor,
    "cf-ray": "8f0000000000aaaa-LHR",
    "cf-visitor": '{"scheme":"https"}',
    "x-forwarded-for": [visit.headers["x-forwarded-for"], visitor].filter(Boolean).join(","),
    "x-forwarded-proto": "https",
  };
  return request({ host: target.hostname, port: target.port, path: visit.url, method: visit.method, headers, agent });
}

const edge = createServer((visit, answer) => {
  const onward = forward(visit, { connection: "keep-alive" });
  onward.on("response", (response) => response.pipe(answer.writeHead(response.statusCode, response.headers)));
  onward.on("error", () => {
    log("ERR", `Request failed error="Unable to reach the origin service" connIndex=0 dest=${visit.url} type=http`);
    if (answer.headersSent) answer.destroy();
    else answer.writeHead(502).end();
  });
  visit.pipe(onward);
});

edge.on("upgrade", (visit, socket) => {
  const onward = forward(visit, { connection: "Upgrade", upgrade: "websocket", "sec-websocket-version": "13" });
  const passHead = ({ statusCode, statusMessage, headers }) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(`HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.join("")}\r\n`);
  };
  onward.on("upgrade", (response, origin, head) => {
    passHead(response);
    socket.write(head);
    socket.pipe(origin).pipe(socket);
    origin.on("error", () => socket.destroy());
    socket.on("close", () => origin.destroy());
  });
  onward.on("response", (response) => {
    passHead(response);
    response.pipe(socket);
  });
  for (const side of [onward, socket]) side.on("error", () => socket.destroy());
  onward.end();
});
edge.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));

function printBox(lines) {
  const width = Math.max(...lines.map((line) => line.length));
  const border = `+${"-".repeat(width + 4)}+`;
  for (const row of [border, ...lines.map((line) => `|  ${line.padEnd(width)}  |`), border]) log("INF", row);
}

const connect = () => log("INF", "Registered tunnel connection connIndex=0 event=0 location=lhr13 protocol=quic");

function disconnect(error) {
  for (const socket of sockets) socket.destroy();
  log("ERR", `${error} connIndex=0 event=0`);
  log("INF", "Retrying connection in up to 2s connIndex=0 event=0");
}

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => setTimeout(() => process.exit(), 30_000));
// A blip, and then a tunnel that Cloudflare has dropped.
process.on("SIGUSR2", () => {
  disconnect('Serve tunnel error error="timeout: no recent network activity"');
  connect();
});
process.on("SIGHUP", () => {
  setInterval(
    () => disconnect('Register tunnel error from server side error="Unauthorized: Failed to get tunnel"'),
    10,
  );
});
// No failed test leaves it running for long.
setTimeout(() => process.exit(), 180_000);

const trouble = existsSync(join(folder, "trouble")) ? readFileSync(join(folder, "trouble"), "utf8") : "";
if (args.includes("--config")) log("ERR", `Configuration file ${args[args.indexOf("--config") + 1]} was empty`);
log("INF", "Thank you for trying Cloudflare Tunnel. Terms of Use (https://www.cloudflare.com/website-terms/)");
log("INF", "Requesting new quick Tunnel on trycloudflare.com...");
if (trouble === "offline") {
  note({});
  process.stderr.write('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host\n');
  process.exit(1);
}
edge.listen(0, "127.0.0.1", () => {
  const { port } = edge.address();
  const address = `https://stand-in-${port}-${process.pid}.trycloudflare.com`;
  note({ address: `${address}/`, url: `http://127.0.0.1:${port}` });
  printBox(["Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):", address]);
  if (trouble === "firewall")
    disconnect('Failed to dial a quic connection error="timeout: no recent network activity"');
  else connect();
});
