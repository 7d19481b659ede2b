import { Component, type ComponentChildren, type ComponentType } from "preact";

/** A component that is rendered again only when a prop changes. Preact's own is in `compat`, which costs kilobytes. */
export function memo<Props extends object>(render: (props: Props) => ComponentChildren): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      for (const name in next) if (next[name] !== this.props[name]) return true;
      return false;
    }

    override render(): ComponentChildren {
      return render(this.props);
    }
  };
}
