// Works out what a call would lose. The hook loads it only for a call that has an effect on files.
import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import { hasKind, isInTemp } from '../gate/labels.ts'
import type { Effect, ShellTables } from '../gate/types.ts'
import type { Command, Place, Script } from '../shell/types.ts'
import { describeLosses, summarizeLosses } from './describe.ts'
import { Disk } from './disk.ts'
import { archivePaths, deletePaths, makePaths, overwrite, transfer, unpack } from './files.ts'
import { Line } from './line.ts'
import { isWithin } from './paths.ts'
import type { LookOptions, Loss, Losses, LossTest } from './types.ts'
import { clean, dropStash, reset, restore, saveWork } from './work-tree.ts'

const APPLY: Record<Effect['does'], (line: Line, command: Command, effect: Effect) => void> = {
  deletes: deletePaths,
  unlinks: deletePaths,
  empties: deletePaths,
  replaces: overwrite,
  rewrites: overwrite,
  copies: transfer,
  moves: transfer,
  links: transfer,
  mirrors: transfer,
  unpacks: unpack,
  archives: archivePaths,
  makes: makePaths,
  clones: makePaths,
  restores: restore,
  resets: reset,
  cleans: clean,
  drops_stash: dropStash,
  stashes: saveWork,
  unstashes: saveWork,
  stages: saveWork,
  commits: saveWork,
  diffs: saveWork,
}

/** The kinds of path that are never a loss, and are not looked into. */
const PASSED_OVER = ['scratch', 'rebuilt']

export function findLosses(
  { commands }: Script,
  effects: Map<Command, Effect>,
  place: Place,
  tables: ShellTables,
  { live, history }: LookOptions,
): Losses {
  // An agent that has moved to a temporary folder, or to a clone that it made there, is in no project of the user's.
  const { project, home } = place
  const isThrowAway =
    isInTemp(project, place) && (!isInTemp(posix.dirname(project), place) || !!history?.findMadeAt(project))
  const isKept = (path: string): boolean => isWithin(home, project) && isWithin(path, home)
  const isOfKind = rememberKinds(place, tables)
  const isPassedOver = (path: string): boolean =>
    (isThrowAway && isWithin(path, project) && !isKept(path)) || isOfKind(path, PASSED_OVER)
  const disk = live && existsSync(place.cwd) ? new Disk(place, tables.look, isPassedOver, history) : undefined
  const line = new Line(place, disk, isPassedOver)
  for (const command of commands.toReversed()) {
    line.writers.set(command.stdout, command)
    if (command.output) line.files.add(command.output)
  }
  const asRun = new Map<Command, Command>()
  for (const written of commands) {
    const command = line.follow(written)
    const effect = effects.get(written)
    if (command !== written) asRun.set(written, command)
    if (effect) APPLY[effect.does](line, command, effect)
  }
  if (line.created.length > 0) history?.noteMade(line.created)

  const fits = (test: LossTest, loss: Loss): boolean =>
    fitsFacts(test, loss) &&
    (!test.kind || isOfKind(loss.path, test.kind)) &&
    !(test.not_kind && isOfKind(loss.path, test.not_kind))
  const all = [...line.losses.values()].flat()
  const onlyMakes = [...effects.values()].every(({ does }) => APPLY[does] === makePaths || APPLY[does] === saveWork)
  return {
    select: (test, command) => line.losses.get(asRun.get(command) ?? command)?.filter((loss) => fits(test, loss)) ?? [],
    describe: (losses) => describeLosses(losses, place),
    summary: disk && !onlyMakes ? summarizeLosses(all, place) : undefined,
  }
}

function fitsFacts({ by, facts, not_facts }: LossTest, loss: Loss): boolean {
  if (by && !by.includes(loss.by)) return false
  // No fact's name is part of another's, so `a|b` need not be split.
  for (const choices of facts ?? []) if (!loss.facts.some((fact) => choices.includes(fact))) return false
  return !not_facts?.some((fact) => loss.facts.includes(fact))
}

/** Gives `hasKind` for one call, whose rules ask about the same kinds of one path many times. */
function rememberKinds(place: Place, tables: ShellTables): (path: string, kinds: string[]) => boolean {
  const byPath = new Map<string, Record<string, boolean>>()
  return (path, kinds) => {
    const known = byPath.get(path) ?? {}
    byPath.set(path, known)
    return kinds.some((kind) => (known[kind] ??= hasKind(path, [kind], place, tables)))
  }
}
