import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { numberOf, numbersMeant } from "../../../shared/formats/numbers.ts";
import { t } from "../lib/i18n.ts";

interface Props {
  label: string;
  min: number;
  max: number;
  value: number;
  /** Whether `onChange` waits until the field is left or Enter is pressed. */
  waits?: boolean;
  /** Hears only of numbers from `min` to `max`. Anything else keeps the field's form from being sent. */
  onChange(value: number): void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A whole number. It is a text field, because a browser's own number field drops the comma of 1,5 and reads 15. */
export function NumberField({ label, min, max, value, waits, onChange }: Props): ComponentChildren {
  const input = useRef<HTMLInputElement>(null);
  // The field keeps its own text, so that nothing rewrites a number while it is half typed.
  const [text, setText] = useState(String(value));
  const range = { least: min, most: max };
  const read = (typed: string): number | undefined => numberOf(plain(typed), range);
  const typed = read(text);
  const fault = typed === undefined ? faultOf(plain(text), range) : "";
  useLayoutEffect(() => input.current?.setCustomValidity(fault), [fault]);
  useLayoutEffect(() => setText((old) => (read(old) === value ? old : String(value))), [value]);

  const edit = (next: string, isFinal: boolean): void => {
    setText(next);
    const number = read(next);
    if (number !== undefined && number !== value && (isFinal || !waits)) onChange(number);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        type="text"
        inputMode="numeric"
        role="spinbutton"
        autocomplete="off"
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={typed}
        value={text}
        onInput={({ currentTarget }) => edit(currentTarget.value, false)}
        onChange={({ currentTarget }) => waits && currentTarget.reportValidity() && edit(currentTarget.value, true)}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (!step) return;
          event.preventDefault();
          edit(String(Math.min(max, Math.max(min, (typed ?? value) + step))), true);
        }}
      />
    </label>
  );
}

function faultOf(text: string, range: { least: number; most: number }): string {
  const [one, other] = numbersMeant(text, range);
  if (one === undefined) return t("Give a whole number from {least} to {most}.", range);
  if (other !== undefined) {
    const values = { ...range, one, other };
    return text.includes(",")
      ? t(
          "Give a whole number from {least} to {most}; that could mean {one} or {other}, so write it without a comma.",
          values,
        )
      : t(
          "Give a whole number from {least} to {most}; that could mean {one} or {other}, so write it in plain digits.",
          values,
        );
  }
  const values = { ...range, number: one };
  return text.includes(",")
    ? t("Give a whole number from {least} to {most}; write it without a comma, as {number}.", values)
    : t("Give a whole number from {least} to {most}; write it in plain digits, as {number}.", values);
}

/** An input method for Chinese or Japanese types full-width digits. */
function plain(text: string): string {
  return text.trim().replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
}
