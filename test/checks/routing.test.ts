import { expect, test } from 'vitest'
import { narrowCatalog } from '../../checks/routing/route.ts'

test.each([
  ['deploy it', 'deploy it', true],
  ['dont deploy it', 'deploy it', false],
  ['stop, avoid any deploy', 'deploy', false],
  ["I can't log in", "can't log in", true],
  ["it is not that I can't log in", "can't log in", false],
])('%j triggers the phrase %j with no call: %s', (request, phrase, triggers) => {
  const catalog = [{ id: 'a', text: 'An entry', utterances: [phrase], negatives: [], tags: [] }]
  const { triggered } = narrowCatalog(request, catalog, { by: 'fits', shortlist: 8, margin: 0.1, top: 5 })
  expect(!!triggered).toBe(triggers)
})
