import { expect } from "vitest";

const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const UPRIGHT_NOTCH = { ...NO_NOTCH, top: 47, bottom: 34 };
const SIDEWAYS_NOTCH = { top: 0, right: 59, bottom: 21, left: 59 };

export const SCREENS = [
  { width: 320, height: 568, touch: true },
  { width: 390, height: 844, touch: true, notch: UPRIGHT_NOTCH },
  { width: 844, height: 390, touch: true, notch: SIDEWAYS_NOTCH },
  { width: 932, height: 430, touch: true, notch: SIDEWAYS_NOTCH },
  { width: 667, height: 375, touch: true },
  { width: 820, height: 1180, touch: true },
  { width: 1024, height: 640 },
  { width: 1440, height: 900 },
];

/**
 * Shows the page as it stands on each screen, and expects every control to be in sight, clear of the notches and
 * uncovered. A page or a dialog may be scrolled up and down to reach one; the match screen and its cards may not.
 * Its text must be legible too. `also` returns more faults for one screen. With SCREENSHOTS set to a folder, each screen is saved there.
 */
export async function expectFits(page, name, { screens = SCREENS, also = async () => [] } = {}) {
  const faults = [];
  for (const screen of screens) {
    const size = `${screen.width}x${screen.height}`;
    const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}-${size}.png`;
    const found = [...(await faultsOn(page, screen, path)), ...(await also(screen))];
    faults.push(...found.map((fault) => `${name} at ${size}: ${fault}`));
  }
  expect.soft(faults).toEqual([]);
}

/** What does not fit on one screen. With a `path`, a picture of it is saved there. */
export async function faultsOn(page, screen, path = undefined) {
  await showOn(page, screen);
  if (path) await page.screenshot({ path });
  return [
    ...(await page.evaluate(faultsOfText)),
    ...(await page.evaluate(spilledTexts)),
    ...(await page.evaluate(faultsOfControls, screen.notch ?? NO_NOTCH)),
  ];
}

/** An emulation lasts only as long as the session that asked for it. */
const devToolsOf = new WeakMap();

export async function showOn(page, { width, height, touch = false, notch = NO_NOTCH }) {
  if (!devToolsOf.has(page)) devToolsOf.set(page, await page.context().newCDPSession(page));
  const devTools = devToolsOf.get(page);
  await devTools.send("Emulation.setTouchEmulationEnabled", { enabled: touch });
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: notch });
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    await document.fonts.ready;
    // A new card ignores the pointer for a moment, and its controls would seem to be covered.
    const deafness = document.getAnimations().filter(({ animationName }) => animationName === "deaf");
    await Promise.allSettled(deafness.map(({ finished }) => finished));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    scrollTo(0, 0);
  });
}

/** This runs in the page. */
function faultsOfControls(notch) {
  const LEAST_LOG_PX = 48;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const mayScroll = dialog || !document.querySelector(".match");
  // What lies under a dialog, a card, the unfolded panel or a TV's cup is covered on purpose.
  const hasCupBoard = document.querySelector(".cup-board");
  const isUnfolded = document.querySelector(".side-open .narrow-only")?.checkVisibility();
  const underCard = document.querySelector(".overlay > .card") && ".playing .bottom-bar, .touch-controls, .room-text";
  const isInFront = (control) =>
    isUnfolded && !dialog ? control.closest(".side, .top-bar") : !(underCard && !dialog && control.closest(underCard));
  // Names scroll with their lists, and `faultsOfText` looks at them.
  const CONTROLS = "a, button:not(.name-button), input, select, summary, .pad, .log, .plate";
  const controls = [...(dialog ?? document).querySelectorAll(CONTROLS)]
    .filter((control) => control.checkVisibility() && control.parentElement.checkVisibility({ opacityProperty: true }))
    .filter((control) => !hasCupBoard && isInFront(control));

  const faultOf = (control) => {
    if (mayScroll || control.closest(".scoreboard")) control.scrollIntoView({ block: "center" });
    const [{ left, top, right, bottom, width, height }] = control.getClientRects();
    if (left < notch.left - 1 || right > innerWidth - notch.right + 1) return "is off the side of the screen";
    if (top < notch.top - 1 || bottom > innerHeight - notch.bottom + 1) return "is off the top or the bottom";
    if (control.matches(".log") && height < LEAST_LOG_PX) return `is only ${height} px high`;
    const cover = [0.2, 0.8]
      .flatMap((across) => [0.2, 0.8].map((down) => [left + across * width, top + down * height]))
      .map(([x, y]) => document.elementFromPoint(x, y))
      .find((found) => !control.contains(found) && !(control.matches(".covers") && found?.closest(".name-button")));
    return cover === undefined ? null : `is covered by ${cover?.className || cover?.tagName}`;
  };
  const faults = controls.flatMap((control) => {
    const fault = faultOf(control);
    return fault ? `"${control.ariaLabel || control.textContent || control.value}" ${fault}` : [];
  });
  if (controls.length === 0 && !hasCupBoard) faults.push("there are no controls");
  for (const box of [document.documentElement, ...document.querySelectorAll("dialog[open], .overlay > .card")]) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.className || "the page"} scrolls sideways`);
  }
  return faults;
}

