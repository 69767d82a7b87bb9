import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { DuckDBInstance } from '@duckdb/node-api'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { cascading, completion, rowsOf } from '../support/cascade.ts'
import { judging, until } from '../support/workspace.ts'

vi.setConfig({ testTimeout: 120_000 })

let browser
beforeAll(async () => {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim()
  browser = await chromium.launch({ executablePath })
})
afterAll(() => browser.close())

async function serve({ start }, ...args) {
  const running = start(['review', ...args, '--no-open'])
  await until(() => running.stdout.includes('\n') || running.child.exitCode !== null)
  return { ...running, url: running.stdout.trim() }
}

/** Opens a tab, in which a script's error or a breach of the page's policy fails the test. */
async function openTab(url) {
  const page = await browser.newPage()
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()))
  onTestFinished(async () => {
    await page.close()
    expect(faults).toEqual([])
  })
  await page.goto(url)
  return page
}

const openScreen = (page, name) => page.getByRole('link', { name, exact: true }).click()
const waitForItem = (page, id) => page.locator(`.item[aria-busy=false] article h2:text-is("${id}")`).waitFor()
const waitUntilStored = (page) => page.getByText(/^Storing/).waitFor({ state: 'detached' })
const expectRows = (page, ids) =>
  expect.poll(() => page.locator('td.id').allTextContents(), { timeout: 20_000 }).toEqual(ids)
const readCorrections = ({ sql }) =>
  sql(
    "SELECT item, coalesce(final_choice, final_p::INT::VARCHAR) AS answer FROM answers WHERE answered_by = 'person' ORDER BY run_id, seq",
  )

async function press(page, key, nextId) {
  await page.keyboard.press(key)
  await waitForItem(page, nextId)
  await waitUntilStored(page)
}

function hold() {
  let release
  const held = new Promise((resolve) => {
    release = resolve
  })
  return { held, release }
}

const MARKUP = '<img src=x onerror="document.title=1">'
const FILES = { 'in.jsonl': rowsOf('=1+1 p=0.02', `${MARKUP} p=0.45`, 'Größe "M" p=0.7', 'prize p=0.95') }

test('a correction outlives a killed server, and is in the download and the next run', async () => {
  const space = await judging(FILES)
  await space.judge('in.jsonl')
  const first = await serve(space, 'last')
  const page = await openTab(first.url)
  await page.frameLocator('iframe').getByLabel('Histogram of probabilities').waitFor()
  await openScreen(page, 'Review')
  await waitForItem(page, 'i1')
  expect(await page.locator('article dd').textContent()).toBe(`${MARKUP} p=0.45`)
  await press(page, 'y', 'i2')
  await press(page, 'n', 'i3')
  await press(page, 'u', 'i2')
  first.child.kill('SIGKILL')
  await first.done
  await page.keyboard.press('y')
  expect(await page.getByRole('alert').textContent()).toMatch(/^Not stored/)

  await page.goto((await serve(space, 'last')).url)
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download CSV').click()])
  const lines = readFileSync(await download.path(), 'utf8').split('\n')
  expect(lines.filter((line) => line.includes(',person,'))).toEqual([expect.stringMatching(/^i1,.*,1,yes,0.45,/)])
  expect(lines[1]).toContain("'=1+1")
  const [workbook] = await Promise.all([page.waitForEvent('download'), page.getByText('Download Excel').click()])
  await workbook.saveAs(space.path('got.xlsx'))
  execFileSync('ssconvert', ['got.xlsx', 'got.csv'], { cwd: space.dir, env: { ...process.env, LC_ALL: 'C.UTF-8' } })
  expect(space.read('got.csv')).toMatch(/"=1\+1 p=0.02"\ni1,.*,person,.*,1,yes,0.45,.*\n.*Größe/)
  expect((await space.run(['label', '--import', 'got.xlsx', '--json'])).json).toMatchObject({ rows: 4, labelled: 0 })
  await space.judge('in.jsonl', '--out', 'again.csv')
  expect(space.read('again.csv')).toMatch(/^i1,.*,person,.*,1,yes,/m)
})

test("two tabs correct at once, and an undo in one brings back the other's answer", async () => {
  const space = await judging(FILES)
  await space.judge('in.jsonl')
  const url = `${(await serve(space, 'last')).url}/review`
  const [one, two] = [await openTab(url), await openTab(url)]
  await Promise.all([waitForItem(one, 'i1'), waitForItem(two, 'i1')])
  await press(one, 'y', 'i2')
  await press(two, 'n', 'i2')
  await press(two, 'u', 'i1')
  await press(one, 's', 'i3')
  await press(two, 's', 'i2')
  await Promise.all([press(one, 'n', 'i0'), press(two, 'a', 'i3')])
  expect(await readCorrections(space)).toEqual([
    { item: 'i1', answer: '1' },
    { item: 'i2', answer: '1' },
    { item: 'i3', answer: '0' },
  ])
})

