import { hash, randomBytes, timingSafeEqual } from 'node:crypto'
import type { HttpBindings } from '@hono/node-server'
import type { MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { every } from 'hono/combine'
import { secureHeaders } from 'hono/secure-headers'

const LARGEST_BODY = 1024 * 1024

export const createToken = (): string => randomBytes(24).toString('hex')

/**
 * Admits only the page's own requests. The check of Host stops a site whose name was pointed at this machine. The token
 * is in the query, since a browser would send a cookie to every other port too.
 */
export function createGuard(token: string): MiddlewareHandler {
  const digest = (text: string): Buffer => hash('sha256', text, 'buffer')
  const check: MiddlewareHandler<{ Bindings: HttpBindings }> = async (c, next) => {
    const port = c.env.incoming.socket.localPort
    const host = c.req.header('host')
    const origin = c.req.header('origin')
    c.header('Cache-Control', 'no-store')
    c.header('Content-Security-Policy', "default-src 'none'")
    if (!['127.0.0.1', 'localhost'].some((name) => host === new URL(`http://${name}:${port}`).host))
      return c.text('This page answers only at the address that Bouncer printed.', 403)
    if (origin !== undefined && origin !== `http://${host}`) return c.text('This page answers no other site.', 403)
    if (!timingSafeEqual(digest(c.req.query('token') ?? ''), digest(token)))
      return c.text('Open the whole address that Bouncer printed. Its token changes each time that it starts.', 401)
    await next()
  }
  return every(secureHeaders({ strictTransportSecurity: false }), check, bodyLimit({ maxSize: LARGEST_BODY }))
}
