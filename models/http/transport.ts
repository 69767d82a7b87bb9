export interface Post {
  url: URL
  headers: Record<string, string>
  body: string
  timeoutMs: number
  signal?: AbortSignal
}

export interface Response {
  status: number
  headers: Record<string, string | string[] | undefined>
  body: string
}

/** Sends one POST and follows no redirect. A failure to get a whole reply is a `BackendError`. */
export interface Transport {
  post(request: Post): Promise<Response>
  close?(): Promise<void>
}

export const LARGEST_REPLY = 8 * 1024 * 1024
