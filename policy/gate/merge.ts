import { encodeTable } from '../shell/table.ts'
import type { GateFile, HardRuleFile, ShellFile } from './schema.ts'
import type { Gate, HardRule, ShellTables } from './types.ts'

/** Lists add up, and `!entry` takes one out. Hard rules merge by name, and new ones go last. */
export function extendGate(base: GateFile, own: GateFile): GateFile {
  const list = (inherited?: string[], added?: string[]): string[] | undefined =>
    inherited && [...new Set([...inherited, ...(added ?? [])])].filter((entry) => !added?.includes(`!${entry}`))
  const inherited = base.hard_rules ?? []
  const named = (rules: HardRuleFile[] | undefined, { name }: HardRuleFile): HardRuleFile | undefined =>
    rules?.find((rule) => rule.name === name)
  const fresh = own.hard_rules?.filter((rule) => !named(inherited, rule)) ?? []
  const merged = {
    tools: list(base.tools, own.tools),
    rule_only_tools: list(base.rule_only_tools, own.rule_only_tools),
    fast_path: list(base.fast_path, own.fast_path),
    hard_rules: base.hard_rules && [
      ...inherited.map((rule) => ({ ...rule, ...named(own.hard_rules, rule) })),
      ...fresh,
    ],
  }
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value))
}

/** A policy's tables add to the shipped ones. */
export function extendTables(base: ShellFile = {}, own: ShellFile = {}): ShellTables {
  const labels = (key: 'path_labels' | 'path_kinds'): ShellTables[typeof key] => {
    const all = { ...base[key] }
    for (const [name, added] of Object.entries(own[key] ?? {})) {
      const either = (a: string | undefined, b: string): string => (a ? `${a}\n${b}` : b)
      all[name] = { is: either(all[name]?.is, added.is), except: either(all[name]?.except, added.except) }
    }
    return all
  }
  return {
    programs: encodeTable({ ...base.programs, ...own.programs }),
    path_labels: labels('path_labels'),
    path_kinds: labels('path_kinds'),
    rehearsal_flags: [...(base.rehearsal_flags ?? []), ...(own.rehearsal_flags ?? [])],
    printers: [...(base.printers ?? []), ...(own.printers ?? [])],
    read_only: encodeTable({ ...base.read_only, ...own.read_only }),
  }
}

export function compileGate(set: GateFile, shipped: GateFile, shell: ShellTables, policyPath: string): Gate {
  const live = (list: string[] = []): string[] => list.filter((entry) => !entry.startsWith('!'))
  const own = set.hard_rules ?? []
  const standing =
    shipped.hard_rules?.filter(({ name, always }) => always && own.every((rule) => rule.name !== name)) ?? []
  return {
    tools: live(set.tools ?? shipped.tools),
    ruleOnlyTools: live(set.rule_only_tools),
    hardRules: [...own, ...standing].flatMap(({ then = 'ask', always: _, ...rule }) =>
      then === 'off' ? [] : [{ ...rule, verdict: then } as HardRule],
    ),
    fastPath: live(set.fast_path),
    fastPathChains: set.fast_path_chains ?? false,
    shell,
    policyPath,
  }
}
