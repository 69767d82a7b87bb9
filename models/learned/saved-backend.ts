import { isDeepStrictEqual } from 'node:util'
import { dataHome } from '../../policy/locate.ts'
import type { Answer, Answers, Question } from '../../policy/types.ts'
import { toOneLine } from '../../util/terminal.ts'
import { type Backend, BackendError, type Reply, type Request, WHOLE_TEXT } from '../backend.ts'
import type { ProviderOptions } from '../providers.ts'
import { sum, weightsToAnswer } from '../weights.ts'
import { estimateError } from './error-curve.ts'
import { type Features, getBucket, hashFeaturesInPlace, readStateText } from './features.ts'
import type { QuestionModel } from './question-model.ts'
import type { NamedModels } from './saved-file.ts'
import { readLearner } from './saved-learners.ts'

/** A choice's probabilities are whole millionths, which keeps a row with many labels short. */
const MILLION = 1_000_000
const UNKNOWN_TEXT = 'the learner has seen nothing like this text'

/** Opens `learned@<name>`. It knows a question by its wording, whatever name a run gives it. */
export async function openSavedLearner({ address, home, env, model: pinned }: ProviderOptions): Promise<Backend> {
  const name = `learned@${address}`
  const { hash, models } = await readLearner(home ?? dataHome(env), address)
  if (pinned && pinned !== hash) throw new Error(`${name} is the model ${hash}, and not ${pinned}`)
  const { idf } = models.values().next().value as QuestionModel
  /** A run asks with the same objects for every item, so each is compared once. Null marks a probe that it cannot answer. */
  const matches = new WeakMap<Question, QuestionModel | null>()

  function findModel(questionName: string, question: Question, isProbe = false): QuestionModel | null {
    const known = matches.get(question)
    if (known !== undefined) return known
    const wording = JSON.parse(JSON.stringify(question))
    const candidates = [models.get(questionName), ...models.values()]
    const model = candidates.find((each) => isDeepStrictEqual(each?.question, wording)) ?? null
    if (!model && !isProbe) throw new BackendError('invalid_request', 'run', describeRefusal(name, question, models))
    matches.set(question, model)
    return model
  }

  function askAtOnce({ state, questions }: Request): Reply {
    const features = hashFeaturesInPlace(readStateText(state))
    const answers: Answers = {}
    for (const each in questions) {
      const model = findModel(each, questions[each] as Question)
      if (model) answers[each] = answerQuestion(model, features)
    }
    const isFamiliar = features.some((feature) => idf[getBucket(feature)] !== 0)
    return { model: hash, answers, inputTokens: 0, outputTokens: 0, doubt: isFamiliar ? undefined : UNKNOWN_TEXT }
  }

  return {
    name,
    pricedBy: 'free',
    usesNoTokens: true,
    model: hash,
    caveat: "no guarantee holds for a saved learner's answers without --target",
    isTrainedOnItems: true,
    window: async () => WHOLE_TEXT,
    checkQuestions({ questions, probes }): void {
      for (const [each, question] of Object.entries(questions)) findModel(each, question)
      for (const [each, probe] of Object.entries(probes)) findModel(each, probe, true)
    },
    ask: async (request) => askAtOnce(request),
    askAtOnce,
  }
}

/** The error curve gives the best label's probability, and the other labels share the rest by their scores. */
function answerQuestion(model: QuestionModel, features: Features): Answer {
  const prediction = model.predict({ features })
  if (model.question.type === 'noul') return model.toAnswer(prediction)
  const { label, margin } = prediction
  const runnerUp = (model.scores[label] as number) - margin
  const odds = Array.from(model.scores, (score, at) => (at === label ? 0 : Math.exp(score - runnerUp)))
  const total = sum(odds)
  // The runner-up's odds are 1, so this bound keeps it behind the best label.
  const error = Math.min(estimateError(model.curve, margin), total / (total + 1) - 1 / MILLION)
  const weights = odds.map((each) => Math.floor((MILLION * error * each) / total))
  weights[label] = MILLION - sum(weights)
  return weightsToAnswer(model.question, weights)
}

function describeRefusal(name: string, question: Question, models: NamedModels): string {
  const quote = ({ instructions }: Question): string => `"${toOneLine(instructions, 200)}"`
  const known = [...models.values()].map((model) => model.question)
  const isSameText = known.some(({ instructions }) => instructions === question.instructions)
  const difference = isSameText ? ' with this type and these criteria' : ''
  return `${name} was not trained for the question ${quote(question)}${difference}; it knows ${known.map(quote).join(', ')}`
}
