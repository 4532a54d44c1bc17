// Finds a query in the search index, whatever its accents, capitals, hyphens and plurals.

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}·]*/gu;
const HYPHEN = /[-‐‑–_]/g;
const TITLE_WEIGHT = 10;

/** `Col·lecció` becomes `coleccio`, as do `collecció` and `colecció`. */
function fold(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\p{M}·]/gu, "");
  return plain.replace(/(?<=.)ll/g, "l");
}

/** What a folded word shares with its plural: `matriz` and `matrices` give `matric`. */
function stem(folded) {
  return folded
    .replace(/(?<=.[^s])s$/, "")
    .replace(/(?<=...)([aeo]|one?)$/, "")
    .replace(/(z|qu)$/, "c")
    .replace(/(j|gu)$/, "g")
    .replace(/y$/, "i");
}

const term = (folded) => ({ folded, stem: stem(folded) });

/** The words of a text, with their spans. `n-grama` is there as `n`, `grama` and `ngrama`. */
export function findWords(text) {
  const words = [];
  let compounds = []; // those that end with the previous word
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const isJoined = compounds[0]?.end === index - 1 && text[index - 1].match(HYPHEN);
    compounds = [...(isJoined ? compounds : []), { folded: "", start: index }].map(
      ({ folded, start }) => ({ ...term(folded + fold(word)), start, end: index + word.length }),
    );
    words.push(...compounds);
  }
  return words.sort((first, second) => first.start - second.start);
}

function terms(text) {
  const words = text.replace(/(?<=l)[.•∙‧](?=l)/gi, "·").match(WORD) ?? [];
  return words.map((word) => term(fold(word)));
}

const asOneWord = (parts) => term(parts.map(({ folded }) => folded).join(""));

/** The words that start with any of the terms sought, or are its singular or plural. */
export function hits(words, sought) {
  return words.filter((word) =>
    sought.some(({ folded, stem }) => word.stem === stem || word.folded.startsWith(folded)),
  );
}

/** An entry of `search.json`, ready to be searched. A glossary entry has other `names`. */
export function prepare(entry) {
  const names = entry.names ? [entry.title, ...entry.names] : [];
  return {
    ...entry,
    titleWords: findWords(entry.title),
    words: findWords(entry.text),
    names: names.map(terms),
  };
}

/** How surely an entry is the definition of what was typed; 0 if it is not. */
function defines({ names }, typed) {
  const stems = (parts) => parts.map(({ stem }) => stem).join("");
  const whole = asOneWord(typed);
  const isExact = (name) => asOneWord(name).folded === whole.folded;
  const isInflected = (name) => asOneWord(name).stem === whole.stem || stems(name) === stems(typed);
  const isPart = (name) => typed.every((part) => name.some(({ stem }) => stem === part.stem));
  const own = names.slice(0, 1);
  const worstFirst = [
    own.some(isPart),
    names.some(isInflected),
    own.some(isInflected),
    names.some(isExact),
    own.some(isExact),
  ];
  return worstFirst.lastIndexOf(true) + 1;
}

function score(entry, sought) {
  const counts = sought.map(
    (one) => TITLE_WEIGHT * hits(entry.titleWords, [one]).length + hits(entry.words, [one]).length,
  );
  return counts.reduce((product, count) => product * Math.log1p(count), 1);
}

/** The terms that a query is read as, and its entries: definitions first, then the best. */
export function find(entries, query) {
  const typed = terms(query);
  if (typed.length === 0) return { sought: typed, found: [] };
  // `n-grama` is one word, unless the course only has it as two.
  const joined = terms(query.replace(HYPHEN, ""));
  const sought = entries.some((entry) => score(entry, joined)) ? joined : typed;
  const found = entries
    .map((entry) => ({ entry, defined: defines(entry, typed), points: score(entry, sought) }))
    .filter(({ defined, points }) => defined || points)
    .sort((first, second) => second.defined - first.defined || second.points - first.points)
    .map(({ entry }) => entry);
  return { sought, found };
}
