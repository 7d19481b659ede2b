/** Nearly all thicket, so that heroes are hidden wherever they start, and now and then step into the open. */
export const THICKET_MAP = Array.from({ length: 12 }, (_, row) => (row % 4 === 3 ? "TTTL" : "TTTT").repeat(3)).join(
  "\n",
);
