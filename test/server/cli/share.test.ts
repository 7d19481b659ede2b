import { expect, test } from "vitest";
import { readLogLine } from "../../../server/cli/share/cloudflared.ts";
import { howToInstall } from "../../../server/cli/share/install.ts";

test.each([
  ["INF |  https://a-b.trycloudflare.com      |", { type: "address", url: "https://a-b.trycloudflare.com/" }],
  ["INF Thank you. Terms of Use (https://www.cloudflare.com/website-terms/)", null],
  ["INF Connection c206cf44-945f registered connIndex=0 location=ORD", { type: "connected" }],
  ["INF Unregistered tunnel connection connIndex=0", null],
  ["ERR Configuration file /dev/null was empty", null],
  ['ERR Request failed error="EOF" dest=https://a-b.trycloudflare.com/ws/K7QM2X', null],
  ["ERR Failed to dial a quic connection", { type: "problem", text: "Failed to dial a quic connection" }],
])("cloudflared's line %s is read rightly", (line, event) => {
  expect(readLogLine(`2026-09-21T19:45:20Z ${line}`)).toEqual(event);
});

test.each([
  ["darwin", "arm64", "", "brew install"],
  ["win32", "x64", "", "winget install"],
  ["linux", "x64", 'ID=linuxmint\nID_LIKE="ubuntu debian"', "dpkg -i cloudflared-linux-amd64.deb"],
  ["linux", "arm64", 'ID="rocky"\nID_LIKE="rhel centos fedora"', "cloudflared-linux-aarch64.rpm"],
  ["linux", "x64", "ID=arch", "pacman"],
  ["linux", "arm64", "ID=alpine", "install cloudflared-linux-arm64 /usr/local/bin"],
])("the way to install cloudflared fits %s on %s with %j", (platform, arch, osRelease, advice) => {
  expect(howToInstall(platform, arch, osRelease).join("\n")).toContain(advice);
});
