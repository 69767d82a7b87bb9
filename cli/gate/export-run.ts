import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { type GateLine, readLog, recentLines } from '../../datasets/logs/decisions.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { shippedFixtures } from '../../policy/locate.ts'
import { findCandidates } from '../../reports/gate/candidates.ts'
import { countNoun } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import type { Context, Result } from '../command.ts'
import type { ExportFlags } from './export.ts'

export async function runExport({ home, say, warn }: Context, flags: ExportFlags): Promise<Result> {
  const { from, out, since, fixtures = shippedFixtures('gate.jsonl') } = flags
  if (out && existsSync(out)) throw new Error(`${out} exists, and may hold your labels; choose another name`)
  const set = chooseSet(loadPolicy({ path: flags.policy }), 'gate')
  const logged = from ? readLogFile(from) : recentLines(home, since)
  const { candidates, left_out } = await findCandidates(logged, { set, fixtures, since, warn })

  const lines = candidates.map((candidate) => `// ${escapeForTerminal(JSON.stringify(candidate))}`)
  if (out) writeFileSync(out, lines.map((line) => `${line}\n`).join(''), { flag: 'wx', mode: 0o600 })
  const others = `${left_out.known} already in the fixtures, ${left_out.unbuilt} that could not be rebuilt from the log`
  if (!flags.json) say(`${countNoun(lines.length, 'call')} to label${out ? ` in ${out}` : ''}; left out: ${others}`)
  return { json: { candidates, left_out, out }, text: out ? undefined : lines.join('\n') }
}

function readLogFile(path: string): GateLine[] {
  if (!existsSync(path)) throw new Error(`cannot read ${path}: there is no such file`)
  const lines = readLog(path)
  if (lines.length === 0 && readFileSync(path, 'utf8').trim())
    throw new Error(`${path} is not a log of the gate's decisions`)
  return lines
}
