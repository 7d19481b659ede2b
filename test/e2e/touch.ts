/** Real touches, which Playwright itself offers only as taps. */
export async function fingersOn(page) {
  const devTools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

export async function pointIn(locator, across = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + across * width, y: y + height / 2 };
}
