import type { Playbook } from "../../bots/drive.ts";
import { driveBots } from "../../bots/drive.ts";
import { DUELLIST_PLANS } from "../../bots/plans.ts";
import type { StyleOf } from "../../bots/styles.ts";
import type { Command } from "../../rules/commands.ts";
import type { View } from "../../rules/view.ts";

const PLAYBOOK: Playbook = { stride: 1, plansOf: () => DUELLIST_PLANS };

export function classicBotCommands(view: View, styleOf: StyleOf): Command[] {
  return driveBots(view, PLAYBOOK, styleOf);
}
