import { type CredentialFinder, findMatches } from './finder.ts'
import { isPlaceholder, looksRandom } from './values.ts'

// Every pattern runs in linear time: it starts at a literal or a word's edge, and any scan that can fail is bounded.

interface TokenOptions {
  /** Characters that cannot come just before the token. */
  inWord?: string
  confirm?(token: string): boolean
}

/** A token starts at a word's edge, or right after an escape such as `\n` or `%20`. */
function defineToken(kind: string, hints: string, shape: RegExp, options: TokenOptions = {}): CredentialFinder {
  const { inWord = '\\w', confirm } = options
  const edge = String.raw`(?:(?<![${inWord}])|(?<=\\[nrt]|%[0-9A-Fa-f]{2}))`
  return {
    kind,
    hints: hints.split(' '),
    find: findMatches(() => new RegExp(`${edge}(?:${shape.source})`, 'g'), confirm),
  }
}

const isLiteral = (value: string): boolean => !isPlaceholder(value)
const RANDOM = { inWord: '\\w-', confirm: looksRandom }

/** Credentials that are known by their own shape, or by their place in a URL or header. */
export const SHAPES: CredentialFinder[] = [
  defineToken('anthropic-key', 'sk-ant', /sk-ant-[\w-]{16,}/),
  defineToken('openai-key', 'sk-', /sk-[\w-]{20,}/, {
    inWord: '\\w-',
    confirm: (token) => /[\dA-Z]|[a-z]{20}/.test(token),
  }),
  defineToken('github-pat', 'github_pat_', /github_pat_\w{20,}/),
  defineToken('github-token', 'ghp_ gho_ ghu_ ghs_ ghr_', /gh[pousr]_[A-Za-z0-9]{20,}/),
  defineToken('slack-token', 'xox xapp-', /(?:xox[abceprs]|xapp-\d)-[A-Za-z0-9-]{10,}/),
  defineToken('aws-access-key', 'akia asia', /(?:AKIA|ASIA)[A-Z0-9]{16}\b/),
  defineToken('google-api-key', 'aiza gocspx- ya29.', /(?:AIza|ya29\.)[\w-]{30,}|GOCSPX-[\w-]{20,}/),
  defineToken('stripe-key', 'k_live_ k_test_', /[sr]k_(?:live|test)_[A-Za-z0-9]{10,}/),
  defineToken(
    'service-token',
    'glpat- npm_ hf_ whsec_ pypi-',
    /glpat-[\w-]{20,}|(?:npm|hf|whsec)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,}/,
  ),
  defineToken(
    'service-token',
    'shpat_ shpss_ shpca_ _v1_ gsk_ xai- pplx- lin_api_ ntn_ sbp_ dckr_pat_ glsa_ hvs. hvb. atatt dapi age-secret-key-',
    /(?:shp(?:at|ss|ca)_|do[opr]_v1_|gsk_|xai-|pplx-|lin_api_|ntn_|sbp_|dapi)[A-Za-z0-9]{32,}|(?:dckr_pat_|glsa_|hv[sb]\.|ATATT3|AGE-SECRET-KEY-)[\w=-]{24,}/,
    RANDOM,
  ),
  defineToken('service-token', 'sg.', /SG\.[\w-]{20,24}\.[\w-]{40,}/, RANDOM),
  defineToken('jwt', 'eyj', /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/, { inWord: '\\w-' }),
  defineToken('onepassword-ref', 'op://', /op:\/\/[^\s"']+/),
  {
    kind: 'webhook-url',
    hints: ['hooks.', 'hooks/', 'webhook', 'telegram.org', '/with/key/'],
    find: findMatches(
      () =>
        /(?<keep>hooks\.slack\.com\/[a-z]{1,12}\/|hooks\.zapier\.com\/hooks\/catch\/|discord(?:app)?\.com\/api\/(?:v\d{1,2}\/)?webhooks\/|\.office\.com\/webhook(?:b2)?\/|api\.telegram\.org\/(?:file\/)?bot|maker\.ifttt\.com\/trigger\/[\w/-]{1,64}?\/with\/key\/)[\w@:/-]{12,}/g,
      (path) => /\d/.test(path),
    ),
  },
  {
    kind: 'webhook-url',
    hints: ['/hook', 'webhook'],
    find: findMatches(() => /(?<keep>:\/\/[\w.:/-]{1,100}?\/(?:web)?hooks?\/)[\w-]{20,}/g, looksRandom),
  },
  {
    kind: 'bearer-token',
    hints: ['authorization'],
    find: findMatches(
      () =>
        /(?<keep>authorization\\?["']?\]? {0,4}(?:=>|[:=,]) {0,4}\\?["'`]?(?:bearer|basic|token|bot|api-?key|ssws|negotiate|ntlm) {1,4})[\w.~+/=-]{8,}/gi,
      isLiteral,
    ),
  },
  {
    // Without the header's name, "bearer" may be an English word.
    kind: 'bearer-token',
    hints: ['bearer'],
    find: findMatches(() => /(?<keep>\bbearer {1,4})(?=[a-z]{0,19}[\d_]|[\w.~+/=-]{20})[\w.~+/=-]{8,}/gi, isLiteral),
  },
  {
    kind: 'url-credentials',
    hints: ['://'],
    find: findMatches(() => /(?<keep>:\/\/[^\s:/@]{0,256}:)[^\s/]{1,256}(?=@)/g, isLiteral),
  },
  {
    // A token can stand where the user's name does.
    kind: 'url-credentials',
    hints: ['://'],
    find: findMatches(() => /(?<keep>:\/\/)[\w-]{20,256}(?=:?@)/g, looksRandom),
  },
  {
    // Oracle's and Go's connection strings have no `://`.
    kind: 'url-credentials',
    hints: ['jdbc:oracle', '@tcp('],
    find: findMatches(
      () => /(?<keep>jdbc:oracle:\w{1,8}:\w{1,64}\/|\w:(?=[^\s:]{1,128}@tcp\())[^\s:]{1,128}(?=@)/g,
      isLiteral,
    ),
  },
]
