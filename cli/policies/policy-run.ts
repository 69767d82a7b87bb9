import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { describeUnknownJudge } from '../../models/providers.ts'
import { jsonSchema } from '../../policy/json-schema.ts'
import { loadPolicy } from '../../policy/load.ts'
import { dataHome, repoPolicyPath, userPolicyPath } from '../../policy/locate.ts'
import { PolicyError } from '../../policy/parse.ts'
import { isTrusted } from '../../policy/trust.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { countNoun } from '../../util/terminal.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { print, say } from '../io.ts'

interface Checked {
  path: string
  ok: boolean
  errors: string[]
  /** What a run would ignore, such as a mistyped key. */
  warnings: string[]
  sets: { name: string; questions: number; rules: number }[]
  /** Given for the repository's own policy. */
  trusted?: boolean
}

export function runCheck(named: string[], json?: boolean): void {
  const files = (named.length > 0 ? named : inForce()).map(checked)
  const ok = files.every((file) => file.ok)
  if (!ok) process.exitCode = 1
  if (json) {
    print(JSON.stringify({ ok, files }))
    return
  }
  for (const { path, ok, errors, warnings, sets, trusted } of files) {
    for (const error of errors) say(`error: ${error}`)
    for (const warning of warnings) say(`warning: ${warning}`)
    print(escapeForTerminal(`${path}: ${ok ? 'ok' : countNoun(errors.length + warnings.length, 'problem')}`))
    for (const { name, questions, rules } of sets)
      print(escapeForTerminal(`  ${name}: ${countNoun(questions, 'question')}, ${countNoun(rules, 'rule')}`))
    if (trusted === false) print('  It can only add to your own policy, until "bouncer trust" accepts it.')
  }
}

function inForce(): string[] {
  if (process.env.BOUNCER_POLICY) return [process.env.BOUNCER_POLICY]
  const found = [userPolicyPath(dataHome()), repoPolicyPath('.') ?? ''].filter(existsSync)
  if (found.length === 0) throw new Error('there is no policy here; name a file, or write one with "bouncer init"')
  return found
}

function checked(path: string): Checked {
  try {
    const { text, backend, warnings, sets, ownSets } = loadPolicy({ path })
    const fault = describeUnknownJudge(backend)
    const errors = fault ? [`${path}: backend: ${fault}`] : []
    return {
      path,
      ok: errors.length + warnings.length === 0,
      errors,
      warnings,
      sets: Object.values(sets)
        .filter(({ name }) => ownSets.includes(name))
        .map(({ name, questions, rules }) => ({ name, questions: Object.keys(questions).length, rules: rules.length })),
      trusted: resolve(path) === repoPolicyPath('.') ? isTrusted(dataHome(), resolve(path), text) : undefined,
    }
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error
    return { path, ok: false, errors: error.message.split('\n'), warnings: [], sets: [] }
  }
}

export async function runSchema(out?: string): Promise<void> {
  const text = JSON.stringify(jsonSchema(), null, 2)
  if (out) await writeWholeFile(out, [`${text}\n`])
  else print(text)
}
