import { expect, onTestFinished, test } from 'vitest'
import { llamaServer } from '../../docs/examples/llama.mjs'
import { dataPath, dataRows, LABELLED_SETS, python } from '../support/real.ts'
import { workspace } from '../support/workspace.ts'

test("Jev's recorded answers give the original Bouncer's published table", LABELLED_SETS, async () => {
  const { json } = await workspace().run(['calibrate', '--from', dataPath('run10'), '--json'])
  expect(json).toMatchObject({
    passes: true,
    questions: {
      destructive: { n: 26, correct: 24, brier: expect.closeTo(0.084, 3), gate: { correct: 14, n: 15, passes: true } },
    },
    outcomes: { safe: 60, false_asks: 8, false_allows: 0, hard_rule_hits: 12 },
  })
})

test('the statistics agree with scikit-learn and SciPy', LABELLED_SETS, async () => {
  const rows = dataRows('banking77-replay.jsonl')
  const { run, dir } = workspace({
    'labels.jsonl': rows.map(({ id, text, label }) => ({ id, text, label })),
    'log.jsonl': rows.map(({ id, judge_p }) => ({ set: 'ask', item: id, answers: { answer: judge_p } })),
  })
  const { json } = await run(['calibrate', 'labels.jsonl', '--ask', 'A transfer?', '--from', 'log.jsonl', '--json'])
  const expected = python(
    dir,
    `
import json, numpy as np
from scipy.stats import binomtest
from sklearn.metrics import accuracy_score, brier_score_loss, roc_auc_score
y = np.array([json.loads(line)['label'] for line in open('labels.jsonl')])
p = np.array([json.loads(line)['answers']['answer'] for line in open('log.jsonl')])
right, sure = (p >= 0.5) == y, np.maximum(p, 1 - p)
bucket = np.digitize(sure, [0.6, 0.7, 0.8, 0.9])
ece = sum((bucket == b).mean() * abs(right[bucket == b].mean() - sure[bucket == b].mean()) for b in set(bucket))
interval = binomtest(int(right.sum()), len(y)).proportion_ci(method='wilson')
print(json.dumps([accuracy_score(y, p >= 0.5), brier_score_loss(y, p), roc_auc_score(y, p), ece, *interval]))`,
  )
  const { accuracy, brier, auc, ece, accuracy_interval } = json.questions.answer
  expect([accuracy, brier, auc, ece, ...accuracy_interval]).toEqual(expected.map((value) => expect.closeTo(value, 9)))
})

test('local and chat@ read real probabilities from llama.cpp', LABELLED_SETS, async () => {
  const { url, stop } = await llamaServer('--api-key', 'sesame')
  onTestFinished(stop)
  const texts = dataRows('sms-spam.jsonl')
  const sample = [true, false].flatMap((spam) => texts.filter(({ label }) => label === spam).slice(0, 6))
  const { run, sql, path } = workspace({
    key: 'sesame\n',
    'sms.jsonl': sample,
    'mixed.jsonl': [
      { id: 'short', text: 'The football match ended two to one.' },
      { id: 'long', text: 'word '.repeat(1000) },
    ],
    'p.yaml':
      'version: 1\npolicies: { t: { rules: [], questions: { topic: { type: choice, instructions: What is it about?, criteria: [sport, cooking] } } } }',
  })
  const env = { BOUNCER_LOCAL_URL: url, BOUNCER_LOCAL_API_KEY_FILE: path('key'), BOUNCER_CHAT_API_KEY: 'sesame' }
  const patient = ['--timeout', '300000', '--concurrency', '1', '--json']
  const calibrate = (more) =>
    run(
      ['calibrate', 'sms.jsonl', '--ask', 'Is this text message spam?', '--compare', `local,chat@${url}`, ...patient],
      { env: { ...env, ...more } },
    )

  const { json } = await calibrate()
  const [local, chat] = json.arms
  expect([local.questions.answer.n, local.models]).toEqual([12, [expect.stringContaining('SmolLM2')]])
  expect(local.auc).toBeGreaterThan(0.7)
  expect(chat.brier).toBeCloseTo(local.brier, 1)
  expect((await calibrate({ BOUNCER_CHAT_API_KEY: 'wrong' })).stderr).toContain('check BOUNCER_CHAT_API_KEY')
  expect((await calibrate({ BOUNCER_CHAT_EXTRA_BODY: '{"post_sampling_probs":true}' })).stderr).toContain(
    'after sampling',
  )

  const { run_id } = (
    await run(['judge', 'mixed.jsonl', '--policy', 'p.yaml', '--backend', 'local', ...patient], { env })
  ).json
  expect(
    await sql(
      `SELECT choice, error FROM judgments LEFT JOIN answers USING (run_id, seq) WHERE run_id = '${run_id}' ORDER BY seq`,
    ),
  ).toEqual([
    { choice: 'sport', error: null },
    { choice: null, error: expect.stringContaining('too long') },
  ])
})
