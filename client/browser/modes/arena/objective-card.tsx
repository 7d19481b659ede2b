import type { ComponentChildren } from "preact";
import type { MatchView, View } from "../../../../shared/rules/view.ts";
import { known, t } from "../../lib/i18n.ts";
import { sentenceOf } from "../presentation.ts";
import { useLooks } from "../use-looks.ts";
import { Island } from "./diorama.tsx";
import { objectiveLooksOf, titleOf } from "./looks.ts";
import "./objective-card.css";

/**
 * What is about to be played, in one picture and one sentence. It lies over the map, and takes no press. `children` go
 * at its foot, as a countdown does. A match without an objective has no card.
 */
export function ObjectiveCard({ view, children }: { view: View; children?: ComponentChildren }): ComponentChildren {
  const { match } = view;
  const { objective, modifiers, rules } = match;
  if (!objective) return null;
  const isInPlay = objectiveLooksOf(match).isInPlay?.(rules.settings) ?? true;
  return (
    <div class="overlay">
      <section class="card objective-card" aria-label={t("Objective")}>
        {isInPlay && <ObjectivePicture objective={objective} />}
        <div>
          <h2>{isInPlay ? titleOf(objective) : known("Arena")}</h2>
          <p>{sentenceOf(match)}</p>
          {modifiers.length > 0 && (
            <p>
              {modifiers.map((name) => (
                <span key={name} class="badge">
                  {titleOf(name)}
                </span>
              ))}
            </p>
          )}
          {children}
        </div>
      </section>
    </div>
  );
}

/** It is as wide as its parent. Showing it fetches the objective's looks. */
export function ObjectivePicture({ objective }: Pick<MatchView, "objective">): ComponentChildren {
  const match = { mode: "arena", objective } as const;
  // The front page's picture has come with the page, and need not wait for the rest.
  const { picture } = useLooks(match) ?? objectiveLooksOf(match);
  return <Island picture={picture} class="objective-picture" />;
}
