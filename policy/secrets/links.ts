// The ways in which a text joins a value to its name.

/**
 * - `setting`: `NAME=value`, or markup. The value is a literal, with or without quotes.
 * - `code`: `name: value`, `name = value` or `ENV NAME value`. A value without quotes may be a variable, or the start of
 *   a sentence.
 * - `argument`: `set("name", "value")`. Only a quoted value counts.
 * - `prose`: `the name is value`.
 * - `adjacent`: `name value`.
 */
export type Link = 'setting' | 'code' | 'argument' | 'prose' | 'adjacent'

interface LinkPattern {
  link: Link
  /** Lower-case pieces, one of which must be near the name. Compiling every pattern would slow the hook. */
  hints: string[]
  /** The side of the name's end on which the hints lie. */
  side: 'before' | 'after'
  source: string
  compiled?: RegExp
}

const QUOTE = String.raw`\\{0,3}["'\x60]`
const GAP = String.raw`[ \t\u00a0]{0,40}`
const SPACE = String.raw`\s{0,80}`
/** What can close a name: `"name"`, `env["name"]`, `**name**`, `name (prod)`. */
const NAME_END = String.raw`(?:${QUOTE})?(?:\[?\]|\*\*|</\w{1,6}>| \([\w ]{1,20}\))?`
const TYPE = String.raw`(?:: ?[&\w[\]<>|' ]{2,24}?| string)`
const TOPIC = String.raw`(?: (?:for|to|of|on|at|in)(?: [\w@.'/-]{1,40}){1,4}?)?`
const HELPING_WORD = '(?:is|was|are|were|ha[sd]|have|will|be|been|being|got|now|just|[a-z]{3,12}ly)'
/** A change such as `has been reset to`. It is tried before `is` and `was`, which can begin it. */
const CHANGE = `(?:${HELPING_WORD} ){0,4}(?:(?:re)?set|[a-z]{3,12}ed)(?: back| again)? (?:to|from)`
const VERB = `(?:${CHANGE}|is|was|are|will be|ist|lautet|es|est|é)`
/** Words that set a variable with no `=`, in a Dockerfile, a shell or a web server's configuration. */
const DIRECTIVE = String.raw`\b(?:env|setenv|setx|set -[a-z]{1,4}|[a-z]{1,12}_param)`

/** How far before and after a name's end a hint can lie. */
const HINT_REACH = { before: 100, after: 240 }

const define = (link: Link, hints: string[], source: string, side: LinkPattern['side'] = 'after'): LinkPattern => ({
  link,
  hints,
  side,
  source,
})

/** Each pattern is tried only where a name ends, and is bounded. The first that matches gives the link. */
const PATTERNS = [
  // A name and a value side by side, in JSON, YAML, XML or an HTML table.
  define('code', ['value'], `(?:${QUOTE})?,?${SPACE}(?:${QUOTE})?(?:parameter)?value(?:${QUOTE})?${GAP}[:=]${GAP}`),
  define('setting', ['</'], `</(?:key|name)>${SPACE}<(?:string|value)>`),
  define('code', ['<td'], `:?</t[dh]>${SPACE}<td(?: [^<>]{0,200})?>${SPACE}`),
  define(
    'setting',
    ['>'],
    String.raw`(?<=<[\w:.-]{1,80}|(?:name|key)="[\w.:-]{1,80})"?(?: [^<>\n]{0,200})?>(?=[^<>]{1,2000}</|<!\[CDATA)${SPACE}(?:<!\[CDATA\[)?`,
  ),
  define('setting', ['=', '%3d'], '=(?![=> \\t])|%3D'),
  define('code', ['|\n', '>\n', '-\n', '+\n', '\r'], String.raw`${NAME_END}:${GAP}[|>][+-]?\r?\n${GAP}`),
  define('code', ['='], `${NAME_END}${TYPE}${GAP}=${GAP}(?=${QUOTE})`),
  define(
    'code',
    ['=', ':', '<-', '：', '是'],
    String.raw`${NAME_END}${GAP}(?:=>|:=|\?=|<-|={2,3}(?= ?["'])|=(?!=)|:(?!:)|：|是)(?:\*\*|</\w{1,6}>)?${GAP}`,
  ),
  define('adjacent', ['\n'], String.raw`${NAME_END}:${GAP}(?:\r?\n${GAP}){1,2}`),
  // A default for a variable that is not set.
  define('argument', [' || ', ' ?? ', ' or '], String.raw`${NAME_END}\)? (?:\|\||\?\?|or) `),
  define('argument', ['",', "',"], String.raw`(?<=\w\(${SPACE}["'][\w.:-]{1,80})["'],${SPACE}`),
  define('argument', ['('], String.raw`(?<=\b(?:set|with)\w{1,40}|\.\w{1,40})\(`),
  define('argument', ['#define'], String.raw`(?<=#define \w{1,80})${GAP}`, 'before'),
  define(
    'prose',
    [': ', ' - ', ' – ', ' is', ' was', ' are', ' be', ' to ', ' to:', ' from', ' lautet', ' es', ' é'],
    `(?:${QUOTE})?${TOPIC}(?: ${VERB}(?: now| still| just)?(?: ?:${SPACE}| )|: | [-–] )${GAP}`,
  ),
  define(
    'code',
    ['env', 'setx', 'set -', '_param'],
    String.raw`(?<=${DIRECTIVE}[ \t]{1,8}[\w.-]{1,80})[ \t]{1,40}(?:\\\r?\n${GAP})?`,
    'before',
  ),
  define('adjacent', [' ', '\t'], String.raw`${TOPIC} (?:to|as) |[ \t]{1,40}`),
]

/** Reads what joins the name that ends at `nameEnd` to a value. `joint` is that text, and the value starts after it. */
export function readLink(text: string, nameEnd: number): { link: Link; joint: string } | undefined {
  const nearby = {
    before: text.slice(Math.max(nameEnd - HINT_REACH.before, 0), nameEnd).toLowerCase(),
    after: text.slice(nameEnd, nameEnd + HINT_REACH.after).toLowerCase(),
  }
  for (const pattern of PATTERNS) {
    const { link, hints, side, source } = pattern
    if (!hints.some((hint) => nearby[side].includes(hint))) continue
    pattern.compiled ??= new RegExp(source, 'iy')
    pattern.compiled.lastIndex = nameEnd
    const joint = pattern.compiled.exec(text)?.[0]
    if (joint === undefined) continue
    const endsLine = ['\r', '\n'].includes(text.charAt(nameEnd + joint.length))
    if (link !== 'code' || !endsLine) return { link, joint }
  }
  return undefined
}
