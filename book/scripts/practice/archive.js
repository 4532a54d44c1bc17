// The learner's work as files: the zip that they download, and whatever they bring back.

import { strToU8, unzipSync, zipSync } from "fflate";

import { handIn, KINDS, VERSION } from "./records.js";

const FORMAT = "tesela-progress";
const MEGABYTE = 1024 * 1024;
const CODE_MEGABYTES = 1;
const TOTAL_MEGABYTES = 20;

// A course folder keeps checks and solutions below exercises/, under the same file names.
const NOT_WORK = /(^|\/)(__MACOSX\/|\._|checks\/|solutions\/)/;
const PROGRESS_FILE = new RegExp(`^${FORMAT}.*\\.json$`, "i");

/** A file that cannot be imported. `reason` names a sentence in progress.toml. */
export class Refused extends Error {
  constructor(reason, values) {
    super(reason);
    Object.assign(this, { reason, values });
  }
}

/** That a solution passed in one browser does not travel: a file is anyone's to edit. */
const withoutProof = (field, value) => (field === "checked" ? undefined : value);

/** A zip with the code to hand in for each exercise, and every record, drafts included. */
export function pack(records) {
  const progress = { format: FORMAT, version: VERSION, ...records };
  const files = { [`${FORMAT}.json`]: strToU8(`${JSON.stringify(progress, withoutProof, 2)}\n`) };
  for (const [name, record] of Object.entries(records.exercises)) {
    if (handIn(record) !== null) files[`exercises/${name}.py`] = strToU8(handIn(record));
  }
  return zipSync(files);
}

function checkSize(file, bytes, limit) {
  if (bytes > limit * MEGABYTE) throw new Refused("too_large", { file, limit });
}

function decode(file, bytes) {
  // UTF-16 without a byte order mark, and many a binary file, is valid UTF-8 with zeros.
  if (bytes.includes(0)) throw new Refused("not_text", { file });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Refused("not_text", { file });
  }
}

/** The exercise that a file is named for, also as "04_merge (1).py" or "04_merge.py.txt". */
function exerciseName(file) {
  return file.toLowerCase().match(/^(\d\d_\w+).*\.py(\.txt)?$/)?.[1];
}

function readCode({ file, bytes, modified }, starters) {
  const name = exerciseName(file);
  if (!Object.hasOwn(starters, name)) throw new Refused("unknown_exercise", { file });
  checkSize(file, bytes.length, CODE_MEGABYTES);
  const code = decode(file, bytes);
  const untouched = ["", ...starters[name]].some((starter) => starter.trim() === code.trim());
  const record = { ...KINDS.exercises.blank, code, edited: modified };
  return untouched ? [] : [{ kind: "exercises", name, record, loose: true }];
}

function parseProgress(file, text) {
  try {
    return JSON.parse(text, withoutProof);
  } catch {
    throw new Refused(text.includes(FORMAT) ? "damaged" : "wrong_file", { file });
  }
}

function readProgress({ file, bytes }) {
  const progress = parseProgress(file, decode(file, bytes));
  if (progress?.format !== FORMAT) throw new Refused("wrong_file", { file });
  if (progress.version > VERSION) throw new Refused("newer", { file });
  const entries = Object.keys(KINDS).flatMap((kind) =>
    Object.entries(progress[kind] ?? {}).map(([name, record]) => ({ kind, name, record })),
  );
  const sound = ({ kind, name, record }) =>
    KINDS[kind].names.test(name) && record !== null && KINDS[kind].valid(record);
  if (progress.version !== VERSION || !entries.every(sound)) throw new Refused("damaged", { file });
  return entries;
}

/** The progress file and the exercises in a zip, at any depth, as [file name, bytes]. */
function unzip(file, bytes, starters) {
  // Some Windows tools write paths with backslashes.
  const withSlashes = (path) => path.replaceAll("\\", "/");
  const baseName = (path) => withSlashes(path).split("/").pop();
  let total = 0;
  function filter({ name: path, originalSize }) {
    const name = baseName(path);
    const known = PROGRESS_FILE.test(name) || Object.hasOwn(starters, exerciseName(name));
    if (!known || NOT_WORK.test(withSlashes(path))) return false;
    checkSize(file, (total += originalSize), TOTAL_MEGABYTES);
    return true;
  }
  try {
    return Object.entries(unzipSync(bytes, { filter })).map(([path, data]) => [baseName(path), data]);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused("damaged", { file });
  }
}

/** One of the reader's files as a list of {file, bytes, modified}. */
async function open(file, starters) {
  const { name, size, lastModified: modified } = file;
  checkSize(name, size, /\.py$/i.test(name) ? CODE_MEGABYTES : TOTAL_MEGABYTES);
  if (!/\.(zip|json|py)(\.txt)?$/i.test(name)) throw new Refused("wrong_file", { file: name });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const inside = /\.zip$/i.test(name) ? unzip(name, bytes, starters) : [[name, bytes]];
  if (inside.length === 0) throw new Refused("wrong_file", { file: name });
  return inside.map(([file, bytes]) => ({ file, bytes, modified }));
}

/**
 * The records in the reader's files, as {kind, name, record}, in the order to merge them.
 * A record that comes from a .py file is marked `loose`.
 * `starters` has each exercise's starter in every language: an untouched one is no work.
 * One bad file refuses them all, so that an import never stops halfway.
 */
export async function unpack(files, starters) {
  const opened = (await Promise.all(files.map((file) => open(file, starters)))).flat();
  const isProgress = ({ file }) => /\.json(\.txt)?$/i.test(file);
  const records = opened.filter(isProgress).flatMap(readProgress);
  const codes = opened.filter((file) => !isProgress(file)).flatMap((file) => readCode(file, starters));
  // An export's .py file is a copy of its record's code, unless it was edited since.
  const isCopy = ({ name, record: { code } }) =>
    records.some((entry) => entry.name === name && [entry.record.code, entry.record.solved].includes(code));
  return [...records, ...codes.filter((entry) => !isCopy(entry))];
}
