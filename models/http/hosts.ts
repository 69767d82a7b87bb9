/** The hosted services that a `chat@` address can name, by the name of their price list. */
const HOSTS = {
  openai: /^(?:[a-z]+\.)?api\.openai\.com$/,
  azure: /\.(?:openai|cognitiveservices|services\.ai)\.azure\.(?:com|us|cn)$/,
  anthropic: /^api\.anthropic\.com$/,
  google: /^generativelanguage\.googleapis\.com$/,
  openrouter: /^(?:[a-z]+\.)?openrouter\.ai$/,
}

export type Service = keyof typeof HOSTS

export function findService({ protocol, host }: URL): Service | undefined {
  if (protocol !== 'https:') return undefined
  return (Object.keys(HOSTS) as Service[]).find((service) => HOSTS[service].test(host))
}
