import type { ComponentChildren } from "preact";
import { MODES } from "../../../../shared/modes/index.ts";
import { NumberField } from "../../components/number-field.tsx";
import { t } from "../../lib/i18n.ts";
import { isScripted, MAX_MINUTES, type MatchChoices } from "./match-request.ts";

interface Props {
  choices: MatchChoices;
  onChange(changes: Partial<MatchChoices>): void;
  /** Whether the house rules keep the form waiting. */
  blocked: boolean;
  /** A server's own house rules would be missed if they were folded away. */
  startsOpen: boolean;
  /** The fields for house rules and the password. */
  children: ComponentChildren;
}

/** What most hosts leave alone, folded under a line that says how it stands. */
export function MoreOptions({ choices, onChange, blocked, startsOpen, children }: Props): ComponentChildren {
  const { seats, bots, minutes, teams, coverAbsent, ruleset, password, kept } = choices;
  const { maxSeats, defaults } = MODES[choices.mode];
  const isTimed = defaults.durationTicks !== null;
  const sizes = [
    t("{count, plural, one {# seat} other {# seats}}", { count: seats }),
    bots > 0
      ? t(
          { message: "bots up to {count}", comment: "Bots fill the seats until so many are taken" },
          { count: Math.min(bots, seats) },
        )
      : t("no bots"),
    isTimed && t("{minutes} min", { minutes }),
    !coverAbsent && t({ message: "no stand-ins", comment: "No bot plays for a player who is away" }),
  ];
  const facts = [
    ...(isScripted(choices) ? [] : sizes),
    blocked ? t("house rules not ready") : (ruleset !== null || kept.includes("ruleset")) && t("house rules"),
    password || kept.includes("password") ? t("password") : t("no password"),
  ];
  return (
    // The browser cannot point at a wrong field that is folded away.
    <details
      class="more"
      open={startsOpen || undefined}
      onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}
    >
      <summary>
        <b>{t("More options")}</b> <small>{facts.filter(Boolean).join(" · ")}</small>
      </summary>
      <fieldset key={choices.mode} class="numbers" disabled={isScripted(choices)}>
        <legend class="unseen">{t("Size and length")}</legend>
        <NumberField
          label={t("Seats")}
          min={teams || 1}
          max={maxSeats}
          value={seats}
          onChange={(seats) => onChange({ seats })}
        />
        <NumberField
          label={t({ message: "Bots fill up to", comment: "Over a number of seats" })}
          min={0}
          max={maxSeats}
          value={bots}
          onChange={(bots) => onChange({ bots })}
        />
        {isTimed && (
          <NumberField
            label={t("Minutes")}
            min={1}
            max={MAX_MINUTES}
            value={minutes}
            onChange={(minutes) => onChange({ minutes })}
          />
        )}
      </fieldset>
      <label class="check">
        <input
          type="checkbox"
          checked={coverAbsent}
          disabled={isScripted(choices)}
          onChange={(event) => onChange({ coverAbsent: event.currentTarget.checked })}
        />
        {t("A bot stands in for a player who is away")}
      </label>
      {children}
    </details>
  );
}
