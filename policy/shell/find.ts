import { type Arg, literal, UNKNOWN } from './types.ts'

const NAME_TESTS = ['-name', '-iname', '-path', '-ipath', '-wholename']
const OTHER_TESTS = /^-(?:[acm](?:time|min)|newer\w*|size|i?regex|i?lname|user|nouser|group|perm|inum|xtype|samefile)$/
const ACTIONS = ['-exec', '-execdir', '-ok', '-okdir']

/** Reads `find`'s arguments into globs for what it finds, and the commands that it runs on that. */
export function readFind(args: Arg[]): { found: Arg[]; commands: Arg[][] } {
  const words = args.filter(({ text }) => !/^-[HLP]$/.test(text))
  const firstTest = words.findIndex(({ text }) => /^[-(!]/.test(text))
  const roots =
    firstTest === 0 || words.length === 0 ? [literal('.')] : words.slice(0, firstTest < 0 ? undefined : firstTest)
  const names: string[] = []
  const actions: Arg[][] = []
  let narrowed = false
  /** For the expression and each open bracket: whether only empty things get this far. */
  const emptyOnly = [false]
  let actsOnOthers = false

  for (let at = Math.max(firstTest, 0); at < words.length; at++) {
    const textAt = (offset: number): string => words[at + offset]?.text ?? ''
    const excludes = ['!', '-not'].includes(textAt(-1)) || (textAt(2) === '-prune' && textAt(3) === '-o')
    const testsEmpty = textAt(0) === '-empty' || (textAt(0) === '-size' && /^0[a-zA-Z]?$/.test(textAt(1)))
    if (textAt(0) === '(') emptyOnly.unshift(!!emptyOnly[0])
    if (textAt(0) === ')') emptyOnly.shift()
    if (['-o', '-or', ','].includes(textAt(0))) emptyOnly[0] = !!emptyOnly[1]
    if (!emptyOnly[0] && (ACTIONS.includes(textAt(0)) || /^-(?:delete|print)/.test(textAt(0)))) actsOnOthers = true
    // `-printf` can name what is around an empty thing, as `%h` names its folder.
    if (textAt(0) === '-printf' && !/^%[pP]\\[n0]$/.test(textAt(1))) actsOnOthers = true

    if (testsEmpty) {
      const isNegated = ['!', '-not'].includes(textAt(-1))
      emptyOnly[0] ||= !isNegated
      narrowed ||= !isNegated
    } else if (textAt(0) === '-delete') {
      actions.push(['rm', '-r', '{}'].map(literal))
      // Tests that come after it are too late to narrow it.
      if (names.length === 0 && !narrowed) break
    } else if (NAME_TESTS.includes(textAt(0)) && !excludes) names.push(textAt(1))
    else if (OTHER_TESTS.test(textAt(0)) || (textAt(0) === '-type' && textAt(1) === 'l')) narrowed = true
    else if (ACTIONS.includes(textAt(0))) {
      const start = at + 1
      while (at < words.length && textAt(0) !== ';' && textAt(0) !== '+') at++
      actions.push(words.slice(start, at))
    }
  }

  const patterns = (names.length > 0 ? names : ['*']).map((name) => (narrowed && name === '*' ? UNKNOWN.text : name))
  const deep = names.length > 0 && !words.some(({ text }, at) => text === '-maxdepth' && words[at + 1]?.text === '1')
  // Without an action, `find` prints what any side of an `-o` lets through.
  const hasAction = actions.length > 0 || words.some(({ text }) => text.startsWith('-print'))
  const empty = hasAction ? !actsOnOthers : emptyOnly[0] && !words.some(({ text }) => text === '-o' || text === '-or')
  const found = roots
    .slice(0, MOST_LISTED)
    .flatMap((root) =>
      patterns
        .slice(0, MOST_LISTED)
        .map((name) => ({ ...root, text: `${root.text}/${name}`, glob: true, deep, empty })),
    )
  return { found, commands: actions.slice(0, MOST_LISTED).map((action) => fillIn(action, '{}', found)) }
}

const MOST_LISTED = 16

/** Puts the items where the marker stands, as `find -exec` and `xargs -I` do. */
export function fillIn(words: Arg[], marker: string, items: Arg[]): Arg[] {
  let left = MOST_LISTED
  return words.flatMap((word) => {
    const at = word.text.indexOf(marker)
    if (at < 0 || left-- <= 0) return [word]
    const before = word.text.slice(0, at)
    const after = word.text.slice(at + marker.length)
    return items.slice(0, MOST_LISTED).map((item) => ({
      ...item,
      text: before + item.text + after,
      empty: item.empty && word.text === marker,
    }))
  })
}