test('a live run shows its progress, takes a correction, and ends undisturbed', async () => {
  const { held, release } = hold()
  const space = await judging(FILES, ({ state }) => (state.includes('prize') ? held : undefined))
  const page = await openTab((await serve(space)).url)
  await page.getByText('There is no run yet').waitFor()
  const live = space.start(space.args('in.jsonl', '--timeout', '100000', '--out', 'live.csv'))
  await page.getByText(/running, 3 of (about )?4/).waitFor()
  await openScreen(page, 'Is it spam?')
  await openScreen(page, 'Review')
  await waitForItem(page, 'i1')
  await press(page, 'y', 'i2')
  release()
  expect(await live.done).toMatchObject({ code: 0, json: { judged: 4 } })
  await page.getByText('complete', { exact: true }).waitFor()
  expect(await readCorrections(space)).toEqual([{ item: 'i1', answer: '1' }])
  expect(space.read('live.csv')).toMatch(/^i1,.*,1,yes,/m)
})

test('the table searches, filters, sorts and pages from its URL, and two runs compare', async () => {
  const rows = rowsOf(
    'Größe "M" p=0.9',
    'YES p=0.45',
    'no p=0.45',
    ...Array.from({ length: 50 }, (_, at) => `filler ${at}`),
  )
  const space = await cascading({ 'in.jsonl': rows }, (prompt) => completion({ answer: prompt.includes('YES') }))
  await space.run(['judge', 'in.jsonl', ...space.asking])
  await space.run(space.byChat('judge'))
  const { url } = await serve(space, 'last')
  const page = await openTab(`${url}/items?page=2`)
  await expectRows(page, ['i50', 'i51', 'i52'])
  await page.getByLabel('Search').fill('GRÖßE "m"')
  await expectRows(page, ['i0'])
  await page.reload()
  await expectRows(page, ['i0'])
  const expected = {
    'answer=true&sort=p&order=desc': ['i1', 'i0'],
    'search=text': [],
    'tier=reasoning': ['i1', 'i2'],
    "search=';--": [],
    'disagree=tiers': ['i1'],
    'status=escalated&max=0.5': ['i2'],
    'min=0.8&max=0.95': ['i0'],
  }
  for (const [query, ids] of Object.entries(expected)) {
    await page.goto(`${url}/items?${query}`)
    await expectRows(page, ids)
  }
  await openScreen(page, 'Compare')
  await page.getByText('1 of 53 answers changed').waitFor()
  await openScreen(page, 'YES p=0.45')
  await waitForItem(page, 'i1')
  expect(await page.locator('.opinion').allTextContents()).toEqual([
    expect.stringMatching(/^Judge.*No0.45$/),
    expect.stringMatching(/^Reasoning model final.*Yes/),
  ])
})

test('quick keys each reach their own item while the store is slow, and Reload keeps the place', async () => {
  const space = await judging({ 'in.jsonl': rowsOf(...Array.from({ length: 60 }, (_, at) => `message ${at}`)) })
  await space.judge('in.jsonl')
  const page = await openTab(`${(await serve(space, 'last')).url}/review?sort=seq&seq=48`)
  await waitForItem(page, 'i47')
  await press(page, 'ArrowLeft', 'i46')
  const { held, release } = hold()
  await page.route('**/items/**', async (route) => {
    if (route.request().method() === 'POST') await held
    await route.continue()
  })
  for (const key of 'ynyn') await page.keyboard.press(key)
  await page.getByText('Storing 4 answers').waitFor()
  await page.keyboard.press('y')
  await page.getByText('was not counted').waitFor()
  await page.keyboard.press('u')
  release()
  await page.getByText('Withdrew your answer to i49').waitFor()
  await waitForItem(page, 'i49')
  expect(await readCorrections(space)).toEqual([
    { item: 'i46', answer: '1' },
    { item: 'i47', answer: '0' },
    { item: 'i48', answer: '1' },
  ])
  await page.keyboard.type('ss')
  await waitForItem(page, 'i51')
  await page.reload()
  await waitForItem(page, 'i51')
  await press(page, 's', 'i52')
})

