import { parseDocument } from 'yaml'
import { type Asked, findLabelsFault, needsLabels, splitName } from './asked.ts'
import { checkPolicyFile } from './check.ts'
import { type ParsedFile, PolicyError, parseFile } from './parse.ts'
import { MOST_LEVELS, type Parts } from './types.ts'

/** A set of ask.yaml, as it is written. Its default rule is the last. */
interface Template {
  rules: { when?: Record<string, unknown> }[]
  escalate: Record<string, unknown>[]
}

/** Writes the user's questions into ask.yaml. Unnamed ones are `answer`, or with several `answer1`, `answer2`. */
export function buildAskSet(template: ParsedFile, asked: (string | Asked)[], parts?: Parts): ParsedFile {
  const questions = new Map<string, { type?: string }>()
  for (const [index, written] of asked.entries()) {
    const given = typeof written === 'string' ? { question: written } : written
    const named = given.name === undefined ? { ...given, ...splitName(given.question) } : given
    const name = named.name ?? (asked.length === 1 ? 'answer' : `answer${index + 1}`)
    if (questions.has(name)) throw new PolicyError(`--ask names two questions "${name}"`)
    questions.set(name, writeQuestion(named, parts))
  }
  const document = parseDocument(template.text)
  const { ask: yesNo, choice } = document.toJS().policies as Record<'ask' | 'choice', Template>
  document.deleteIn(['policies', 'choice'])
  document.setIn(['policies', 'ask', 'questions'], questions)
  const choices = [...questions].flatMap(([name, { type }]) => (type ? [name] : []))
  if (choices.length > 0) {
    const { rules, escalate } = joinTemplates(choices.length < questions.size ? yesNo : undefined, choice, choices)
    document.setIn(['policies', 'ask', 'rules'], rules)
    document.setIn(['policies', 'ask', 'escalate'], escalate)
  }
  const file = parseFile(String(document), '--ask')
  checkPolicyFile(file, file)
  return file
}

function writeQuestion({ question, choose, scale }: Asked, parts?: Parts): { type?: string } & Record<string, unknown> {
  const instructions = question.trim()
  if (instructions === '') throw new PolicyError('--ask needs a question')
  if (choose && scale) throw new PolicyError(`"${instructions}" has both --choose and --scale; give it one of them`)
  if (scale) {
    const fault = findLabelsFault(scale, MOST_LEVELS)
    if (fault) throw new PolicyError(`--scale ${fault}`)
    return { type: 'score', instructions, criteria: scale, parts }
  }
  if (choose) {
    const fault = findLabelsFault(Array.isArray(choose) ? choose : Object.keys(choose))
    if (fault) throw new PolicyError(`--choose ${fault}`)
    if (parts === 'all') throw new PolicyError('--parts all does not go with --choose, since labels have no order')
    return { type: 'choice', instructions, criteria: choose, parts }
  }
  if (needsLabels(instructions)) {
    throw new PolicyError(
      `"${instructions}" has no yes or no answer; right after its --ask, ` +
        'give labels with --choose a,b,c, or levels with --scale none,some,many',
    )
  }
  return { instructions, parts }
}

/** The rules of yes/no questions come first, and their default stands where there are any. */
function joinTemplates(yesNo: Template | undefined, choice: Template, names: string[]): Template {
  const repeatForEach = ({ each }: Record<string, unknown>): Record<string, unknown>[] =>
    names.map((name) => ({ [name]: structuredClone(each) }))
  const unsure = choice.rules.flatMap((rule) =>
    rule.when ? repeatForEach(rule.when).map((when) => ({ ...rule, when })) : [],
  )
  return {
    rules: [...(yesNo?.rules.slice(0, -1) ?? []), ...unsure, ...(yesNo ?? choice).rules.slice(-1)],
    escalate: [...(yesNo?.escalate ?? []), ...choice.escalate.flatMap(repeatForEach)],
  }
}
