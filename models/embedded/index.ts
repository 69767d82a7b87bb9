import type { Questions } from '../../policy/types.ts'
import { once } from '../../util/once.ts'
import { type Backend, BackendError, type Reply, type Request, type Window } from '../backend.ts'
import { computeLogOdds, oddsToAnswer, toPremise } from './entailment.ts'
import { locateModel } from './files.ts'
import { listHypotheses } from './hypotheses.ts'
import { readLanguage } from './language.ts'
import { loadLanguageCheck } from './language-check.ts'
import { batchByLength } from './queue.ts'
import type { ModelSession } from './runtime.ts'
import { startModelThread } from './session.ts'
import { makeWordingKey } from './wording-key.ts'

export interface EmbeddedOptions {
  /** `base`, `small`, a Hugging Face id with an optional `@revision`, or a folder. */
  model?: string
  env?: NodeJS.ProcessEnv
  onProgress?(message: string): void
}

/** An entailment model in this process. Its weights are fetched and loaded only when the cache lacks an answer. */
export function embedded({ model: wanted = 'base', env = process.env, onProgress }: EmbeddedOptions = {}): Backend {
  const { model, files } = locateModel(wanted, env, onProgress)
  let session: ModelSession | undefined
  function explainFailure(error: Error): never {
    throw new BackendError('unavailable', 'run', `cannot load the model ${model}: ${error.message}`)
  }
  const loadOnce = <T>(load: () => Promise<T>): (() => Promise<T>) => once(() => load().catch(explainFailure))
  const language = loadOnce(() => readLanguage(files))
  const languageCheck = loadOnce(async () => loadLanguageCheck(await language()))
  const network = loadOnce(async () => {
    session = await startModelThread(files, (await language()).config, onProgress)
    const { run } = session
    return batchByLength(async (rows) => {
      const started = performance.now()
      return (await run(rows)).map((logits) => ({ logits, ms: (performance.now() - started) / rows.length }))
    })
  })

  return {
    name: 'embedded',
    pricedBy: 'free',
    model,
    concurrency: 128,
    makeWordingKey,

    async window(questions: Questions): Promise<Window> {
      const { encode, longest } = await language()
      const hypotheses = Object.values(questions).flatMap((question) => listHypotheses(question).flat())
      const frames = hypotheses.map((hypothesis) => encode('.', hypothesis))
      const bare = encode('.').length - 1
      return {
        size: longest - Math.max(...frames.map((frame) => frame.length)),
        measure: (state) => encode(toPremise(state)).length - bare,
      }
    },

    findDoubt: async (request: Request) => (await languageCheck())(request),

    async ask({ state, questions }: Request, signal?: AbortSignal): Promise<Reply> {
      const [{ encode, longest, entailment }, run] = await Promise.all([language(), network()])
      const premise = toPremise(state)
      let inputTokens = 0
      let ms = 0
      async function weigh(hypothesis: string): Promise<number> {
        const tokens = encode(premise, hypothesis)
        if (tokens.length > longest) throw new BackendError('invalid_request', 'item', 'the item is too long')
        inputTokens += tokens.length
        const done = await run(tokens, signal)
        ms += done.ms
        return computeLogOdds(done.logits, entailment)
      }
      const answers = Object.entries(questions).map(async ([name, question]) => [
        name,
        oddsToAnswer(
          question,
          await Promise.all(listHypotheses(question).map((option) => Promise.all(option.map(weigh)))),
        ),
      ])
      return { model, answers: Object.fromEntries(await Promise.all(answers)), inputTokens, outputTokens: 0, ms }
    },

    close: async () => session?.close(),
  }
}
