// Figures and furniture are stacks of SVG paths in a square of 64.

export const OUTLINE_WIDTH = 2.4;

export interface FilledPath {
  fill: string;
  path: string;
  outlined: boolean;
  /** Whether it takes the colour of a class that house rules add. */
  dyed?: boolean;
}

export const solid = (fill: string, path: string): FilledPath => ({ fill, path, outlined: true });
export const paint = (fill: string, path: string): FilledPath => ({ fill, path, outlined: false });
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
