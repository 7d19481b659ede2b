/** Made by vite.config.ts: an SVG path for each icon, in a square of 512. */
declare module "virtual:icons" {
  const outlines: Readonly<Record<import("./icon-sources.ts").IconName, string>>;
  export default outlines;
}

declare module "virtual:dungeon-icons" {
  const outlines: Readonly<Record<import("./icon-sources.ts").DungeonIconName, string>>;
  export default outlines;
}

declare module "virtual:relic-icons" {
  const outlines: Readonly<Record<import("../../../shared/content/relics.ts").RelicName, string>>;
  export default outlines;
}
