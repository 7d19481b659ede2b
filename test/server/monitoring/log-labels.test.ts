import { join } from "node:path";
import { pino } from "pino";
import { expect, test } from "vitest";
import { LogLabels } from "../../../server/monitoring/log-labels.ts";
import { newJoinCode, newMatchId } from "../../../server/session/tokens.ts";
import { runTilefray, scratchFolder } from "../../support/cli.ts";
import { runSql } from "../../support/sqlite.ts";
import { stoppedClockServer, table } from "../../support/table.ts";
import { until } from "../../support/wait.ts";

function keptLog() {
  const lines = [];
  return { lines, logger: pino({ level: "trace" }, { write: (line) => lines.push(JSON.parse(line)) }) };
}

test("the log follows a session through restarts to its fault by one label, and never has its code", async () => {
  const data = scratchFolder();
  const { lines, logger } = keptLog();
  const { id, join: joinAs, clock, close } = await table({ autoStart: true, durationTicks: 3 }, { data, logger });
  const ana = await joinAs("Ana");
  await clock.pass(500);
  const { matchId } = await until(() => ana.session.result);
  await close();
  await (await stoppedClockServer({ data, logger })).close();
  runSql(join(data, "tilefray.db"), "update checkpoints set state = '{}'");
  await (await stoppedClockServer({ data, logger })).close();

  expect(JSON.stringify(lines)).not.toMatch(new RegExp(`${id}|${matchId}`, "i"));
  const label = (await runTilefray(["label", id.toLowerCase(), "--data", data])).stdout.trim();
  expect(lines.filter(({ session }) => session === label).map(({ msg }) => msg)).toEqual(
    expect.arrayContaining(["session created", "player joined", "match finished", "session recovered"]),
  );
  const [, ...hinted] = lines.find(({ command }) => command).command.split(" ");
  expect(hinted).toEqual(["reproduce", label]);
  expect((await runTilefray([...hinted, "--data", data])).stdout).toContain("The fault repeats");
});

test("an error that quotes a code or a match's id is logged with their labels", () => {
  const { lines, logger } = keptLog();
  const [labels, code, matchId] = [new LogLabels(), newJoinCode(), newMatchId()];
  const cause = Object.assign(new Error(`EACCES on /ws/${code}`), { detail: code });
  labels
    .applyTo(logger)
    .error({ err: Object.assign(new Error(`no ${matchId}`, { cause }), { detail: code }) }, "failed");
  expect(lines[0].err.message).toBe(`no ${labels.of(matchId)}: EACCES on /ws/${labels.of(code)}`);
  expect(JSON.stringify(lines)).not.toMatch(new RegExp(`${code}|${matchId}`));
  expect(new LogLabels().of(code)).not.toBe(labels.of(code));
});
