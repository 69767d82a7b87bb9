import type { ParsedFile } from './parse.ts'

/**
 * By a shipped policy's text, what `parseFile` makes of it. The command's build replaces this module with a full table,
 * since parsing those files would be a third of a short run.
 */
export const PARSED_AT_BUILD: ReadonlyMap<string, () => Omit<ParsedFile, 'path' | 'text' | 'placeIn'>> = new Map()
