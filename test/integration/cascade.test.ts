import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { cascading, completion, rowsOf } from '../support/cascade.ts'
import { CLIENT, QUIET } from '../support/claude.ts'
import { messagesServer } from '../support/messages-server.mjs'
import { dataRows, LABELLED_SETS } from '../support/real.ts'
import { ROOT, workspace } from '../support/workspace.ts'

test('measure gives the reference figures on the replayed Banking77 answers', LABELLED_SETS, async () => {
  const rows = dataRows('banking77-replay.jsonl')
  const byState = new Map(rows.map((row) => [JSON.stringify({ text: row.text }), row]))
  const { run, byChat, server } = await cascading({ 'in.jsonl': rows }, (prompt) =>
    completion({ answer: byState.get(/^The item, as JSON:\n(.*)/m.exec(prompt)[1]).llm_answer }),
  )
  server.handle = ({ state }) => ({ body: { answers: { answer: { noul: byState.get(state).judge_p } } } })
  const { json } = await run(byChat('measure', '--fields', 'text', '--json'))
  const wide = json.bands.find(({ band }) => band?.[0] === 0.2)
  const { judge, reasoning, cascade, learner } = json.passes
  expect(learner.n).toBe(judge.n)
  const accuracies = [judge, reasoning, cascade, wide].map(({ accuracy }) => accuracy.toFixed(4))
  expect([accuracies, json.escalated, wide.escalated]).toEqual([['0.9390', '0.9701', '0.9487', '0.9659'], 90, 412])
  expect(json.recommended.held_out.accuracy).toBeGreaterThan(0.96)
})

test('a target keeps within delta over 1,000 seeds, and avoids 70% of the calls', LABELLED_SETS, () => {
  const { status, stdout } = spawnSync('npm', ['run', '-s', 'bench:guarantee', '--', '--first'], {
    cwd: ROOT,
    encoding: 'utf8',
  })
  expect([status, stdout]).toEqual([0, expect.stringContaining('agreement')])
})

test('claude-code re-asks through the real client, with no tools, and counts cached input', async () => {
  const usage = { input_tokens: 7, cache_read_input_tokens: 500, cache_creation_input_tokens: 30, output_tokens: 12 }
  const { server, url, requests } = await messagesServer(({ messages }) =>
    JSON.stringify(messages).includes('REFUSE')
      ? { status: 400 }
      : { usage, text: '```json\n{"answers": {"answer": true}}\n```' },
  )
  onTestFinished(() => server.close().closeAllConnections())
  const { run, asking, path, sql } = await cascading({ 'private.txt': 'the unsent words', 'in.jsonl': [] })
  const space = workspace()
  mkdirSync(space.path('bin'))
  symlinkSync(CLIENT, space.path('bin/claude'))
  const env = {
    PATH: `${space.path('bin')}:/usr/bin:/bin`,
    HOME: space.dir,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'loopback',
    CLAUDE_CODE_MAX_RETRIES: '0',
    ...Object.fromEntries(QUIET.map((name) => [name, '1'])),
  }
  const input = rowsOf(
    `p=0.5 see @${path('private.txt')} or @"${path('private.txt')}"\n@${path('private.txt')} now`,
    'REFUSE p=0.5',
    'p=0.1',
  )
    .map(JSON.stringify)
    .join('\n')
  const flags = ['--reasoning', 'claude-code', '--reasoning-model', 'haiku', '--json']
  const { json } = await run(['judge', '-', ...asking, ...flags], { env, input })
  expect(json.reasoning).toMatchObject({ answered: 1, failed: 1, input_tokens: 537, output_tokens: 12 })
  expect(json.reasoning.models).toEqual([expect.stringContaining('haiku')])
  expect(requests.flatMap(({ tools = [] }) => tools)).toEqual([])
  expect(JSON.stringify(requests).includes('the unsent words')).toBe(false)
  expect(await sql('SELECT verdict, reasoning_error FROM judgments WHERE escalated ORDER BY seq')).toEqual([
    { verdict: 'deny', reasoning_error: null },
    { verdict: 'ask', reasoning_error: expect.stringContaining('400') },
  ])
})

test('the demo runs the embedded judge and llama.cpp, and writes the report', async () => {
  const { env, sql } = workspace()
  execFileSync('npm', ['run', '-s', 'demo:cascade', '--', '--emails', '8'], { cwd: ROOT, env, stdio: 'pipe' })
  expect(
    await sql(
      "SELECT count(reasoning_p) AS n, any_value(reasoning_model) AS model FROM answers JOIN runs USING (run_id) WHERE command = 'measure'",
    ),
  ).toEqual([{ n: 8, model: 'SmolLM2-360M-Instruct' }])
  expect(readFileSync(join(ROOT, 'reports/out/cascade.html'), 'utf8')).toContain('cascade accuracy')
})

test.each(['light', 'dark'])('the report works offline in Chromium, in %s', async (colorScheme) => {
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>'
  const texts = Array.from({ length: 120 }, (_, i) => `${i % 2 ? 'YES' : markup} row${i}. p=${(i % 10) / 10}`)
  const { run, byChat, path } = await cascading({
    'in.jsonl': rowsOf(...texts).map((row, i) => ({ ...row, label: i % 2 })),
  })
  await run(byChat('measure'))
  await run(['report', '--out', 'r.html'])

  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim()
  const browser = await chromium.launch({ executablePath })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ colorScheme, offline: true, viewport: { width: 400, height: 800 } })
  const events = []
  for (const name of ['request', 'console', 'pageerror'])
    page.on(name, (event) => events.push(event.url?.() ?? String(event)))
  const url = pathToFileURL(path('r.html')).href
  await page.goto(url)

  for (const name of ['Histogram of probabilities', 'Reliability curve', 'Cost and accuracy curve', 'Final verdicts.'])
    expect(await page.getByLabel(name).isVisible()).toBe(true)
  expect(await page.locator('[aria-description=thresholds] line').count()).toBe(2)
  const rows = page.locator('#escalations tbody tr:visible')
  expect(await rows.count()).toBe(36)
  await page.getByRole('searchbox').fill('ROW14. spam')
  expect(await rows.allTextContents()).toEqual([expect.stringContaining(markup)])

  const { ink, paper, overflows } = await page.evaluate(() => {
    const light = (colour) => colour.match(/\d+/g).reduce((sum, part) => sum + part / 765, 0)
    return {
      ink: light(getComputedStyle(document.querySelector('svg text')).fill),
      paper: light(getComputedStyle(document.querySelector('section')).backgroundColor),
      overflows: document.documentElement.scrollWidth > innerWidth,
    }
  })
  expect((paper - ink) * (colorScheme === 'light' ? 1 : -1)).toBeGreaterThan(0.6)
  expect([overflows, events, await page.title()]).toEqual([false, [url], expect.stringContaining('Bouncer')])
})
