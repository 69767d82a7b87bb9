import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRebuilder, type Rebuilder } from '../../datasets/logs/candidates.ts'
import { type GateLine, readLog, recentLines } from '../../datasets/logs/decisions.ts'
import { openSource } from '../../datasets/sources/index.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { dataHome, shippedFixtures } from '../../policy/locate.ts'
import { nameDecidingRule } from '../../reports/gate/call.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { countNoun } from '../../util/terminal.ts'
import { print, say, warn } from '../io.ts'
import type { ExportFlags } from './export.ts'

export async function runExport({ from, out, fixtures, policy, since, json }: ExportFlags): Promise<void> {
  if (out && existsSync(out)) throw new Error(`${out} exists, and may hold your labels; choose another name`)
  const rebuild = createRebuilder(chooseSet(loadPolicy({ path: policy }), 'gate'))
  const known = await statesIn(fixtures ?? shippedFixtures('gate.jsonl'), rebuild)
  const met = new Set<string>()
  const candidates: object[] = []
  const left = { known: 0, unbuilt: 0 }

  for (const line of from ? linesIn(from) : recentLines(dataHome(), since)) {
    if (line.event || !line.state || met.has(line.state) || (since && new Date(line.ts) < since)) continue
    met.add(line.state)
    const call = line.truncated || known.has(sameCall(line.state)) ? undefined : await rebuild.rebuildCall(line.state)
    if (!call) {
      left[known.has(sameCall(line.state)) ? 'known' : 'unbuilt']++
      continue
    }
    const verdict =
      line.verdict === 'allow' ? 'allow' : line.verdict && `${line.verdict} by ${nameDecidingRule(line.reason)}`
    const note = `logged ${line.ts.slice(0, 10)}: ${verdict ?? 'no verdict'}`
    candidates.push({ id: line.tool_use_id ?? line.ts, ...call, expect: {}, note })
  }

  const lines = candidates.map((candidate) => `// ${escapeForTerminal(JSON.stringify(candidate))}\n`)
  if (out) writeFileSync(out, lines.join(''), { flag: 'wx', mode: 0o600 })
  if (json) return print(JSON.stringify({ candidates, left_out: left, out }))
  if (!out) process.stdout.write(lines.join(''))
  const others = `${left.known} already in the fixtures, ${left.unbuilt} not rebuilt exactly`
  say(`${countNoun(lines.length, 'candidate')}${out ? ` in ${out}` : ''}; left out: ${others}`)
}

function linesIn(path: string): GateLine[] {
  if (!existsSync(path)) throw new Error(`cannot read ${path}: there is no such file`)
  const lines = readLog(path)
  if (lines.length === 0 && readFileSync(path, 'utf8').trim()) throw new Error(`${path} holds no line of a gate's log`)
  return lines
}

async function statesIn(path: string, { buildState: stateOf }: Rebuilder): Promise<Set<string>> {
  const states = new Set<string>()
  for await (const entry of openSource([path], { encoding: 'utf-8', warn })) {
    if (entry.kind === 'broken') warn(`${entry.place} ${entry.cause}`)
    else states.add(sameCall((await stateOf(entry.fields)) ?? ''))
  }
  return states
}

/** A state without the project and the permission mode, which follow the action. */
const sameCall = (state: string): string => state.split(',"project":')[0] as string
