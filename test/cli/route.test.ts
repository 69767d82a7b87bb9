import { expect, test } from 'vitest'
import { watched } from '../support/gate.ts'
import { systemOne } from '../support/system-one.ts'
import { workspace } from '../support/workspace.ts'

const CATALOG = [
  { id: 'refund', text: 'Give money back p=0.7', utterances: ['money back'], negatives: ['gift card'] },
  { id: 'invoice', text: 'Send an invoice for an order p=0.6' },
  { id: 'receipt', text: 'Send a receipt for an order p=0.55' },
  { id: 'parcel', text: 'Track a parcel p=0.59' },
  ...Array.from({ length: 20 }, (_, at) => ({ id: `widget${at}`, text: 'Configure a widget' })),
]

test('route: phrases first, then a shortlist, the floor and the margin', async () => {
  const { run } = workspace({ 'c.jsonl': CATALOG })
  const server = await systemOne()
  async function route(request) {
    const before = server.requests.length
    const { code, json } = await run(['route', request, '--catalog', 'c.jsonl', '--backend', server.backend, '--json'])
    return [code, json.matches.map(({ id }) => id), json.did_you_mean, server.requests.length - before]
  }
  expect(await route('I want my Money Back!')).toEqual([0, ['refund'], [], 0])
  expect(await route('money back on a gift card')).toEqual([3, [], [], 0])
  expect(await route('refunds and invoices')).toEqual([0, ['refund', 'invoice'], [], 2])
  expect(await route('my order')).toEqual([3, [], ['invoice', 'receipt'], 2])
  expect(await route('my parcle or parcell')).toEqual([3, [], ['parcel'], 1])
  expect((await route('a widget'))[3]).toBe(8)
  server.handle = ({ state }) => (state.includes('Track') ? { status: 400, body: {} } : undefined)
  expect((await route('refund the parcel')).slice(0, 2)).toEqual([1, []])

  const { json } = await run(['ledger', 'health', '--json'])
  expect(json).toMatchObject({
    calls: 7,
    unchecked: 1,
    share: 1 / 7,
    causes: [{ caller: 'route', health: 'unchecked' }],
  })
  await run(['route', 'x', '--catalog', 'absent.jsonl'])
  expect((await run(['ledger', '-n', '1', '--json'])).json).toMatchObject({
    calls: [{ caller: 'route', health: 'failed', exit_code: 1 }],
    counts: [{ calls: 8 }],
  })
})

const skill = (description, more = '') => `---\r\ndescription: ${description}\r\n${more}---\r\nBody.`

test('skills are found where Claude Code keeps them, and the hook suggests the one that fits', async () => {
  const files = {
    'claude/skills/slides/SKILL.md': skill('Use when: making slides p=0.9'),
    'claude/skills/synced/account/pdf/SKILL.md': '# PDF\n\nReads PDFs.',
    'claude/skills/empty/SKILL.md': '',
    'project/.claude/skills/slides/SKILL.md': skill('Hidden'),
    'project/.claude/skills/ship/SKILL.md': skill('Ships slides p=0.99', 'disable-model-invocation: true\r\n'),
    'on/skills/lint/SKILL.md': skill('Lints'),
    'off/skills/lint/SKILL.md': skill('Lints'),
    'claude/settings.json': '{"enabledPlugins":{"off@m":false}}',
  }
  const { bouncer, prompt, write, path, env, sql } = await watched('hooks: { skills: advise }', undefined, files)
  env.CLAUDE_CONFIG_DIR = path('claude')
  write(
    'claude/plugins/installed_plugins.json',
    JSON.stringify({ plugins: { 'on@m': [{ installPath: path('on') }], 'off@m': [{ installPath: path('off') }] } }),
  )
  const { json } = await bouncer('skills', '--json', '--explain')
  expect(json.criteria).toEqual({
    'on:lint': 'Lints',
    pdf: 'Reads PDFs.',
    ship: 'Ships slides p=0.99',
    slides: 'Use when: making slides p=0.9',
  })
  expect([json.fingerprint, json.passed_over.length]).toEqual([expect.stringMatching(/^\d+-\w{8}$/), 2])

  expect((await prompt('Make a deck.')).additionalContext).toContain('the skill "slides"')
  expect(await prompt('/clear')).toEqual({})
  expect(
    (await bouncer('route', 'a deck', '--skills', '--backend', env.BOUNCER_BACKEND, '--json')).json.did_you_mean.slice(
      0,
      2,
    ),
  ).toEqual(['ship', 'slides'])
  expect(await sql("SELECT health FROM ledger WHERE kind = 'hook' ORDER BY ts")).toEqual([
    { health: 'ok' },
    { health: 'unchecked' },
  ])
})
