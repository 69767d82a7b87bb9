import { once } from './once.ts'
import type { Redaction } from './types.ts'

// Every pattern runs in linear time: it starts at a literal or a word's edge, and any scan that can fail is bounded.
// Where only part of a match is secret, the group `keep` holds the text before that part.

interface Kind {
  kind: string
  pattern: RegExp
  confirm?(match: string): boolean
}

const SECRET_WORD = '(?:secret|token|passw(?:or)?d|passphrase|(?:api|access|private|secret)[_-]?key|credentials?)'
const SECRET_NAME = String.raw`${SECRET_WORD}(?:[_-][\w-]{0,40})?`
const NOT_A_VALUE = String.raw`(?![$=]|\[REDACTED:)`

/** A token starts at a word's edge, or right after an escape such as `\n` or `%20`. */
function token(pattern: RegExp, inWord = '\\w'): RegExp {
  return new RegExp(String.raw`(?:(?<![${inWord}])|(?<=\\[nrt]|%[0-9A-Fa-f]{2}))(?:${pattern.source})`, 'g')
}

/** What comes just before a password that a command is given in some other way than `password=`. */
const COMMAND_SECRETS = [
  String.raw`[A-Z]_(?:PASS|PWD|PAT)=|[A-Z]_KEY=(?=["']?[\w+/=-]{16})(?=\S{0,64}\d)`,
  String.raw` --(?:[a-z]{1,16}-)?(?:password|passphrase|token|api-key|secret-key) (?![a-z]{1,12}\s)|_secret_access_key `,
  String.raw`\b(?:mysql\w{0,8}|mariadb)\b[^\n;|&]{0,200} -p|\b(?:sshpass|(?:docker|podman|az) login)\b[^\n;|&]{0,200}? -p ?`,
  String.raw`\b(?:redis|valkey)-cli\b[^\n;|&]{0,200} -a |\bcurl\b[^\n;|&]{0,400} (?:-u ?|--user[ =])["']?[^\s:"']{0,64}:`,
  String.raw`\b(?:PASSWORD|(?:with|encrypted|login) password|IDENTIFIED BY|identified by) (?=')`,
]

