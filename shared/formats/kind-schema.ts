import { z } from "zod";
import { UNIT_FIELDS } from "../modes/declarations.ts";
import { type Fields, type Kind, type Kinds, mapValues } from "../rules/kinds.ts";

/** The check that a value is of a declared kind. */
export function schemaOf<T>(kind: Kind<T>): z.ZodType<T> {
  return anySchemaOf(kind) as z.ZodType<T>;
}

export function schemaOfRow(kinds: Kinds): z.ZodObject {
  return z.object(mapValues(kinds, anySchemaOf));
}

export function schemaOfFields(fields: Fields): z.ZodObject {
  return schemaOfRow(mapValues(fields, ({ kind }) => kind));
}

function anySchemaOf(kind: Kind): z.ZodType {
  switch (kind[0]) {
    case "int":
    case "tick":
    case "unit":
      return z.int();
    case "number":
    case "factor":
      return z.number();
    case "range":
      return kind[3] === 0
        ? z.number().int().min(kind[1]).max(kind[2])
        : z.number().min(kind[1]).max(kind[2]).multipleOf(0.01);
    case "flag":
      return z.boolean();
    case "text":
      return z.string();
    case "choice":
      return kind[1].every((value) => typeof value === "string") ? z.enum(kind[1]) : z.literal(kind[1]);
    case "tiles":
      return z.array(z.tuple([z.int(), z.int()]));
    case "list":
      return z.array(anySchemaOf(kind[1]));
    case "nullable":
      return anySchemaOf(kind[1]).nullable();
    case "optional":
      return anySchemaOf(kind[1]).optional();
    case "either":
      return z.union(kind[1].map(anySchemaOf));
    case "tuple":
      return z.tuple(kind[1].map(anySchemaOf) as [z.ZodType]);
    case "record":
      return schemaOfRow(kind[1]);
    case "map":
      return kind[2]
        ? z.partialRecord(z.enum(kind[2]), anySchemaOf(kind[1]))
        : z.record(z.string(), anySchemaOf(kind[1]));
    case "json":
      return z.json();
    case "wholeUnit":
      return schemaOfFields(UNIT_FIELDS);
    case "byRules":
      return anySchemaOf(kind[2]);
  }
}
