export interface HttpPost {
  url: URL
  headers: Record<string, string>
  body: string
  timeoutMs: number
  signal?: AbortSignal
}

export interface HttpResponse {
  status: number
  headers: Record<string, string | string[] | undefined>
  body: string
}

/** Sends one POST and follows no redirect. A failure to get a whole reply is a `BackendError`. */
export interface Transport {
  post(request: HttpPost): Promise<HttpResponse>
  close?(): Promise<void>
}

export const LARGEST_REPLY = 8 * 1024 * 1024
