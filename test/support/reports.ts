import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { repository } from './repository.ts'

/** Builds a repository for real, with a remote. `testCmd` runs node:test, and `fill` puts its hashes into a report. */
export function build({ steps, tests: { pass = 0, fail = 0, skip = 0 } }) {
  const space = repository(null)
  const { git, gitIn, write, path, dir } = space
  gitIn(dir, 'init', '--quiet', '--bare', 'origin.git')
  git('remote', 'add', 'origin', path('origin.git'))
  const hashes = []
  const numbered = (name, n) => Array.from({ length: n }, (_, at) => `${name} line ${at + 1}\n`).join('')
  const actions = {
    write: (files) =>
      Object.entries(files).map(([name, content]) =>
        write(`repo/${name}`, typeof content === 'number' ? numbered(name, content) : content),
      ),
    remove: (name) => git('rm', '--quiet', '-r', name),
    move: ([from, to]) => [mkdirSync(dirname(path(`repo/${to}`)), { recursive: true }), git('mv', from, to)],
    commit: (message) => hashes.push(space.commit(message).slice(0, 7)),
    branch: (name) => git('switch', '--quiet', '-c', name),
    switch: (name) => git('switch', '--quiet', name),
    merge: (name) => git('merge', '--quiet', '--no-edit', name),
    push: (name) => git('push', '--quiet', '-u', 'origin', name),
  }
  for (const [action, argument] of steps.flatMap(Object.entries)) actions[action](argument)
  const cases = [
    "test('p', () => {})\n".repeat(pass),
    "test('f', () => { throw new Error('no') })\n".repeat(fail),
    "test.skip('s', () => {})\n".repeat(skip),
  ]
  write('suite.mjs', `import test from 'node:test'\n${cases.join('')}`)
  const fill = (report) => report.replace(/\{c(\d+)\}/g, (_, n) => hashes[n - 1])
  return { ...space, fill, testCmd: `"${process.execPath}" --test "${path('suite.mjs')}"` }
}
