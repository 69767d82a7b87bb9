import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { once } from '../../util/once.ts'
import { ROOT, workspace } from '../support/workspace.ts'

/** For each of the plugin's bundles, the files that it holds and the modules that it loads at run time. */
const readBundles = once(() => {
  const { path } = workspace()
  execFileSync(process.execPath, ['esbuild.config.mjs', '--plugin', path('plugin'), path('meta.json')], { cwd: ROOT })
  const outputs = JSON.parse(readFileSync(path('meta.json'), 'utf8')).flatMap(({ outputs }) => Object.entries(outputs))
  return outputs.map(([file, { inputs, imports }]) => ({
    name: basename(file),
    reaches: [...Object.keys(inputs), ...imports.map((each) => each.path)],
  }))
})

const listBundlesReaching = (pattern) =>
  readBundles()
    .filter(({ reaches }) => reaches.some((each) => pattern.test(each)))
    .map(({ name }) => name)
    .sort()

test.each([
  ['DuckDB', /duckdb/],
  ['Arrow', /apache-arrow/],
  ['undici', /undici/],
  ['the price list', /genai-prices/],
  ['the engine', /^engine\//],
  ['the embedded model', /^models\/embedded\/|onnxruntime|@huggingface/],
])('no bundle of the plugin reaches %s', (_, pattern) => {
  expect(listBundlesReaching(pattern)).toEqual([])
})

test.each([
  ['commander', /\bcommander\b/],
  ['the reports', /^reports\//],
])("only the plugin's commands reach %s", (_, pattern) => {
  expect(listBundlesReaching(pattern)).toEqual(['commands.cjs'])
})

test("the plugin's commands reach only the reports that need no store", () => {
  const { reaches } = readBundles().find(({ name }) => name === 'commands.cjs')
  expect(reaches.filter((each) => /^datasets\/store\/store|^reports\/html\//.test(each))).toEqual([])
})

test("only the entry points hold an agent's adapter", () => {
  expect(listBundlesReaching(/^hook\/agents\//)).toEqual(['event.cjs', 'pretooluse.cjs', 'session-start.cjs'])
})

test('a call with no effect on files does not load the code that looks at them', () => {
  expect(listBundlesReaching(/^policy\/loss\/disk/)).toEqual(['losses.cjs'])
})
