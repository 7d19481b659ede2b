import { Component, type ComponentChildren, type ComponentType, h } from "preact";

/** A component that its parent renders again only when a prop changes. Preact's own is in `compat`, which costs kilobytes. */
export function memo<Props extends object>(render: (props: Props) => ComponentChildren): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      for (const name in next) if (next[name] !== this.props[name]) return true;
      return false;
    }

    override render(): ComponentChildren {
      // As a child, it still follows its own state and signals, such as the language.
      return h(render, this.props);
    }
  };
}
