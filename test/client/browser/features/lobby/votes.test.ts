import { expect, onTestFinished, test } from "vitest";
import { rematchNews } from "../../../../../client/browser/features/lobby/votes.ts";
import { join } from "../../../../../client/connection/index.ts";
import { table } from "../../../../support/table.ts";
import { until } from "../../../../support/wait.ts";

test("the rematch card counts the votes that the server counts, also after a voter has gone", async () => {
  const { url, id, hostToken, clock } = await table({ durationTicks: 1 });
  const players = [];
  for (const name of ["Ana", "Ben", "Cy"]) {
    const player = await join(url, id, { name, class: "knight", hostToken: name === "Ana" ? hostToken : undefined });
    onTestFinished(() => player.close());
    players.push(player);
  }
  const [ana, ben, cy] = players;
  const passUntil = (check) => until(() => clock.pass(100).then(check));
  const card = () => rematchNews(ben.session, ben.you, false);
  ana.send({ type: "start" });
  await passUntil(() => cy.session.phase === "finished");
  cy.send({ type: "ready", ready: true });
  await passUntil(() => card().includes("Cy (1 of 3)"));
  cy.close();
  await passUntil(() => ben.session.seats.some(({ away }) => away));
  ben.send({ type: "ready", ready: true });
  await passUntil(() => card().includes("you"));
  expect(card()).toBe("For a rematch: you (1 of 2). It starts when most agree, or when Ana says.");
  ana.send({ type: "ready", ready: true });
  await passUntil(() => ben.session.matchNumber === 2);
});
