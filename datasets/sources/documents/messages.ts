// What a run and the process that reads its documents say to each other.

export interface DocumentRequest {
  path: string
  format: 'pdf' | 'docx' | 'html'
  encoding?: string
}

export interface DocumentText {
  text: string
  /** What could not be read, when `text` is only a part of the document's. */
  lacks?: string
}

/** `memory` is what the process holds afterwards, in MiB. */
export type DocumentReply = (DocumentText | { error: string }) & { memory: number }

/** The most memory that the process may hold, in MiB. */
export const MEMORY_LIMIT = 512

/** A scan may carry a stamp or a page number as text. Beside fewer characters than this, a picture may be the content. */
export const LONGEST_STAMP = 100
