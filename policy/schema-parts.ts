import * as z from 'zod'
import { suggestName } from '../util/nearest.ts'

const describeUnknownKeys = (keys: string[], known: string[]): string =>
  keys.map((key) => `unknown key ${JSON.stringify(key)}${suggestName(key, known)}`).join('\n')

/** A mapping whose unknown keys are reported with the nearest known one. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? describeUnknownKeys(issue.keys, Object.keys(shape)) : undefined,
  })
}

/** A mapping where an unknown key is a fault, since ignoring it would change what the rest means. */
export function exactMapping<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess(
    (value, context) => {
      const keys = Object.keys(typeof value === 'object' ? (value ?? {}) : {}).filter(
        (key) => !Object.hasOwn(shape, key),
      )
      for (const key of keys) reject(context, describeUnknownKeys([key], Object.keys(shape)), key)
      return value
    },
    z.object(shape).meta({ additionalProperties: false }),
  )
}

export function reject(context: z.RefinementCtx, message: string, ...path: string[]): never {
  context.addIssue({ code: 'custom', message, path })
  return z.NEVER
}

export const nonEmptyText = z.string().refine((value) => value.trim() !== '', 'must not be empty')
export const label = z.union([nonEmptyText, z.number(), z.boolean()]).transform(String)

export type JsonSchema = z.core.JSONSchema.BaseSchema

/** For the JSON Schema: what may be written in place of a long form, by the step that expands it. */
export const shorthands = new WeakMap<object, (long: JsonSchema) => JsonSchema>()

/** A value with a short form, which `expand` turns into the long one. */
export function shorthand<T>(
  short: (long: JsonSchema) => JsonSchema,
  expand: (written: unknown) => unknown,
  long: z.ZodType<T>,
): z.ZodType<T> {
  const schema = z.preprocess(expand, long)
  shorthands.set(schema.in, short)
  return schema
}

export const oneOrMany = <T>(one: z.ZodType<T>): z.ZodType<T[]> =>
  shorthand(
    ({ items }) => items as JsonSchema,
    (value) => (Array.isArray(value) ? value : [value]),
    z.array(one).min(1),
  )

export const regex = z.string().superRefine((source, context) => {
  try {
    RegExp(source)
  } catch (error) {
    reject(context, (error as Error).message)
  }
})
