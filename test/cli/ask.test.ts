// Questions with no policy: labels, levels, names, and answers in words.
import { expect, test } from 'vitest'
import { judge } from '../../index.ts'
import { cascading, completion } from '../support/cascade.ts'
import { answerAll, systemOne } from '../support/system-one.ts'
import { createTopicRows } from '../support/topics.ts'
import { workspace } from '../support/workspace.ts'

const TICKETS = [
  { id: 'a', text: 'billing p=0.9 level 2' },
  { id: 'b', text: 'bugs p=0.1' },
  { id: 'c', text: 'TORN p=0.5 level 1' },
]
const TEAM = ['--ask', 'team=Which team?', '--choose', 'billing,bugs']
const URGENT = ['--ask', 'urgent=Is it urgent?']

/** The judge is torn between the teams of a ticket that says TORN. */
function answerTorn(request) {
  const body = answerAll(request)
  if (body.answers.team && request.state.includes('TORN'))
    body.answers.team.probabilities = { billing: 0.55, bugs: 0.45 }
  return { body }
}

async function asking(files = {}) {
  const space = workspace({ 'in.jsonl': TICKETS, ...files })
  const server = await systemOne(answerTorn)
  const ask = (...args) => space.run(['judge', 'in.jsonl', '--backend', server.backend, ...args])
  return { ...space, server, ask }
}

test('--choose gives each item a label, and escalates the unsure', async () => {
  const { ask, read } = await asking()
  const { stdout } = await ask(...TEAM, '--out', 'out.json')
  expect(stdout).toMatch(/^Answers +billing 1, bugs 1, unsure 1$/m)
  expect(JSON.parse(read('out.json'))).toMatchObject([
    { team: 'billing', team_p: 0.8, verdict: 'allow', escalated: false },
    { team: 'bugs', team_p: 0.8, verdict: 'allow', escalated: false },
    { team: 'billing', team_p: 0.55, verdict: 'ask', escalated: true },
  ])
})

test("the suggested query shows a choice's label", async () => {
  const { ask, sql } = await asking()
  const { json } = await ask(...TEAM, '--json')
  expect(await sql(json.next_query)).toContainEqual({
    item: 'b',
    verdict: 'allow',
    question: 'team',
    choice: 'bugs',
    p: 0.8,
  })
})

test('labels and levels belong to the --ask before them, or to the one that they name', async () => {
  const { ask, server } = await asking()
  const { json } = await ask('--scale', 'n=none,few,many', ...TEAM, ...URGENT, '--ask', 'n=How many?', '--json')
  expect(server.requests[0].questions).toMatchObject({
    team: { type: 'choice', criteria: { billing: null, bugs: null } },
    urgent: { type: 'noul' },
    n: { type: 'score', criteria: ['none', 'few', 'many'] },
  })
  expect(json.answers).toEqual({
    team: { billing: 1, bugs: 1, unsure: 1 },
    urgent: { yes: 1, no: 1, unsure: 1 },
    n: { none: 1, few: 1, many: 1, unsure: 0 },
  })
})

test.each([
  ['UTF-8', Buffer.from('\ufeffbilling: Charges, refunds: all of them\r\n\r\nbugs\tCrashes\r\n10:30\r\n')],
  ['UTF-16', Buffer.from('\ufeffbilling: Charges, refunds: all of them\nbugs\tCrashes\n10:30', 'utf16le')],
])('a file in %s has one label a line, with optional descriptions', async (_, labels) => {
  const { ask, server } = await asking({ 'labels.txt': labels })
  await ask('--choose', '@labels.txt', '--ask', 'Which team?')
  const criteria = { billing: 'Charges, refunds: all of them', bugs: 'Crashes', '10:30': null }
  expect(server.requests[0].questions.answer.criteria).toEqual(criteria)
})

test.each([
  [['--ask', 'team=Which team?'], /no yes or no answer.*--choose.*--scale/],
  [['--ask', 'how  many seats?'], /no yes or no answer/],
  [['--ask', 'Which team?', ...URGENT, '--choose', 'a,b'], /"Which team\?" has no yes or no answer; right after its/],
  [['--choose', 'a,b', '--ask', 'Which?', ...URGENT], /several questions, so put --choose right after/],
  [['--choose', 'a,b'], /--choose needs --ask/],
  [[...TEAM, '--choose', 'c,d'], /has --choose twice/],
  [[...TEAM, '--scale', 'c,d'], /both --choose and --scale/],
  [['--ask', 'Which?', '--choose', 'a,b,a'], /--choose has "a" twice/],
  [['--ask', 'How many?', '--scale', '1-5'], /--scale takes 2 to 10 labels/],
  [['--ask', 'Which?', '--choose', '@none.txt'], /cannot read none.txt: there is no such file/],
  [['--ask', 'Which?', '--choose', '@latin.txt'], /latin.txt: it is not UTF-8/],
])('%j is refused before any call', async (args, message) => {
  const { ask, server } = await asking({ 'latin.txt': Buffer.from('caf\xe9\nth\xe9', 'latin1') })
  expect(await ask(...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) })
  expect(server.requests).toEqual([])
})

test('a name may be in any script', async () => {
  const { ask, server } = await asking()
  await ask('--ask', '退款=Is it a refund?', '--ask', 'शिकायत=Is it a complaint?', '--ask', 'Is x=1?')
  expect(Object.keys(server.requests[0].questions)).toEqual(['退款', 'शिकायत', 'answer3'])
})

