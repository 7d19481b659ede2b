import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { commit, fillIn } from "../../input/gamepad/controls.ts";
import type { TextField } from "../../input/gamepad/focus-mover.ts";
import { language, t } from "../../lib/i18n.ts";
import type { PadButton } from "../../state/gamepads.ts";
import { useStore } from "../../state/store.ts";

const LATIN = "abcdefghijklmnopqrstuvwxyz.-_!1234567890";
const SIGNS = "?,:;'\"@#$%&*+=/\\|~^`()[]{}<>";
const ACCENTED = "áàâãäăçéèêëíîïñóôõöœșțúùûüß";
/** For the languages whose own letters fit on one page. */
const ALPHABETS: Readonly<Record<string, string>> = {
  ru: "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
  ar: "ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأإةىئؤ",
};

/** Writes in any field of the page with a gamepad: a name, a join code, a password or a line of chat. */
export function ScreenKeyboard({ field, onClose }: { field: TextField; onClose(): void }): ComponentChildren {
  const buttons = useStore().padWords.value?.buttons;
  const [text, setText] = useState(field.value);
  const [page, setPage] = useState(0);
  const [capitals, setCapitals] = useState(false);
  const keys = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keys.current?.querySelector("button")?.focus(), []);
  // The field goes with its screen, as when a match starts.
  useLayoutEffect(() => {
    const watcher = new MutationObserver(() => field.isConnected || onClose());
    watcher.observe(document.body, { childList: true, subtree: true });
    return () => watcher.disconnect();
  }, [field]);
  const pages = [LATIN, ALPHABETS[language()] ?? ACCENTED, SIGNS];
  const letters = [...(pages[page % pages.length] ?? "")].map((letter) =>
    capitals && letter !== "ß" ? letter.toUpperCase() : letter,
  );

  const write = (next: string): void => {
    if (field.maxLength >= 0 && next.length > field.maxLength) return;
    fillIn(field, next);
    setText(next);
  };
  const finish = (): void => {
    commit(field);
    // Enter would send a form that has no button, as the chat has none.
    if (text && !field.form?.querySelector("[type=submit]")) field.form?.requestSubmit();
    keys.current?.closest("dialog")?.close();
  };
  const command = (button: PadButton, label: string, act: () => void): ComponentChildren => (
    <button type="button" data-pad={button} onClick={act}>
      {buttons && <kbd>{buttons[button]}</kbd>} {label}
    </button>
  );
  return (
    <Dialog title={field.labels?.[0]?.textContent || field.ariaLabel || field.placeholder} onClose={onClose}>
      <output class="written" dir="auto">
        {field.type === "password" ? "•".repeat(text.length) : text}
      </output>
      <div ref={keys} class="screen-keys letters" dir="ltr">
        {letters.map((letter, place) => (
          <button key={place} type="button" onClick={() => write(text + letter)}>
            {letter}
          </button>
        ))}
      </div>
      <div class="screen-keys">
        {command("X", t({ message: "Delete", comment: "Deletes the last letter" }), () =>
          write([...text].slice(0, -1).join("")),
        )}
        {command("Y", t({ message: "Space", comment: "The space bar" }), () => write(`${text} `))}
        {command("View", t({ message: "Clear", comment: "Empties a text field" }), () => write(""))}
        {command("LB", t({ message: "Capitals", comment: "Switches to capital letters" }), () =>
          setCapitals(!capitals),
        )}
        {command("RB", t("Other letters"), () => setPage(page + 1))}
        {command("Start", t({ message: "Done", comment: "Closes the keyboard on the screen" }), finish)}
      </div>
    </Dialog>
  );
}
