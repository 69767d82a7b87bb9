// An entailment model weighs statements. Given the question itself, it answers no to nearly everything.
import { BackendError } from '../backend.ts'
import { isSentence, startsWithVerb, toPhrase } from './description.ts'

const matchAnyWord = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`

const VERB = matchAnyWord('is are was were has have had can could will would should must may might')
const PRONOUN = matchAnyWord('it they there he she i we you anyone anything someone something this that these those')
const DETERMINER = matchAnyWord('the this that these those a an any my our your their its his her')
/** Words that cannot be inside a subject. */
const JOINT = matchAnyWord(`
  a an the about from for to in on of by with at as or and not too very more less been be have \\w+ing \\w+ed \\w+ly`)
/** What items are called. They show where a subject of several words ends, as in "this text message". */
const ITEM = `${matchAnyWord(`
  text message e-?mail mail sms ticket review comment post tweet article document page draft file item row record entry
  note report request reply response answer question sentence passage paragraph conversation transcript call command
  action change commit diff code content description title line customer user author sender writer person`)}s?`

const NAMED = `${DETERMINER}(?: (?!${JOINT} )\\S+){0,2} ${ITEM}`
const SUBJECT = [
  `${DETERMINER} (?!${JOINT} )\\S+ (?:of|in) (?:${NAMED}|${DETERMINER} \\S+)`,
  NAMED,
  `${DETERMINER} (?!${JOINT} )\\S+(?= (?:an?|the|been|be|have|\\w+ing|\\w+ed) )`,
  PRONOUN,
  `${DETERMINER} \\S+`,
  '\\S+',
].join('|')

const INVERTED = new RegExp(`^(${VERB}) (${SUBJECT}) (.+)$`, 'i')

const YES_NO_START = new RegExp(`^(?:${VERB}|do|does|did) `, 'i')
const NEGATIVE_START = /^(is|are|was|were|has|have|could|would|should|do|does|did)n['’]t /i
const LEAD_IN = new RegExp(`^(.+?[,:]) ((?:${VERB}|do|does|did) .+)$`, 'i')
const INDIRECT =
  /^(?:please )?(?:tell me|say|decide|determine|check|judge|assess|indicate) (?:whether|if) (.+?)(?: or not)?[.?]?$/i
const OPEN_QUESTION = /^(?:what|which|who|whom|whose|when|where|why|how) /i
/** Up to three words, as in "Spam or phishing?". A longer question with no verb in front is taken for a statement. */
const FRAGMENT = /^[\w-]+(?: [\w-]+){0,2}$/

/** Rewrites the other ways to ask for a yes or a no as a plain question or a statement. Those come back unchanged. */
export function simplifyQuestion(instructions: string): string {
  const question = findQuestion(instructions)
  if (YES_NO_START.test(question)) return instructions
  if (NEGATIVE_START.test(question)) return question.replace(NEGATIVE_START, '$1 ')
  const indirect = INDIRECT.exec(question)?.[1]
  if (indirect) return `${capitalise(indirect)}.`
  if (!question.endsWith('?')) return instructions

  const [, leadIn, afterLeadIn] = LEAD_IN.exec(question) ?? []
  if (afterLeadIn) return `${leadIn} ${toPhrase(toStatement(afterLeadIn))}.`
  if (OPEN_QUESTION.test(question))
    throw new BackendError(
      'invalid_request',
      'run',
      `"${question}" has no yes or no answer; reword it, or make it a choice`,
    )
  const bare = question.slice(0, -1)
  if (isSentence(bare)) return `${capitalise(bare)}.`
  if (startsWithVerb(bare)) return `This text ${toPhrase(bare)}.`
  return FRAGMENT.test(bare) ? `This is ${toPhrase(bare)}.` : `${capitalise(bare)}.`
}

/** "Is this text message spam?" becomes "This text message is spam." What is no English yes/no question stays. */
export function toStatement(instructions: string): string {
  const bare = findQuestion(instructions).replace(/[?.]+$/, '')
  const [, verb, subject, rest] = INVERTED.exec(bare) ?? []
  // Without its "does" the verb lacks an ending, which the model forgives.
  const statement = verb ? `${subject} ${verb.toLowerCase()} ${rest}` : /^(?:do|does|did) (.+)$/i.exec(bare)?.[1]
  return statement ? `${capitalise(statement)}.` : joinLines(instructions)
}

/** The first sentence that ends in a question mark, else the whole text. */
function findQuestion(instructions: string): string {
  const written = joinLines(instructions)
  return written.split(/(?<=[.?!]) (?=\p{Lu})/u).find((sentence) => sentence.endsWith('?')) ?? written
}

function joinLines(text: string): string {
  return text.trim().replace(/\s+/g, ' ')
}

function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
