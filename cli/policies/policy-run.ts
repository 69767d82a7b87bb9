import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { describePolicyJudgeFault, describeUnknownJudge } from '../../models/providers.ts'
import { jsonSchema } from '../../policy/json-schema.ts'
import { loadPolicy } from '../../policy/load.ts'
import { repoPolicyPath, userPolicyPath } from '../../policy/locate.ts'
import { PolicyError } from '../../policy/parse.ts'
import { isTrusted } from '../../policy/trust.ts'
import { countNoun } from '../../util/terminal.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { type Context, EXIT, type Result } from '../command.ts'

interface CheckedPolicy {
  path: string
  ok: boolean
  errors: string[]
  /** What a run would ignore, such as a mistyped key. */
  warnings: string[]
  sets: { name: string; questions: number; rules: number }[]
  /** Given for the repository's own policy. */
  trusted?: boolean
}

export function checkPolicies(context: Context, named: string[], { json }: { json?: boolean }): Result {
  const paths = named.length > 0 ? named : findPoliciesInForce(context)
  const files = paths.map((path) => checkPolicy(context, path))
  const ok = files.every((file) => file.ok)
  // The JSON document holds the faults itself.
  for (const { errors, warnings } of json ? [] : files) {
    for (const error of errors) context.say(`error: ${error}`)
    for (const warning of warnings) context.warn(warning)
  }
  return { json: { ok, files }, text: files.map(renderPolicy).join('\n'), status: ok ? EXIT.passed : EXIT.failed }
}

function renderPolicy({ path, ok, errors, warnings, sets, trusted }: CheckedPolicy): string {
  const lines = [`${path}: ${ok ? 'ok' : countNoun(errors.length + warnings.length, 'problem')}`]
  for (const { name, questions, rules } of sets)
    lines.push(`  ${name}: ${countNoun(questions, 'question')}, ${countNoun(rules, 'rule')}`)
  if (trusted === false) lines.push('  It can only add to your own policy, until "bouncer trust" accepts it.')
  return lines.join('\n')
}

function findPoliciesInForce({ env, home, cwd }: Context): string[] {
  if (env.BOUNCER_POLICY) return [env.BOUNCER_POLICY]
  const found = [userPolicyPath(home), repoPolicyPath(cwd) ?? ''].filter(existsSync)
  if (found.length === 0) throw new Error('there is no policy here; name a file, or write one with "bouncer init"')
  return found
}

function checkPolicy({ home, cwd }: Context, path: string): CheckedPolicy {
  try {
    const { text, backend, warnings, sets, ownSets } = loadPolicy({ path })
    const fault = describeUnknownJudge(backend) ?? describePolicyJudgeFault(backend)
    const errors = fault ? [`${path}: backend: ${fault}`] : []
    return {
      path,
      ok: errors.length + warnings.length === 0,
      errors,
      warnings,
      sets: Object.values(sets)
        .filter(({ name }) => ownSets.includes(name))
        .map(({ name, questions, rules }) => ({ name, questions: Object.keys(questions).length, rules: rules.length })),
      trusted: resolve(path) === repoPolicyPath(cwd) ? isTrusted(home, resolve(path), text) : undefined,
    }
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error
    return { path, ok: false, errors: error.message.split('\n'), warnings: [], sets: [] }
  }
}

export async function showSchema(out: string | undefined): Promise<Result> {
  const schema = jsonSchema()
  const text = JSON.stringify(schema, null, 2)
  if (!out) return { json: schema, text }
  await writeWholeFile(out, [`${text}\n`])
  return { json: { out } }
}
