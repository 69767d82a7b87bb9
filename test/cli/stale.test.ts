import { chmodSync, cpSync, utimesSync } from 'node:fs'
import { delimiter } from 'node:path'
import { DuckDBInstance } from '@duckdb/node-api'
import { describe, expect, test } from 'vitest'
import { cascading, completion, rowsOf } from '../support/cascade.ts'
import { judging, messages } from '../support/workspace.ts'

const saying = (answer) => `#!/bin/sh\ncat >> "\${1:-/dev/null}"\necho '{"answers": {"answer": ${answer}}}'\n`

describe('a reasoning command', () => {
  async function scripted(command = 'sh ask.sh', script = 'ask.sh') {
    const space = await cascading({ 'in.jsonl': rowsOf('a p=0.5', 'b p=0.5'), [script]: saying(true), log: 'old\n' })
    chmodSync(space.path(script), 0o755)
    const env = { PATH: space.path('tools') + delimiter + process.env.PATH, TOOLS: space.path('tools') }
    const args = ['judge', 'in.jsonl', ...space.asking, '--reasoning', command, '--json']
    const judge = async ({ flags = [], ...options } = {}) =>
      (await space.run([...args, ...flags], { env, ...options })).json
    await judge()

    /** Makes the cached answers like those of the first release. */
    async function removeStamps() {
      await space.sql('SELECT 1')
      const store = await DuckDBInstance.create(`${space.home}/bouncer.duckdb`)
      const db = await store.connect()
      await db.run(`UPDATE store.answer SET answer = json_merge_patch(answer, '{"stamp": null}')`)
      db.closeSync()
      store.closeSync()
    }
    return { ...space, judge, removeStamps }
  }

  test.each([
    ['sh ask.sh', 'ask.sh'],
    ['sh "my tools/ask.sh"', 'my tools/ask.sh'],
    ['cd tools && sh -c "sh ask.sh"', 'tools/ask.sh'],
    ['sh $TOOLS/ask.sh', 'tools/ask.sh'],
    ['A=1 ask-model', 'tools/ask-model'],
  ])('%s is asked again when its script is edited', async (command, script) => {
    const { judge, write } = await scripted(command, script)
    write(script, saying(false))
    expect(await judge()).toMatchObject({ calls: 0, verdicts: { allow: 2 }, reasoning: { calls: 2 } })
  })

  test('is asked again under --new only when its script is edited', async () => {
    const { judge, write } = await scripted('sh ask.sh calls.log')
    expect(await judge({ flags: ['--new'] })).toMatchObject({ unchanged: 2 })
    write('ask.sh', saying(false))
    expect(await judge({ flags: ['--new'] })).toMatchObject({ unchanged: 0, reasoning: { calls: 2 } })
  })

  test('is not asked again when an edit is undone', async () => {
    const { judge, write } = await scripted()
    write('ask.sh', saying(false))
    await judge()
    write('ask.sh', saying(true))
    expect(await judge()).toMatchObject({ verdicts: { deny: 2 }, reasoning: { calls: 0 } })
  })

  test.each(['sh ask.sh log', 'sh ask.sh 2>> log'])('%s is not asked again because of its log', async (command) => {
    const { judge, write } = await scripted(command)
    write('log', 'rotated\n')
    expect((await judge()).reasoning.calls).toBe(0)
  })

  test('keeps its unstamped answers while the script is unchanged', async () => {
    const { judge, removeStamps, path } = await scripted('sh ask.sh log')
    await removeStamps()
    expect((await judge()).reasoning.calls).toBe(0)
    utimesSync(path('ask.sh'), new Date(), new Date())
    expect((await judge()).reasoning.calls).toBe(0)
  })

  test('loses its unstamped answers when the script was edited since', async () => {
    const { judge, removeStamps, write } = await scripted()
    await removeStamps()
    write('ask.sh', saying(false))
    expect((await judge()).reasoning.calls).toBe(2)
  })

  test('keeps its unstamped answers in a fresh checkout, until one has another script', async () => {
    const { judge, removeStamps, path, write } = await scripted()
    await removeStamps()
    for (const name of ['in.jsonl', 'ask.sh']) cpSync(path(name), path(`second/${name}`))
    expect((await judge({ cwd: path('second') })).reasoning.calls).toBe(0)
    cpSync(path('in.jsonl'), path('third/in.jsonl'))
    write('third/ask.sh', saying(false))
    expect((await judge({ cwd: path('third') })).reasoning.calls).toBe(2)
  })
})

describe('a chat server that reasons', () => {
  async function serving() {
    const loaded = { model: 'small', status: 200 }
    const reply = () => ({ status: loaded.status, body: { ...completion({ answer: true }).body, model: loaded.model } })
    const { run, byChat } = await cascading({ 'in.jsonl': rowsOf('a p=0.5', 'b p=0.5') }, reply)
    const judge = (...flags) => run(byChat('judge', '--json', ...flags))
    await judge()
    return { loaded, judge }
  }

  test('is not asked again while it has the same model', async () => {
    const { judge } = await serving()
    expect((await judge()).json.reasoning).toMatchObject({ calls: 0, cache_hits: 2 })
  })

  test('is asked again when it has loaded another model', async () => {
    const { judge, loaded } = await serving()
    loaded.model = 'large'
    expect((await judge()).json.reasoning).toMatchObject({ calls: 2, models: ['large'] })
  })

  test('is asked again under --new only when it has loaded another model', async () => {
    const { judge, loaded } = await serving()
    expect((await judge('--new')).json).toMatchObject({ unchanged: 2 })
    loaded.model = 'large'
    expect((await judge('--new')).json).toMatchObject({ unchanged: 0, reasoning: { calls: 2 } })
  })

  test('has its cached answers served with a warning when it cannot be asked', async () => {
    const { judge, loaded } = await serving()
    loaded.status = 401
    const { json, stderr } = await judge()
    expect(json.reasoning.cache_hits).toBe(2)
    expect(stderr).toContain('cannot tell which model')
  })
})

describe('a rerun from the cache', () => {
  test('says when another question has seen the alias move', async () => {
    const { judge, run, server } = await judging({ 'a.jsonl': messages(2) })
    await judge('a.jsonl')
    server.handle = () => ({ body: { model: 'loopback-2', answers: { answer: { noul: 0 } } } })
    await run(['judge', 'a.jsonl', '--ask', 'Is it rude?', '--backend', server.backend])
    const { json, stderr } = await judge('a.jsonl')
    expect(json.calls).toBe(0)
    expect(stderr).toMatch(/from loopback-1, and jev-latest has since answered as another version, loopback-2/)
  })

  test('says nothing while the alias stays', async () => {
    const { judge } = await judging({ 'a.jsonl': messages(2) })
    await judge('a.jsonl')
    expect((await judge('a.jsonl')).stderr).not.toContain('version')
  })
})
