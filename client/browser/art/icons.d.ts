/** Made by vite.config.ts: an SVG path for each icon, in a square of 512. */
declare module "virtual:icons" {
  const outlines: Readonly<Record<import("./icon-sources.ts").StageIconName, string>>;
  export default outlines;
}

declare module "virtual:dungeon-icons" {
  const outlines: Readonly<Record<import("./icon-sources.ts").DungeonIconName, string>>;
  export default outlines;
}

/** The address of the image file that has the other icons. */
declare module "virtual:icon-image" {
  const address: string;
  export default address;
}
