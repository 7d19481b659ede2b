// The build wraps each `import()` in this, in place of vite's own wrapper, which also preloads scripts and is five
// times the size.

const linked = new Map<string, Promise<unknown>>();

function link(href: string): Promise<unknown> {
  const loading =
    linked.get(href) ??
    new Promise((onload, fail) => {
      const onerror = (): void => {
        linked.delete(href);
        fail(new Error(`${href} did not load.`));
      };
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });
  linked.set(href, loading);
  return loading;
}

/** Resolves once both a script and its stylesheets have come. The name and the arguments are vite's. */
export async function __vitePreload<T>(load: () => Promise<T>, styles: string[] = [], base?: string): Promise<T> {
  const [script] = await Promise.all([load(), ...styles.map((style) => link(new URL(style, base).href))]);
  return script;
}
