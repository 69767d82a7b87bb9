// Lets a chain's own `question` and `options` replace the choice that the set puts to the judge.
import { findLabelsFault } from '../policy/asked.ts'
import { redactor } from '../policy/redaction.ts'
import type { QuestionSet, Rule } from '../policy/types.ts'
import { asText } from '../util/clip.ts'
import { type Fields, getField, isFields } from '../util/fields.ts'

/** Gives the changed set and its question's name, or nothing when the chain has no `options`. */
export function applyGivenChoice(set: QuestionSet, chain: Fields): { set: QuestionSet; name: string } | undefined {
  const options = getField(chain, 'options')
  if (options === undefined) return undefined
  if (!isFields(options)) throw new Error('"options" must be an object from each label to its description')
  const fault = findLabelsFault(Object.keys(options))
  if (fault) throw new Error(`"options" ${fault.replace(', as a,b,c or @file,', ',')}`)
  const [name, own] = Object.entries(set.questions).find(([, { type }]) => type === 'choice') ?? []
  if (!name || !own) throw new Error(`the set "${set.name}" has no choice for "options" to replace`)

  const redact = redactor(set.redact)
  const question = {
    type: 'choice',
    instructions: redact(asText(getField(chain, 'question'))) || 'Going by the documents, which answer fits the case?',
    criteria: Object.fromEntries(Object.entries(options).map(([label, text]) => [label, redact(asText(text)) || null])),
  } as const
  const rules = set.rules.flatMap((rule) => adaptRule(rule, name))
  return { name, set: { ...set, questions: { ...set.questions, [name]: question }, rules } }
}

/** The set's own labels are gone. A rule that allowed one of them now accepts any label at the same probability. */
function adaptRule(rule: Rule, name: string): Rule[] {
  const labelTest = rule.when.find(({ question, is }) => question === name && is)
  if (!labelTest) return [rule]
  if (rule.verdict !== 'allow' || !labelTest.p) return []
  const anyLabel = { question: name, p: labelTest.p, criterion: 'any label' }
  const when = rule.when.map((condition) => (condition === labelTest ? anyLabel : condition))
  return [{ when, verdict: 'allow', because: 'The judge is sure of its choice.' }]
}