test('summaries and tables say yes, no and unsure, and the store keeps its verdicts', async () => {
  const { ask, read, run, sql } = await asking()
  const { stdout } = await ask(...URGENT, '--ask', 'n=How many?', '--scale', '1,2,3', '--top', '3', '--out', 'out.json')
  expect(stdout).toMatch(/0\.9 │ yes .*\n.*0\.5 │ unsure .*\n.*0\.1 │ no /)
  expect(stdout).toMatch(/^Answers +urgent: yes 1, no 1, unsure 1$/m)
  expect(stdout).not.toMatch(/deny|allow/)
  expect(JSON.parse(read('out.json'))).toMatchObject([
    { urgent_label: 'yes', n_label: '3' },
    { urgent_label: 'no', n_label: '1' },
    { urgent_label: 'unsure', n_label: '2' },
  ])
  expect((await sql('SELECT verdict FROM judgments ORDER BY seq')).map(({ verdict }) => verdict)).toEqual([
    'deny',
    'allow',
    'ask',
  ])
  await run(['report', '--out', 'r.html'])
  expect(read('r.html')).toContain('>unsure</b>')
  expect(read('r.html')).not.toMatch(/>(?:deny|allow|ask)</)
})

test('a label on a scale of numbers is the level of that name', async () => {
  const rows = [0, 1, 2].map((level) => ({ text: `level ${level}`, stars: level + 1 }))
  const { run, server, sql } = await asking({ 'stars.jsonl': rows })
  const asked = ['--ask', 'How many stars?', '--scale', '1,2,3', '--label', 'stars']
  expect((await run(['calibrate', 'stars.jsonl', ...asked, '--backend', server.backend])).code).toBe(0)
  expect(
    await sql(
      'SELECT count(*) AS n FROM labels JOIN answers USING (run_id, item) WHERE labels.choice = answers.choice',
    ),
  ).toEqual([{ n: 3 }])
})

test('the reasoning model chooses for the unsure items', async () => {
  const { run, chat, server } = await cascading({ 'in.jsonl': TICKETS }, () => completion({ team: 'bugs' }))
  server.handle = answerTorn
  const tiers = ['--backend', server.backend, '--reasoning', `chat@${chat.url}`]
  const { json } = await run(['judge', 'in.jsonl', ...TEAM, ...tiers, '--json'])
  expect(json).toMatchObject({ answers: { team: { billing: 1, bugs: 2, unsure: 0 } }, reasoning: { asked: 1 } })
})

test('the learner learns labels under a target, and its saved copy says how to ask for them', async () => {
  const rows = createTopicRows(900)
  const teams = ['billing', 'bugs', 'shipping']
  const reason = (prompt) => completion({ team: teams[rows.find(({ text }) => prompt.includes(text))?.topic ?? 0] })
  const { run, chat, read } = await cascading({ 'in.jsonl': rows.map(({ id, text }) => ({ id, text })) }, reason)
  const asked = ['--ask', 'team=Which team?', '--choose', teams.join(',')]
  const tiers = ['--backend', 'learned', '--reasoning', `chat@${chat.url}`, '--target', '0.9']
  const { json } = await run(['judge', 'in.jsonl', ...asked, ...tiers, '--out', 'out.json', '--json'])
  expect(json.learning.answered).toBeGreaterThan(300)
  const right = JSON.parse(read('out.json')).filter(({ team }, at) => team === teams[rows[at].topic])
  expect(right.length).toBeGreaterThan(0.9 * rows.length)
  expect((await run(['learn', 'teams', '--from', 'last'])).stdout).toContain('--choose billing,bugs,shipping')
})

test('the library takes labels for its one question, or for each of several', async () => {
  const { home, server } = await asking()
  const options = { home, backend: server.backend }
  const rows = []
  for await (const row of judge(['bugs'], { ...options, ask: 'Which team?', choose: ['billing', 'bugs'] }))
    rows.push(row)
  const ask = ['Is it urgent?', { name: 'n', question: 'How many?', scale: ['few', 'many'] }]
  for await (const row of judge(['level 1'], { ...options, ask })) rows.push(row)
  expect(rows).toMatchObject([{ answers: { answer: { choice: 'bugs' } } }, { answers: { n: { choice: '1' } } }])
  expect(() => judge([], { ...options, ask, choose: ['a', 'b'] })).toThrow('need one question')
})

test('a comparison of runs and a calibration speak of yes and no', async () => {
  const rows = [
    { id: 'a', text: 'p=0.9', truth: false },
    { id: 'b', text: 'p=0.1', truth: true },
  ]
  const { run, write } = workspace({ 'in.jsonl': rows })
  const flags = ['in.jsonl', ...URGENT, '--backend', (await systemOne()).backend]
  const { stdout } = await run(['calibrate', ...flags, '--label', 'truth'])
  expect(stdout).toMatch(/False alarms +1 of 1 negative item.*\nMissed items +1 of 1 positive item/)
  expect(stdout).not.toMatch(/allow|deny/i)
  await run(['judge', ...flags])
  write('in.jsonl', [{ ...rows[0], text: 'p=0.2' }, rows[1]])
  await run(['judge', ...flags])
  expect((await run(['runs', 'last'])).stdout).toMatch(/yes → no │ its text changed/)
})
