import { printable } from "../../../../shared/formats/text.ts";

/** Markup, as opposed to text. Only `html` makes it, so a name cannot become markup by a slip. */
class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type { Html };
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** A template whose values are escaped, for use between tags or in double quotes. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part + markupOf(values[index])).join(""));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join("");
  if (!content && content !== 0) return "";
  return printable(String(content)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
