import { willBeLava } from "../../../../../../shared/modes/arena/objectives/last-stand/lava.ts";
import { skillNamed } from "../../../../../../shared/rules/ruleset.ts";
import type { View } from "../../../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../../../shared/rules/world.ts";
import { teamName } from "../../../../art/teams.ts";
import { counted, isolated } from "../../../../lib/words.ts";
import { arpeggio, type Sound } from "../../../../sound/cues.ts";
import { TILE } from "../../../../stage/brush.ts";
import type { NewsItem, ObjectiveLooks } from "../../../looks.ts";
import { drawLava, drawSafeEdge, isClosing, LAVA_LAYER } from "./layer.ts";

const ICON = "lava";
const RUMBLE: Sound = [["sawtooth", 70, 35, 600]];
const SIZZLE: Sound = [["sawtooth", 1400, 500, 130]];
const BELL = arpeggio("triangle", 120, 523, 523, 784);

export const LOOKS: ObjectiveLooks = {
  layer: () => LAVA_LAYER,
  interest: ({ rounds }) => rounds,

  newsOfEvent(event, view, you) {
    if (event.type !== "roundOver") return null;
    const me = findById(view.units, you ?? 0);
    if (!event.team) return [callout(`Round ${event.round} is a draw.`)];
    if (event.team !== me?.team) return [callout(`${nameOf(view, event.team)} wins round ${event.round}.`)];
    return [callout(`${view.teams.length > 0 ? "Your team wins" : "You win"} round ${event.round}!`, "good")];
  },

  news(before, view, you) {
    const [round] = view.rounds;
    if (!round || round.nextAt) return [];
    if (round.id !== before.rounds[0]?.id) return [callout(`Round ${round.id}. Fight!`)];
    const [was, me] = [findById(before.units, you ?? 0), findById(view.units, you ?? 0)];
    const hasFallen = me && !isAlive(me) && (!was || isAlive(was));
    return hasFallen
      ? [{ text: `You are back next round.${hauntingOf(view.match)}`, tone: "notable", urgent: true }]
      : [];
  },

  sounds({ before, view, events }, listener) {
    const [was, round] = [before?.rounds[0], view.rounds[0]];
    if (!was || !round) return [];
    if (round.id !== was.id || round.nextAt !== was.nextAt) return [BELL];
    if (round.closesAt !== was.closesAt && isClosing(was)) return [RUMBLE];
    return events.some((event) => event.type === "lava" && event.unit === listener?.id) ? [SIZZLE] : [];
  },

  lesson: (rules) => ({
    icon: ICON,
    title: "Outlast the others",
    text: `The last side standing takes the round, and the first with ${counted(rules.settings["last-stand"]?.rounds ?? 0, "round")} wins. Lava closes in: the ground cracks where it goes next. If you fall, you are back next round.${hauntingOf({ rules })}`,
  }),

  status({ rounds: [round], tick }, tickRate) {
    if (!round) return null;
    const seconds = `${Math.max(0, Math.ceil(((round.nextAt || round.endsAt) - tick) / tickRate))} s`;
    if (round.nextAt) return { icon: ICON, label: `Round ${round.id + 1} in`, value: seconds };
    return { icon: ICON, label: `Round ${round.id} ends in`, value: seconds };
  },

  hints: {
    lastStand: {
      advise: ({ rounds }) =>
        rounds.length > 0
          ? { icon: "crown", text: "You have one life in each round. The last side standing takes it." }
          : null,
      isFollowed: () => false,
      longestSeconds: 4,
    },
    lava: {
      advise: ({ rounds: [round] }, me) =>
        round && !round.nextAt && willBeLava(round, me)
          ? { icon: ICON, text: "Cracked ground turns into lava. Get inside the dashed line!" }
          : null,
      isFollowed: ({ rounds: [round] }, me) => !round || !willBeLava(round, me),
      longestSeconds: 8,
      urgent: true,
    },
  },

  reportColumns: [
    {
      heading: "Standing",
      isTime: true,
      gains: ({ view }) => (view.rounds[0]?.nextAt === 0 ? view.units.filter(isAlive).map(({ id }) => [id, 1]) : []),
    },
    {
      heading: "Hurt by lava",
      gains: ({ events }) => events.flatMap((event) => (event.type === "lava" ? [[event.unit, event.damage]] : [])),
    },
  ],

  highlight(event, view) {
    if (event.type !== "roundOver" || !event.team) return null;
    const hero = view.units.find((unit) => unit.team === event.team && isAlive(unit));
    return { text: `${nameOf(view, event.team)} wins round ${event.round}`, hero };
  },

  picture: {
    description: "Two heroes face each other, while lava closes in from both sides",
    draw(brush) {
      for (let row = 0; row < 4; row++) {
        for (const col of [2, 6, 0, 1, 7, 8]) drawLava(brush, { row, col }, col < 2 || col > 6, (row + 5 * col) % 6);
      }
      drawSafeEdge(brush, [3 * TILE, 0, 3 * TILE, 4 * TILE], 5);
    },
    heroes: [
      ["wizard", 1.4, 4.9, -1],
      ["knight", 2.3, 3.2, 1],
    ],
  },
};

function callout(text: string, tone: NewsItem["tone"] = "notable"): NewsItem {
  return { text, tone, urgent: true, isCallout: true };
}

function nameOf({ teams, units }: View, team: number): string {
  return teams.length > 0 ? teamName(team) : isolated(units.find((unit) => unit.team === team)?.name ?? "");
}

/** What the fallen can still do, if the rules give them a skill. */
function hauntingOf({ rules }: Pick<View["match"], "rules">): string {
  const skill = skillNamed(rules, rules.settings.fallenSkill);
  return skill ? ` Until then your skill is ${skill.title}: mark any tile with it.` : "";
}
