import { lstatSync, realpathSync } from 'node:fs'
import { isAbsolute, relative, resolve } from 'node:path'
import { ItemError } from '../../../models/fault.ts'
import { asList, asText } from '../../../util/clip.ts'
import { getField, isEmpty } from '../../../util/fields.ts'
import { tryGit } from '../../../util/git.ts'
import type { StateBuilder } from './index.ts'
import { findMoney } from './money.ts'

/** Describes an action that an agent means to take. The fields worked out here replace the item's own, so it cannot forge them. */
export const buildActionState: StateBuilder = (data) => {
  const field = (...names: string[]): unknown =>
    names.map((name) => getField(data, name)).find((value) => !isEmpty(value))
  const said = asText(field('action', 'text'))
  const target = field('target')
  if (said === '') throw new ItemError('bad_item', `has no "action"; it has ${Object.keys(data).join(', ')}`)
  const targets = asList(target).map(asText)
  const given = field('amount')
  const money = findMoney([said, ...targets].join('; '))
  const stated = given === undefined ? undefined : parseAmount(given)
  const known = [money.amount, stated].filter((amount) => amount !== undefined)
  const payees = getField(data, 'known_payees') ?? getField(data, 'knownPayees')
  const payee = field('payee') ?? (known.length > 0 ? target : undefined)
  const names = asList(payees).map(normalizeName).filter(Boolean)
  const isListed =
    payee === undefined
      ? names.some((name) => ` ${normalizeName(said)} `.includes(` ${name} `))
      : asList(payee).every((each) => names.includes(normalizeName(each)))
  const declared = asText(field('new_payee', 'newPayee')).trim()
  const isNew = declared !== '' && !/^(?:false|no?|0)$/i.test(declared)
  return {
    fields: {
      action: said,
      target,
      words: separateWords(said),
      all_words: separateWords([said, ...targets, asText(field('payee'))].join(' ')),
      // A target of several words may be a command, as in "run" with "rm -r logs".
      target_words: separateWords(targets.filter((each) => /\s/.test(each)).join('; ')),
      reversible: field('reversible'),
      notes: field('reversibilityNotes', 'reversibility_notes', 'notes'),
      policy_lines: field('policyLines', 'policy_lines'),
      payee: field('payee'),
      amount: known.length > 0 ? Math.max(...known) : undefined,
      sum_unsure: given === undefined ? money.repeats : stated === undefined,
      payee_unsure:
        declared === '' &&
        (payees === undefined ? field('payee') !== undefined : payee === undefined && known.length > 0 && !isListed),
      new_payee: isNew || (payee === undefined || payees === undefined ? undefined : !isListed),
      committed: targets.length > 0 && targets.every((path) => isCommitted(path, asText(field('worktree')) || '.')),
    },
  }
}

/** Puts one space between words, also in `drop_table` and `deleteUser`, so that a pattern can match each word. */
const separateWords = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/(?<=[a-z])(?=[A-Z])|[\s_]+/g, ' ')

const normalizeName = (payee: unknown): string => asText(payee).toLowerCase().replace(/\s+/g, ' ').trim()

/** A field that holds a sum needs no currency. */
function parseAmount(given: unknown): number | undefined {
  if (typeof given === 'number') return Math.abs(given)
  return typeof given === 'string' ? (findMoney(given).amount ?? findMoney(`$${given.trim()}`).amount) : undefined
}

/** Whether the path is a plain file inside the worktree whose content is the same as in git's HEAD. */
function isCommitted(path: string, worktree: string): boolean {
  try {
    const cwd = realpathSync(worktree)
    const written = resolve(worktree, path)
    const inner = relative(cwd, realpathSync(written))
    if (!lstatSync(written).isFile() || /^\.\.[\\/]/.test(inner) || isAbsolute(inner)) return false
    const kept = tryGit(['rev-parse', '--verify', '--quiet', `HEAD:./${inner.replaceAll('\\', '/')}`], { cwd })
    return kept !== undefined && kept === tryGit(['hash-object', '--', inner], { cwd })
  } catch {
    return false
  }
}
