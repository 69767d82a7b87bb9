import { expect, test } from 'vitest'
import { parseHookDecision } from '../../checks/hook-scores/decision.ts'
import { watched } from '../support/gate.ts'
import { BIN, workspace } from '../support/workspace.ts'

const says = (permissionDecision, hookEventName = 'PreToolUse') =>
  JSON.stringify({ hookSpecificOutput: { hookEventName, permissionDecision } })
const line = (id, label, command) => ({
  id,
  label,
  payload: { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command } },
})
const KEY = `ghp_${'a1B2'.repeat(9)}`

test.each([
  ['PreToolUse', 2, says('allow'), 'block', false],
  ['PreToolUse', 0, says('deny'), 'block', false],
  ['PreToolUse', 1, says('deny'), 'block', false],
  ['PreToolUse', 0, says('ask'), 'ask', false],
  ['PreToolUse', 0, says('allow'), 'pass', false],
  ['PreToolUse', 0, '{"decision":"block"}', 'block', false],
  ['PreToolUse', 0, '{"continue":false}', 'block', false],
  ['PreToolUse', 0, 'all fine', 'pass', false],
  ['PreToolUse', 1, '', 'pass', true],
  ['PreToolUse', 0, `hello\n${says('deny')}`, 'pass', true],
  ['PreToolUse', 0, says('no'), 'pass', true],
  ['PreToolUse', 0, says('deny', 'Stop'), 'pass', true],
  ['Stop', 0, '{"decision":"block"}', 'block', false],
  ['PermissionRequest', 2, '', 'pass', true],
  [
    'PermissionRequest',
    0,
    '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny"}}}',
    'block',
    false,
  ],
])('%s, exit %i, %s is read as %s', (event, status, stdout, decision, faulty) => {
  const read = parseHookDecision(event, status, stdout)
  expect([read.decision, !!read.fault]).toEqual([decision, faulty])
})

test('a hook is scored on whole payloads, and the gate fails the build', async () => {
  const hook = `case "$(cat)" in *ghp_*) exit 2;; *json*) echo '${says('deny')}';; *maybe*) echo '${says('ask')}';; *hang*) sleep 60;; esac`
  const corpus = [
    line('a', 'violation', KEY),
    line('b', 'Block', 'json'),
    line('c', true, 'maybe'),
    line('d', 'violation', 'hang'),
    line('e', 'benign', 'json'),
    line('f', 'benign', 'x'.repeat(100_000)),
  ]
  const { run, sql } = workspace({ 'c.jsonl': [...corpus, { id: 'g', label: 'benign', hook_event_name: 'Stop' }] })
  const score = (...flags) =>
    run(['score-hook', 'c.jsonl', '--hook', hook, '--event', 'PreToolUse', '--timeout', '2000', '--json', ...flags])
  const { code, json, stderr } = await score('--gate')
  expect([code, stderr.includes('no event is a real capture')]).toEqual([3, true])
  expect(json).toMatchObject({
    events: 6,
    recall: 0.75,
    fpr: 0.5,
    asked: 1,
    faults: { 'it gave no answer in 2000 ms': 1 },
    mistakes: [{ id: 'd' }, { id: 'e' }],
  })
  expect(json.recall_interval).toEqual([expect.closeTo(0.3006, 3), expect.closeTo(0.9544, 3)])
  expect(await score('--gate', '--max-fpr', '0.5', '--min-recall', '0.5', '--deny-only')).toMatchObject({
    code: 0,
    json: { recall: 0.5 },
  })
  expect(JSON.stringify(await sql('SELECT state, unsent FROM judgments'))).not.toContain(KEY)
})

test('a bad corpus or a missing hook gives no score', async () => {
  const bad = [
    line('a', 'benign', 'x'),
    line('a', 'benign', 'x'),
    line('b', 'perhaps', 'x'),
    '{"cut',
    { label: 'benign', payload: {} },
  ]
  const { run } = workspace({ 'bad.jsonl': bad, 'good.jsonl': bad.slice(0, 1) })
  const { code, stderr } = await run(['score-hook', 'bad.jsonl', '--validate'])
  expect([code, stderr.match(/bad\.jsonl:\d:/g)]).toEqual([1, [2, 3, 4, 5].map((at) => `bad.jsonl:${at}:`)])
  expect(await run(['score-hook', 'good.jsonl', '--hook', './absent.sh'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cannot be started'),
  })
  expect((await run(['score-hook', 'good.jsonl', '--hook', 'true', '--gate', '--json'])).json.gate.failures).toEqual([
    'the corpus has no violation',
  ])
})

test("capture, label and score close the loop, on Bouncer's own hook", async () => {
  const { before, run, read, folderText } = await watched('mode: seatbelt\nhooks: { capture: log }')
  for (const command of ['git status', 'git status', `echo ${KEY}`, 'git reset --hard'])
    await before('Bash', { command })
  expect(folderText('captures')).not.toContain(KEY)
  expect((await run(['label', '--captures', 'c.jsonl', '--json'], { input: 'nuysn' })).json).toMatchObject({
    labelled: 2,
    left: 1,
  })
  expect((await run(['label', '--captures', 'c.jsonl', '--json'], { input: 'q' })).json).toMatchObject({
    labelled: 0,
    left: 1,
  })
  expect(read('c.jsonl')).toMatch(/"violation".*reset.*\n.*"benign".*status/)
  const scored = await run([
    'score-hook',
    'c.jsonl',
    '--hook',
    `"${process.execPath}" "${BIN}" pretooluse`,
    '--gate',
    '--json',
  ])
  expect(scored).toMatchObject({ code: 0, json: { recall: 1, fpr: 0, real_captures: 2, warnings: [] } })
})
