import { normalise } from './normalise.ts';

const TITLES_AND_SHORT_FORMS = `ডা মো মোছা মোসা মুহা মি মিসেস প্রো প্রফে ইঞ্জি অ্যাড এড লে ব্রি জে মে অব সা রা রহ আ
  পৃ খ্রি খ্রী খৃ খ্রিস্টপূ পূ হি ইং বাং নং লি প্রা কো কোং কি.মি কিমি সেমি মিমি দ্র প্র সম্পা অনু সং শ্রী
  Mr Mrs Ms Dr Prof St Md Jr Sr No Vol vol pp etc vs viz`;

const LATIN_LETTER_NAMES = `এ বি সি ডি ই এফ জি এইচ আই জে কে এল এম এন ও পি কিউ আর এস টি ইউ ভি ডব্লিউ ডাবলিউ ডব্লু
  এক্স ওয়াই জেড পিএইচ এসসি`;

const ABBREVIATIONS = new Set(normalise(`${TITLES_AND_SHORT_FORMS} ${LATIN_LETTER_NAMES}`).split(/\s+/));

/** A lone consonant, or Latin initials such as "J" and "U.S". */
const INITIALS = /^(?:[ক-হ]|(?:[A-Za-z]\.)*[A-Za-z])$/;

/** Whether a full stop after this word belongs to it instead of ending the sentence. */
export function isAbbreviation(word: string): boolean {
  const form = normalise(word).replace(/\u09cd$/, '');
  return ABBREVIATIONS.has(form) || INITIALS.test(form);
}
