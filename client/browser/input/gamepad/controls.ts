// Finds a screen's controls from the page itself, so that a new card needs no code for gamepads.

import type { Direction } from "../../../../shared/rules/grid.ts";

const CONTROLS = "a[href], button, input, select, textarea, summary";
/** Where the focus starts, the likeliest first. */
const FIRST_CHOICES = [".cup-offer", ".primary", "[type=radio]:checked", "*"];
/** Neighbours may overlap by this much, as their outlines do. */
const OVERLAP_PX = 8;

type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** The dialog or the card over the map that has the player's attention, if there is one. */
export function topCard(): HTMLElement | undefined {
  const last = (selector: string): HTMLElement | undefined =>
    [...document.querySelectorAll<HTMLElement>(selector)].findLast((card) => card.querySelector(CONTROLS));
  return last("dialog[open]") ?? last(".overlay > .card");
}

/** A radio button or a checkbox is often unseen, and its label is drawn in its place. */
export function faceOf(control: HTMLElement): HTMLElement {
  return (control.matches("[type=radio], [type=checkbox], [type=file]") && control.closest("label")) || control;
}

export function boxOf(control: HTMLElement): DOMRect {
  return faceOf(control).getBoundingClientRect();
}

/** What a mouse could press, and the texts that only scroll. */
export function controlsIn(scope: HTMLElement): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(`${CONTROLS}, [tabindex="0"]`)].filter((control) => {
    const { pointerEvents, visibility } = getComputedStyle(faceOf(control));
    const isFolded = control.closest("details:not([open]) > :not(summary)");
    if (control.matches(":disabled") || isFolded || pointerEvents === "none" || visibility !== "visible") return false;
    const scrolls = control.scrollHeight > control.clientHeight && !control.querySelector(CONTROLS);
    return boxOf(control).width > 1 && (control.matches(CONTROLS) || scrolls);
  });
}

export function firstChoiceOf(controls: readonly HTMLElement[]): HTMLElement | undefined {
  return FIRST_CHOICES.map((selector) => controls.find((control) => control.matches(selector))).find(Boolean);
}

/** Of the things that lie that way, the nearest. One in the same row or column beats one that is off to the side. */
export function nearest<T>(
  from: Box,
  dir: Direction | null,
  things: readonly T[],
  place: (thing: T) => Box,
): T | undefined {
  const costOf = (to: Box): number => {
    const gaps = { N: from.top - to.bottom, S: to.top - from.bottom, W: from.left - to.right, E: to.left - from.right };
    const across = Math.abs(to.left + to.right - from.left - from.right) / 2;
    const down = Math.abs(to.top + to.bottom - from.top - from.bottom) / 2;
    if (!dir) return Math.hypot(across, down);
    if (gaps[dir] < -OVERLAP_PX) return Number.POSITIVE_INFINITY;
    const isUpright = dir === "N" || dir === "S";
    const aside = isUpright ? Math.max(0, gaps.W, gaps.E) : Math.max(0, gaps.N, gaps.S);
    // Up and down go from row to row, so that a short row is not passed over.
    return gaps[dir] + (isUpright ? 0.5 * aside + across / 50 : 8 * aside + down / 50);
  };
  return things
    .map((thing) => ({ thing, cost: costOf(place(thing)) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost)[0]?.thing;
}

/** Scrolls the innermost thing around an element that has further to go. */
export function scrollAround(element: Element | null, byPx: number): void {
  if (!element) return;
  const was = element.scrollTop;
  const mayScroll = element === document.scrollingElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
  if (mayScroll) element.scrollTop += byPx;
  if (element.scrollTop === was && !element.matches("dialog")) scrollAround(element.parentElement, byPx);
}

/** Changes a field as the player's own hand would, so that whoever listens to it hears. */
export function fillIn(field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement, value: string): void {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function commit(field: HTMLElement): void {
  field.dispatchEvent(new Event("change", { bubbles: true }));
}
