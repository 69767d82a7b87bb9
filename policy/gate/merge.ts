import { encodeTable } from '../shell/table.ts'
import type { GateFile, HardRuleFile, ShellFile } from './schema.ts'
import type { Gate, HardRule, ShellTables } from './types.ts'

/** Lists add up, and `!entry` takes one out. Hard rules merge by name, and new ones go last. */
export function extendGate(base: GateFile, own: GateFile): GateFile {
  const mergeList = (inherited?: string[], added?: string[]): string[] | undefined =>
    inherited && [...new Set([...inherited, ...(added ?? [])])].filter((entry) => !added?.includes(`!${entry}`))
  const inherited = base.hard_rules ?? []
  const findSameName = (rules: HardRuleFile[] | undefined, { name }: HardRuleFile): HardRuleFile | undefined =>
    rules?.find((rule) => rule.name === name)
  const newRules = own.hard_rules?.filter((rule) => !findSameName(inherited, rule)) ?? []
  const merged = {
    tools: mergeList(base.tools, own.tools),
    rule_only_tools: mergeList(base.rule_only_tools, own.rule_only_tools),
    fast_path: mergeList(base.fast_path, own.fast_path),
    hard_rules: base.hard_rules && [
      ...inherited.map((rule) => ({ ...rule, ...findSameName(own.hard_rules, rule) })),
      ...newRules,
    ],
  }
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value))
}

/** A policy's tables add to the shipped ones. */
export function mergeTables(base: ShellFile = {}, own: ShellFile = {}): Required<ShellFile> {
  const mergeLabels = (key: 'path_labels' | 'path_kinds'): ShellTables[typeof key] => {
    const all = { ...base[key] }
    for (const [name, added] of Object.entries(own[key] ?? {})) {
      const joinLines = (a: string | undefined, b: string): string => (a ? `${a}\n${b}` : b)
      all[name] = { is: joinLines(all[name]?.is, added.is), except: joinLines(all[name]?.except, added.except) }
    }
    return all
  }
  return {
    programs: { ...base.programs, ...own.programs },
    path_labels: mergeLabels('path_labels'),
    path_kinds: mergeLabels('path_kinds'),
    rehearsal_flags: [...(base.rehearsal_flags ?? []), ...(own.rehearsal_flags ?? [])],
    printers: [...(base.printers ?? []), ...(own.printers ?? [])],
    read_only: { ...base.read_only, ...own.read_only },
    effects: { ...base.effects, ...own.effects },
    look: { ...base.look, ...own.look },
  }
}

/** Merges tables, and gives the form that the rules read. */
export function extendTables(shipped: ShellFile, own?: ShellFile): ShellTables {
  const tables = mergeTables(shipped, own)
  return {
    ...tables,
    programs: encodeTable(tables.programs),
    read_only: encodeTable(tables.read_only),
    effects: encodeTable(tables.effects),
    look: tables.look as ShellTables['look'],
  }
}

export function compileGate(set: GateFile, shipped: GateFile, shell: ShellTables, policyPath: string): Gate {
  const dropRemovals = (list: string[] = []): string[] => list.filter((entry) => !entry.startsWith('!'))
  const own = set.hard_rules ?? []
  const alwaysOn =
    shipped.hard_rules?.filter(({ name, always }) => always && own.every((rule) => rule.name !== name)) ?? []
  return {
    tools: dropRemovals(set.tools ?? shipped.tools),
    ruleOnlyTools: dropRemovals(set.rule_only_tools),
    hardRules: [...own, ...alwaysOn].flatMap(({ then = 'ask', always: _, ...rule }) =>
      then === 'off' ? [] : [{ ...rule, verdict: then } as HardRule],
    ),
    fastPath: dropRemovals(set.fast_path),
    fastPathChains: set.fast_path_chains ?? false,
    shell,
    policyPath,
  }
}
