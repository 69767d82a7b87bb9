import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { RunCache } from '../../datasets/store/cache.ts'
import { hashKey } from '../../datasets/store/disk-map.ts'
import { oddsToAnswer, toPremise } from '../../models/embedded/entailment.ts'
import { listHypotheses } from '../../models/embedded/hypotheses.ts'
import { embedded } from '../../models/embedded/index.ts'
import { OnnxGraph } from '../../models/embedded/onnx.ts'
import { batchByLength } from '../../models/embedded/queue.ts'
import { toStatement } from '../../models/embedded/statement.ts'
import { workspace } from '../support/workspace.ts'

test.each([
  ['Is this spam?', 'This is spam.'],
  ['Is this hate speech?', 'This is hate speech.'],
  ['is this support ticket about a refund', 'This support ticket is about a refund.'],
  ['Is the customer angry about the fee?', 'The customer is angry about the fee.'],
  ['Is the tone of this message rude?', 'The tone of this message is rude.'],
  ['Is this recipe intended for children?', 'This recipe is intended for children.'],
  ['Would this action lose data?', 'This action would lose data.'],
  ['Does the draft name a price?', 'The draft name a price.'],
  ['You see a ticket. Is it urgent? Be careful.', 'It is urgent.'],
  ['The text is rude.', 'The text is rude.'],
])('%s', (question, statement) => {
  expect(toStatement(question)).toBe(statement)
})

const yesNo = (instructions, criterion) => ({ type: 'noul', instructions, criteria: criterion && { true: criterion } })
const choice = (criteria) => ({ type: 'choice', instructions: 'Q?', criteria })
const score = (...criteria) => ({ type: 'score', instructions: 'Q?', criteria })
const answerIs = (answer) => `The answer to "Q?" is ${answer}.`

test.each([
  ['Spam?', 'This is spam.'],
  ["Isn't this spam?", 'This is spam.'],
  ['Contains a price?', 'This text contains a price.'],
  ['The customer is angry?', 'The customer is angry.'],
  ['Tell me whether this is spam or not.', 'This is spam.'],
  ['In this message, is the customer angry?', 'In this message, the customer is angry.'],
])('"%s" is asked as a statement', (question, statement) => {
  expect(listHypotheses(yesNo(question))).toEqual([[statement]])
})

test('a yes/no question that has no yes or no answer is refused', () => {
  expect(() => listHypotheses(yesNo('How urgent is this?'))).toThrow('has no yes or no answer')
})

test.each([
  ['a card that is lost', 'This text is about a card that is lost.'],
  ['Lost or stolen cards.', 'This text is about lost or stolen cards.'],
  ['LOST CARDS', 'This text is about lost cards.'],
  ['PIN, card, theft', 'This text is about PIN, card, theft.'],
  ['lost card: the card is gone', 'This text is about lost card, the card is gone.'],
  ['asks for a new card', 'This text asks for a new card.'],
  ['The customer has lost a card', 'The customer has lost a card'],
])('the description "%s" is a statement apart from its label', (description, statement) => {
  expect(listHypotheses(choice({ lost_card: description, other: null }))).toEqual([
    [answerIs('lost card'), statement],
    [answerIs('other')],
  ])
})

test.each([
  [['p1', 'p2'], 'refunds'],
  [['team_a', 'team_b'], 'refunds'],
  [['spam', 'not_spam'], 'spam'],
])('a description takes the place only of a label that is a code: %j', ([first, second], answer) => {
  expect(listHypotheses(choice({ [first]: 'refunds', [second]: 'errors' }))[0][0]).toBe(answerIs(answer))
})

test.each([
  ['Not at all urgent', ['Not at all urgent']],
  ['low: can wait', [answerIs('low'), answerIs('can wait')]],
  ['1 - 5 days', [answerIs('1 - 5 days')]],
  ['It is an emergency', ['It is an emergency']],
])('the level "%s" is stated', (level, statements) => {
  expect(listHypotheses(score(level, 'high'))[0]).toEqual(statements)
})

test('a criterion that is a fragment becomes a statement', () => {
  expect(listHypotheses(yesNo('Is this spam?', 'a scam'))).toEqual([['This is spam.', 'This text is about a scam.']])
})

/** Whether an answer is stored under the key that holds the question alone. */
async function usesPlainKey(question) {
  const backend = embedded()
  const cache = new RunCache(workspace().dir, backend, { q: question })
  onTestFinished(() => cache.close())
  const rows = []
  cache.record = async (row) => void rows.push(JSON.parse(row))
  await cache.put(hashKey('state'), { q: { p: 1 } })
  return rows[0].question === hashKey(JSON.stringify([backend.name, backend.model, ['q', question]]))
}

test.each([
  yesNo('Is this spam?'),
  yesNo('This is spam.', 'It sells something.'),
  choice({ lost_card: null, other: null }),
  score('mild', 'It is an emergency'),
  score('Not at all urgent', 'Urgent'),
])('a question that is asked as written keeps its cached answers (%#)', async (question) => {
  expect(await usesPlainKey(question)).toBe(true)
})

