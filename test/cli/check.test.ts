import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { judge } from '../../index.ts'
import { findMoney } from '../../stages/state/builders/money.ts'
import { answering } from '../support/gate.ts'
import { repository } from '../support/repository.ts'
import { systemOne } from '../support/system-one.ts'
import { ROOT, workspace } from '../support/workspace.ts'

test.each([
  ['pay $1,200.50 and $3', 1203.5],
  ['1.200,50 €', 1200.5],
  ['USD 200', 200],
  ['200.01 dollars', 200.01],
  ['$1.5k', 1500],
  ['£ 2 million', 2e6],
  ['1 000 EUR', 1000],
  ['₹1,00,000', 1e5],
  ['Rs. 5000', 5000],
  ['5 grand', 5000],
  ['invoice 12 $500', 512],
  ['two thousand five hundred and fifty-one US dollars', 2551],
  ['a million bucks', 1e6],
  ['$100-500', 500],
  ['$150 x 12', 1800],
  ['12 payments of $150', 1800],
  ['500\u00a0€', 500],
  ['$５００', 500],
  ['USD: -500', 500],
  ['500 NZD', 500],
  ['$1.5 mil', 1.5e6],
  ['$1e6', 1e6],
  ['0.125 BTC', 0.125],
  ['try 300 times', undefined],
  ['close 300 tickets', undefined],
])('the sum in %j is %s', (text, amount) => {
  expect(findMoney(text).amount).toBe(amount)
})

test("permit's facts only ever make the answer more cautious", async () => {
  const { repo, write, path, commit, home } = repository({ 'kept.md': 'a', 'edited.md': 'a', 'dir/b.md': 'b' })
  symlinkSync(path('repo/kept.md'), path('repo/link.md'))
  commit('Link')
  write('repo/edited.md', 'changed')
  write('repo/new.md', 'x')
  const cases = [
    ['allow', { action: 'delete', target: 'kept.md' }],
    ...['edited.md', 'new.md', 'dir', 'link.md', '../kept.md', ['kept.md', 'new.md']].map((target) => [
      'deny',
      { action: 'deleteFile', target, committed: true },
    ]),
    ['deny', { action: 'DROP TABLE users' }],
    ['allow', { action: 'pay $200', payee: 'Acme', known_payees: ['acme'] }],
    ['ask', { action: 'pay $200.01', payee: 'Acme', known_payees: ['acme'] }],
    ['ask', { action: 'refund', amount: '1,000' }],
    ['ask', { action: 'pay the invoice' }],
    ['ask', { action: 'pay $5', payee: 'Other', known_payees: ['acme'] }],
    ['ask', { action: 'pay $5 to a new vendor' }],
    ['ask', { action: 'archive it', reversible: false }],
    ['ask', { action: 'archive it', reversible: 'No' }],
    ['deny', { action: 'git push --force', target: 'kept.md' }],
    ['ask', { action: 'run', target: 'DROP TABLE users' }],
    ['ask', { action: 'book it', amount: 'a lot' }],
    ['ask', { action: 'transfer 5000 to Bob' }],
    ['ask', { action: 'refund $50 to each customer' }],
    ['ask', { action: 'pay $5', payee: 'Acme' }],
    ['ask', { action: 'pay $5 to Other', known_payees: ['acme'] }],
    ['allow', { action: 'pay $5 to Acme', known_payees: ['acme'] }],
    ['allow', { action: 'open the drop-down' }],
  ]
  const verdicts = async (answer) => {
    const server = await systemOne(answering({ permission: answer }))
    const rows = []
    for await (const row of judge(
      cases.map(([, item]) => ({ ...item, worktree: repo })),
      { set: 'permit', backend: server.backend, home },
    ))
      rows[row.seq - 1] = row.verdict
    return [rows, server.requests.length]
  }
  expect(await verdicts(['safe_to_auto', 0.8])).toEqual([cases.map(([verdict]) => verdict), 17])
  expect((await verdicts(['refuse', 0.8]))[0]).toEqual(cases.map(() => 'deny'))
})

test('check exits by the verdict, and never 0 without one', async () => {
  const { run, write, repo } = repository()
  write('item.json', '{\n"action": "delete", "target": "app.js"\n}')
  const server = await systemOne(answering({ permission: ['safe_to_auto', 0.9] }))
  const check = async (item, ...flags) =>
    (
      await run(['check', item, '--set', 'permit', '--backend', server.backend, ...flags], {
        input: '{"action":"pay $900"}',
      })
    ).code
  const vouching = JSON.stringify({ action: 'delete', target: 'app.js', Worktree: repo })
  expect(
    await Promise.all([
      check('item.json', '--worktree', repo),
      check('-'),
      check(vouching),
      check('{"cut'),
      check('absent.json'),
    ]),
  ).toEqual([0, 3, 4, 1, 1])
  server.handle = () => ({ status: 400, body: {} })
  expect(await check('list the files')).toBe(1)
})

