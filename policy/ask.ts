import { parseDocument } from 'yaml'
import { checkPolicyFile } from './check.ts'
import { type ParsedFile, PolicyError, parseFile } from './parse.ts'
import type { Parts } from './types.ts'

/** Writes the user's questions into ask.yaml. Unnamed ones are `answer`, or with several `answer1`, `answer2`. */
export function buildAskSet(template: ParsedFile, asked: string[], parts?: Parts): ParsedFile {
  const questions = new Map<string, { instructions: string; parts?: Parts }>()
  for (const [index, written] of asked.entries()) {
    const [, given, rest] = /^([a-z]\w*)=(.*)$/is.exec(written) ?? []
    const name = given ?? (asked.length === 1 ? 'answer' : `answer${index + 1}`)
    const instructions = (rest ?? written).trim()
    if (instructions === '') throw new PolicyError('--ask needs a question')
    if (questions.has(name)) throw new PolicyError(`--ask names two questions "${name}"`)
    questions.set(name, parts ? { instructions, parts } : { instructions })
  }
  const document = parseDocument(template.text)
  document.setIn(['policies', 'ask', 'questions'], questions)
  const file = parseFile(String(document), '--ask')
  checkPolicyFile(file, file)
  return file
}