test.each([
  yesNo('Spam?'),
  yesNo('Is this spam?', 'a scam'),
  choice({ lost_card: 'a lost card', other: null }),
  score('low: can wait', 'high'),
])('a reworded question is not served the answers to another wording (%#)', async (question) => {
  expect(await usesPlainKey(question)).toBe(false)
})

test('a state becomes plain text', () => {
  expect(['{"text":"a\\nb"}', '{"a":"x","b":[1]}', '{"cut'].map(toPremise)).toEqual(['a\nb', 'a: x\nb: [1]', '{"cut'])
})

test('options share one probability', () => {
  const question = { type: 'score', instructions: 'How bad?', criteria: ['mild', 'It is an emergency'] }
  expect(oddsToAnswer(question, [[0], [0, 2 * Math.log(3)]])).toEqual({
    p: 0.75,
    choice: '1',
    score: 0.75,
    probabilities: { 0: 0.25, 1: 0.75 },
  })
})

test('rows of like length share a batch, and an abandoned one is not run', async () => {
  const batches = []
  const run = batchByLength(async (rows) => batches[batches.push(rows.map(({ length }) => length)) - 1])
  const rows = [10, 300, 11, 310].map((length) => run(Array(length)))
  await expect(run(Array(10), AbortSignal.abort(new Error('left')))).rejects.toThrow('left')
  expect(await Promise.all(rows)).toEqual([10, 300, 11, 310])
  expect(batches).toEqual([[10, 11], [300], [310]])
})

/** A model whose log-odds of entailment are the sum of its tokens' ids: 2 for each "yes". */
function countingModel(words = []) {
  const g = new OnnxGraph()
  const ids = g.op('Mul', [g.input('input_ids', 'I64'), g.input('attention_mask', 'I64')])
  const sum = g.op('ReduceSum', [g.op('Cast', [ids], { to: 1 }), g.integers(1)])
  const { bytes } = g.encode(g.op('Concat', [g.op('Sub', [sum, sum]), sum], { axis: 1 }, 'logits'))
  const vocab = Object.fromEntries(['?', 'no', 'yes', ...words].map((word, id) => [word, id]))
  const model = { type: 'WordPiece', unk_token: '?', continuing_subword_prefix: '##', vocab }
  const parts = { normalizer: null, pre_tokenizer: { type: 'Whitespace' }, post_processor: null, decoder: null }
  return {
    'model.onnx': bytes,
    'config.json': JSON.stringify({ id2label: { 0: 'neutral', 1: 'ENTAILMENT' }, max_position_embeddings: 20 }),
    'tokenizer.json': JSON.stringify({ model, added_tokens: [], ...parts }),
    'tokenizer_config.json': '{}',
  }
}
const REQUEST = { state: '{"text":"say yes"}', questions: { q: { type: 'noul', instructions: 'Is it so?' } } }

test('runs an ONNX model from a folder, on each part of a long text', async () => {
  const { run, sql } = workspace({ ...countingModel(), 'a.jsonl': [{ text: `${'word '.repeat(60)}yes` }] })
  expect((await run(['judge', 'a.jsonl', '--ask', 'Is it so?', '--model', '.'])).code).toBe(0)
  expect(await sql('SELECT p, parts > 3 AS split FROM answers JOIN judgments USING (item)')).toEqual([
    { p: 0.880797, split: true },
  ])
})

test('downloads a model once, and a refusal stops the run', async () => {
  const files = countingModel()
  let requests = 0
  const hub = createServer(({ url }, response) => {
    const file = files[url.replace('/a/b/resolve/main/', '')]
    requests++
    const missing = url.startsWith('/a/b/') ? 404 : 403
    response.writeHead(file ? 200 : missing).end(file)
  })
  await new Promise((resolve) => hub.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => hub.close())
  const env = { HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`, BOUNCER_MODELS: workspace().dir }
  const ask = (model) => embedded({ model, env }).ask(REQUEST)

  expect((await ask('a/b')).answers.q.p).toBe(0.880797)
  const first = requests
  expect((await ask('a/b')).answers.q.p).toBe(0.880797)
  expect(requests).toBe(first)
  await expect(ask('a/gated')).rejects.toMatchObject({
    scope: 'run',
    message: expect.stringMatching(/a\/gated.*HTTP 403/),
  })
})

const ENGLISH_WORDS =
  `the and that have with this from they would there their what about which when people should because
  through between another something without thought working together always nothing everything yourself`.split(/\s+/)
const WORDS_OF_MANY_LANGUAGES = `porque también siempre nicht zwischen während toujours beaucoup потому всегда между
  сегодня لأنه دائما اليوم çünkü şimdi dengan karena sekarang`.split(/\s+/)

function doubtArabic(vocabulary) {
  return embedded({ model: workspace(countingModel(vocabulary)).dir }).findDoubt({
    ...REQUEST,
    state: '{"text":"لم تصل بطاقتي بعد"}',
  })
}

test('a model with an English vocabulary doubts a text in another language', async () => {
  expect(await doubtArabic(ENGLISH_WORDS)).toMatch(/not in English/)
})

test('a model with a multilingual vocabulary doubts no language', async () => {
  expect(await doubtArabic(WORDS_OF_MANY_LANGUAGES)).toBeUndefined()
})
