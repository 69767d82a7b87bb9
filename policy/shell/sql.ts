// SQL that runs other SQL.

/** Words that run the statement after them. `EXPLAIN` does so only with `ANALYZE`, which MariaDB takes alone. */
const RUNNER =
  /^(?:explain\s*\((?=[^)]*\banaly[sz]e\b(?!\s+(?:false|off|0)\b))[^)]*\)|(?:explain\s+)?analy[sz]e\b(?:\s+verbose\b|\s+format\s*=\s*\w+)?|prepare\s+\w+(?:\s*\([^)]*\))?\s+as\b)\s*/i
/** What may stand before a `WITH` that changes rows. PostgreSQL allows such a `WITH` nowhere deeper. */
const BEFORE_WITH = /^(?:create\s+(?:\w+\s+){0,2}table\s[^()]{1,200}?\sas\s+|copy\s*\(\s*)(?=with\b)/i
const CHANGES_ROWS = /^\s*(?:delete|update)\s/i
const DO_BLOCK = /\bdo\s+(?:language\s+\w+\s+)?\$\w*\$/i
/** In a `DO` block, the string that `EXECUTE` runs, or its first piece. */
const EXECUTED = /\bexecute\s+(?:format\s*\(\s*)?'([^']*)'/gi
/** In a `DO` block, a word after which a statement starts, although no semicolon stands before it. */
const BLOCK_OPENER = /\b(?:begin|then|else|loop)\s+(?=(?:delete|update|truncate|drop|with)\s)/gi

/** Rewrites a text that has a `DO` block, so that each statement which the block may run stands after a semicolon. */
export function openDoBlocks(text: string): string {
  return DO_BLOCK.test(text) ? text.replace(EXECUTED, '$1').replace(BLOCK_OPENER, '$&;') : text
}

/**
 * Gives what a statement really runs: the one after `EXPLAIN ANALYZE`, and each `DELETE` or `UPDATE` in a `WITH` or a
 * `COPY`. Any other statement stands for itself. The text must have no quoted strings or comments.
 */
export function unwrapStatement(whole: string): string[] {
  const statement = whole.trim().replace(RUNNER, '')
  const inner = statement.replace(BEFORE_WITH, '')
  if (!/^(?:with|copy)\b/i.test(inner)) return [statement]
  const parts: string[] = []
  let depth = 0
  let start = 0
  for (const { 0: bracket, index } of inner.matchAll(/[()]/g)) {
    if (bracket === '(' && depth++ === 0) start = index + 1
    if (bracket === '(' || --depth > 0) continue
    parts.push(inner.slice(start, index))
    const rest = inner.slice(index + 1)
    if (!CHANGES_ROWS.test(rest)) continue
    parts.push(rest)
    break
  }
  return [statement, ...parts.filter((part) => CHANGES_ROWS.test(part)).map((part) => part.trim())]
}
