import { expect, test } from 'vitest'
import { calibrate, measure } from '../../index.ts'
import { workspace } from '../support/workspace.ts'

const answering = (name, p) => ({
  name,
  model: 'v1',
  ask: async ({ state }) => ({ model: 'v1', answers: { spam: { p: p(state) } } }),
})
// The judge is sure of "prize" and of "lunch", and leans the wrong way on "offer".
const backend = answering(
  'judge',
  (state) => ({ prize: 0.99, offer: 0.45, lunch: 0.01 })[/prize|offer|lunch/.exec(state)],
)
const reasoning = answering('reasoner', (state) => (state.includes('lunch') ? 0 : 1))
const mail = [
  { id: 'a', text: 'a prize', is_spam: true },
  { id: 'b', text: 'an offer', is_spam: true },
  { id: 'c', text: 'lunch today', is_spam: false },
  { id: 'd', text: 'lunch tomorrow', is_spam: false },
]
const MAIL_FILE = { 'mail.jsonl': mail }
const optionsFor = ({ home }) => ({ ask: 'spam=Is this spam?', label: ['is_spam'], backend, home })

test('calibrate scores items from a generator, which can be read only once', async () => {
  async function* generateMail() {
    yield* mail
  }
  expect(await calibrate(generateMail(), optionsFor(workspace()))).toMatchObject({
    items: 4,
    accuracy: 0.75,
    questions: { spam: { recall: 0.5, precision: 1 } },
    disagreements: [{ item: 'b', label: 'true', answer: 'false' }],
    stopped_because: null,
    error: undefined,
  })
})

test('calibrate gives the report that the command prints', async () => {
  const space = workspace(MAIL_FILE)
  const report = await calibrate(space.path('mail.jsonl'), optionsFor(space))
  const again = await calibrate(undefined, { ask: 'spam=Is this spam?', from: [report.run_id], home: space.home })
  const { stdout } = await space.run(['calibrate', '--ask', 'spam=Is this spam?', '--from', report.run_id, '--json'])
  expect(again.questions).toEqual(report.questions)
  expect(JSON.parse(stdout)).toEqual(again)
})

test('calibrate refuses an empty list, and does not take it for the shipped fixtures', async () => {
  await expect(calibrate([], { backend, home: workspace().home })).rejects.toThrow('the input has no labelled item')
})

test('calibrate does not record its answers over its input', async () => {
  const space = workspace(MAIL_FILE)
  const path = space.path('mail.jsonl')
  await expect(calibrate([path], { ...optionsFor(space), out: path })).rejects.toThrow('cannot write')
})

test('calibrate refuses options that cannot go together', async () => {
  const options = { ...optionsFor(workspace()), repeat: 2, from: ['last'] }
  await expect(calibrate(mail, options)).rejects.toThrow('"repeat" cannot be used with "from"')
})

test('an unanswered item gives the report an error', async () => {
  const report = await calibrate([...mail, { id: 'e', text: 'unknown', is_spam: true }], optionsFor(workspace()))
  expect(report).toMatchObject({ passes: false, error: expect.stringContaining('1 of 5 items could not be scored') })
})

test('measure scores the judge, the reasoning model and their cascade', async () => {
  expect(await measure(mail, { ...optionsFor(workspace()), reasoning })).toMatchObject({
    escalated: 1,
    passes: { judge: { correct: 3 }, reasoning: { correct: 4 }, cascade: { correct: 4 } },
    error: undefined,
  })
})

test('measure needs a reasoning model', async () => {
  await expect(measure(mail, optionsFor(workspace()))).rejects.toThrow('needs "reasoning"')
})
