import { expect, test } from 'vitest'
import { workspace } from '../support/workspace.ts'

test('--from a folder finds its log, labels and policy by what they hold, and guesses at nothing', async () => {
  const { run } = workspace({
    'old/a.csv': 'id,text,label\n1,win cash,yes\n2,hello,no\n',
    'old/b.jsonl': [0.9, 0.8].map((spam, at) => ({ set: 'mail', item: String(at + 1), answers: { spam } })),
    'old/c.yml':
      'version: 1\npolicies: { mail: { questions: { spam: { instructions: Is it spam? } }, rules: [{ default: allow }] } }',
    'old/README.md': 'Notes',
    'more/other.csv': 'id,text,label\n1,win cash,yes\n2,hello,yes\n',
    'more/log.jsonl': [{ set: 'mail', item: '1', answers: { spam: 0.9 } }],
    'none/a.jsonl': [{ id: '1', text: 'hello' }],
  })
  const calibrate = (...args) => run(['calibrate', '--json', '--from', ...args])
  expect((await calibrate('old')).json.questions.spam).toMatchObject({ n: 2, correct: 1 })
  expect((await calibrate('old', 'more/other.csv')).json.questions.spam).toMatchObject({ n: 2, correct: 2 })
  expect((await calibrate('old,more')).stderr).toMatch(/could be old.a.csv or more.other.csv; choose with --fixtures/)
  expect((await calibrate('none')).stderr).toContain('--from none holds no log')
})
