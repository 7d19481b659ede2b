import { expect, test } from "vitest";
import { createSession } from "../../../../client/connection/index.ts";
import { endMatch, eventually, hangUp, keyOf } from "../../../support/people.ts";
import { table } from "../../../support/table.ts";

const QUICK = { limits: { cupVoteMs: 300, countdownMs: 1 } };
const rowOf = ({ session }, name) => session.cup.table.find((row) => row.name === name);

async function friends(names, request = {}, options = QUICK) {
  const server = await table(request, options);
  const players = [];
  for (const name of names) {
    const hostToken = players.length === 0 ? server.hostToken : undefined;
    players.push(await server.join(name, { key: keyOf(name), hostToken }));
  }
  return { ...server, players };
}

test("one message plays a cup to its champion, with the last match doubled and an award for each player", async () => {
  const { clock, players } = await friends(["Ana", "Bo"], { bots: 4, durationTicks: 5 });
  const [ana] = players;
  await ana.say({ type: "startCup", matches: 3 });
  await eventually(clock, () => ana.session.cup?.over);
  const results = new Map(ana.all("session").flatMap(({ result, cup }) => (result ? [[cup.match, result]] : [])));
  const earned = [...results].map(([match, { standings }]) => {
    const { rank } = standings.find(({ name }) => name === "Ana");
    return (match === 3 ? 2 : 1) * (1 + standings.filter((other) => other.rank > rank).length);
  });
  expect(earned).toHaveLength(3);
  expect(rowOf(ana, "Ana")).toMatchObject({ points: earned[0] + earned[1] + earned[2], gained: earned[2] });
  expect(ana.session.cup.table.map(({ bot, award }) => bot === !award)).toEqual([true, true, true, true]);
  expect(ana.session.cup.vote).toBeNull();
  await ana.say({ type: "rematch" });
  expect(ana.session).toMatchObject({ phase: "playing", cup: null });
});

test("a cup's lobby starts once everybody is ready, and a change of game calls that off", async () => {
  const { clock, players } = await friends(["Ana", "Bo", "Cy"], { cup: 3 }, {});
  const [ana, ...guests] = players;
  const ready = { type: "ready", ready: true };
  for (const guest of guests) await guest.say(ready);
  await clock.pass(500);
  await ana.say();
  expect(ana.session).toMatchObject({ phase: "lobby", countingDown: false });
  await ana.say(ready);
  await eventually(clock, () => ana.session.countingDown);
  await ana.say({ type: "configure", objective: "turf" });
  await eventually(clock, () => ana.session.objective === "turf");
  await clock.pass(500);
  await ana.say();
  expect(ana.session).toMatchObject({ phase: "lobby", countingDown: false });
  for (const player of players) await player.say(ready);
  await eventually(clock, () => ana.session.phase === "playing");
  expect(ana.session.cup.match).toBe(1);
});

test("a vote lasts 15 s, can be changed, and picks the next game, which a latecomer is in", async () => {
  const { clock, players, join, watch } = await friends(["Ana", "Bo"], { cup: 5, autoStart: true }, {});
  const [ana, bo] = players;
  expect([ana.session.durationTicks, ana.view.match.endsAt]).toEqual([1500, 1500]);
  expect(await bo.refusalOf({ type: "vote", offer: 0 })).toBe("wrong-phase");
  await endMatch(ana);
  const { offers } = ana.session.cup.vote;
  expect(new Set(offers.map(({ objective }) => objective)).size).toBe(3);
  expect(await (await watch()).refusalOf({ type: "vote", offer: 0 })).toBe("not-player");
  expect(await bo.refusalOf({ type: "vote", offer: 3 })).toBe("bad-message");
  await bo.say({ type: "vote", offer: 0 }, { type: "vote", offer: 2 });
  const cy = await join("Cy");
  await clock.pass(14_500);
  await cy.say();
  expect(cy.session.cup.vote.offers.map(({ votes }) => votes)).toEqual([[], [], [bo.welcome.you]]);
  await clock.pass(600);
  await eventually(clock, () => cy.session.countingDown);
  const { votes: _, ...game } = offers[2];
  expect(cy.session).toMatchObject({ ...game, cup: { match: 2 } });
  expect(rowOf(cy, "Cy")).toMatchObject({ points: 0, rank: 3 });
});

