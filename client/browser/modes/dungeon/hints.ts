import { groundUnder } from "../../../../shared/rules/relics.ts";
import { classOf } from "../../../../shared/rules/ruleset.ts";
import type { UnitView, View } from "../../../../shared/rules/view.ts";
import { findById } from "../../../../shared/rules/world.ts";
import { spelt } from "../../input/layouts.ts";
import { known, t } from "../../lib/i18n.ts";
import { covers, monstersIn } from "../../state/threats.ts";
import type { Hint } from "../looks.ts";

export const DUNGEON_HINTS = {
  blast: {
    advise({ marks }, me) {
      if (!marks.some((mark) => covers(mark, me))) return null;
      return { icon: "meteor", text: t("A blow is about to land on the red stripes. Step off them!") };
    },
    isFollowed: ({ marks }, me) => !marks.some((mark) => covers(mark, me)),
    longestSeconds: 5,
    urgent: true,
  },
  potion: {
    advise({ match }, me, keys) {
      if (me.potions === 0 || me.hp > me.maxHp / 2 || !match.rules.dungeon?.potions.heals) return null;
      const why = t("You are badly hurt.");
      return {
        icon: "potion",
        text: `${why} ${t("Press {key} to drink a potion.", { key: spelt(keys, "potion") })}`,
        touch: `${why} ${t("Tap the red potion.")}`,
      };
    },
    isFollowed: (_view, me) => me.hp > me.maxHp / 2,
    longestSeconds: 8,
    urgent: true,
  },
  door: {
    advise(view, me, keys) {
      if (!view.match.rules.dungeon || view.rooms.length > 1 || monstersIn(view, me.room).length > 0) return null;
      return {
        icon: "door",
        text: t("Walk with {keys} or a click to pick things up, then go through a glowing door.", {
          keys: spelt(keys, "walk"),
        }),
        touch: t("Use the pad or tap a tile to pick things up, then go through a glowing door."),
      };
    },
    isFollowed: ({ rooms }) => rooms.length > 1,
    longestSeconds: 20,
  },
  camp: {
    advise(view, me) {
      if (!view.match.rules.dungeon?.camps.heals) return null;
      if (!findById(view.rooms, me.room)?.camp || monstersIn(view, me.room).length > 0) return null;
      return {
        icon: "ignite",
        text: t("Stand still on the fire to heal. It works once, so you may save it for later."),
      };
    },
    isFollowed: (view, me) => findById(view.rooms, me.room)?.camp?.rested.includes(me.id) ?? true,
    longestSeconds: 8,
  },
  lock: {
    advise({ rooms, match }, me) {
      const key = Object.values(findById(rooms, me.room)?.locks ?? {}).find((name) => !match.keys.includes(name));
      return key
        ? {
            icon: "key",
            text: t(
              {
                message: "A door here needs the {key}. Look for it behind the other doors.",
                comment: "{key} is a bare name, such as Iron key",
              },
              { key: known(key) },
            ),
          }
        : null;
    },
    isFollowed: () => false,
    longestSeconds: 7,
  },
} satisfies Record<string, Hint>;

/** The hint on home ground waits for a room that shows it. */
export function delaysHint(name: string, view: View, me: UnitView): boolean {
  const { rules } = view.match;
  return name === "home" && (!me.class || groundUnder(view, rules, me) !== classOf(rules, me.class).home);
}
