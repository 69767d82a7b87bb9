import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import manifest from '../package.json' with { type: 'json' }
import { loadPolicy } from '../policy/load.ts'
import { blocksOf, PAGES, textOf } from './support/manual.ts'
import { ROOT } from './support/workspace.ts'

const matches = (page, pattern) => [...textOf(page).matchAll(pattern)].map(([, first]) => first)
/** A comment in a block of code is no heading. */
const anchorsOf = (page) =>
  [
    ...textOf(page)
      .replace(/^```.*?^```/gms, '')
      .matchAll(/^#+ (.*)/gm),
  ].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test.each([...PAGES, 'CHANGELOG.md'])('the links, scripts and policies of %s are real', (page) => {
  const broken = matches(page, /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split('#')
    const target = file ? join(dirname(page), file) : page
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken).toEqual([])
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(matches(page, /npm run ([\w:]+)/g)))
  for (const { code } of blocksOf(page).filter(({ language }) => language === 'yaml'))
    if (parse(code).version) expect(loadPolicy({ text: code }).warnings).toEqual([])
})

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !textOf('README.md').includes(`](${page})`))).toEqual([])
})
