import type { Replay } from "../../shared/formats/replay.ts";
import { findById } from "../../shared/rules/world.ts";
import { answerTo } from "./look-ahead.ts";
import { turnsBySide, type WrittenTurn } from "./turns.ts";

/** Ticks, both included. */
export interface Span {
  from: number;
  to: number;
}

/** The turns that a hero's program was sent, or would have been if the hero had had one. */
export function* turnsOf(replay: Replay, hero: number, { from, to }: Span): Generator<WrittenTurn> {
  for (const { view, events } of replay.moments()) {
    if (view.tick > to || view.match.over) return;
    // On a server, a hero may come late or leave early.
    if (view.tick >= from && findById(view.units, hero)) yield turnsBySide(view, events)(hero);
  }
}

/** All that it read: each turn, and then the answers to the questions that it asked in that turn. */
export function* linesOf(replay: Replay, hero: number, span: Span): Generator<string> {
  const { questions = [] } = replay.bots.find((bot) => bot.hero === hero) ?? {};
  const byTick = new Map(questions.map(({ tick, lines }) => [tick, lines]));
  for (const { view, line } of turnsOf(replay, hero, span)) {
    yield line;
    for (const [index, question] of byTick.get(view.tick)?.entries() ?? [])
      yield answerTo(question, index + 1, view, hero);
  }
}
