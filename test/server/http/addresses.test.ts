import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { describeAddresses } from "../../../server/cli/serve.ts";
import { Callers } from "../../../server/gateway/callers.ts";
import { localUrlOf, networksOf, readPublicUrl } from "../../../server/http/addresses.ts";
import { call } from "../../support/http.ts";
import { stoppedClockServer } from "../../support/table.ts";

const EVERYWHERE = { address: "0.0.0.0", port: 80 };

function adapter(address, mac = "3c:22:fb:12:34:56") {
  return [{ address, mac, family: address.includes(":") ? "IPv6" : "IPv4", internal: address === "127.0.0.1" }];
}

const LAPTOP = {
  lo: adapter("127.0.0.1"),
  docker0: adapter("172.17.0.1"),
  wlan0: [...adapter("fd00::5"), ...adapter("192.168.1.5")],
};

test.each([
  ["127.0.0.1", "http://127.0.0.1:80", []],
  ["0.0.0.0", "http://127.0.0.1:80", ["http://192.168.1.5:80", "http://172.17.0.1:80"]],
  ["172.17.0.1", "http://172.17.0.1:80", ["http://172.17.0.1:80"]],
  ["fd00::5", "http://[fd00::5]:80", ["http://[fd00::5]:80"]],
])("a server on %s is at %s here, and at %j for friends", (address, here, there) => {
  expect(localUrlOf({ address, port: 80 })).toBe(here);
  expect(networksOf({ address, port: 80 }, LAPTOP).map(({ url }) => url)).toEqual(there);
});

/** The names of the adapters, as they are offered. */
const rank = (interfaces) => networksOf(EVERYWHERE, interfaces).map((network) => network.adapter);

test("a real adapter comes before a virtual one, which its name alone gives away", () => {
  const linux = "virbr0 docker0 br-0123456789ab vboxnet0 vmnet8 lxdbr0 podman0 tailscale0 tun0 wg0 ztabc123 nordlynx";
  const mac = "bridge100 vnic0 utun3 ppp0 ipsec0 feth1234";
  const windows = [
    "VirtualBox Host-Only Network",
    "VMware Network Adapter VMnet1",
    "vEthernet (Default Switch)",
    "vEthernet (WSL (Hyper-V firewall))",
    "Tailscale",
    "OpenVPN TAP-Windows6",
    "ZeroTier One [8056c2e21c000001]",
  ];
  const reals = ["eth0", "enp3s0", "wlp2s0", "br0", "vmbr0", "en0", "Wi-Fi", "Ethernet 2", "vEthernet (External)"];
  for (const virtual of [...`${linux} ${mac}`.split(" "), ...windows]) {
    for (const real of reals) {
      expect(rank({ [virtual]: adapter("192.168.7.7"), [real]: adapter("10.0.0.7") })).toEqual([real, virtual]);
    }
  }
});

test.each([
  ["VirtualBox's hardware address", adapter("192.168.7.7", "0a:00:27:00:00:0c")],
  ["VMware's hardware address", adapter("192.168.7.7", "00:50:56:c0:00:08")],
  ["Hyper-V's hardware address", adapter("192.168.7.7", "00:15:5d:01:02:03")],
  ["no hardware address", adapter("192.168.7.7", "00:00:00:00:00:00")],
  ["Tailscale's range", adapter("100.101.102.103")],
  ["a router's address", adapter("192.168.137.1")],
  ["an address that it gave itself", adapter("169.254.3.4")],
])("an adapter with a plain name and %s comes after a real one", (_sign, doubtful) => {
  expect(rank({ "Ethernet 2": doubtful, WLAN: adapter("10.0.0.7") })).toEqual(["WLAN", "Ethernet 2"]);
});

test("inside a virtual machine, its own adapter comes before Docker's", () => {
  const interfaces = { docker0: adapter("172.17.0.1"), eth0: adapter("172.28.3.4", "00:15:5d:01:02:03") };
  expect(rank(interfaces)).toEqual(["eth0", "docker0"]);
});

test("the terminal shows the likeliest address as a QR code and lists the others, unless there is a public one", async () => {
  const server = { url: "http://127.0.0.1:80", publicUrl: null, networks: networksOf(EVERYWHERE, LAPTOP) };
  const shown = await describeAddresses(server);
  expect(shown).toContain(
    `open http://192.168.1.5:80\n${renderUnicodeCompact("http://192.168.1.5:80", { border: 2 })}`,
  );
  expect(shown).toMatch(/--public-url:\n {2}http:\/\/172.17.0.1:80 \(docker0\)\n$/);

  const publicUrl = "https://example.org/game/";
  expect(await describeAddresses({ ...server, publicUrl })).toBe(
    `Tilefray is at ${server.url}\nFriends can open ${publicUrl}\n${renderUnicodeCompact(publicUrl, { border: 2 })}\n`,
  );
});

test.each([
  ["::1", {}, true],
  ["::ffff:127.0.0.1", {}, true],
  ["192.168.1.9", {}, false],
  ["127.0.0.1", { "x-forwarded-for": "203.0.113.7" }, false],
])("whether a request from %s with %j is this machine's own is %s", (remoteAddress, headers, isLocal) => {
  expect(new Callers([], []).isLocal({ headers, socket: { remoteAddress } })).toBe(isLocal);
});

test.each([
  ["example.org", /begin with http/],
  ["localhost:8080", /begin with http/],
  ["wss://example.org", /begin with http/],
  ["https://", /not a valid address/],
  ["https://example.org:99999", /not a valid address/],
  ["https://example.org/ https://example.net/", /not a valid address/],
  ["https://ana:hunter2@example.org", /^(?!.*hunter2).*password/],
  ["https://example.org/#/K7QM2X", /\? or a #/],
  ["http://0.0.0.0:8080", /nobody can open/],
])("%s is refused as a public address", (text, cause) => {
  expect(() => readPublicUrl(text)).toThrow(cause);
});

test("a public address is given to the page, whose origin is then welcome whatever a proxy makes of Host", async () => {
  const { url } = await stoppedClockServer({ publicUrl: " HTTPS://Example.org:443/game\r\n" });
  expect((await call(url, "/api/server")).body.publicUrl).toBe("https://example.org/game/");
  expect((await call(url, "/api/sessions", { body: {}, headers: { origin: "https://example.org" } })).status).toBe(201);
});
