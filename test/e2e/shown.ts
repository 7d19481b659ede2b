/** What tells of the past, which a new page has not seen, or belongs to this visit alone. */
const OF_THIS_VISIT = [
  '[aria-label="Events"]',
  '[aria-label="Key events"]',
  ".ticker",
  ".hints",
  ".delay",
  '[aria-label="Objective"]',
  ".connection-notice",
  '[aria-label="Chat and console"] > :not(.chat)',
  ".death > :is(h2, .rows, small)",
].join();

const ATTRIBUTES = ["aria-label", "aria-pressed", "title", "placeholder", "href", "hidden", "viewBox", "d", "src"];

/** The page's texts, controls and pictures, a line for each. Canvases are left out, since they never stand still. */
export function shownOn(page) {
  return page.evaluate(
    ([leftOut, attributes]) => {
      const linesOf = (element) => {
        if (element.matches(leftOut)) return [];
        // A translator wraps text in a `font`.
        const isText = (node) => node.nodeType === Node.TEXT_NODE || node.localName === "font";
        const text = [...element.childNodes].map((node) => (isText(node) ? node.textContent : "•")).join("");
        const facts = [
          /[^•\s]/.test(text) && text,
          ...attributes.map((name) => element.hasAttribute(name) && `${name}=${element.getAttribute(name)}`),
          ...["checked", "disabled", "value"].map((name) => element[name] && `${name}=${element[name]}`),
        ].filter(Boolean);
        const inner = [...element.children].filter((child) => !isText(child)).flatMap(linesOf);
        // Spectators are listed as they came, so loading the page changes the order for everybody.
        if (element.ariaLabel === "Watching") inner.sort();
        return facts.length > 0 ? [`${element.localName}: ${facts.join(" ")}`, ...inner] : inner;
      };
      return linesOf(document.getElementById("app"));
    },
    [OF_THIS_VISIT, ATTRIBUTES],
  );
}
