import { normalise } from './normalise.ts';

const TITLES_AND_SHORT_FORMS = `ডা মো মোছা মোসা মুহা মি মিসেস প্রো প্রফে ইঞ্জি অ্যাড এড লে ব্রি জে মে অব সা রা রহ আ
  পৃ খ্রি খ্রী খৃ খ্রিস্টপূ পূ হি ইং বাং নং লি প্রা কো কোং কি.মি কিমি সেমি মিমি দ্র প্র সম্পা অনু সং শ্রী
  Mr Mrs Ms Dr Prof St Md Jr Sr No Vol vol pp etc vs viz`;

const LATIN_LETTER_NAMES = `এ বি সি ডি ই এফ জি এইচ আই জে কে এল এম এন ও পি কিউ আর এস টি ইউ ভি ডব্লিউ ডাবলিউ ডব্লু
  এক্স ওয়াই জেড পিএইচ এসসি`;

const ABBREVIATIONS = new Set(normalise(`${TITLES_AND_SHORT_FORMS} ${LATIN_LETTER_NAMES}`).split(/\s+/));

/** A lone consonant, or Latin initials such as "J" and "U.S". */
const INITIALS = /^(?:[ক-হ]|(?:[A-Za-z]\.)*[A-Za-z])$/;

/** Letter names that are also words which can end a sentence. */
const ALSO_WORDS = new Set(['এল', 'এস', 'কে']);
const INITIAL_BEFORE = /(?:^|[\s.])([^\s.]+)\. ?$/;
const INITIAL_AFTER = /^ ?([^\s.]+)\./;
const REACH = 12;

const bare = (word: string) => normalise(word).replace(/\u09cd$/, '');

/** Whether the full stop after `text.slice(start, end)` belongs to that word instead of ending the sentence. */
export function isAbbreviation(text: string, start: number, end: number): boolean {
  const word = bare(text.slice(start, end));
  if (!ALSO_WORDS.has(word)) return ABBREVIATIONS.has(word) || INITIALS.test(word);
  const neighbours = [
    INITIAL_BEFORE.exec(text.slice(Math.max(0, start - REACH), start)),
    INITIAL_AFTER.exec(text.slice(end + 1, end + REACH)),
  ];
  return neighbours.some((match) => match && ABBREVIATIONS.has(bare(match[1])));
}
