import { readFileSync } from "node:fs";

const RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest";

/** How to install cloudflared on a system. `osRelease` is the text in which a Linux names itself and its kin. */
export function howToInstall(platform = process.platform, arch = process.arch, osRelease = readOsRelease()): string[] {
  if (platform === "darwin") return ["brew install cloudflared"];
  if (platform === "win32") return ["winget install --id Cloudflare.cloudflared", "Then open a new terminal."];
  const kin = [...osRelease.matchAll(/^ID(?:_LIKE)?=(.*)/gm)].flatMap(([, names = ""]) => names.split(/["'\s]/));
  const isArm = arch === "arm64";
  const file = `cloudflared-linux-${isArm ? "arm64" : "amd64"}`;
  if (kin.includes("arch")) return ["sudo pacman -S cloudflared"];
  if (kin.includes("debian")) return [`curl -fLO ${RELEASES}/download/${file}.deb`, `sudo dpkg -i ${file}.deb`];
  if (kin.includes("fedora")) {
    return [`sudo dnf install ${RELEASES}/download/cloudflared-linux-${isArm ? "aarch64" : "x86_64"}.rpm`];
  }
  return [`curl -fLO ${RELEASES}/download/${file}`, `sudo install ${file} /usr/local/bin/cloudflared`];
}

function readOsRelease(): string {
  try {
    return readFileSync("/etc/os-release", "utf8");
  } catch {
    return "";
  }
}
