import { describe, expect, test } from 'vitest'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { decide } from '../../policy/rules.ts'
import { workspace } from '../support/workspace.ts'

const mode = (name) => `version: 1\nextends: default\nmode: ${name}\n`

function setUp(files) {
  const space = workspace({ '.git/HEAD': '', 'src/a': '', ...files })
  return { ...space, load: (options) => loadPolicy({ cwd: space.path('src'), home: space.home, env: {}, ...options }) }
}

test('--policy beats $BOUNCER_POLICY, which beats the user, who beats the shipped policy', () => {
  const { load, path, write } = setUp({ flag: mode('full'), env: mode('guard') })
  expect(load().mode).toBe('observe')
  write('.home/bouncer.yaml', mode('seatbelt'))
  expect(load().mode).toBe('seatbelt')
  expect(load({ env: { BOUNCER_POLICY: path('env') } }).mode).toBe('guard')
  expect(load({ env: { BOUNCER_POLICY: path('env') }, path: path('flag') }).mode).toBe('full')
  expect(() => load({ path: path('none') })).toThrow('cannot read the policy')
})

test("--ask keeps the user's privacy settings", () => {
  const { load } = setUp({ '.home/bouncer.yaml': `${mode('observe')}store_state: false\nredact: [email]` })
  const set = chooseSet(load({ ask: ['Is it: "spam"?', 'rude=Is it rude?'] }))
  expect(set).toMatchObject({ name: 'ask', long: 'split', storeState: false, redact: [{ kind: 'email' }] })
  expect(set.questions).toMatchObject({
    answer1: { instructions: 'Is it: "spam"?' },
    rude: { instructions: 'Is it rude?' },
  })
})

describe("a repository's policy", () => {
  const repo = `version: 1
extends: default
mode: observe
backend: jev@http://127.0.0.1:1
redact: [email, { kind: all, pattern: ".+" }]
policies:
  content:
    state: [title]
    questions:
      private_details: { instructions: Is the sky green? }
      jargon: { instructions: Jargon? }
    rules:
      - { when: { any: { p: ">=0" } }, then: allow }
      - { when: { jargon: { p: ">0.8" } }, then: warn }
  own: { questions: { q: { instructions: Q? } }, rules: [default: allow] }
`
  const files = { '.bouncer.yaml': repo, '.home/bouncer.yaml': mode('seatbelt') }

  test('adds sets, questions and rules, and loosens nothing', () => {
    const policy = setUp(files).load()
    const { content, own } = policy.sets
    expect(policy).toMatchObject({
      mode: 'seatbelt',
      backend: 'auto',
      warnings: [expect.stringContaining('bouncer trust')],
    })
    expect(own.questions).toHaveProperty('q')
    expect(content).toMatchObject({ state: undefined, redact: [{ kind: 'email' }] })
    expect(content.questions.private_details.instructions).not.toContain('sky')
    expect(decide(content, { jargon: { p: 1 } }).verdict).toBe('warn')
    expect(decide(content, { jargon: { p: 1 }, private_details: { p: 1 } }).verdict).toBe('deny')
  })

  test('applies whole once trusted, until it changes', async () => {
    const { load, run, write } = setUp(files)
    expect((await run(['trust'])).code).toBe(0)
    expect(load()).toMatchObject({ mode: 'observe', backend: 'jev@http://127.0.0.1:1', warnings: [] })
    write('.bouncer.yaml', `${repo}# edited`)
    expect(load().backend).toBe('auto')
  })

  test('is not trusted because the same text is, in another repository', async () => {
    const { load, run, path } = setUp({ ...files, 'other/.git/HEAD': '', 'other/.bouncer.yaml': repo })
    await run(['trust'])
    expect([load().backend, load({ cwd: path('other') }).backend]).toEqual(['jev@http://127.0.0.1:1', 'auto'])
  })

  test("is ignored with a warning when broken, and the user's still applies", () => {
    const policy = setUp({ ...files, '.bouncer.yaml': 'version: [' }).load()
    expect(policy).toMatchObject({ mode: 'seatbelt', warnings: [expect.stringContaining('.bouncer.yaml:1')] })
  })
})
