import { z } from "zod";
import { listed } from "../content/words.ts";
import type { Range } from "./numbers.ts";
import type { Tree } from "./yaml-tree.ts";
import { Refusal } from "./yaml-tree.ts";
import { amountOf, choiceOf, fieldsOf, flagOf, isNo, isNothing, proseOf } from "./yaml-values.ts";

/** Reads a tree by a schema in which every key may be left out. `path` names the value in a refusal. */
export function partOf(tree: Tree, schema: z.core.SomeType, path: string): unknown {
  if (schema instanceof z.ZodOptional) return partOf(tree, schema.unwrap(), path);
  if (schema instanceof z.ZodNullable) return switchableOf(tree, schema.unwrap(), path);
  // A union is one value, or else a group.
  if (schema instanceof z.ZodUnion)
    return partOf(tree, schema.options.at(tree.kind === "map" ? -1 : 0) ?? schema, path);
  if (schema instanceof z.ZodObject) return groupOf(tree, schema, path);
  if (schema instanceof z.ZodArray) return listOf(tree, schema, path);
  if (schema instanceof z.ZodEnum) return choiceOf(tree, path, schema.options.map(String));
  if (schema instanceof z.ZodNumber) return amountOf(tree, path, rangeOf(schema));
  if (schema instanceof z.ZodString) return proseOf(tree, path, schema.maxLength ?? 0);
  return flagOf(tree, path);
}

/** As a key is left when all the lines under it are made comments. */
export function isBlank(tree: Tree): boolean {
  return tree.kind === "text" && tree.text.trim() === "";
}

/** Null for a rule that is switched off. */
function switchableOf(tree: Tree, schema: z.core.SomeType, path: string): unknown {
  if (isNo(tree) || (isNothing(tree) && !isBlank(tree))) return null;
  if (schema instanceof z.ZodNumber) return amountOf(tree, path, rangeOf(schema), ", or none for no limit");
  if (schema instanceof z.ZodObject && tree.kind === "text" && !isBlank(tree)) {
    const keys = listed(Object.keys(schema.shape));
    throw new Refusal(
      tree.line,
      `${path} must be "key: value" pairs, of ${keys}. Left out, it stays as it is; none switches it off`,
    );
  }
  return partOf(tree, schema, path);
}

function groupOf(tree: Tree, { shape }: z.ZodObject, path: string): object {
  if (isBlank(tree)) return {};
  const fields = Object.entries(fieldsOf(tree, path || "the file", Object.keys(shape))) as [string, Tree][];
  return Object.fromEntries(
    fields.map(([key, value]) => [key, partOf(value, shape[key], path ? `${path}.${key}` : key)]),
  );
}

function listOf(tree: Tree, schema: z.ZodArray, path: string): unknown[] {
  if (tree.kind !== "list") throw new Refusal(tree.line, `${path} must be a list, such as [this, that]`);
  const list = tree.items.map((item) => entryOf(item, schema.element, path));
  const [issue] = schema.safeParse(list).error?.issues ?? [];
  if (issue?.code === "too_big") throw new Refusal(tree.line, `${path} may list at most ${issue.maximum}`);
  if (issue) throw new Refusal(tree.line, `${path} is empty`);
  return list;
}

/** A list replaces the one that the rules have, so each entry must be whole. */
function entryOf(tree: Tree, schema: z.core.SomeType, path: string): unknown {
  const entry = partOf(tree, schema, path);
  const [issue] = z.safeParse(schema as z.ZodType, entry).error?.issues ?? [];
  if (!issue) return entry;
  const fault = issue.code === "custom" ? issue.message : `${issue.path.join(".")} needs both base and perLevel`;
  throw new Refusal(tree.line, `in ${path}, ${fault}`);
}

function rangeOf({ minValue, maxValue, format }: z.ZodNumber): Range {
  return { least: minValue ?? 0, most: maxValue ?? 0, hasDecimals: format !== "safeint" };
}
