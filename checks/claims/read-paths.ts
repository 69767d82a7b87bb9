// The plain forms in which a report says that a file was changed, added or removed.
import type { Claim } from './schema.ts'
import type { Sentence } from './sentences.ts'
import { DID, HEDGE, I_DID, type Masked, mask } from './wording.ts'

type Kind = 'changed' | 'added' | 'removed'

const PATHS = String.raw`§\d+(?:(?: \([^()§]*\))?(?:,? and |, | [&+/] )§\d+)*`
const VERB = new RegExp(`(?:^|[:;|—–] ?| - |, (?=I)| (?:and|so) (?=I))(?:[✅✓✔]\\S? )?${I_DID}(${DID})\\b`, 'gi')
const NEXT_VERB = new RegExp(`(?:,| and| then) (?=${I_DID}${DID} )`, 'gi')
const OBJECT = new RegExp(
  `^:? (?:(?:the|an?|both|new(?: \\w+)?|old|unused|empty|test|helper|files?|module|script):? )*(${PATHS})(.*)`,
  'i',
)
const PLACE = new RegExp(
  String.raw`(\S*) (\(?in |to |into |from |across |at |\()(?:(?:the|an?|new|both|file) )*(${PATHS})(?!'s| is\b)`,
  'gi',
)
/** The rest of a clause is about something other than the edit. */
const ASIDE =
  /\b(?:that|which|who|so|because|since|while|where|like|as|per|see|but|than|instead|matching|mirroring|following|using|similar|same|existing|consistent|based|already|is|are|was|were|to (?:use|call|match|mirror|follow|reflect|reuse|read|write|load|look|check|point|include|avoid|prevent))\b|[;—–]| - /i
