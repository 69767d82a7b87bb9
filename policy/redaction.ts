import { COMMAND_SECRETS } from './secrets/commands.ts'
import { COOKIES } from './secrets/cookies.ts'
import { type Finder, findMatches, type Span } from './secrets/finder.ts'
import { indexByHints } from './secrets/hints.ts'
import { NAMED_VALUES } from './secrets/named-values.ts'
import { PAIRED_VALUES } from './secrets/pairs.ts'
import { PERSONAL_DATA } from './secrets/personal-data.ts'
import { PRIVATE_KEYS } from './secrets/private-keys.ts'
import { SHAPES } from './secrets/shapes.ts'
import { INSERTED_VALUES, ROW_VALUES, TABLE_CELLS } from './secrets/tables.ts'
import type { Redaction } from './types.ts'

/** Each finder reads what the ones before it left, so the most specific kind names a secret. */
const CREDENTIALS = [
  PRIVATE_KEYS,
  ...SHAPES,
  ...COMMAND_SECRETS,
  COOKIES,
  NAMED_VALUES,
  ROW_VALUES,
  TABLE_CELLS,
  INSERTED_VALUES,
  ...PAIRED_VALUES,
]
const pickFinders = indexByHints(CREDENTIALS)

export const optionalKinds = (): string[] => PERSONAL_DATA.map(({ kind }) => kind)
export const credentialKinds = (): string[] => [
  ...new Set(CREDENTIALS.map(({ kind }) => kind)),
  'shell-assigned-secret',
]

/** Replaces secrets with `[REDACTED:kind]`, and adds each kind it met to `found`. */
export type Redactor = (text: string, found?: Set<string>) => string

/** Credentials are always redacted; `extra` adds to them. */
export function redactor(extra: Redaction[] = []): Redactor {
  const added: Finder[] = [
    ...extra.flatMap(({ kind, pattern }) =>
      pattern ? [{ kind, find: findMatches(() => new RegExp(pattern, 'g')) }] : [],
    ),
    ...PERSONAL_DATA.filter((finder) => extra.some(({ kind, pattern }) => !pattern && kind === finder.kind)),
  ]
  return (text, found) => {
    let clean = text
    for (const finder of pickFinders(text)) clean = applyFinder(clean, finder, found)
    for (const finder of added) clean = applyFinder(clean, finder, found)
    return clean
  }
}

export interface Secret {
  kind: string
  /** For a URL's password, with `@host` after it. */
  value: string
}

/** `NAME=value`, `--name=value` or `?name=value`. A rule may stop a command for it, so the name must leave no doubt. */
const SHELL_ASSIGNMENT = /(?:(?<!\w)[A-Z\d_]+|(?:--|[?&"'])[\w-]+)(?<!GOOGLE_APPLICATION_CREDENTIALS)=["']?$/
const PLAIN_SECRET_NAME =
  /(?:secret|token|passw(?:or)?d|passphrase|(?:api|access|private)[_-]?key|credential)[\w-]*=["']?$/i

/** The credentials in a text, for rules. An `assigned-secret` written as a shell writes it is also reported as such. */
export function findSecrets(text: string): Secret[] {
  const secrets: Secret[] = []
  let rest = text
  for (const { kind, find } of pickFinders(text)) {
    const spans = find(rest)
    for (const { start, end } of spans) {
      const host = kind === 'url-credentials' ? /^@[\w.-]*/.exec(rest.slice(end, end + 256))?.[0] : undefined
      const value = rest.slice(start, end) + (host ?? '')
      secrets.push({ kind, value })
      const before = rest.slice(Math.max(0, start - 128), start)
      if (kind === 'assigned-secret' && PLAIN_SECRET_NAME.test(before) && SHELL_ASSIGNMENT.test(before)) {
        secrets.push({ kind: 'shell-assigned-secret', value })
      }
    }
    rest = replaceSpans(rest, spans, kind)
  }
  return secrets
}

function applyFinder(text: string, { kind, find }: Finder, found?: Set<string>): string {
  const spans = find(text)
  if (spans.length === 0) return text
  found?.add(kind)
  return replaceSpans(text, spans, kind)
}

function replaceSpans(text: string, spans: Span[], kind: string): string {
  let clean = ''
  let position = 0
  for (const { start, end } of spans) {
    clean += `${text.slice(position, start)}[REDACTED:${kind}]`
    position = end
  }
  return clean + text.slice(position)
}
