import type { ComponentChildren } from "preact";
import type { ContentEntry } from "../../../../shared/protocol/api.ts";
import { MapPicture } from "../../components/map-picture.tsx";
import { t } from "../../lib/i18n.ts";

interface Props {
  legend: string;
  entries: readonly ContentEntry[];
  /** The form's value: one of their names, a file's text, or null. */
  value: string | null;
  onChoose(name: string | null): void;
  /** The field for a host's own file, which is shown while none of the server's is chosen. */
  children: ComponentChildren;
}

/** The server's own dungeons, or its own house rules, if it has any. */
export function OfferedPicker({ legend, entries, value, onChoose, children }: Props): ComponentChildren {
  const chosen = entries.find(({ name }) => name === value);
  return (
    <>
      {entries.length > 0 && (
        <fieldset class="field">
          <legend>{legend}</legend>
          <div class="maps">
            <label class="class-card">
              <input type="radio" name={legend} checked={!chosen} onChange={() => onChoose(null)} />
              <span class="map-picture" aria-hidden="true">
                –
              </span>
              <span class="class-name">{t("None of these")}</span>
            </label>
            {entries.map(({ name, title, picture }) => (
              <label key={name} class="class-card">
                <input type="radio" name={legend} checked={name === value} onChange={() => onChoose(name)} />
                {picture ? <MapPicture tiles={picture} /> : <Sliders name={name} />}
                <bdi class="class-name">{title}</bdi>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      {!chosen && children}
    </>
  );
}

/** House rules have nothing to draw, so each set gets sliders that stand as its name says. */
function Sliders({ name }: { name: string }): ComponentChildren {
  const hash = [...name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 29_791, 0);
  return (
    <svg class="map-picture sliders" viewBox="0 0 50 30" aria-hidden="true">
      <path d="M8 7h34M8 15h34M8 23h34" />
      {[0, 1, 2].map((row) => (
        <circle key={row} cx={10 + (Math.floor(hash / 31 ** row) % 31)} cy={7 + 8 * row} r={3} />
      ))}
    </svg>
  );
}
