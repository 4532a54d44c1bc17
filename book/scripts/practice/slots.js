// Where a record lies in localStorage, and in what form.
//
// The first release kept records under keys that all the editions on a host share. Nothing
// says whose they are, so each edition takes them into its own, and leaves them in place.

import { editionKey } from "../site/edition.js";
import { KINDS, VERSION } from "./records.js";

const OWN = editionKey("");
const SHARED = "tesela:";
const SPARE = "~";
const RECORD_NAME = new RegExp(`^(${Object.keys(KINDS).join("|")}):(.+?)${SPARE}*$`);

/** A stored text as {record, inherited}, or as {problem} if it must be left alone. */
function parse(kind, text) {
  if (text === null) return { record: KINDS[kind].blank };
  try {
    const { version, inherited, ...record } = JSON.parse(text);
    if (version > VERSION) return { problem: "newer" };
    if (version === VERSION && KINDS[kind].valid(record)) return { record, inherited };
  } catch {
    // Not even JSON: as damaged as a record of the wrong shape.
  }
  return { problem: "damaged" };
}

/** Find a record. A damaged one stays where it is, and work goes on under a spare key. */
function locate(kind, key, problem = null) {
  const text = localStorage.getItem(key);
  const found = parse(kind, text);
  if (found.problem === "damaged") return locate(kind, key + SPARE, "damaged");
  return { key, text, record: KINDS[kind].blank, problem: text === null ? problem : null, ...found };
}

/** A number that changes when a text does (FNV-1a). */
function fingerprint(text) {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 16777619), 2166136261);
}

/** This edition's record, with the shared one merged in unless it already was. */
function inherit(kind, own, shared) {
  if (shared.problem && own.text === null) return { ...own, problem: own.problem ?? shared.problem };
  if (shared.problem || shared.text === null) return own;
  const inherited = fingerprint(shared.text);
  if (inherited === own.inherited) return own;
  const record = own.text === null ? shared.record : KINDS[kind].merge(own.record, shared.record);
  return { ...own, record, inherited, inheriting: true };
}

/** The slot of a record: {record, problem, inheriting}, and what `write` needs. */
export function find(kind, name) {
  try {
    return inherit(kind, locate(kind, `${OWN}${kind}:${name}`), locate(kind, `${SHARED}${kind}:${name}`));
  } catch {
    return { record: KINDS[kind].blank, problem: "blocked" };
  }
}

/** Put a record in its slot, and return the problem, if any. */
export function write({ key, problem, inherited }, record) {
  if (problem === "newer" || problem === "blocked") return problem;
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...record, inherited }));
    return null;
  } catch (error) {
    return error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

function describe([key, text]) {
  const prefix = [OWN, SHARED].find((start) => key.startsWith(start));
  const [, kind, name] = (prefix && key.slice(prefix.length).match(RECORD_NAME)) ?? [];
  return kind ? [{ key, text, kind, name, shared: prefix === SHARED, problem: parse(kind, text).problem }] : [];
}

/** All that this edition reads, as {key, text, kind, name, shared, problem}. */
export function list() {
  try {
    return Object.entries(localStorage).sort().flatMap(describe);
  } catch {
    return [];
  }
}

/** Copy the shared records. One that finds no room is still read from where it is. */
export function adoptShared() {
  for (const { kind, name } of list().filter(({ shared }) => shared)) {
    const slot = find(kind, name);
    if (slot.inheriting) write(slot, slot.record);
  }
}
