import type { ComponentChildren } from "preact";

interface Props<T> {
  legend: string;
  options: readonly T[];
  chosen: T;
  labelOf(option: NoInfer<T>): ComponentChildren;
  onChoose(option: T): void;
}

/** One of a few, all in sight. */
export function Choice<T extends string | number>({
  legend,
  options,
  chosen,
  labelOf,
  onChoose,
}: Props<T>): ComponentChildren {
  return (
    <fieldset class="field choice">
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={legend} checked={option === chosen} onChange={() => onChoose(option)} />
            {labelOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
