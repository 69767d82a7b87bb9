import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { graph } from '../../stages/graph.ts'
import { newItem } from '../../stages/item/item.ts'

export const SPAM = {
  questions: { spam: { instructions: 'Is it spam?' } },
  rules: [{ when: { spam: { p: '>=0.6' } }, then: 'ask' }, { default: 'allow' }],
}

export const setOf = (set) => chooseSet(loadPolicy({ text: JSON.stringify({ version: 1, policies: { s: set } }) }))

/** The graph over an in-process backend. `answer(state, name)` gives a probability or a whole answer. */
export function graphOf(set, { answer = () => 0.1, ...options } = {}) {
  const requests = []
  const backend = {
    name: 'test',
    model: 'test',
    async ask(request) {
      requests.push(request)
      const answers = Object.keys(request.questions).map((name) => {
        const given = answer(request.state, name)
        return [name, typeof given === 'number' ? { p: given } : given]
      })
      return { model: 'test', answers: Object.fromEntries(answers), inputTokens: 10 }
    },
  }
  const path = graph({ set: setOf({ ...SPAM, ...set }), backend, ...options })
  const judgeEntry = (entry) => path(newItem(entry, 1))
  return { requests, judgeEntry, judge: (fields) => judgeEntry({ kind: 'record', place: 'f:1', fields }) }
}
