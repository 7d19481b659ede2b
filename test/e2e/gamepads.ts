const BUTTONS = "A B X Y LB RB LT RT View Start LS RS Up Down Left Right".split(" ");

/** Replaces `navigator.getGamepads`, and sends no event. Give it to `open` as `before`. */
export function withGamepads(page) {
  return page.addInitScript(() => {
    window.pads = [null, null, null, null];
    window.padReads = 0;
    navigator.getGamepads = () => {
      window.padReads++;
      return structuredClone(window.pads);
    };
  });
}

/** Plugs a pad in. Each of its functions returns once the page has read the change. */
export async function plug(page, index = 0, id = "Xbox Wireless Controller") {
  const down = new Set();
  let axes = [0, 0, 0, 0];
  const report = (pad) =>
    page.evaluate(
      async ([index, pad]) => {
        window.pads[index] = pad;
        const until = window.padReads + 2;
        // The page stops reading while it fetches its script for gamepads.
        while (window.padReads < until) await new Promise((resolve) => setTimeout(resolve, 5));
      },
      [index, pad],
    );
  const update = () => {
    const buttons = BUTTONS.map((name) => ({ pressed: down.has(name), value: Number(down.has(name)) }));
    return report({ index, id, connected: true, mapping: "standard", buttons, axes });
  };
  const pad = {
    hold: (name) => down.add(name) && update(),
    lift: (name) => down.delete(name) && update(),
    async press(...names) {
      for (const name of names) {
        await pad.hold(name);
        await pad.lift(name);
      }
    },
    tilt(...tilted) {
      axes = [0, 1, 2, 3].map((axis) => tilted[axis] ?? 0);
      return update();
    },
    /** Moves the focus to a control with the d-pad alone, and presses it. */
    async choose(control) {
      await control.waitFor();
      for (let steps = 0; steps < 40; steps++) {
        const way = await control.evaluate(wayTo);
        if (way === "A") return pad.press(way);
        if (way) await pad.press(way);
        else await page.waitForTimeout(100);
      }
      const reached = await page.evaluate(() => document.activeElement.cloneNode().outerHTML);
      throw new Error(`The d-pad does not lead to ${control}, but to ${reached}.`);
    },
    unplug: () => report(null),
  };
  await update();
  return pad;
}

/** Null while the control ignores presses. */
function wayTo(control) {
  const { activeElement } = document;
  if (getComputedStyle(control.closest("label") ?? control).pointerEvents === "none") return null;
  if (activeElement === control) return control.ariaDisabled === "true" ? null : "A";
  const [from, to] = [activeElement, control].map((one) =>
    ((one.type === "radio" && one.closest("label")) || one).getBoundingClientRect(),
  );
  if (to.top >= from.bottom - 8) return "Down";
  if (to.bottom <= from.top + 8) return "Up";
  return to.left > from.left ? "Right" : "Left";
}
