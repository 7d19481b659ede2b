import { expect, test } from "vitest";
import { applySessionDiff, diffSessions } from "../../../shared/protocol/session-diff.ts";

const infoWith = (seat, cup = null) => ({ type: "session", id: "ABCD", seats: [{ id: 1, name: "Ana", ...seat }], cup });

test("a compact socket learns of a handicap or a cup that is set, changed or taken away", () => {
  const infos = [
    infoWith({}),
    infoWith({ handicap: 150 }, { matches: 3 }),
    infoWith({ handicap: 75 }, { matches: 5 }),
    infoWith({ handicap: 75 }),
    infoWith({}),
  ];
  let known = infos[0];
  for (const info of infos.slice(1)) {
    const diff = JSON.parse(JSON.stringify(diffSessions(known, info)));
    known = diff ? applySessionDiff(known, diff) : info;
    expect(known).toEqual(info);
  }
});
