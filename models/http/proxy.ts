import { type Dispatcher, EnvHttpProxyAgent } from 'undici'

/** Keep-alive connections that honour `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. This machine is never proxied. */
export function createDispatcher(env: NodeJS.ProcessEnv = process.env): Dispatcher {
  const noProxy = env.no_proxy ?? env.NO_PROXY ?? ''
  return new EnvHttpProxyAgent({
    httpProxy: env.http_proxy ?? env.HTTP_PROXY ?? '',
    httpsProxy: env.https_proxy ?? env.HTTPS_PROXY ?? '',
    noProxy: noProxy === '*' ? noProxy : `${noProxy},localhost,127.0.0.1,[::1]`,
  })
}