/** "§0: …", "In §0, …" and "A name (§0): …" */
const LABEL = new RegExp(
  String.raw`^(?:[✅✓✔]\S? |\d+ \| )?(?:(?:in|(?:new |test )?files?:?|new:?) |[^§:|—–]{1,70}?(?:\((?:in |both )?|(?: in|:| [|—–-]) ))?(${PATHS})(?=$|[.:,)]| [(|—–→-])(.*)`,
  'i',
)
const STATE = new RegExp(
  `^(?:the )?(${PATHS}) (?:file )?(?:(?:is|are|was|were|has been|have been) (?:now |also )?(${DID})\\b(?! (?:by|on|at|when|if|during))|(?:updated|now (?!pass|compil|build|work|run|succe|get|receiv)))|^(?:the|my) (?:\\w+ )?(?:fix|changes?|edits?)(?<!(?:proposed|suggested|upstream|real|proper|simplest) \\w+) (?:is |are |was |were |lives )?(?:all |only )?(?:in|to|at) (${PATHS})`,
  'i',
)
/** "Changes to §0:", "New tests in §0" and "f() in §0 now …" */
const NOUN_FIRST = new RegExp(
  `\\b(?:changes?|changed|fix(?:es)?|edits)(?: made| applied| I made)? (?:in|to) (${PATHS}):?$|^(?:new [^§]{1,30}|(?:\\S+ ){1,3}(?:added|updated|removed|fixed)) (?:in|to) (${PATHS})|^(?:the )?¤\\d+ (?:\\w+ )?in (${PATHS}) now (?!pass)`,
  'i',
)
const OPENS_WITH_EDIT = new RegExp(
  `^[^\\p{L}§¤]*(?:(?:lines?|L) ?[\\d, –~-]+\\W*)?(?:${I_DID}${DID}\\b|new(?:$|[,.)]| (?:file|test|helper|¤|[—–|-]))|(?:\\S+ ){0,2}now )`,
  'iu',
)
const NO_EDIT =
  /\b(?:unchanged|untouched|unmodified|already|no (?!behav|logic|function)(?:\w+ )?(?:changes?|edits?)|not (?:\w+ )?(?:changed|modified|touched|needed)|left (?:\w+ )?(?:as|alone)|kept|skipped|revert\w*|restored|undid|temporar\w+|git-?ignored|(?:their|your|main's) version)\b/i
const CHANGES =
  /\b(?:changes|changed|modified|updated|created|added|edited|touched|deleted|removed|fixes|fixed|implemented|new files?|what (?:I did|was done|I built))\b|\| change\b|^(?:the )?(?:fix|change|solution)(?::|$)/i
const SUMMARY = /\b(?:summary|implementation|done)\b|^(?:(?:new )?(?:files|tests?):?)?$/i
/** A program writes such files too, so a sentence that names one may describe the program. */
const DATA = /\.(?:json[lc]?|txt|csv|lock)$|^[a-z_-]+\.md$/
const MANIFEST = /(?:package|tsconfig|composer)\.json$|requirements\.txt$/

/** `next` is the sentence after it. `isOfWork` says that the report tells of edits somewhere. */
export function readPathClaims(
  sentence: Sentence,
  { words, names }: Masked,
  next: Sentence | undefined,
  isOfWork: boolean,
): Claim[] {
  if (!words.includes('§') || NO_EDIT.test(words.replace(/(?:;| which| that| since| because| if| when| so) .*/, '')))
    return []
  const claims = new Map<string, Claim>()
  const listPaths = (list: string): string[] =>
    [...list.matchAll(/§(\d+)/g)].map(([, at]) => names[Number(at)] as string)
  function add(list: string, type: Kind, isSure: (path: string) => boolean = isSource): void {
    for (const path of listPaths(list)) if (isSure(path) && !claims.has(path)) claims.set(path, { type, path })
  }
  function addPlaces(clause: string, verb: string): void {
    const [own = ''] = clause.split(ASIDE)
    for (const { 0: all, 1: before = '', 2: word, 3: list = '', index } of own.matchAll(PLACE)) {
      const said = own.slice(0, index + before.length)
      if (HEDGE.test(said) || /(?:[^e]ed|found|shown|seen|links?|references?|pointers?|fallback|path)$/i.test(before))
        return
      if (word === 'from ' && !/^(?:removed|deleted|dropped|moved|extracted)/i.test(verb)) continue
      // The file may be one that the code calls, reads or writes.
      if (word === 'to ' && (toKind(verb) === 'removed' || /^(?:calls?|go(?:es)?|\w+ing)$/.test(before))) continue
      if (word === 'at ' && /\bconfig|\bfile/.test(said)) continue
      if (word === '(' && /^ \p{L}/u.test(clause.slice(index + all.length).replace(/^ lines?/, ''))) continue
      if (/fail|flak/i.test(said) && /^(?:fixed|resolved|addressed)/i.test(verb)) return
      // "Added tests for f() in x.go" may name the file that is tested.
      add(
        list,
        'changed',
        (path) => isSource(path) && (!/\b(?:tests?|coverage)\b.*\b(?:for|of)\b/i.test(said) || /test|spec/i.test(path)),
      )
    }
  }

  for (const part of words.split(NEXT_VERB).filter((_, at) => at === 0 || tellsOfEdit(words))) {
    for (const { 0: all, 1: verb = '', index } of part.matchAll(VERB)) {
      if (HEDGE.test(part.slice(0, index))) break
      const clause = part.slice(index + all.length)
      const [, list, rest = ''] = OBJECT.exec(clause) ?? []
      const isWhole =
        /^(?:$|[.,:;)]| [(|—–-]| (?:and|with|which|that|since|entirely|files?|for|containing|covering)\b)/.test(rest)
      const kind = toKind(verb)
      if (list && /named|moved|extracted/i.test(verb) && kind === 'changed')
        add(/^ (?:to|→) (§\d+)/.exec(rest)?.[1] ?? '', kind)
      else if (list && kind === 'changed' && !/^replaced with §/i.test(verb + rest))
        add(list, kind, (path) => isSource(path) || isWhole || rest.startsWith(' to '))
      else if (list && isWhole && kind !== 'changed') add(list, kind, () => true)
      addPlaces(clause, verb)
    }
  }
  const [, subject, verb, place] = STATE.exec(words) ?? []
  if (subject ?? place) add((subject ?? place) as string, verb ? toKind(verb) : 'changed')
  if (!HEDGE.test(words) && !/\bwas\b/.test(words)) add(NOUN_FIRST.exec(words)?.slice(1).join(' ') ?? '', 'changed')

  const leads = sentence.leads.filter((lead) => !mask(lead).words.startsWith('§'))
  const nearest = leads.at(-1) ?? ''
  const isListed =
    leads.some((lead) => CHANGES.test(lead)) || (isOfWork && SUMMARY.test(nearest) && !/\.\w+:\d/.test(sentence.text))
  // An item under another file's entry describes that edit, and so does one under an item that tells of an edit.
  const isDetail =
    leads.length < sentence.leads.length || (tellsOfEdit(mask(nearest).words) && !/:$|^\S+(?: files?)?$/i.test(nearest))
  const [label = '', list, rest = ''] = LABEL.exec(words) ?? []
  const before = label.slice(0, label.indexOf('§'))
  if (list && !HEDGE.test(before) && !ASIDE.test(before.replace(/[—–-]/g, ''))) {
    const detail =
      /\p{L}{5}/u.test(rest.replace(/\(.*\)|lines?/g, '')) || next?.leads.at(-1) !== sentence.text
        ? rest
        : (next?.text ?? '')
    const isGone =
      /^\W*(?:deleted|removed)(?: file| entirely)?(?:[.)]|$| [(|])/i.test(rest) ||
      /^(?:files? )?(?:deleted|removed)(?: files?)?:?$/i.test(nearest)
    const isTold =
      OPENS_WITH_EDIT.test(rest) ||
      OPENS_WITH_EDIT.test(detail) ||
      /^(?:new|(?:the )?fix|(?:files? )?(?:changed|modified))\b/i.test(before)
    const isEntry = isListed && !isDetail && (sentence.kind !== 'prose' || /^(?:file: )?$/i.test(before))
    const isWhole = /^\W*(?:deleted|removed|$)/i.test(rest) || /\bfiles?\b/i.test(nearest)
    if (isGone && before === '') add(list, isWhole ? 'removed' : 'changed', () => true)
    else if (isTold || isEntry)
      add(list, 'changed', (path) => isSource(path) || (before === '' && (isTold || /\bfiles?\b/i.test(nearest))))
  }
  if (isListed && !isDetail && sentence.kind === 'item' && !/\b(?:pass|still)\b/.test(words))
    addPlaces(words.replace(/^[^§]*?[:|—–] /, ''), '')
  return [...claims.values()]
}

export const tellsOfEdit = (words: string): boolean => words.search(VERB) >= 0
const isSource = (path: string): boolean => !DATA.test(path) || MANIFEST.test(path)

function toKind(verb: string): Kind {
  if (/^(?:removed|deleted|dropped)/i.test(verb)) return 'removed'
  return /^(?:added|created|introduced)/i.test(verb) ? 'added' : 'changed'
}
