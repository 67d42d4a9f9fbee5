import { InputError } from '../input-error.ts';

const SAVE_AS_TEXT = 'Save its text as plain text (UTF-8) and add that.';

const NOT_TEXT: readonly (readonly [sign: RegExp, cause: string])[] = [
  [/^%PDF-/, `This is a PDF. ${SAVE_AS_TEXT}`],
  [/^\{\\rtf/, `This is a rich text document. ${SAVE_AS_TEXT}`],
  [
    /^PK\p{Cc}{2}/u,
    `This is a zip archive or an office document. Unpack an archive first. For a document: ${SAVE_AS_TEXT}`,
  ],
  [/\0/, 'This is a binary file, not text. If it is a document, save it as plain text (UTF-8) and add that.'],
];

/** Throws if the start of a file shows that it is not text. */
export function checkIsText(head: string): void {
  const cause = NOT_TEXT.find(([sign]) => sign.test(head))?.[1];
  if (cause) throw new InputError(cause);
}

const share = (text: string, pattern: RegExp) => (text.match(pattern)?.length ?? 0) / text.replace(/\s/g, '').length;

/** The likely reason why a file that starts like this has no Bengali words. */
export function whyNoBengali(head: string): string {
  if (head.trim() === '') return 'The file is empty.';
  // Bijoy's commonest glyphs, the vowel signs া ি ে, sit on these codes. In English they are under 4% of letters.
  if (share(head, /[vw†‡]/g) > 0.12 && /[a-z][A-Z]|[†‡¨©]|\b[A-Z]v[a-z]/.test(head)) {
    return 'This looks like Bijoy (SutonnyMJ) text, which has no Unicode Bengali letters. Convert it to Unicode first.';
  }
  if (share(head, /[\ufffd?]|à[¦§]/g) > 0.1) {
    return 'The letters are garbled: the file was not saved as UTF-8. Save the original as UTF-8 and add that.';
  }
  return 'The file has no Bengali words. Juti reads Bengali script in Unicode.';
}
