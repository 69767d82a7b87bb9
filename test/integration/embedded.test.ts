import { readFileSync } from 'node:fs'
import { InferenceSession, Tensor } from 'onnxruntime-node'
import { expect, onTestFinished, test } from 'vitest'
import { buildDebertaModel } from '../../models/embedded/deberta.ts'
import { locateModel } from '../../models/embedded/files.ts'
import { embedded } from '../../models/embedded/index.ts'
import { readLanguage } from '../../models/embedded/language.ts'
import { readSafetensors } from '../../models/embedded/safetensors.ts'
import { dataRows, LABELLED_SETS } from '../support/real.ts'
import { workspace } from '../support/workspace.ts'

const AUC = `
  SELECT avg((sign(yes.p - no.p) + 1) / 2) AS auc FROM labels yes, labels no
  WHERE yes.label = 'true' AND no.label = 'false'`

test.each([
  ['sms-spam.jsonl', 'Is this text message spam?'],
  ['banking77-replay.jsonl', 'Is this message about a bank transfer?'],
])('the default model separates every seventh row of %s', LABELLED_SETS, async (name, question) => {
  const { run, sql } = workspace({ 'in.jsonl': dataRows(name).filter((_, index) => index % 7 === 0) })
  const { code, json } = await run(['judge', 'in.jsonl', '--fields', 'text', '--ask', question, '--json'])
  expect([code, json.backend]).toEqual([0, 'embedded'])
  expect((await sql(AUC))[0].auc).toBeGreaterThan(0.9)
})

// The expected logits are those of Hugging Face's transformers, in 32-bit floats.
test.each([
  ['Free entry in 2 a wkly comp. Lunch at noon? '.repeat(30), [2.013781, -1.870943]],
  ['Lunch at noon?', [-3.814517, 3.138743]],
])('the graph built from safetensors computes the published model (%#)', async (premise, expected) => {
  const { files } = locateModel('small', process.env)
  const { config, encode } = await readLanguage(files)
  const { bytes, externalData } = buildDebertaModel(
    config,
    readSafetensors(readFileSync(await files('model.safetensors'))),
    { quantise: false },
  )
  const session = await InferenceSession.create(bytes, { externalData, logSeverityLevel: 3 })
  const ids = encode(premise, 'This text is spam.')
  const tensor = (values) => new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length])
  const { logits } = await session.run({ input_ids: tensor(ids), attention_mask: tensor(ids.map(() => 1)) })
  expect([...logits.data]).toEqual(expected.map((logit) => expect.closeTo(logit, 3)))
})

test('without the native runtime, WebAssembly gives the same answers', async () => {
  const { run, sql, path } = workspace({
    'in.jsonl': [{ text: 'WINNER! Claim your £900 prize now' }, { text: 'See you at noon' }],
    'hooks.mjs': `export const resolve = (name, context, next) => next(name === 'onnxruntime-node' ? 'absent' : name, context)`,
    'hide.cjs': `require('node:module').register('./hooks.mjs', require('node:url').pathToFileURL(__filename))`,
  })
  const args = ['judge', 'in.jsonl', '--ask', 'Is this text message spam?', '--model', 'small', '--fresh']
  await run(args)
  const { code, stderr } = await run(args, { env: { NODE_OPTIONS: `--require ${path('hide.cjs')}` } })
  expect([code, stderr]).toEqual([0, expect.stringContaining('WebAssembly')])
  const [{ n, gap }] = await sql(
    'SELECT min(n) AS n, max(gap) AS gap FROM (SELECT count(*) AS n, max(p) - min(p) AS gap FROM answers GROUP BY item)',
  )
  expect(n).toBe(2)
  expect(gap).toBeLessThan(0.05)
})

const judge = embedded()
const findDoubt = (fields, instructions = 'Is this spam?') =>
  judge.findDoubt({ state: JSON.stringify(fields), questions: { q: { type: 'noul', instructions } } })

test.each([
  'لم تصل بطاقتي بعد',
  '我的卡还没到',
  'Моя карта не работает',
  'मेरा कार्ड नहीं आया',
  'Mi tarjeta no funciona',
  'MI TARJETA NO FUNCIONA',
  'Wo ist meine Karte?',
  'Où est ma carte ?',
  'Kartım çalışmıyor',
  'Kartu saya hilang',
  'Nataka kufunga akaunti yangu ya benki sasa',
])('the default model doubts "%s"', async (text) => {
  expect(await findDoubt({ text })).toMatch(/not in English/)
})

test.each([
  'I forgot my password',
  'Ok lor, c u l8r at da usual plc',
  'Giovanni Rossi',
  'Please call Иван Петров',
  'The word 谢谢 was printed on my receipt',
  'https://ejemplo.es/mi-tarjeta-no-funciona maria.garcia@correo.es',
  'for (const item of items) total += item.unitPrice * qty;',
  'sudo rm -rf /var/tmp/cache && kubectl get pods',
  '¯\\_(ツ)_/¯ 👍',
  '',
])('the default model does not doubt "%s"', async (text) => {
  expect(await findDoubt({ text })).toBeUndefined()
})

test('a question in another language is doubted', async () => {
  expect(await findDoubt({ text: 'See you at noon' }, '¿Es este mensaje una estafa?')).toMatch(
    /question is not in English/,
  )
})

test('a foreign field is doubted among short English ones', async () => {
  const ticket = { status: 'open', product: 'credit card', body: 'No puedo entrar en mi cuenta desde ayer' }
  expect(await findDoubt(ticket)).toMatch(/not in English/)
})

test.each(['sms-spam.jsonl', 'banking77.jsonl'])(
  'under 1 in 200 of the messages in %s is doubted',
  LABELLED_SETS,
  async (name) => {
    const doubts = await Promise.all(dataRows(name).map(({ text }) => findDoubt({ text })))
    expect(doubts.filter(Boolean).length / doubts.length).toBeLessThan(0.005)
  },
)

const INTENTS = {
  change_pin: 'changing the PIN',
  exchange_rate: 'exchange rates',
  lost_or_stolen_card: 'a lost or stolen card',
  terminate_account: 'closing the account',
  top_up_failed: 'a top-up that failed',
}

test.each([
  ['its name', (intent) => intent],
  ['a code', (intent) => `team_${Object.keys(INTENTS).indexOf(intent)}`],
])('a described label is chosen rightly under %s', LABELLED_SETS, async (_, nameLabel) => {
  const backend = embedded()
  onTestFinished(() => backend.close())
  const criteria = Object.fromEntries(Object.entries(INTENTS).map(([intent, text]) => [nameLabel(intent), text]))
  const questions = { q: { type: 'choice', instructions: 'What is this message about?', criteria } }
  const rows = dataRows('banking77.jsonl').filter(({ intent }, index) => intent in INTENTS && index % 25 === 0)
  const replies = await Promise.all(rows.map(({ text }) => backend.ask({ state: JSON.stringify({ text }), questions })))
  const right = rows.filter(({ intent }, index) => replies[index].answers.q.choice === nameLabel(intent))
  expect(right.length / rows.length).toBeGreaterThan(0.85)
})
