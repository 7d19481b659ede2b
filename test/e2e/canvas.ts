import { aimCamera, widened } from "../../client/browser/stage/camera.ts";
import { eventually, mapOf } from "./support.ts";

/**
 * Give this as a page's `before`. It notes each time that the map is drawn afresh, and where each text is then put,
 * by listening in on the browser's own canvas methods.
 */
export function recordDrawing(page) {
  return page.addInitScript(() => {
    const brush = CanvasRenderingContext2D.prototype;
    const { clearRect, drawImage, fill, setTransform } = brush;
    window.drawings = [];
    brush.clearRect = function (...area) {
      window.drawings.push({ at: performance.now(), texts: {} });
      clearRect.apply(this, area);
    };
    brush.setTransform = function (...matrix) {
      setTransform.apply(this, matrix);
      this.originX = this.getTransform().e;
    };
    // A name steps aside for other names, so only the gold disc under your own hero says exactly where that is.
    brush.fill = function (...shape) {
      if (this.fillStyle === "rgba(255, 203, 71, 0.4)") {
        const { e } = this.getTransform();
        window.drawings.at(-1).heroX = e / devicePixelRatio;
        window.drawings.at(-1).heroMapX = (e - this.originX) / devicePixelRatio;
      }
      fill.apply(this, shape);
    };
    // A text may be painted on a stamp, off the page. It is then noted wherever that is copied to.
    const note = ({ canvas }, text, place) => {
      const { a, e, f } = place;
      if (!canvas.isConnected) canvas.texts = [...(canvas.texts ?? []), [text, place]];
      else window.drawings.at(-1).texts[text] = { x: e / devicePixelRatio, y: f / devicePixelRatio, scale: a };
    };
    const sheet = OffscreenCanvasRenderingContext2D.prototype;
    for (const painter of [brush, sheet]) {
      const { fillText } = painter;
      painter.fillText = function (text, ...place) {
        note(this, text, this.getTransform());
        fillText.call(this, text, ...place);
      };
    }
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      return Object.assign(transferToImageBitmap.call(this), { texts: this.texts?.splice(0) });
    };
    brush.drawImage = function (image, ...area) {
      const [x, y, width = image.width] = area;
      for (const [text, place] of image.texts ?? []) {
        note(
          this,
          text,
          this.getTransform()
            .translate(x, y)
            .scale(width / image.width)
            .multiply(place),
        );
      }
      drawImage.call(this, image, ...area);
    };
  });
}

export const drawingsOf = (page) => page.evaluate(() => window.drawings);

/** How far across the page your own hero was in each drawing. */
export const heroPathOf = async (page) => (await drawingsOf(page)).flatMap(({ heroX }) => heroX ?? []);

/** The same across the map, which a blow shakes. */
export const heroMapPathOf = async (page) => (await drawingsOf(page)).flatMap(({ heroMapX }) => heroMapX ?? []);

/** Where a name was last drawn. */
export const drawnAt = (page, name) => page.evaluate((text) => window.drawings.at(-1)?.texts[text], name);

/** Waits until nothing has been drawn for a second, and no frame is still owed to a font or a resize. */
export async function stillness(page) {
  const isStill = async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return performance.now() - window.drawings.at(-1)?.at > 1000;
  };
  await eventually(() => page.evaluate(isStill)).toBe(true);
}

/** The size and place of the tiles on a page that shows the whole map. */
export async function cameraOf(page, view) {
  const [canvas, clearing] = [await mapOf(page).boundingBox(), await page.locator(".clearing").boundingBox()];
  const corner = { x: clearing.x - canvas.x, y: clearing.y - canvas.y };
  return widened(aimCamera(clearing, view.rooms[0].tiles, "whole", undefined), corner, canvas);
}

export async function clickTile(page, view, { row, col }) {
  const { left, top, tilePx } = await cameraOf(page, view);
  await mapOf(page).click({ position: { x: left + (col + 0.5) * tilePx, y: top + (row + 0.5) * tilePx } });
}

/** The direction along its row in which a hero has the most room, and the column at its end. */
export function longerWay(view, hero) {
  const last = view.rooms[0].tiles[0].length - 1;
  return hero.col < last / 2
    ? { sign: 1, end: last, arrow: "ArrowRight", code: "KeyD" }
    : { sign: -1, end: 0, arrow: "ArrowLeft", code: "KeyA" };
}
