import type { ComponentChildren } from "preact";
import { memo } from "../../components/memo.ts";
import { t } from "../../lib/i18n.ts";

/** The key to the sign that the map draws by an enemy's name. It stays on the screen, unlike a hint. */
export const DuelSigns = memo(() => {
  return (
    <p class="duel-signs faint">
      {t({ message: "In a duel:", comment: "Before '▲ you win', '= you both fall' and '▼ you lose'" })} <Outcomes />
    </p>
  );
});

export function Outcomes(): ComponentChildren {
  return (
    <>
      <span class="win">▲ {t("you win")}</span> <span class="trade">= {t("you both fall")}</span>{" "}
      <span class="lose">▼ {t("you lose")}</span>
    </>
  );
}