test('the browser is opened on a private file, with no token in its arguments', async () => {
  const space = await judging({ ...FILES, browser: '#!/bin/sh\necho "$@" > "$0.part" && mv "$0.part" "$0.args"\n' })
  chmodSync(space.path('browser'), 0o700)
  const noDesktop = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: '' }
  const { child, done } = space.start(['review'], { env: { ...noDesktop, BROWSER: space.path('browser') } })
  await until(() => existsSync(space.path('browser.args')))
  const file = space.read('browser.args').trim()
  expect(statSync(file).mode & 0o777).toBe(0o600)
  await (await openTab(`file://${file}`)).getByText('There is no run yet').waitFor()
  child.kill('SIGINT')
  await done
  expect(existsSync(file)).toBe(false)

  const bare = space.start(['review'], { env: { ...noDesktop, BROWSER: '', PATH: space.dir } })
  await until(() => bare.stdout.includes('\n'))
  await (await openTab(bare.stdout.trim())).getByText('There is no run yet').waitFor()
})

test("a large run's plots come from a copy of the store, which is then removed", async () => {
  const space = await judging(FILES)
  await space.judge('in.jsonl')
  const engine = await DuckDBInstance.create(join(space.home, 'bouncer.duckdb'))
  const db = await engine.connect()
  await db.run(`INSERT INTO bouncer.store.judgment
    SELECT j.* REPLACE (range AS seq) FROM bouncer.store.judgment j, range(5, 100005) WHERE j.seq = 1`)
  db.closeSync()
  engine.closeSync()
  const { url } = await serve(space)
  expect(await (await fetch(url.replace('/?', '/api/runs/last/plots?'))).text()).toContain('100,004')
  expect(readdirSync(join(space.home, 'tmp'), { recursive: true }).join()).not.toContain('copy')
})

test('one of 77 labels is picked by typing', async () => {
  const space = await judging({ 'in.jsonl': rowsOf('first', 'second') })
  await space.judge('in.jsonl', '--choose', Array.from({ length: 77 }, (_, at) => `was_${77 - at}`).join())
  const page = await openTab(`${(await serve(space, 'last')).url}/review`)
  await waitForItem(page, 'i0')
  await page.keyboard.type('was 7')
  await press(page, 'Enter', 'i1')
  await page.keyboard.press('Enter')
  await page.getByText('That was the last item').waitFor()
  await waitUntilStored(page)
  expect(await readCorrections(space)).toEqual([
    { item: 'i0', answer: 'was_7' },
    { item: 'i1', answer: 'was_77' },
  ])
})

test('the server refuses what is not its own page, and the page waits while the store is held', async () => {
  const space = await judging(FILES)
  await space.judge('in.jsonl')
  const { url, child, done } = await serve(space)
  const toApi = (path) => url.replace('/?', `/api/runs${path}?`)
  const readStatus = (address, headers = {}) =>
    new Promise((resolve) => get(address, { headers }, (response) => resolve(response.resume().statusCode)))
  expect(await readStatus(toApi(''))).toBe(200)
  expect(await readStatus(toApi('').replace(/token=./, 'token=x'))).toBe(401)
  expect(await readStatus(url.split('?')[0])).toBe(401)
  expect(await readStatus(url, { host: `other.test:${new URL(url).port}` })).toBe(403)
  expect(await readStatus(url, { origin: 'http://other.test' })).toBe(403)
  expect(await readStatus(`${toApi('/last/items')}&sort=seq;`)).toBe(400)
  const body = JSON.stringify({ question: 'answer', label: 'maybe' })
  expect((await fetch(toApi('/last/items/1'), { method: 'POST', body })).status).toBe(400)
  expect((await space.run(['review', '--no-open', '--port', new URL(url).port])).stderr).toContain('is in use')

  const holder = await DuckDBInstance.create(join(space.home, 'bouncer.duckdb'))
  const page = await openTab(url)
  await page.getByText('Waiting for the store').waitFor()
  holder.closeSync()
  await page.getByRole('link', { name: 'Is it spam?' }).waitFor()
  child.kill('SIGINT')
  expect((await done).code).toBe(0)
})

test("a run's questions are answered in the page, to the end", async () => {
  const space = await judging(FILES)
  const asking = space.start(space.args('in.jsonl', '--reasoning', 'me', '--page', '--no-open'))
  await until(() => asking.stderr.includes('#/asking') || asking.child.exitCode !== null)
  const page = await openTab(/http\S+#\/asking/.exec(asking.stderr)[0])
  await waitForItem(page, 'i1')
  expect(await page.locator('.opinion').count()).toBe(0)
  await page.keyboard.press('y')
  await page.getByText('You answered 1 item').waitFor()
  expect((await asking.done).code).toBe(0)
  expect(await readCorrections(space)).toEqual([{ item: 'i1', answer: '1' }])
})
