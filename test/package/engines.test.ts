import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";

const read = (name) => JSON.parse(readFileSync(new URL(`../../${name}`, import.meta.url), "utf8"));

test("every production package accepts every Node that Tilefray admits", () => {
  const admitted = read("package.json").engines.node;
  const packages = Object.entries(read("package-lock.json").packages);
  const demands = packages.filter(([, { dev, engines }]) => !dev && engines?.node);
  expect(demands.length).toBeGreaterThan(1);
  const refusing = demands.filter(([, { engines }]) => !subset(admitted, engines.node));
  expect(refusing.map(([path, { engines }]) => `${path} needs ${engines.node}`)).toEqual([]);
});
