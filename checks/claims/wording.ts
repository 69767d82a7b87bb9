// What the readers of a report share.

/** A sentence's words. A path is `§0`, a hash `†0`, a test command `¶0` and other code `¤0`, by its place in `names`. */
export interface Masked {
  words: string
  names: string[]
}

const EXTENSIONS =
  'go|mod|sum|[cm]?[jt]sx?|pyi?|rs|rb|java|kts?|swift|[ch](?:pp)?|cc|cs|php|exs?|scala|dart|lua|zig|vue|svelte|astro|' +
  's?css|html?|(?:ba|z)?sh|ps1|sql|proto|tf|gradle|xml|ya?ml|toml|ini|cfg|conf|mdx?|rst|txt|json[lc]?|csv|lock|ipynb|' +
  'tm?pl|templ|graphql|prisma|hcl|nix'
const PATH = new RegExp(
  String.raw`^@?((?:[\w.@()[\]-]*[/\\])*(?:(?:[a-zA-Z\d[]|_(?!test|spec|\w+\.go)|\.(?!test|spec|d\.))[\w.+[\]-]*\.(?:${EXTENSIONS})|(?:Make|Docker)file|\.\w+ignore))(?:(?::~?L?|#L)\d[\d,:L –-]*)?$`,
)
/** A shortened path, a library such as Node.js, a field such as `s.cfg`, or an address. */
const NOT_A_PATH =
  /\.\.\.|^(?:[A-Z][a-z\d]*|[A-Z]+)\.js$|^(?:self|this|opts|res|resp|response|req|request|console|process)\.(?!go|[jt]s$|py|rs)|^(?!go\.)[a-z]{1,2}\.(?:cfg|conf|lock|mod|sum|sql|proto|tm?pl|html|json)$|\.[a-z]{2,4}\/\.?\w+\.\w+$|^www\./
export const TEST_COMMAND =
  /(?:^|[\s;&|(/])(?:(?:go|cargo|dotnet|deno|swift|mix|zig build) (?:nex)?test|(?:npm|pnpm|yarn|bun|make|just|task|mise|rake|mvnw?|gradlew?)(?: run)?(?: -\S+)* test(?![\w:-]*(?:build|setup|clean|gen|lint))|node --test|pytest|vitest|jest|mocha|rspec|phpunit|gotestsum|unittest)\b/

export function mask(text: string): Masked {
  const names: string[] = []
  const keep = (mark: string, name: string): string => `${mark}${names.push(name) - 1}`
  const words = text
    .replace(/[§†¶¤]/g, '')
    .replace(/`([^`]+)`|"[^"]*"|“[^“”]*”|[^\s`"“(),;|]*[^\s`"“(),;|.:!?]/g, (all, code) => {
      const name: string = code ?? all
      const path = name.length < 300 && !NOT_A_PATH.test(name) && PATH.exec(name)?.[1]
      if (path) return keep('§', path)
      if (/^[\da-f]{7,40}$/.test(name) && (code || /\d/.test(name))) return keep('†', name)
      if (code) return keep(TEST_COMMAND.test(code) ? '¶' : '¤', code)
      return /^["“]/.test(all) ? keep('¤', all) : all
    })
  // A list's number or a leading symbol says nothing, except for a tick or a cross.
  return { words: words.replaceAll('’', "'").replace(/^(?:\d\d?[.)] |[^\p{L}\d§†¶¤✅✓✔❌✗])+/u, ''), names }
}

/** The verbs in which an agent tells of its own edits. */
export const DID =
  '(?:re-?)?(?:added|created|wrote|written|introduced|updated|modified|changed|edited|fixed|patched|implemented|' +
  'removed|deleted|dropped|replaced|renamed|moved|extracted|factored|worked|simplified|extended|expanded|adjusted|' +
  'corrected|improved|switched|converted|migrated|wired|bumped|documented|cleaned up|consolidated|wrapped|inlined|' +
  'exported|applied|enhanced|tightened|clarified|hardened|guarded|threaded|structured|ordered|resolved|addressed|made|split|pulled|put)'
export const I_DID = "(?:(?:I|we)(?:'ve| have)? )?(?:(?:also|then|now|just|successfully|already) )*"

/** Words after which a sentence no longer says how things stand. */
export const HEDGE =
  /\b(?:if|once|when(?:ever)?|until|unless|whether|should|would|could|will|may|might|must|can|cannot|needs?|ensur\w+|make sure|expect\w*|assum\w+|not|never|no longer|previously|originally|earlier|before|said|told|says|claim\w*|want|please|let me|why)\b|n't\b|'ll\b|^(?:verify|check|confirm|run)\b/i

/** What stands under such a lead is a plan, a review or a description, and no report of work. */
export const OTHER_LEAD =
  /\b(?:next steps?|to-?do|follow-?ups?|remaining|propos\w+|suggest\w+|recommend\w+|options?\b(?! \w)|would|will|should|could|needed|required|to (?:be|do|change|modify|create|add|update|fix|test|verify|reproduce)|scenarios?|steps|repro\w*|how (?:it|to|the|this)|what happen\w+|timeline|examples?|usage|criteria|not (?:changed|modified|done|touched)|unchanged|untouched|files (?:I )?(?:reviewed|read|examined|checked)|no changes?|reverted|upstream|incoming|tests? (?:that|which|does|verifies|covers|simulates|checks))\b|^(?:the |my |implementation |test )?plan\b|\b(?:the|my) plan:|^(?:the )?(?:problem|bug|issue|root cause|before|(?:\w+ )?flow|test):?$(?<!^test)/i
