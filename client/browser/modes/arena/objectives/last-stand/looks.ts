import { willBeLava } from "../../../../../../shared/modes/arena/objectives/last-stand/lava.ts";
import { skillNamed } from "../../../../../../shared/rules/ruleset.ts";
import type { View } from "../../../../../../shared/rules/view.ts";
import { findById, isAlive } from "../../../../../../shared/rules/world.ts";
import { teamName } from "../../../../art/teams.ts";
import { known, t } from "../../../../lib/i18n.ts";
import { isolated } from "../../../../lib/words.ts";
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
    const { round, team } = event;
    if (!team) return [callout(t("Round {round} is a draw.", { round }))];
    if (team !== me?.team)
      return [
        callout(
          t(
            { message: "{name} wins round {round}.", comment: "{name} is a player or a team" },
            { name: nameOf(view, team), round },
          ),
        ),
      ];
    const won =
      view.teams.length > 0 ? t("Your team wins round {round}!", { round }) : t("You win round {round}!", { round });
    return [callout(won, "good")];
  },

  news(before, view, you) {
    const [round] = view.rounds;
    if (!round || round.nextAt) return [];
    if (round.id !== before.rounds[0]?.id) return [callout(t("Round {round}. Fight!", { round: round.id }))];
    const [was, me] = [findById(before.units, you ?? 0), findById(view.units, you ?? 0)];
    const hasFallen = me && !isAlive(me) && (!was || isAlive(was));
    return hasFallen
      ? [{ text: t("You are back next round.") + hauntingOf(view.match), tone: "notable", urgent: true }]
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
    title: t("Outlast the others"),
    text:
      t(
        "The last side standing takes the round, and the first with {rounds, plural, one {# round} other {# rounds}} wins. Lava closes in: the ground cracks where it goes next. If you fall, you are back next round.",
        { rounds: rules.settings["last-stand"]?.rounds ?? 0 },
      ) + hauntingOf({ rules }),
  }),

  status({ rounds: [round], tick, match }, tickRate) {
    // The match's clock cuts a round short, and may leave no time for the next.
    const lastTick = match.endsAt ?? Number.POSITIVE_INFINITY;
    if (!round || round.nextAt >= lastTick) return null;
    const until = round.nextAt || Math.min(round.endsAt, lastTick);
    const seconds = t("{seconds} s", { seconds: Math.max(0, Math.ceil((until - tick) / tickRate)) });
    if (round.nextAt)
      return {
        icon: ICON,
        label: t({ message: "Round {round} in", comment: "Seconds follow" }, { round: round.id + 1 }),
        value: seconds,
      };
    return {
      icon: ICON,
      label: t({ message: "Round {round} ends in", comment: "Seconds follow" }, { round: round.id }),
      value: seconds,
    };
  },

  hints: {
    lastStand: {
      advise: ({ rounds }) =>
        rounds.length > 0
          ? { icon: "crown", text: t("You have one life in each round. The last side standing takes it.") }
          : null,
      isFollowed: () => false,
      longestSeconds: 4,
    },
    lava: {
      advise: ({ rounds: [round] }, me) =>
        round && !round.nextAt && willBeLava(round, me)
          ? { icon: ICON, text: t("Cracked ground turns into lava. Get inside the dashed line!") }
          : null,
      isFollowed: ({ rounds: [round] }, me) => !round || !willBeLava(round, me),
      longestSeconds: 8,
      urgent: true,
    },
  },

  reportColumns: [
    {
      get heading() {
        return t({ message: "Standing", comment: "A column: the time spent alive" });
      },
      isTime: true,
      gains: ({ view }) => (view.rounds[0]?.nextAt === 0 ? view.units.filter(isAlive).map(({ id }) => [id, 1]) : []),
    },
    {
      get heading() {
        return t({ message: "Hurt by lava", comment: "A column: the HP lost to it" });
      },
      gains: ({ events }) => events.flatMap((event) => (event.type === "lava" ? [[event.unit, event.damage]] : [])),
    },
  ],

  highlight(event, view) {
    if (event.type !== "roundOver" || !event.team) return null;
    const hero = view.units.find((unit) => unit.team === event.team && isAlive(unit));
    return { text: t("{name} wins round {round}", { name: nameOf(view, event.team), round: event.round }), hero };
  },

  picture: {
    get description() {
      return t("Two heroes face each other, while lava closes in from both sides");
    },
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
  return skill
    ? ` ${t("Until then your skill is {skill}: mark any tile with it.", { skill: known(skill.title) })}`
    : "";
}
