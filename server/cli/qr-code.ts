import { renderUnicodeCompact } from "uqr";

/** A link as a QR code for a terminal. */
export function qrCodeOf(link: string): string {
  return renderUnicodeCompact(link, { border: 2 });
}