/** This runs in the page. */
function faultsOfText() {
  const LEAST_NAME_EM = 2.5;
  const LEAST_GAP_PX = 6;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const boxOf = (element) => element.getBoundingClientRect();
  const inkOf = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const juts = (a, b) => a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - 1 || a.bottom > b.bottom + 1;
  const faults = [];
  const check = (selector, fault, isSo) =>
    faults.push(...all(selector).flatMap((one) => (isSo(one) ? `"${one.textContent}" ${fault}` : [])));

  check(".name > span", "is cut to nothing", (stem) => {
    const shownEm = boxOf(stem).width / Number.parseFloat(getComputedStyle(stem).fontSize);
    return stem.scrollWidth > stem.clientWidth + 1 && shownEm < LEAST_NAME_EM;
  });
  check(".name", "is cut off", (name) => {
    const [{ left, right }, room] = [boxOf(name), boxOf(name.closest("th, p, li, .who") ?? name)];
    return left < room.left - 1 || right > room.right + 1;
  });
  check(".step > *", "is cut on its step", (line) => line.scrollWidth > line.clientWidth + 1);
  check(".podium :is(.step, .figure)", "juts out of the podium", (part) =>
    juts(boxOf(part), boxOf(part.closest(".podium"))),
  );
  check(".podium .figure", "has a figure too small to see", (figure) => boxOf(figure).height < 20);
  check(":is(.results, .honours) > :is(h2, p)", "lies over the podium", (line) =>
    all(".podium").some((podium) => meet(boxOf(line), boxOf(podium))),
  );
  check(".honours > *", "juts out of its card", (part) => {
    const card = part.closest(".card");
    return card.scrollHeight <= card.clientHeight && juts(boxOf(part), boxOf(card));
  });
  check("td + td, th + th, td + th, th + td", "runs into the cell before it", (cell) => {
    const pair = [cell.previousElementSibling, cell];
    // A name's ink goes on past where it is cut.
    const shownOf = (one) => (one.querySelector(".name") ? boxOf(one.querySelector(".name")) : inkOf(one));
    if (document.dir === "rtl") return pair.every((one) => one.textContent) && meet(...pair.map(shownOf));
    const [before] = pair;
    const end = Math.min(
      inkOf(before).right,
      before.querySelector(".name") ? boxOf(before.lastElementChild).right : Infinity,
    );
    return (
      cell.textContent && before.textContent && !cell.querySelector(".name") && inkOf(cell).left - end < LEAST_GAP_PX
    );
  });
  check(".match:not(.explored) :is(.hints, .ticker) > p:first-child", "covers the minimap", (line) =>
    meet(boxOf(line), boxOf(document.querySelector(".minimap"))),
  );
  check(".room-text > p", "has less than a line", (text) => boxOf(text).height < 15);
  return faults;
}

/** This runs in the page. It finds words that leave the button, badge or card that they are written on. */
function spilledTexts() {
  const BOXES =
    "button, .button, label, .badge, .chip, .cup-offer, .hints > p, .plate, .sofa-plate, .card, .panel, .side, main";
  const isCutOnPurpose = (element, box) =>
    getComputedStyle(element).textOverflow === "ellipsis" ||
    element.matches(".unseen, .tallies-frame, .ticker") ||
    (element !== box && isCutOnPurpose(element.parentElement, box));
  const faults = [];
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const { parentElement: element } = text;
    const box = element.closest(BOXES);
    if (!box || !/\p{L}{2}/u.test(text.data) || !element.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(text);
    const [ink, room] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    const spills = ink.width > 0 && (ink.left < room.left - 1 || ink.right > room.right + 1);
    if (spills && !isCutOnPurpose(element, box))
      faults.push(`"${text.data}" spills out of ${box.className || box.tagName}`);
  }
  return faults;
}

/** Goes through a dialog with Tab, and lists what is then out of sight while it has the focus. */
export async function coveredInFocus(page) {
  const faults = [];
  await page.locator("dialog[open] button").first().focus();
  for (let isLast = false; !isLast; ) {
    await page.keyboard.press("Tab");
    const fault = await page.evaluate(() => {
      const control = document.activeElement;
      if (control.matches("[type=submit], body")) return null;
      const { left, bottom, width } = control.getBoundingClientRect();
      const isSeen = control.contains(document.elementFromPoint(left + width / 2, bottom - 6));
      return isSeen ? [] : [`"${(control.closest("label") ?? control).textContent}" is covered while in focus`];
    });
    isLast = fault === null;
    faults.push(...(fault ?? []));
  }
  return faults;
}

/** The parts of the HUD that reach into the clearing, where the camera keeps the hero and a room's doors. */
export function intrudersOf(page) {
  return page.evaluate(() => {
    const clearing = document.querySelector(".clearing").getBoundingClientRect();
    const parts = ".top-bar, .room-text, .ticker, .hints > p, .bottom-bar > *, .touch-controls > *";
    return [...document.querySelectorAll(parts)]
      .filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const across = Math.min(right, clearing.right) - Math.max(left, clearing.left);
        return across > 1 && Math.min(bottom, clearing.bottom) - Math.max(top, clearing.top) > 1;
      })
      .map((part) => `${part.className || part.parentElement.className} lies over the map`);
  });
}
