import { type CredentialFinder, findMatches } from './finder.ts'
import { isPlaceholder } from './values.ts'

const SAME_COMMAND = String.raw`[^\n;|&]{0,200}?`
const ARGUMENT = String.raw`(?![-<$=])(?:(?<=")[^"\n]{4,256}(?=")|(?<=')[^'\n]{4,256}(?=')|[^\s"'\x60;|&]{4,})`

/** `before` is a pattern for what comes just before the password. */
function defineArgument(hints: string[], before: string): CredentialFinder {
  return {
    kind: 'command-secret',
    hints,
    find: findMatches(
      () => new RegExp(`(?<keep>(?:${before})["']?)${ARGUMENT}`, 'g'),
      (value) => !isPlaceholder(value),
    ),
  }
}

/** Passwords that a command or a call is given in some other way than `password=`. */
export const COMMAND_SECRETS: CredentialFinder[] = [
  defineArgument(['_pass=', '_pwd=', '_pat='], '[A-Z]_(?:PASS|PWD|PAT)=(?!true|false)'),
  defineArgument(
    ['_key='],
    String.raw`[A-Z]_KEY=(?<!(?:API|ACCESS|PRIVATE|PUBLIC|CACHE|(?:SECRET|TOKEN|PASSWORD)\w{0,40})_KEY=)(?=["']?[\w+/=-]{16})(?=\S{0,64}\d)`,
  ),
  defineArgument(
    ['-pass', '-token', '-api-key', '-secret', '_secret_access_key'],
    String.raw` --(?:[a-z]{1,16}-)?(?:password|passphrase|token|api-key|secret-key|client-secret) (?![a-z]{1,12}\s)|_secret_access_key (?![a-z]{1,12}\s)`,
  ),
  defineArgument(['mysql', 'mariadb'], String.raw`\b(?:mysql\w{0,8}|mariadb)\b${SAME_COMMAND} -p`),
  defineArgument(
    ['sshpass', 'login', 'mongo'],
    String.raw`\b(?:sshpass|(?:docker|podman|az|oc|cf|registry) login|mongo(?:sh|dump|restore|export|import))\b${SAME_COMMAND} -p ?`,
  ),
  defineArgument(['-cli'], String.raw`\b(?:redis|valkey)-cli\b${SAME_COMMAND} -a `),
  defineArgument(['curl'], String.raw`\bcurl\b[^\n;|&]{0,400} (?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,64}:`),
  defineArgument(
    ['sqlcmd', 'zip', 'ipmitool', 'mosquitto_'],
    String.raw`\b(?:sqlcmd|(?:un)?zip|ipmitool|mosquitto_[ps]ub) (?:${SAME_COMMAND} )?-P `,
  ),
  defineArgument(['ldap'], String.raw`\bldap[a-z]{3,8}\b${SAME_COMMAND} -w `),
  defineArgument(['pass:', 'storepass', 'keypass'], ' -pass(?:in|out|word)? pass:| -(?:src|dest)?(?:store|key)pass '),
  defineArgument(['securestring'], `ConvertTo-SecureString (?:-String )?(?=["'])`),
  defineArgument(['htpasswd'], String.raw`\bhtpasswd -[a-zA-Z]{0,4}b[a-zA-Z]{0,4} \S{1,200} \S{1,64} `),
  defineArgument(['vault'], String.raw`\bvault login (?=[\w.-]{20})`),
  defineArgument(['secret'], String.raw`\bgh secret set\b${SAME_COMMAND} (?:--body|-b)[ =]`),
  defineArgument(
    ['password', 'identified'],
    String.raw`\b(?:PASSWORD|(?:with|encrypted|login) password|IDENTIFIED (?:WITH \w{1,32} )?BY|identified by) (?=')`,
  ),
  // Calls whose last argument is a password, after a user's name.
  defineArgument(
    ['auth(', 'auth=', 'auth =', '.login(', 'credential(', 'credentials(', 'getconnection('],
    String.raw`(?:\bauth ?= ?|BasicAuth|\.login|Credentials?|getConnection)\((?:[^\n(),]{1,200}, ?){1,2}(?=["'][^\s"']{4,128}["']\))`,
  ),
]
