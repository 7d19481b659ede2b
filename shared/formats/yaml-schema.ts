import { z } from "zod";
import { quoted } from "./text.ts";
import type { Tree } from "./yaml-tree.ts";
import { Refusal } from "./yaml-tree.ts";
import { choiceOf, fieldsOf, flagOf, isNothing, proseOf, textOf } from "./yaml-values.ts";

/** Reads a tree by a schema in which every key may be left out. `path` names the value in a refusal. */
export function partOf(tree: Tree, schema: z.core.SomeType, path: string): unknown {
  if (schema instanceof z.ZodOptional) return partOf(tree, schema.unwrap(), path);
  if (schema instanceof z.ZodNullable)
    return isNothing(tree) && !isBlank(tree) ? null : partOf(tree, schema.unwrap(), path);
  if (schema instanceof z.ZodObject) return groupOf(tree, schema, path);
  if (schema instanceof z.ZodArray) return listOf(tree, schema, path);
  if (schema instanceof z.ZodEnum) return choiceOf(tree, path, schema.options.map(String));
  if (schema instanceof z.ZodNumber) return numberOf(tree, schema, path);
  if (schema instanceof z.ZodString) return proseOf(tree, path, schema.maxLength ?? 0);
  return flagOf(tree, path);
}

/** As a key is left when all the lines under it are made comments. */
export function isBlank(tree: Tree): boolean {
  return tree.kind === "text" && tree.text.trim() === "";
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
  const list = tree.items.map((item) => partOf(item, schema.element, path));
  const [issue] = schema.safeParse(list).error?.issues ?? [];
  if (issue?.code === "too_big") throw new Refusal(tree.line, `${path} may list at most ${issue.maximum}`);
  if (issue) throw new Refusal(tree.line, `${path} is empty`);
  return list;
}

function numberOf(tree: Tree, schema: z.ZodNumber, path: string): number {
  const word = textOf(tree, path);
  if (/^\+?(\d+\.?\d*|\.\d+)$/.test(word) && schema.safeParse(Number(word)).success) return Number(word);
  const range = `from ${schema.minValue} to ${schema.maxValue}`;
  const wanted =
    schema.format === "safeint" ? `a whole number ${range}` : `a number ${range} with at most two decimals`;
  const advice = word.includes(",") ? "; write it without a comma, as in 2000 or 1.5" : "";
  throw new Refusal(tree.line, `${path} must be ${wanted}, not ${quoted(word)}${advice}`);
}
