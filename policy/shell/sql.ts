// Reads a text as SQL statements, with those that other SQL would run.

const STRING_OR_COMMENT = /'[^']*(?:''[^']*)*'?|--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|^[ \t]*(?:\\|#|\/\/)[^\n]*/gm
/** The body of a `DO` block stands between dollar quotes, or is a string, which `numberStrings` has replaced by its number. */
const DO_BLOCK = /\bdo\s+(?:language\s+\w+\s+)?(?:\$(\w*)\$([\s\S]*?)(?:\$\1\$|$)|'(\d+)')/gi
const DOLLAR_STRING = /\$(\w*)\$([\s\S]*?)(?:\$\1\$|$)/g
/** The labels and words of control that may stand before a statement in a `DO` block. */
const BLOCK_CONTROL =
  /^(?:\s*(?:<<[^>]*>>|(?:declare|begin|else|loop)\b|(?:if|else?if|exception|when|case)\b[\s\S]*?\bthen\b|(?:for|foreach|while)\b[\s\S]*?\bloop\b))*\s*/i
/** Words that run the statement after them. `EXPLAIN` does so only with `ANALYZE`, which MariaDB takes alone. */
const RUNNER =
  /^(?:explain\s*\((?=[^)]*\banaly[sz]e\b(?!\s+(?:false|off|0)\b))[^)]*\)|(?:explain\s+)?analy[sz]e\b(?:\s+verbose\b|\s+format\s*=\s*\w+)?|prepare\s+\w+(?:\s*\([^)]*\))?\s+as\b)\s*/i
/** What may stand before a `WITH` that changes rows. PostgreSQL allows such a `WITH` nowhere deeper. */
const BEFORE_WITH = /^(?:create\s+(?:\w+\s+){0,2}table\s[^()]{1,200}?\sas\s+|copy\s*\(\s*)(?=with\b)/i
const CHANGES_ROWS = /^\s*(?:delete|update)\s/i
/** How deep a `DO` block is followed into the blocks that it executes. Each level reads its text again. */
const MAX_BLOCK_DEPTH = 8

/** Lists the statements that a text would run, with empty strings in place of its strings, and no comments. */
export function listSqlStatements(text: string, depth = 0): string[] {
  const strings: string[] = []
  const toNumbered = (string: string): string => `'${strings.push(string) - 1}'`
  const numberStrings = (sql: string): string =>
    sql.replace(STRING_OR_COMMENT, (part) =>
      part[0] === "'" ? toNumbered(part.slice(1, -1).replaceAll("''", "'")) : ' ',
    )
  function openBlock(body: string): string {
    const statements = body.replace(DOLLAR_STRING, (_, _tag, string) => toNumbered(string)).split(';')
    return `;${statements.map((statement) => readInBlock(statement, strings, depth)).join(';')};`
  }
  return numberStrings(text)
    .replace(DO_BLOCK, (_, _tag, body, place) => openBlock(body ?? numberStrings(strings[Number(place)] ?? '')))
    .replace(/'\d+'/g, "''")
    .split(';')
    .flatMap(unwrapStatement)
}

/** Gives the SQL that a statement of a `DO` block runs. Each of its strings is written as its place in `strings`. */
function readInBlock(whole: string, strings: string[], depth: number): string {
  // As in PostgreSQL, a `THEN` or `LOOP` in brackets does not end a condition.
  const statement = whole.slice(BLOCK_CONTROL.exec(blankBrackets(whole))?.[0].length)
  // A block's own `END` or `ROLLBACK` is left out, so that it is not taken for the end of a transaction around the block.
  if (/^(?:end|rollback)\b/i.test(statement)) return ''
  if (!/^execute\b/i.test(statement)) return statement
  // An `x` stands for each value that is joined to the strings, or that `format` puts into them.
  const pieces = [...statement.matchAll(/'(\d+)'(\s*\|\|(?!\s*'))?/g)].map(
    ([, place, joinsValue]) => `${strings[Number(place)]}${joinsValue ? 'x' : ''}`,
  )
  const executed = pieces.join('').replace(/%[\d$]*[sIL]/g, 'x')
  return depth < MAX_BLOCK_DEPTH ? listSqlStatements(executed, depth + 1).join(';') : executed
}

/** Gives a text of the same length, with spaces in place of what is in round brackets. */
function blankBrackets(text: string): string {
  let depth = 0
  return text.replace(/[()]|[^()]+/g, (part) => {
    if (part === ')') depth--
    const isInside = depth > 0
    if (part === '(') depth++
    return isInside ? ' '.repeat(part.length) : part
  })
}

/**
 * Gives what a statement really runs: the one after `EXPLAIN ANALYZE`, and each `DELETE` or `UPDATE` in a `WITH` or a
 * `COPY`. Any other statement stands for itself. The text must have no quoted strings or comments.
 */
function unwrapStatement(whole: string): string[] {
  const statement = whole.trim().replace(RUNNER, '')
  const inner = statement.replace(BEFORE_WITH, '')
  if (!/^(?:with|copy)\b/i.test(inner)) return [statement]
  const parts: string[] = []
  for (const { 0: brackets, index } of blankBrackets(inner).matchAll(/\( *\)/g)) {
    const end = index + brackets.length
    parts.push(inner.slice(index + 1, end - 1))
    const rest = inner.slice(end)
    if (!CHANGES_ROWS.test(rest)) continue
    parts.push(rest)
    break
  }
  return [statement, ...parts.filter((part) => CHANGES_ROWS.test(part)).map((part) => part.trim())]
}
