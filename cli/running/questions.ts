// Joins each `--choose` and `--scale` to its `--ask`, and reads their labels.
import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { type Asked, findLabelsFault, splitName } from '../../policy/asked.ts'
import { localPath } from '../../util/local-path.ts'
import type { LabelsFlag, RunFlags } from '../flags/run.ts'

const LARGEST_LABELS_FILE = 256 * 1024
/** A description follows its label after a colon and a space, or after a tab. */
const DESCRIBED = /^(.+?)\s*(?::\s|\t)\s*(\S.*)$/s

export function toAsked(flags: Pick<RunFlags, 'ask' | 'choose' | 'scale'>): Asked[] | undefined {
  const asked = flags.ask?.map((question): Asked => ({ question }))
  for (const key of ['choose', 'scale'] as const) {
    for (const given of flags[key] ?? []) {
      const flag = `--${key}`
      const { owner, written } = findOwner(asked ?? [], given, flag)
      if (owner[key]) throw new Error(`"${owner.question}" has ${flag} twice; put each right after its own --ask`)
      const entries = readEntries(written, flag)
      if (key === 'scale') owner.scale = entries.map((entry) => entry.replace(DESCRIBED, '$1: $2'))
      else owner.choose = toLabels(entries)
    }
  }
  return asked
}

/** Labels belong to the question that `name=` names, else to the `--ask` before them, or to the only one. */
function findOwner(asked: Asked[], { written, after }: LabelsFlag, flag: string): { owner: Asked; written: string } {
  if (asked.length === 0) throw new Error(`${flag} needs --ask; in a policy, give a question a "type" and "criteria"`)
  const { name, question: rest } = splitName(written)
  const named = name && asked.find(({ question }) => splitName(question).name === name)
  if (named) return { owner: named, written: rest }
  const owner = asked.length === 1 ? asked[0] : asked[after - 1]
  if (!owner) throw new Error(`there are several questions, so put ${flag} right after the --ask that it belongs to`)
  return { owner, written }
}

function readEntries(written: string, flag: string): string[] {
  const entries = written.startsWith('@') ? readLabelsFile(written.slice(1), flag).split(/[\r\n]/) : written.split(',')
  return entries.map((entry) => entry.trim()).filter(Boolean)
}

function readLabelsFile(path: string, flag: string): string {
  try {
    const stats = statSync(localPath(path), { throwIfNoEntry: false })
    if (!stats) throw new Error('there is no such file')
    if (stats.size > LARGEST_LABELS_FILE) throw new Error('a file of labels may be at most 256 KiB')
    const bytes = readFileSync(localPath(path))
    // Windows PowerShell writes UTF-16, behind a byte-order mark.
    if (bytes.toString('hex', 0, 2) === 'fffe') return bytes.toString('utf16le')
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8 text; save it as that')
    return bytes.toString()
  } catch (error) {
    throw new Error(`${flag}: cannot read ${path}: ${(error as Error).message}`)
  }
}

function toLabels(entries: string[]): Record<string, string | null> {
  const pairs = entries.map((entry): [string, string | null] => {
    const [, label = entry.replace(/:$/, ''), description = null] = DESCRIBED.exec(entry) ?? []
    return [label, description]
  })
  const fault = findLabelsFault(pairs.map(([label]) => label))
  if (fault) throw new Error(`--choose ${fault}`)
  return Object.fromEntries(pairs)
}
