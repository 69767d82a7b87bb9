// The files and commits that a claim names.
import { maskQuoted } from './words.ts'

export interface Mention {
  name: string
  /** Where it starts and ends in the text, with its backticks. */
  from: number
  to: number
  /** In `a.js:12`. */
  line?: number
}

const EXTENSIONS =
  'c|cc|cfg|cjs|clj|conf|cpp|cs|css|csv|cts|dart|env|erl|ex|exs|go|gradle|graphql|h|hpp|hs|html|ini|ipynb|java|js|json|jsonl|jsx|key|kt|lock|lua|md|mdx|mjs|mod|mts|pem|php|pl|png|proto|ps1|py|pyi|r|rb|rs|rst|scala|scss|sh|sql|sum|svelte|svg|swift|tf|toml|ts|tsv|tsx|txt|vue|xml|log|out|db|sqlite|zip|pdf|jpg|yaml|yml|zig'
const FILE = new RegExp(
  String.raw`(?:[^/.]\.(?:${EXTENSIONS})|(?:^|/)(?:Makefile|Dockerfile|LICENSE|Gemfile|CODEOWNERS|id_rsa|\.(?:env(?:\.\w+)?|[a-z]+(?:ignore|rc|config|attributes))))$|/[^/]*\w\.[a-z][a-z\d]{0,7}$|^(?:~|\.\.)/|^/(?:etc|home|root|usr|var|tmp|Users)/`,
)
/** Names of software and of objects' members that look like files. */
const NO_FILE =
  /^(?:(?:node|next|nuxt|vue|react|express|three|chart|d3|ember|angular|nest|alpine|moment|day|p5|socket)\.js|(?:process|import\.meta|os|res|req|response|request|this|self|ctx|config|options|event|item|obj|math|np|pd)\.(?:env|key|sum|mod|lock|c|h|r)|(?:res|req|response|request|this|self|console|logger|math)\.\w+)$/i
const WORD =
  /`([^`]{1,300})`|["“]([^"”]{1,300})["”]|(?<![\w`])[\p{L}\d_.~/\\@$-][\p{L}\p{M}\d_.~/\\@$:#*{}<>+-]{0,300}/gu

export function findPaths(text: string): Mention[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: whole, 1: code, 2: quoted, index: from }) => {
    const written = code ?? quoted ?? whole.replace(/[.:-]+$/, '')
    const [, name = '', line] = /^(.*?)(?:(?::|#L)(\d+)(?:[-:]L?\d+)?)?$/.exec(written) ?? []
    const to = from + ((code ?? quoted) ? whole.length : written.length)
    const slashed = name.replaceAll('\\', '/')
    const isFolder = /^[\w.-]+(?:\/[\w.-]+)*\/$/.test(slashed) && /[a-z]/i.test(name)
    const isOther =
      /:\/\/|[*{}<>()=|;&]|^[@-]|^[\w-]+\.(?:com|org|net|io|dev)\/|^(?:node|npm|npx|python3?|git|bash|sh|cat|go|cargo|pytest|rm|make) | -/.test(
        slashed,
      ) ||
      (/^[A-Z]/.test(name) || !/\.js$/.test(name) || /^node/.test(name) ? NO_FILE.test(name) : false) ||
      text[to] === '(' ||
      name.split(' ').length > (quoted ? 2 : 4)
    return (FILE.test(slashed) || isFolder) && !isOther
      ? { name: slashed, from, to, line: line ? Number(line) : undefined }
      : []
  })
}

const OTHER_HEX =
  /\b(?:sha-?(?:256|512)|md5|checksum|digest|container|image|colou?r|code|key|token|value|string|hash of|coupon|nonce|uuid|id|etag|blob|tree hash|upstream|submodule|their)\b(?![/'])/i

const DONE_IN =
  /(?<!(?:upstream|submodule|their).*)\b(?:commit|(?:added|removed|fixed|committed|landed|went) (?:in|as|in as)) $/i

export function findCommits(text: string): Mention[] {
  return [...text.matchAll(/(?<![\w#/@.-])`?([\da-f]{7,40})(?![\w/-]|\.\w)`?/g)].flatMap(
    ({ 0: whole, 1: name = '', index: from }) => {
      const before = text.slice(Math.max(from - 40, 0), from)
      const looksSo =
        (/\d/.test(name) && /[a-f]/.test(name) && (name.length <= 12 || name.length === 40)) ||
        /\b(?:commit(?:ted as)?|sha|HEAD is(?: at)?):? \(?$/i.test(before)
      return looksSo && (DONE_IN.test(before) || !OTHER_HEX.test(maskQuoted(before)))
        ? { name, from, to: from + whole.length }
        : []
    },
  )
}
