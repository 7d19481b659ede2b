import { VIEWER } from "./site-folder.ts";

/** The game's own fonts, by how their files are named among the viewer's. */
const FONTS: readonly [file: RegExp, rules: string][] = [
  [/\/germania-one-[\w-]{8}\.woff2$/, 'font-family: "Germania One"'],
  [/\/nunito-[\w-]{8}\.woff2$/, "font-family: Nunito; font-weight: 200 1000"],
  [/\/nunito-latin-extended-/, "font-family: Nunito; font-weight: 200 1000; unicode-range: U+0100-024F"],
  [/\/nunito-cyrillic-/, "font-family: Nunito; font-weight: 200 1000; unicode-range: U+0400-045F"],
];

/** The colours are those of client/browser/styles/theme.css. */
const STYLE = `
* { box-sizing: border-box; margin: 0; }
html { color: #fff6df; background: #1a1229; font: 600 1rem / 1.4 Nunito, system-ui, sans-serif; }
body { max-width: 66rem; margin: auto; padding: 1rem 1rem 3rem; }
header { display: flex; flex-wrap: wrap; gap: .5rem 1.5rem; align-items: center; margin-bottom: 1.5rem; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; }
h1, h2, .logo, .figures dd, .place { font-family: "Germania One", Nunito, sans-serif; font-weight: 400; }
h1 { font-size: clamp(1.8rem, 6vw, 2.8rem); line-height: 1.1; }
h1, li, dd, nav a { overflow-wrap: anywhere; }
a { color: #ffcb47; text-underline-offset: 3px; }
b { font-weight: 800; }
ul { padding: 0; list-style: none; }
small, .note { color: #5d4d70; font-size: .85rem; font-weight: 600; }
.logo { font-size: 1.7rem; text-decoration: none; }
nav { display: flex; flex-wrap: wrap; gap: .4rem; }
nav a { padding: .3rem .8rem; border-radius: 1rem; color: inherit; background: #43345f; text-decoration: none; }
nav a[aria-current] { color: #1d1526; background: #ffcb47; }
.about { margin-top: -.6rem; color: #bfb2d9; }
.warning { padding: .6rem 1rem; border-radius: .6rem; color: #1d1526; background: #ffcb47; }
.card { display: grid; grid-template-columns: minmax(0, 1fr); gap: .7rem; padding: 1rem 1.25rem; border-radius: 1rem; color: #1d1526; background: #f8ebcd; }
.card a { color: #5a2ca0; }
.card li { padding: .15rem 0; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: .6rem; }
.figures div { padding: .7rem 1rem; border-radius: 1rem; background: #2a1f42; }
.figures dd { font-size: 2rem; line-height: 1.1; }
.figures dt, .figures small { display: block; color: #bfb2d9; font-family: Nunito, system-ui, sans-serif; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .5rem; text-align: right; white-space: nowrap; }
thead th { color: #5d4d70; font-size: .8rem; vertical-align: bottom; white-space: normal; }
tbody tr { border-top: 1px solid #e3cc9c; }
tbody tr:hover { background: #fff6df; }
.text, .name { text-align: left; }
.text, .name, .list { white-space: normal; }
.name { min-width: 6.5rem; overflow-wrap: anywhere; }
.source { text-transform: capitalize; }
.place { width: 2rem; font-size: 1.2rem; }
.good { color: #17692b; font-weight: 800; }
.bad { color: #b3202c; font-weight: 800; }
svg { display: block; overflow: visible; }
.span { width: 11rem; height: 1rem; fill: #5a2ca0; stroke: #c2a9e0; stroke-width: 6; stroke-linecap: round; }
.span circle { stroke: none; }
.bar { width: 60%; }
.bar svg { width: 100%; height: 1rem; fill: var(--colour); }
.chart { padding: .6rem 2rem 2rem 3rem; }
.chart svg { width: 100%; height: 17rem; }
.chart text { fill: #5d4d70; font-size: .8rem; }
.chart .level { stroke: #e3cc9c; }
.chart g { fill: var(--colour); stroke: var(--colour); stroke-width: 3; stroke-linecap: round; }
.chart circle { stroke: none; }
.chart .other { stroke-width: 1; }
.chart .other:hover { --colour: #1d1526; stroke-width: 3; }
.chart .interval { opacity: .25; stroke-width: 9; }
.key { display: flex; flex-wrap: wrap; gap: 0 1.2rem; }
.key li::before { content: ""; display: inline-block; width: .8em; height: .8em; margin-right: .4em; border-radius: 50%; background: var(--colour); }
.matches { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: .1rem 1rem; }
.gaps dt { color: #5d4d70; font-size: .85rem; }
.gaps dd + dt { margin-top: .6rem; }
.colour-0 { --colour: #6a35b8; }
.colour-1 { --colour: #d55e00; }
.colour-2 { --colour: #00835f; }
.colour-3 { --colour: #0a7fc4; }
.colour-4 { --colour: #c9378a; }
.colour-5 { --colour: #7a5a00; }
.other { --colour: #c4b394; }
@media (max-width: 52rem) { .wide { display: none; } }
@media (max-width: 30rem) {
  body { padding-inline: .5rem; }
  .card { padding-inline: .7rem; }
  th, td { padding-inline: .25rem; }
  td > b + small { display: block; margin-top: -.25rem; }
}
`;

/** For a stylesheet in the viewer's folder, given the paths of the site's files. */
export function styleWith(paths: readonly string[]): string {
  const faces = FONTS.flatMap(([file, rules]) => {
    const path = paths.find((each) => file.test(each))?.slice(VIEWER.length + 1);
    return path ? `@font-face { ${rules}; src: url("${path}"); font-display: swap; }` : [];
  });
  return faces.join("\n") + STYLE;
}
