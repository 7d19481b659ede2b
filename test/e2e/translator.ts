/**
 * Does to a page what a browser's translation does, and goes on doing it as the page changes. The words stay as they
 * are. Neighbouring texts are joined and wrapped in a `font`: a copy of the text as in Chrome, or else the node itself.
 */
export function translate(page, { keepsNodes = false } = {}) {
  return page.addInitScript((keepsNodes) => {
    const replaceTexts = () => {
      document.body?.normalize();
      const walker = document.createTreeWalker(document.body ?? document.head, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest("font, option, title, svg")) continue;
        const font = document.createElement("font");
        text.replaceWith(font);
        font.append(keepsNodes ? text : text.data);
      }
    };
    addEventListener("DOMContentLoaded", () => {
      replaceTexts();
      new MutationObserver(replaceTexts).observe(document.body, { childList: true, subtree: true });
    });
  }, keepsNodes);
}