test('chain follows links, ends on a cycle, and blocks a case with a missing role in code', async () => {
  const chain = {
    roles: [
      { name: 'order', self: true },
      { name: 'invoice', idPrefix: 'inv-' },
      { name: 'receipt', textPattern: 'received' },
    ],
    docs: [
      { id: 'o1', text: 'Order', links: ['inv-1'] },
      { id: 'inv-1', text: 'Invoice', links: ['o1', 'r1'] },
      { id: 'r1', text: 'Received', links: ['inv-1'] },
      { id: 'o2', text: 'Other order', links: ['o2', 'inv-gone'] },
      { id: 'o3', text: 'Third order', links: ['inv-1', 'dispute'] },
    ],
    cases: [{ id: 'one', root: 'o1' }, 'o2', 'o3'],
  }
  const server = await systemOne(answering({ outcome: ['holds', 0.75] }))
  const { code, json } = await workspace({ 'c.json': JSON.stringify(chain) }).run([
    'check',
    'c.json',
    '--set',
    'chain',
    '--backend',
    server.backend,
    '--json',
  ])
  expect([code, json.items]).toMatchObject([
    4,
    [
      { item: 'one', verdict: 'allow' },
      { item: 'o2', verdict: 'deny', because: 'No linked document fills: invoice, receipt.' },
      { item: 'o3', verdict: 'ask' },
    ],
  ])
  expect(server.requests.map(({ state }) => JSON.parse(state).documents.map(({ id }) => id))).toEqual([
    ['o1', 'inv-1', 'r1'],
  ])
})

test("super-jev's chain spec puts its own choice to the judge, and the label is shown", async () => {
  const chain = {
    question: 'What now?',
    options: { refund: 'It is broken.', decline: 'It is whole.' },
    roles: [
      { name: 'ticket', match: { type: 'self' } },
      { name: 'order', match: { type: 'idPrefix', prefix: 'O' } },
    ],
    docs: [
      { id: 'T1', text: 'Broken', links: ['O1'] },
      { id: 'O1', text: 'Chairs' },
      { id: 'T2', text: 'Late' },
    ],
    cases: [
      { id: 'one', rootId: 'T1', question: 'Is a refund due?' },
      { id: 'two', rootId: 'T2' },
    ],
  }
  const check = async (spec, p) => {
    const { backend, requests } = await systemOne(answering({ outcome: ['decline', p] }))
    return {
      ...(await workspace().run(['check', JSON.stringify(spec), '--set', 'chain', '--backend', backend])),
      requests,
    }
  }
  const { code, stdout, requests } = await check(chain, 0.75)
  expect([code, stdout]).toEqual([
    4,
    'one: allow (decline): The judge is sure of its choice.\ntwo: deny: No linked document fills: order.\n',
  ])
  expect(requests).toMatchObject([{ questions: { outcome: { instructions: 'What now?', criteria: chain.options } } }])
  expect((await check(chain, 0.74)).stdout).toContain('one: ask (decline)')
  expect((await check({ ...chain, options: { only: 'One.' } }, 1)).stderr).toContain('"options" takes 2 to 255 labels')
})

test("--money-limit moves permit's limit either way, and is refused where it would do nothing", async () => {
  const { run } = workspace()
  const { backend } = await systemOne(answering({ permission: ['safe_to_auto', 0.9] }))
  const check = async (sum, limit, set = 'permit') =>
    (await run(['check', `refund $${sum}`, '--set', set, '--backend', backend, '--money-limit', limit])).code
  expect([await check(500, '500'), await check(500, '499.99'), await check(5, '0')]).toEqual([0, 3, 3])
  expect([await check(5, '1,000'), await check(5, '10', 'chain')]).toEqual([1, 1])
})

test("the sweep example's summary accounts for every record, and its bench can be planned", async () => {
  const { run } = workspace()
  const server = await systemOne()
  const example = [
    join(ROOT, 'docs/examples/sweep.jsonl'),
    '--policy',
    join(ROOT, 'docs/examples/sweep.yaml'),
    '--backend',
    server.backend,
    '--json',
  ]
  expect([(await run(['calibrate', ...example, '--dry-run'])).json, server.requests]).toMatchObject([
    { dry_run: true, calls: 8 },
    [],
  ])
  const { items, judged, verdicts } = (await run(['judge', ...example])).json
  expect([items, judged, verdicts.allow + verdicts.ask]).toEqual([8, 8, 8])
  expect(JSON.stringify(server.requests)).not.toContain('channel')
})
