import { describe, expect, test } from "vitest";
import { restoreWorld } from "../../shared/formats/stored/world.ts";
import { createWorld } from "../../shared/index.ts";
import { RULES_VERSION } from "../../shared/rules/world.ts";
import { hashOfMatch, recordingsOf } from "./recordings.ts";

const VERSIONS = Array.from({ length: RULES_VERSION }, (_, index) => index + 1);

// If this fails and the change is meant, raise RULES_VERSION, add an upgrade step, and run record.ts.
test.each(recordingsOf(RULES_VERSION))("a seeded $name plays as its RULES_VERSION was recorded", (recording) => {
  const { setup, commands, fields, hash } = recording;
  expect(hashOfMatch(createWorld(setup), commands, fields)).toBe(hash);
});

describe.each(VERSIONS)("a world stored under rules %i", (version) => {
  test.each(recordingsOf(version))("plays on as it did then: $name", ({ world, commands, fields, hash }) => {
    expect(hashOfMatch(restoreWorld(world), commands, fields)).toBe(hash);
  });
});
