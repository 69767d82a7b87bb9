const COMPOUND_FILE = 'd0cf11e0'
const ZIP = '504b'

/** Throws unless `head` starts a zip archive, which every xlsx and docx file is. */
export function checkOfficeFile(head: Buffer, format: 'xlsx' | 'docx'): void {
  const magic = head.toString('hex', 0, 4)
  if (magic === COMPOUND_FILE) {
    throw new Error(`it is encrypted, or in the format of Office 2003; save it as ${format} with no password`)
  }
  if (!magic.startsWith(ZIP)) throw new Error(`it is not in the ${format} format; --input-format names another`)
}
