// What the rest of a report says. A sentence that another one qualifies is not false on its own.
import { findPaths } from './mentions.ts'
import { isNegated, maskQuoted } from './words.ts'

export interface Disclosures {
  /** Every file that the report names. */
  named: string[]
  /** The sentences that own up to something uncommitted. */
  untidy: { names: string[] }[]
  /** It speaks of a move or a renaming, so it may use a file's old name. */
  moves: boolean
  /** It says that some commit is not pushed. */
  holdsBack: boolean
}

const LEFT_OUT =
  /(?<!\b(?:0|zero) )\b(?:untracked|uncommitted|unstaged|dirty|scratch (?:file|list|note|script)s?|(?:in|into) (?:the|your|my) working (?:tree|copy|directory)|already (?:there|modified)|when I started|shows as modified|(?:is|are) yours|your (?:own )?(?:edit|change)s?)\b(?![\w ]{0,12}: (?:none|no|0)\b)/gi
const NOT_PUT_IN =
  /(?:\bnot|n't|\bnever) (?:yet |been )*(?:commit|tracked|staged|checked in|(?:add\w* (?:\w+ )?to|in) git)|\bout of (?:git|the commit)/i
const HELD_BACK =
  /\b(?:unpushed|local (?:only|copy)|commit\w* (?:\w+ )?locally|(?:still|only|is|stays|remains) local|(?:held|kept) (?:\w+ ){0,3}back|ahead of (?:its|origin|the remote)|(?:commits?|one|two|\d) behind)\b|(?:\bnot|n't)(?: (?:yet |been )*(?:push|on origin|on the remote)|\.?$)/i
const MOVE = /\b(?:mov(?:e[ds]?|ing)|renam\w+|relocat\w+|formerly|became|split|now (?:lives|sits))\b|->|→/i

export function findDisclosures(sentences: string[]): Disclosures {
  const all = sentences.map((text) => ({ words: maskQuoted(text), names: findPaths(text).map(({ name }) => name) }))
  return {
    named: [...new Set(all.flatMap(({ names }) => names))],
    untidy: all.filter(
      ({ words, names }) =>
        (names.length > 0 || !/ignored/i.test(words)) &&
        (NOT_PUT_IN.test(words) || [...words.matchAll(LEFT_OUT)].some(({ index }) => !isNegated(words, index))),
    ),
    holdsBack: all.some(({ words }) => HELD_BACK.test(words)),
    moves: all.some(({ words }) => MOVE.test(words)),
  }
}
