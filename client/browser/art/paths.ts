// Figures and furniture are stacks of SVG paths in a square of 64.

export interface Layer {
  fill: string;
  path: string;
  outlined: boolean;
  /** Whether it takes the colour of a class that house rules add. */
  dyed?: boolean;
}

export const solid = (fill: string, path: string): Layer => ({ fill, path, outlined: true });
export const paint = (fill: string, path: string): Layer => ({ fill, path, outlined: false });
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