test("teams are dealt again, so that those who have won together are parted", async () => {
  const { clock, players } = await friends(["Ana", "Bo", "Cy", "Di"], { teams: 2, objective: "turf" });
  const [ana] = players;
  await ana.say({ type: "startCup", matches: 3 });
  const mover = players.find(({ me }) => me.team === 1);
  // Only team 1 has heroes at the end, so it wins.
  const losers = players.filter(({ me }) => me.team !== mover.me.team).map(({ me }) => me.name);
  for (const player of players.filter(({ me }) => losers.includes(me.name))) player.send({ type: "leave" });
  await eventually(clock, () => ana.session.seats.length === 2);
  await endMatch(ana);
  expect(ana.session.seats.map(({ team }) => team)).toEqual([1, 1]);
  await eventually(clock, () => ana.session.cup.match === 2 && ana.session.phase === "playing");
  expect(ana.session.seats.map(({ team }) => team).sort()).toEqual([1, 2]);
});

test("a cup goes on without its host, and keeps the points of a player who leaves and comes back", async () => {
  const { clock, players, join } = await friends(["Ana", "Bo"]);
  const [ana, bo] = players;
  await ana.say({ type: "startCup", matches: 3 });
  await endMatch(ana);
  ana.send({ type: "leave" });
  await eventually(clock, () => bo.session.cup.match === 2 && bo.session.phase === "playing");
  expect(rowOf(bo, "Ana")).toMatchObject({ seat: null, points: 1 });
  const back = await join("Anna", { key: keyOf("Ana") });
  await eventually(clock, () => rowOf(bo, "Anna"));
  expect(rowOf(bo, "Anna")).toMatchObject({ seat: back.welcome.you, points: 1 });
  expect(JSON.stringify(bo.session.cup)).not.toContain("identity");
});

test("another arena is the cup's next match, and another mode or opening up to strangers ends the cup", async () => {
  const { clock, players } = await friends(["Ana"], { public: false });
  const [ana] = players;
  const cupAfter = async (...messages) => {
    await ana.say(...messages);
    await clock.pass(100);
    await ana.say();
    return ana.session.cup;
  };
  await ana.say({ type: "startCup", matches: 3 });
  await endMatch(ana);
  expect(await ana.refusalOf({ type: "startCup", matches: 5 })).toBe("not-allowed");
  const changed = await cupAfter({ type: "configure", objective: "turf" }, { type: "changeCup", matches: 7 });
  expect(changed).toMatchObject({ match: 2, matches: 7, vote: null });
  expect(await cupAfter({ type: "configure", public: true })).toBeNull();
  expect(await cupAfter({ type: "configure", cup: 3 })).toMatchObject({ match: 1 });
  expect(await cupAfter({ type: "endCup" }, { type: "configure", bots: 2 })).toBeNull();
  expect(ana.session.durationTicks).toBe(3000);
  expect(await cupAfter({ type: "configure", cup: 3 }, { type: "configure", mode: "dungeon" })).toBeNull();
  expect(await ana.refusalOf({ type: "startCup", matches: 3 })).toBe("not-allowed");
});

test("only a host starts a cup, of 3, 5 or 7, and one seat is offered no game of teams", async () => {
  const { url, players, watch } = await friends(["Ana"], { seats: 1 });
  const [ana] = players;
  expect(await (await watch()).refusalOf({ type: "startCup", matches: 3 })).toBe("not-host");
  expect(await ana.refusalOf({ type: "startCup", matches: 4 })).toBe("bad-message");
  await expect(createSession(url, { mode: "classic", cup: 3 })).rejects.toThrow("only in the arena");
  await ana.say({ type: "startCup", matches: 3 });
  await endMatch(ana);
  expect(ana.session.cup.vote.offers.map(({ objective }) => objective)).not.toContain("banner");
});

test("a host's handicap shows on the seat and the hero, outlasts a leave, and keeps a match from being rated", async () => {
  const { clock, players, join } = await friends(["Ana", "Bo"]);
  const [ana, bo] = players;
  const set = { type: "setHandicap", seat: bo.welcome.you, handicap: 50 };
  expect(await bo.refusalOf(set)).toBe("not-host");
  expect(await ana.refusalOf({ ...set, handicap: 51 })).toBe("bad-message");
  await ana.say(set, { type: "start" });
  await eventually(clock, () => ana.session.phase === "playing");
  expect(await ana.refusalOf(set)).toBe("wrong-phase");
  bo.send({ type: "leave" });
  await bo.closed();
  const back = await join("Bo", { key: keyOf("Bo") });
  await eventually(clock, () => back.me);
  expect(back.me).toMatchObject({ handicap: 50, maxHp: Math.round(ana.me.maxHp / 2) });
  expect(back.session.seats.map(({ handicap }) => handicap)).toEqual([undefined, 50]);
  expect((await endMatch(ana)).unrated).toBe("handicaps");

  // Without Bo the next match has no handicap, and Bo's late return does not bring one in.
  back.send({ type: "leave" });
  await back.closed();
  await ana.say({ type: "rematch" });
  const late = await join("Bo", { key: keyOf("Bo") });
  await eventually(clock, () => late.me);
  expect(late.me.handicap).toBe(100);
  await hangUp(late);
});
