// An entailment model weighs statements. Given the question itself, it answers no to nearly everything.

const oneOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`

const VERB = oneOf('is are was were has have had can could will would should must may might')
const PRONOUN = oneOf('it they there he she i we you anyone anything someone something this that these those')
const DETERMINER = oneOf('the this that these those a an any my our your their its his her')
/** Words that cannot be inside a subject. */
const JOINT = oneOf(`
  a an the about from for to in on of by with at as or and not too very more less been be have \\w+ing \\w+ed \\w+ly`)
/** What items are called. They show where a subject of several words ends, as in "this text message". */
const ITEM = `${oneOf(`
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

/** "Is this text message spam?" becomes "This text message is spam." What is no English yes/no question stays. */
export function statementOf(instructions: string): string {
  const written = instructions.trim().replace(/\s+/g, ' ')
  const question = written.split(/(?<=[.?!]) (?=\p{Lu})/u).find((sentence) => sentence.endsWith('?')) ?? written
  const bare = question.replace(/[?.]+$/, '')
  const [, verb, subject, rest] = INVERTED.exec(bare) ?? []
  // Without its "does" the verb lacks an ending, which the model forgives.
  const statement = verb ? `${subject} ${verb.toLowerCase()} ${rest}` : /^(?:do|does|did) (.+)$/i.exec(bare)?.[1]
  return statement ? `${statement.charAt(0).toUpperCase()}${statement.slice(1)}.` : written
}
