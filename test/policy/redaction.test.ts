import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findSecrets, redactor } from '../../policy/redaction.ts'
import { redactValue } from '../../stages/redact.ts'
import { findLeaks, readCorpus } from '../support/redaction-corpus.ts'

// Every credential here is a fake, assembled so that scanners do not take it for real.
const body = 'A1b2C3d4E5f6G7h8I9j0K1l2M3n4O5p6Q7r8'
const pem = (edge) => `-----${edge} RSA PRIVATE ${'KEY'}-----`
const redact = redactor()

const WHOLE = [
  ['private-key', `${pem('BEGIN')}\n${body}\n${pem('END')}`],
  ['anthropic-key', `sk-ant-${body}`],
  ['openai-key', `sk-proj-${body}`],
  ['github-pat', `github_pat_${body}`],
  ['github-token', `ghp_${body}`],
  ['slack-token', `xoxb-${body}`],
  ['aws-access-key', `AKIA${'ABCDEFGH23456789'}`],
  ['google-api-key', `AIza${body}`],
  ['stripe-key', `sk_live_${body}`],
  ['service-token', `npm_${body}`],
  ['jwt', `eyJ${body}.eyJ${body}.${body}`],
  ['onepassword-ref', 'op://vault/item/field'],
]

test.each(WHOLE)('redacts a %s, wherever it stands', (kind, secret) => {
  const found = new Set()
  expect(redact(`use ${secret} now`, found)).toBe(`use [REDACTED:${kind}] now`)
  expect([...found]).toEqual([kind])
  const edge = fc.constantFrom(' ', '\n', '"', "'", '=', '(', ':', '\\n', '%20')
  fc.assert(
    fc.property(
      fc.string(),
      edge,
      fc.string(),
      (a, before, b) => !redact(`${a}${before}${secret} ${b}`).includes(secret),
    ),
    { seed: 3 },
  )
})

test.each([
  ['Authorization: Bearer abcdefghijkl', 'Authorization: Bearer [REDACTED:bearer-token]'],
  ['postgres://me:p@ss@db/x', 'postgres://me:[REDACTED:url-credentials]@db/x'],
  ['DB_PASSWORD=hunter2 make', 'DB_PASSWORD=[REDACTED:assigned-secret] make'],
  ['secret = "two words"', 'secret = "[REDACTED:assigned-secret]"'],
  ['{"api_key": "abcdef"}', '{"api_key": "[REDACTED:assigned-secret]"}'],
  ['password: hunter2', 'password: [REDACTED:assigned-secret]'],
  ['Password:Hunter22', 'Password:[REDACTED:assigned-secret]'],
  [String.raw`{\"password\":\"hunter\"}`, String.raw`{\"password\":\"[REDACTED:assigned-secret]\"}`],
  ['PASSWORD=p4ss&w0rd make&&ls', 'PASSWORD=[REDACTED:assigned-secret] make&&ls'],
  ['/x?token=abcd1&b=2', '/x?token=[REDACTED:assigned-secret]&b=2'],
  [`${pem('BEGIN')}\n${body}`, '[REDACTED:private-key]'],
])('keeps the words around a secret: %s', (text, clean) => {
  expect(redact(text)).toBe(clean)
  expect(redact(clean)).toBe(clean)
})

test.each([
  'TOKEN=$GITHUB_TOKEN SECRET=$(vault read x) PASSWORD="${PW}"',
  'if (token == expected) max_tokens=4096',
  'I forgot my password: please help',
  'a task-management-system-for-teams and bearer instruments',
  'https://example.com:8080/a@b commit 4f9c2a7e1b3d5f60718293a4b5c6d7e8f9012345',
  'me@example.com 4111 1111 1111 1111 +44 20 7946 0000',
])('leaves alone: %s', (text) => {
  expect(redact(text)).toBe(text)
})

const SECRETS = [1, 2, 3].flatMap((seed) => readCorpus('tuning-secrets', seed))

test('no form of giving a secret leaks it', () => {
  const leaking = SECRETS.filter(({ value, secrets }) => findLeaks(redactValue(value, redact), secrets).length > 0)
  expect(leaking.map(({ value }) => value)).toEqual([])
})

test('redacting again changes nothing', () => {
  const redacted = SECRETS.map(({ value }) => redactValue(value, redact))
  expect(redacted.map((value) => redactValue(value, redact))).toEqual(redacted)
})

test('a value that cannot be a credential stays', () => {
  const values = readCorpus('tuning-innocent').map(({ value }) => value)
  expect(values.map((value) => redactValue(value, redact))).toEqual(values)
})

test.each([
  ['My password is hunter2, thanks.', 'My password is %, thanks.'],
  ['Uid=sa;Pwd=hunter2;Encrypt=yes', 'Uid=sa;Pwd=%;Encrypt=yes'],
  ['<password>hunter</password>', '<password>%</password>'],
  ['user,password,age\nann,hunter,31\nbob,,40', 'user,password,age\nann,%,31\nbob,,40'],
  [`token=${body.repeat(500)} next`, 'token=% next'],
])('only the value is replaced, case %#', (text, clean) => {
  expect(redact(text)).toBe(clean.replace('%', '[REDACTED:assigned-secret]'))
})

