// The embedded backend against a plain loop that asks the same model, in 32-bit floats, about one text at a time.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { computeLogOdds } from '../../models/embedded/entailment.ts'
import { locateModel } from '../../models/embedded/files.ts'
import { embedded } from '../../models/embedded/index.ts'
import { readLanguage } from '../../models/embedded/language.ts'
import { loadSession } from '../../models/embedded/runtime.ts'
import { toStatement } from '../../models/embedded/statement.ts'
import { createGovernor } from '../../models/governor.ts'
import { Stop } from '../../models/stop.ts'

const file = join(process.env.BOUNCER_TEST_DATA ?? '../shared/data', 'sms-spam.jsonl')
const rows = readFileSync(file, 'utf8').trim().split('\n').slice(0, 600).map(JSON.parse)
const question = { type: 'noul', instructions: 'Is this text message spam?' }

async function measure(name, scoreAll) {
  const delay = monitorEventLoopDelay()
  delay.enable()
  const started = performance.now()
  const scores = await scoreAll()
  const rate = rows.length / ((performance.now() - started) / 1000)
  const [yes, no] = [true, false].map((label) => scores.filter((_, at) => rows[at].label === label))
  const auc =
    yes.flatMap((a) => no.map((b) => (Math.sign(a - b) + 1) / 2)).reduce((a, b) => a + b) / yes.length / no.length
  return {
    name,
    'items a second': Number(rate.toFixed(1)),
    AUC: Number(auc.toFixed(4)),
    'longest stall, ms': Math.round(delay.max / 1e6),
  }
}

const { files } = locateModel('base', process.env)
const { encode, entailment, config } = await readLanguage(files)
const table = []
for (const quantise of [false, true]) {
  const session = await loadSession({ path: await files('model.safetensors'), config, quantise })
  table.push(
    await measure(`one at a time, ${quantise ? 8 : 32}-bit`, async () => {
      const scores = []
      for (const { text } of rows)
        scores.push(
          computeLogOdds((await session.run([encode(text, toStatement(question.instructions))]))[0], entailment),
        )
      return scores
    }),
  )
  await session.close()
}

const backend = embedded()
const govern = createGovernor({ concurrency: backend.concurrency, stop: new Stop() })
const ask = async ({ text }) => {
  const request = { state: JSON.stringify({ text }), questions: { question } }
  return (await govern(request, () => backend.ask(request))).answers.question.p
}
await ask({ text: 'This loads the model.' })
table.push(await measure('the backend', () => Promise.all(rows.map(ask))))
await backend.close()
console.table(table)
