/**
 * Rewrites PowerShell so that the shell parser finds its commands and words. It is no translation: expressions and
 * script blocks come out as more commands, which is enough for the rules.
 */
export function rewritePowerShell(script: string): string {
  const rewritten = script
    .replace(/`\r?\n/g, ' ')
    .replace(/\\/g, '/')
    .replace(/`/g, '\\')
    .replace(/\$(?:env:userprofile|home)\b|%userprofile%/gi, '$HOME')
    .replace(/\$env:te?mp\b/gi, '$TMPDIR')
    .replace(/\$pwd\b/gi, '$PWD')
    .replace(/\$env:/gi, '$')
  return rewritten.replace(
    /@'[\s\S]*?(?:\n'@|$)|@"[\s\S]*?(?:\n"@|$)|'[^']*'|"[^"]*"|#[^\n]*|\$\w+ ?= ?["'$]?|\$\{\w+\}|&&|>&|[(){},&]/g,
    rewriteToken,
  )
}

function rewriteToken(text: string): string {
  if (text.startsWith('@')) return `'${text.slice(2, -2).replaceAll("'", ' ')}'`
  const assigned = /^\$(\w+) ?= ?(.?)$/.exec(text)
  if (assigned) return assigned[2] ? `${assigned[1]}=${assigned[2]}` : '>/dev/null '
  if (text === ',' || text === '&') return ' '
  return /^[(){}]$/.test(text) ? '\n' : text
}
