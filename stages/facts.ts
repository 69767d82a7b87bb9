import type { Stage } from '../pipeline/stage.ts'
import { fillInFacts, isFact, match } from '../policy/rules.ts'
import type { Fact, Facts, QuestionSet } from '../policy/types.ts'
import { type Fields, getField, isEmpty, sliceText } from '../util/fields.ts'
import { type Item, settle } from './item/item.ts'

const LONGEST_VALUE = 500

/** Works out a set's facts from an item's fields, and words those that the judge is to be told. */
export function createFactFinder(
  defined: Record<string, Fact>,
): (data: Fields) => { facts: Facts; sentences: string[] } {
  const all = Object.entries(defined).map(([name, fact]) => ({
    ...fact,
    name,
    pattern: fact.matches === undefined ? undefined : new RegExp(fact.matches, 'i'),
  }))
  return (data) => {
    const facts: Facts = {}
    const sentences: string[] = []
    for (const { name, field, pattern, says } of all) {
      const found = getField(data, field)
      if (isEmpty(found)) continue
      const text = typeof found === 'object' ? JSON.stringify(found) : String(found).trim()
      const value = pattern ? String(pattern.test(text)) : normalizeValue(text)
      facts[name] = value
      const sentence = typeof says === 'string' ? value !== 'false' && says : says && getField(says, value)
      if (typeof sentence === 'string') sentences.push(sentence.replaceAll('{value}', () => value))
    }
    return { facts, sentences }
  }
}

/** Lowers the case of a spreadsheet's TRUE and FALSE, and cuts any other value to length. */
const normalizeValue = (text: string): string =>
  /^(?:true|false)$/i.test(text) ? text.toLowerCase() : sliceText(text, 0, LONGEST_VALUE)

/** A set's first rules act as hard rules when they ask or deny on facts alone, since no answer could overturn them. */
export function factRule(set: QuestionSet): Stage<Item>[] {
  const open = set.rules.findIndex(
    ({ when, verdict }) =>
      when.length === 0 || !when.every((each) => isFact(each, set)) || !['ask', 'deny'].includes(verdict),
  )
  const leading = open < 0 ? set.rules : set.rules.slice(0, open)
  function run(item: Item): Item {
    const rule = leading.find(({ when }) => match(when, set, {}, item.facts))
    if (!rule) return item
    const name = rule.when.map(({ question }) => question).join(' and ')
    const reason = { kind: 'hard-rule', name, because: fillInFacts(rule.because, item.facts) ?? name } as const
    return settle(item, { status: 'ok', source: 'hard_rule', verdict: rule.verdict, reason })
  }
  return leading.length > 0 ? [{ name: 'hard-rule', run }] : []
}