/** Made on first use, which for most hook calls never comes. */
const credentials = once((): Kind[] => [
  {
    kind: 'private-key',
    // A key that was cut off has no END line, and is still a key. A header alone in quotes is a search pattern.
    pattern:
      /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?!["'](?:$|[;|)]| [^\s+"'\\]))[\s\S]*?(?:-----END [A-Z0-9 ]{0,40}-----|(?=-----BEGIN )|$)/g,
  },
  { kind: 'anthropic-key', pattern: token(/sk-ant-[\w-]{16,}/) },
  { kind: 'openai-key', pattern: token(/sk-[\w-]{20,}/, '\\w-'), confirm: (match) => /[\dA-Z]|[a-z]{20}/.test(match) },
  { kind: 'github-pat', pattern: token(/github_pat_\w{20,}/) },
  { kind: 'github-token', pattern: token(/gh[pousr]_[A-Za-z0-9]{20,}/) },
  { kind: 'slack-token', pattern: token(/xox[abeprs]-[A-Za-z0-9-]{10,}/) },
  { kind: 'aws-access-key', pattern: token(/(?:AKIA|ASIA)[A-Z0-9]{16}\b/) },
  { kind: 'google-api-key', pattern: token(/AIza[\w-]{30,}/) },
  { kind: 'stripe-key', pattern: token(/[sr]k_(?:live|test)_[A-Za-z0-9]{10,}/) },
  {
    kind: 'service-token',
    pattern: token(/(?:glpat-[\w-]{20,}|(?:npm|hf|whsec)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,})/),
  },
  { kind: 'jwt', pattern: token(/eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/, '\\w-') },
  { kind: 'onepassword-ref', pattern: token(/op:\/\/[^\s"']+/) },
  {
    kind: 'bearer-token',
    pattern: /(?<keep>\bauthorization["']?: {0,4}["']?(?:bearer|basic|token) {1,4})[\w.~+/=-]{8,}/gi,
  },
  // Without the header's name, "bearer" may be an English word.
  { kind: 'bearer-token', pattern: /(?<keep>\bbearer {1,4})(?=[a-z]{0,19}[\d_]|[\w.~+/=-]{20})[\w.~+/=-]{8,}/gi },
  {
    kind: 'url-credentials',
    pattern: new RegExp(String.raw`(?<keep>://[^\s:/@]{0,256}:)${NOT_A_VALUE}[^\s/]{1,256}(?=@)`, 'g'),
  },
  {
    kind: 'assigned-secret',
    // A quote with a space after it closes a string, as in `grep "TOKEN=" file`.
    pattern: new RegExp(
      String.raw`(?<keep>${SECRET_NAME}(?:\\?["'])?(?:[ \t]{0,4}=|:(?= {0,4}\\?["']))[ \t]{0,4}(?<quote>\\?["']))${NOT_A_VALUE}(?![;|&)]{0,2}\s)(?:(?!\k<quote>)[^\n]){4,}`,
      'gi',
    ),
  },
  {
    kind: 'assigned-secret',
    // After a colon the value needs a digit, because prose also puts words after "password:".
    pattern: new RegExp(
      String.raw`(?<keep>${SECRET_NAME}(?:[ \t]{0,4}=[ \t]{0,4}|:[ \t]{0,4}(?=\S{6})(?=\S{0,40}\d)))${NOT_A_VALUE}(?!\\["'])(?:[^\s"'\x60&;]|(?<!&)&(?=\w)(?![\w.-]{1,40}=)){4,}`,
      'gi',
    ),
  },
  ...COMMAND_SECRETS.map((before) => ({
    kind: 'command-secret',
    pattern: new RegExp(
      String.raw`(?<keep>(?:${before})["']?)(?![-<])${NOT_A_VALUE}(?:(?<=")[^"\n]{4,256}(?=")|(?<=')[^'\n]{4,256}(?=')|[^\s"'\x60;|&]{4,})`,
      'g',
    ),
  })),
])

/** Whatever a credential pattern matches holds one of these. Most text has none, and skips the patterns. */
const HINTS =
  `-----begin sk- github_pat_ ghp_ gho_ ghu_ ghs_ ghr_ xox akia asia aiza k_live_ k_test_ glpat- npm_ hf_ whsec_
  pypi- eyj :// authorization bearer secret token passw passphrase credential apikey api_key api-key accesskey access_key
  access-key privatekey private_key private-key _pass= _pwd= _pat= _key= --api mysql mariadb sshpass
  login -cli curl identified`
    .replaceAll('\n  ', ' ')
    .split(' ')
let searched = 0

/** The last three characters, in any letter case, as 15 bits. */
const roll = (gram: number, code: number): number => ((gram << 5) | (code & 31)) & 0x7fff
const hintFinder = once(() => {
  const starts = new Uint8Array(0x8000)
  for (const hint of HINTS) starts[[0, 1, 2].reduce((gram, at) => roll(gram, hint.charCodeAt(at)), 0)] = 1
  return { starts, pattern: new RegExp(HINTS.join('|'), 'iy') }
})

/** The expression is tried only where a hint's first three characters may be. */
function holdsHint(text: string): boolean {
  const { starts, pattern } = hintFinder()
  for (let at = 0, gram = 0; at < text.length; at++) {
    gram = roll(gram, text.charCodeAt(at))
    if (starts[gram] === 0 || at < 2) continue
    pattern.lastIndex = at - 2
    if (pattern.test(text)) return true
  }
  return false
}

/** An expression is faster in bulk, but compiling it costs the hook more than searching all of one call does. */
function mayHoldCredential(text: string): boolean {
  searched += text.length + 1
  if (searched > 4096) return holdsHint(text)
  const lower = text.toLowerCase()
  return HINTS.some((hint) => lower.includes(hint))
}

const optionals = once((): Kind[] => [
  {
    kind: 'email',
    pattern: /(?<![\p{L}\d._%+-])[\p{L}\d._%+-]{1,256}@(?:[\p{L}\d-]{1,63}\.){1,8}\p{L}{2,24}/gu,
  },
  {
    kind: 'card',
    pattern: /(?<![\d.])[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})(?!\d)/g,
    confirm: passesLuhn,
  },
  {
    kind: 'phone',
    pattern:
      /(?<![\w.+-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(?0\d(?:[ .()-]{0,2}\d){8,10}|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4})(?!\d)/g,
    confirm: (match) => !/^\d\d[.-]\d\d[.-]\d{4} /.test(match),
  },
])

export const optionalKinds = (): string[] => optionals().map(({ kind }) => kind)

/** Names of fields whose whole value is a credential. */
const SECRET_FIELD =
  /(?:passw(?:or)?d|passphrase|(?:api|access|private|secret)[ _-]?key|(?:client|api|app|webhook)[ _-]?secret|(?:api|access|auth|refresh|session)[ _-]?token|^secret|^authorization)$/i

/** Names that a harmless field may have too, such as `token` in a corpus. */
const SECRET_OR_NOT = /(?:secret(?:[ _-]?key)?(?:[ _-]?base)?|token|credentials?|_pass|pwd)$/i

/** A name that fits either pattern holds one of these. Most names hold none, which spares the hook compiling them. */
const SECRET_STEMS = ['pass', 'pwd', 'key', 'secret', 'token', 'authorization', 'credential']

/** Whether a field's name says that its whole value is a credential. */
export function isSecretField(name: string, value: string): boolean {
  const lower = name.toLowerCase()
  if (!SECRET_STEMS.some((stem) => lower.includes(stem))) return false
  return SECRET_FIELD.test(name) || (SECRET_OR_NOT.test(name) && /^(?:(?=\D*\d)\S{6,}|\S{16,})$/.test(value))
}

/** Replaces secrets with `[REDACTED:kind]`, and adds each kind it met to `found`. */
export type Redactor = (text: string, found?: Set<string>) => string

/** Credentials are always redacted; `extra` adds to them. */
export function redactor(extra: Redaction[] = []): Redactor {
  const added: Kind[] = [
    ...extra.flatMap(({ kind, pattern }) => (pattern ? [{ kind, pattern: new RegExp(pattern, 'g') }] : [])),
    ...(extra.length > 0 ? optionals() : []).filter((optional) =>
      extra.some(({ kind, pattern }) => !pattern && kind === optional.kind),
    ),
  ]
  const all = once(() => [...credentials(), ...added])
  return (text, found) => {
    let clean = text
    for (const kind of mayHoldCredential(text) ? all() : added) clean = replace(clean, kind, found)
    return clean
  }
}

export interface Secret {
  kind: string
  /** For a URL's password, with `@host` after it. */
  value: string
}

export const credentialKinds = (): string[] => [...credentials().map(({ kind }) => kind), 'shell-assigned-secret']

/** `NAME=value`, `--name=value` or `?name=value`, where the name does not say that the value is a path. */
const SHELL_ASSIGNMENT =
  /(?:(?<!\w)[A-Z\d_]+|(?:--|[?&"'])[\w-]+)(?<!_FILE|_PATH|_DIR|GOOGLE_APPLICATION_CREDENTIALS)=["']?$/

/** The credentials in a text, for rules. An `assigned-secret` written as a shell writes it is also reported as such. */
export function secretsIn(text: string): Secret[] {
  if (!mayHoldCredential(text)) return []
  const secrets: Secret[] = []
  let rest = text
  for (const credential of credentials()) {
    const { kind, pattern, confirm } = credential
    for (const { 0: match, index, groups } of rest.matchAll(pattern)) {
      if (confirm?.(match) === false) continue
      const [start, end] = [index + (groups?.keep?.length ?? 0), index + match.length]
      const host = kind === 'url-credentials' ? /^@[\w.-]*/.exec(rest.slice(end, end + 256))?.[0] : undefined
      const value = rest.slice(start, end) + (host ?? '')
      secrets.push({ kind, value })
      if (kind === 'assigned-secret' && SHELL_ASSIGNMENT.test(rest.slice(Math.max(0, start - 128), start))) {
        secrets.push({ kind: 'shell-assigned-secret', value })
      }
    }
    rest = replace(rest, credential)
  }
  return secrets
}

function replace(text: string, { kind, pattern, confirm }: Kind, found?: Set<string>): string {
  return text.replace(pattern, (match: string, ...rest: unknown[]) => {
    if (match === '' || confirm?.(match) === false) return match
    found?.add(kind)
    return `${(rest.at(-1) as { keep?: string }).keep ?? ''}[REDACTED:${kind}]`
  })
}

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number)
  const weighed = digits.map((digit, index) => (index % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)))
  return weighed.reduce((sum, digit) => sum + digit) % 10 === 0
}