const FORMS = [
  'ENV API_KEY %',
  'FROM node\nENV  DB_PASSWORD   %\nRUN make',
  'ENV SECRET %',
  'setenv GITHUB_TOKEN %',
  'set -gx API_KEY %',
  'fastcgi_param DB_PASSWORD "%";',
  '| password | % |',
  '| Setting | Value |\n|---|---|\n| **API key** | `%` |\n| port | 5432 |',
  '| Host | Name | Value |\n|---|---|---|\n| db | password | % |',
  '<tr><td>Password</td><td>%</td></tr>',
  'password was changed to %',
  'The password for ann has just been reset to %.',
  'Your password is now set to %',
  'password was successfully rotated to "%"',
  'user/pass: admin / %',
  'Username / Password: ann@example.com / %',
  'login:password = root:%',
  'The username and password are admin and %.',
]

test.each(FORMS)('a word or a made-up password is redacted in %j', (form) => {
  for (const value of ['swordfish', 'Tr0ub4dor&3', body]) {
    const clean = redact(form.replace('%', value))
    expect(clean).not.toContain(value.slice(0, 6))
    expect(redact(clean)).toBe(clean)
  }
})

test.each([
  'aws configure set api_key %',
  'host,db\npassword,%',
  '| password | % (old) |',
  '| password | % |\n|---|---|',
  'login: admin / %',
  'The credentials are ann:%',
  'password was changed from % to %',
])('a made-up password is redacted in %j', (form) => {
  expect(redact(form.replaceAll('%', 'hunter42'))).toBe(form.replaceAll('%', '[REDACTED:assigned-secret]'))
})

test.each([
  'ENV API_KEY $API_KEY',
  'ENV PASSWORD_FILE /run/secrets/db',
  'the env API_KEY must exist',
  '| user | password | role |',
  '| Password | Notes |\n|---|---|',
  '| Name | Meaning |\n|---|---|\n| API_KEY | The key for the service |\n| password | varchar(64) |',
  'cat log | grep password | base64 | sort',
  'The password was changed to something stronger last week',
  'user/pass: see the vault',
  'login: pages/step2.html',
  'last login: 2026/01/02',
])('text that only resembles those forms stays: %j', (text) => {
  expect(redact(text)).toBe(text)
})

test.each([
  ['line breaks', '\n'],
  ['Windows line breaks', '\r\n'],
  ['escapes', '\\n'],
  ['spaces', ' '],
  ["a diff's marks", '\n+'],
  ["a search's file names", '\nconfig/deploy/server.txt:12:'],
  ['joined strings', '\\n" +\n  "'],
])('a private key whose lines are parted by %s is redacted whole', (_, gap) => {
  const key = [pem('BEGIN'), 'Proc-Type: 4,ENCRYPTED', body, body, 'Zq8=', pem('END')].join(gap)
  expect(redact(`before ${key} after`)).toBe('before [REDACTED:private-key] after')
})

test('the text after a private key that was cut off stays', () => {
  expect(redact(`${pem('BEGIN')}\n${body}\nZq8\nPlease refund my order.`)).toBe(
    '[REDACTED:private-key]\nPlease refund my order.',
  )
})

test("a cookie's session is redacted and its settings stay", () => {
  expect(redact(`Cookie: theme=dark; visitor=${body}`)).toBe('Cookie: theme=dark; visitor=[REDACTED:cookie]')
})

test('a table in a record keeps its header and its other columns', () => {
  const table = { columns: ['user', 'password'], rows: [['ann', 'hunter']] }
  expect(redactValue(table, redact)).toEqual({ ...table, rows: [['ann', '[REDACTED:assigned-secret]']] })
})

test('a name that leaves doubt is redacted, but is no shell assignment for rules', () => {
  expect(findSecrets(`REDIS_AUTH=${body} run`)).toEqual([{ kind: 'assigned-secret', value: body }])
})

// Work that grew with the square of such a text would outlast the test's limit many times over.
test.each([
  'password:a.',
  'auth=(',
  'password="',
  '<password ',
  'cookie: a=',
  '://a:',
  pem('BEGIN'),
  'a,pwd\n',
  '| pwd ',
  'user/pass:a/',
  'key from ',
])('a long run of %j is searched to its end', (piece) => {
  expect(redact(`${piece.repeat(100_000 / piece.length)}\n. ghp_${body}`)).not.toContain(body)
})

test("optional kinds and the author's patterns", () => {
  const all = redactor([
    { kind: 'email' },
    { kind: 'phone' },
    { kind: 'card' },
    { kind: 'acct', pattern: String.raw`ACC-\d+` },
  ])
  expect(all('zoë@example.com, 4111 1111 1111 1111, +44 20 7946 0000, (415) 555-0100, 07700 900123, ACC-12')).toBe(
    '[REDACTED:email], [REDACTED:card], [REDACTED:phone], [REDACTED:phone], [REDACTED:phone], [REDACTED:acct]',
  )
  const harmless = 'on 2026-01-02 or 01.02.2026 10:30, order 4111111111111112, id 1234567890123456789, v1.2.3'
  expect(all(harmless)).toBe(harmless)
})
