// A folder that `from` names. It holds recorded answers, and may hold their labelled items and their policy.
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { openSource } from '../../datasets/sources/index.ts'
import { parseArmNames } from './arm-names.ts'
import type { CalibrateOptions, LabelledInput } from './settings.ts'

const POLICY = /\.ya?ml$/i
const LOG = /\.jsonl(?:\.gz)?$/i
const ITEMS = /\.(?:jsonl?|ndjson|[ct]sv|parquet|xlsx)(?:\.gz)?$/i
/** A log may open with calls that a rule settled, which have no answers. */
const RECORDS_TO_TELL_A_LOG = 1000

/** Puts each folder's logs in its place. The folders also give the items and the policy, unless the caller names them. */
export async function expandRecordedFolders(
  input: LabelledInput,
  options: CalibrateOptions,
): Promise<{ input: LabelledInput; options: CalibrateOptions }> {
  const from: string[] = []
  const others: string[] = []
  for (const written of options.from ?? []) {
    const folder = parseArmNames([written])[0]?.value as string
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      from.push(written)
      continue
    }
    const { logs, rest } = await sortFiles(folder)
    const namePrefix = written.slice(0, -folder.length)
    from.push(...logs.map((log) => namePrefix + log))
    others.push(...rest)
  }
  if (from.length === 0) return { input, options }

  function chooseOnly(pattern: RegExp, what: string, flag: string): string | undefined {
    const found = others.filter((path) => pattern.test(path))
    if (found.length > 1) throw new Error(`--from: ${what} could be ${found.join(' or ')}; choose with ${flag}`)
    if (found[0]) options.say?.(`Reading ${what} from ${found[0]}`)
    return found[0]
  }
  return {
    input: input ?? chooseOnly(ITEMS, 'the labels', '--fixtures'),
    options: { ...options, from, policy: options.policy ?? chooseOnly(POLICY, 'the policy', '--policy') },
  }
}

async function sortFiles(folder: string): Promise<{ logs: string[]; rest: string[] }> {
  const names = readdirSync(folder).filter((name) => !/^(?:\.|~\$)/.test(name))
  const logs: string[] = []
  const rest: string[] = []
  for (const path of names.sort().map((name) => join(folder, name))) {
    if (LOG.test(path) && (await isLog(path))) logs.push(path)
    else rest.push(path)
  }
  if (logs.length === 0) throw new Error(`--from ${folder} holds no log: none of its .jsonl files has "answers"`)
  return { logs, rest }
}

async function isLog(path: string): Promise<boolean> {
  let seen = 0
  for await (const entry of openSource([path])) {
    const fields = entry.kind === 'record' ? entry.fields : {}
    if ('answers' in fields && ('item' in fields || 'tool_use_id' in fields)) return true
    if (++seen === RECORDS_TO_TELL_A_LOG) break
  }
  return false
}
