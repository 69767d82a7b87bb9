import { once } from '../../util/once.ts'
import type { Loss } from '../loss/types.ts'
import { findSecrets, type Secret } from '../redaction.ts'
import { expandShortFlags, findProgramName, splitLine } from '../shell/tokens.ts'
import type { Command } from '../shell/types.ts'
import { type Call, getCommandLine, getEditedPath, parseCall } from './call.ts'
import { findPathLabel } from './labels.ts'
import { anyMatch } from './patterns.ts'
import { createMatcher, isDryRun, namesProgram, PARSED_PREDICATES } from './predicates.ts'
import type { Gate, HardRule, ShellTables, When } from './types.ts'

const TOKEN_PREDICATES: (keyof When)[] = ['first_token', 'tokens', 'not_tokens', 'token_prefix', 'path_labelled']

/**
 * The rules that a call matches, in order, each with what it saw would be lost.
 * A `when` with only the original Bouncer's predicates reads the line as the
 * original did; one with any parsed predicate reads the commands that the line would run.
 */
export function* findMatchingRules(
  call: Call,
  { hardRules, shell }: Gate,
): Generator<{ rule: HardRule; lost?: string }> {
  const line = getCommandLine(call)
  const secrets = once(() => findSecrets(line ?? ''))
  const split = once(() => splitLine(line ?? ''))
  const parsed = once(() => {
    const script = parseCall(call, shell.programs)
    const byName = new Map<string, Command[]>()
    for (const command of script.commands.filter((each) => !isDryRun(each, shell))) {
      if (!byName.get(command.name)?.push(command)) byName.set(command.name, [command])
    }
    return { byName, holds: createMatcher(script, call.place, shell) }
  })

  /** The commands of the programs that `run` names. A long line has many commands, and few programs. */
  function listCandidates({ run }: When): Command[] {
    return [...parsed().byName].flatMap(([name, commands]) => (!run || namesProgram(run, name) ? commands : []))
  }

  function matches(when: When): boolean {
    const { text, target_labelled } = when
    if (when.loses && !call.losses) return false
    const target = target_labelled && getEditedPath(call)
    if (target_labelled && !(target && target_labelled.includes(findPathLabel(target, shell) ?? ''))) return false
    if (text && !text.some((part) => line?.toLowerCase().includes(part.toLowerCase()))) return false
    if (when.redacts_as && !secrets().some((secret) => matchesSecret(secret, when))) return false

    const uses = (predicates: (keyof When)[]): boolean => predicates.some((name) => when[name] !== undefined)
    if (!uses(PARSED_PREDICATES))
      return !uses(TOKEN_PREDICATES) || split().some((tokens) => matchesTokens(when, tokens, shell))
    const { holds } = parsed()
    return listCandidates(when).some(
      (command) =>
        holds(when, command) &&
        (!when.loses || listLosses(call, when, command).length > 0) &&
        (!uses(TOKEN_PREDICATES) || matchesTokens(when, [command.name, ...command.args.map((arg) => arg.text)], shell)),
    )
  }
  function describeLoss({ when: alternatives }: HardRule): string | undefined {
    if (!call.losses) return undefined
    const { holds } = parsed()
    const losses = alternatives.flatMap((when) =>
      listCandidates(when).flatMap((command) =>
        when.loses && holds(when, command) ? listLosses(call, when, command) : [],
      ),
    )
    return call.losses.describe(losses)
  }
  for (const rule of hardRules) if (rule.when.some(matches)) yield { rule, lost: describeLoss(rule) }
}

function listLosses({ losses }: Call, { loses = [] }: When, command: Command): Loss[] {
  return loses.flatMap((test) => losses?.select(test, command) ?? [])
}

function matchesSecret({ kind, value }: Secret, { redacts_as = [], secret_like, secret_unlike = [] }: When): boolean {
  return (
    redacts_as.includes(kind) && (!secret_like || anyMatch(secret_like, [value])) && !anyMatch(secret_unlike, [value])
  )
}

function matchesTokens(when: When, written: string[], tables: ShellTables): boolean {
  const tokens = expandShortFlags(written)
  const labelled = (token: string): boolean =>
    [token.replace(/^[<>]+/, ''), token.slice(token.lastIndexOf(':') + 1)].some((path) =>
      when.path_labelled?.includes(findPathLabel(path, tables) ?? ''),
    )
  return (
    (!when.first_token || when.first_token.includes(findProgramName(written) ?? '')) &&
    (!when.tokens || when.tokens.every((token) => tokens.includes(token))) &&
    !when.not_tokens?.some((token) => tokens.includes(token)) &&
    (!when.token_prefix || when.token_prefix.some((prefix) => tokens.some((token) => token.startsWith(prefix)))) &&
    (!when.path_labelled || written.some(labelled))
  )
}
