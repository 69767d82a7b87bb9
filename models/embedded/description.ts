// Turns the description of a label, a level or a criterion into a statement about the text.

const VERB =
  `is are was were has have had can cannot could will would should must may might does do did asks wants needs
  says mentions contains includes describes discusses expresses seeks tries shows gives offers promises threatens
  complains explains refers concerns involves requires uses sounds seems looks`
    .split(/\s+/)
    .join('|')

const STARTS_WITH_VERB = new RegExp(`^(?:${VERB}) (?!(?:and|or|of) )`, 'i')
const STARTS_WITH_PRONOUN = /^(?:it|they|there|this|he|she|we|i|you)\b/i
const HAS_LATER_VERB = new RegExp(`[^,] (?:${VERB}) (?!(?:and|or|of) )`, 'i')
/** A verb after one of these words is not the main verb: "a card that has expired". */
const SUBORDINATE_CLAUSE = /\b(?:that|which|who|when|where|how|why|whether|if)\b.*/is
/** What stands between a name and its meaning, as in "low: can wait". */
const SEPARATOR = /: | [-–—=] /

export function isSentence(description: string): boolean {
  if (STARTS_WITH_PRONOUN.test(description) || /^The .*[.!]$/s.test(description)) return true
  if (startsWithVerb(description)) return false
  return !SEPARATOR.test(description) && HAS_LATER_VERB.test(description.replace(SUBORDINATE_CLAUSE, ''))
}

export function startsWithVerb(phrase: string): boolean {
  return STARTS_WITH_VERB.test(phrase)
}

/** A sentence stands as it is. The model takes a bare fragment to be false of nearly every text. */
export function stateDescription(description: string): string {
  if (isSentence(description)) return description
  const phrase = toPhrase(description)
  if (startsWithVerb(phrase)) return `This text ${phrase}.`
  return `This text is about ${phrase.replace(/^about /, '')}.`
}

/** A description as it would be written inside a sentence. */
export function toPhrase(description: string): string {
  const phrase = description.trim().replace(/\s+/g, ' ').replace(/[.!]$/, '').split(SEPARATOR).join(', ')
  if (!/\p{Ll}/u.test(phrase)) return phrase.toLowerCase()
  return phrase.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase())
}

/** Reads "low: can wait" as a name and its description. Any other text is only a name. */
export function splitDefinition(text: string): { name: string; description?: string } {
  const [name, ...rest] = text.split(SEPARATOR)
  const description = rest.join(', ')
  // "1 - 5" is a range.
  return name && /\p{L}/u.test(description) && !/^\d/.test(description) ? { name, description } : { name: text }
}
