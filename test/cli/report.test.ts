import { parseHTML } from 'linkedom'
import { expect, test } from 'vitest'
import { cascading, rowsOf } from '../support/cascade.ts'

const MARKUP = '</td></script><img src=x onerror="alert(1)">'

test("a report goes into the checkout, with the policy's and the items' markup as text", async () => {
  const question = { type: 'choice', instructions: `Whose? ${MARKUP}`, criteria: ['<b>"a"</b>', 'b'] }
  const set = { questions: { [MARKUP]: question }, rules: [{ when: { [MARKUP]: { p: '>0.7' } }, then: 'ask' }] }
  const { run, read, server, path } = await cascading({
    '.git/HEAD': '',
    'sub/in.jsonl': [{ id: MARKUP, text: `${MARKUP}\u001b[2J` }],
    'sub/p.yaml': JSON.stringify({ version: 1, policies: { [MARKUP]: set } }),
  })
  expect((await run(['report'])).stderr).toContain('no stored run')
  const cwd = path('sub')
  const { run_id } = (
    await run(['judge', 'in.jsonl', '--policy', 'p.yaml', '--backend', server.backend, '--json'], { cwd })
  ).json
  expect((await run(['report'], { cwd })).stdout).toBe(`${path(`reports/out/${run_id}.html`)}\n`)
  const { document } = parseHTML(read(`reports/out/${run_id}.html`))
  expect([document.querySelectorAll('img, svg b').length, document.querySelectorAll('script').length]).toEqual([0, 1])
  expect([...document.querySelectorAll('#escalations td')].slice(0, 3).map((cell) => cell.textContent)).toEqual([
    MARKUP,
    `${MARKUP}\\u001b[2J`,
    expect.stringContaining(`Whose? ${MARKUP}`),
  ])
})

test('a report stays under 5 MB whatever the items hold, and says what it left out', async () => {
  const texts = Array.from({ length: 2100 }, (_, i) => `${i} p=0.5 ${'<&"'.repeat(200)}`)
  const { run, read, asking } = await cascading({ 'in.jsonl': rowsOf(...texts) })
  await run(['judge', 'in.jsonl', ...asking])
  await run(['report', '--out', 'r.html'])
  const page = read('r.html')
  const shown = page.split('<td class="text">').length - 1
  expect(Buffer.byteLength(page)).toBeLessThan(5e6)
  expect(page).toContain(`${(2100 - shown).toLocaleString('en-US')} of the 2,100 are left out`)
})
