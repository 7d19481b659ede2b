import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { lanUrlOf, localUrlOf } from "../../../server/http/addresses.ts";

const INTERFACES = {
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  docker0: [{ address: "172.17.0.1", family: "IPv4", internal: false }],
  wlan0: [
    { address: "fd00::5", family: "IPv6", internal: false },
    { address: "192.168.1.5", family: "IPv4", internal: false },
  ],
};

test.each([
  ["127.0.0.1", "http://127.0.0.1:80", null],
  ["0.0.0.0", "http://127.0.0.1:80", "http://192.168.1.5:80"],
  ["172.17.0.1", "http://172.17.0.1:80", "http://172.17.0.1:80"],
  ["fd00::5", "http://[fd00::5]:80", "http://[fd00::5]:80"],
])("a server on %s is at %s here, and at %s for friends", (address, here, there) => {
  const interfaces = vi.spyOn(os, "networkInterfaces").mockReturnValue(INTERFACES);
  syncBuiltinESMExports();
  onTestFinished(() => {
    interfaces.mockRestore();
    syncBuiltinESMExports();
  });
  expect([localUrlOf({ address, port: 80 }), lanUrlOf({ address, port: 80 })]).toEqual([here, there]);
});
