// What a cell prints or shows, in the elements and classes of a stored output.

import DOMPurify from "dompurify";

import { element } from "../practice/dom.js";

/** The class of an output, by the field of the message that brings it. */
const KINDS = { text: "stream", result: "text_plain", html: "text_html", error: "traceback" };

/** Text in columns does not wrap. The same test as in publish/site/theme.py. */
const COLUMNS = /\S {2}|\t/;

// Text and tables alone: nothing that runs, loads a file or takes input.
const HARMLESS = {
  ALLOWED_TAGS: `div span p br hr bdi small b i em strong code pre sub sup mark s u del ins ul ol li
    table caption thead tbody tfoot tr th td`.split(/\s+/),
  ALLOWED_ATTR: ["class", "style", "colspan", "rowspan", "scope", "border", "lang", "dir", "title", "role"],
  ALLOW_DATA_ATTR: false,
  RETURN_DOM_FRAGMENT: true,
};

// A style can load a file too, and can spell that with escapes.
DOMPurify.addHook("uponSanitizeAttribute", (_, attribute) => {
  if (attribute.attrName === "style" && /url|image|src|\\/i.test(attribute.attrValue)) attribute.keepAttr = false;
});

function htmlBlock(html) {
  // A table's empty corner heads nothing, as in theme/page.html.
  const content = DOMPurify.sanitize(html.replaceAll("<th></th>", "<td></td>"), HARMLESS);
  return element("div", { className: `output ${KINDS.html}` }, content);
}

function textBlock(kind, text) {
  const lexer = kind === "traceback" ? "ipythontb" : "myst-ansi";
  const className = `output ${kind}${COLUMNS.test(text) ? "" : " flowing"} highlight-${lexer} notranslate`;
  const listing = element("pre", {}, text.replace(/\n?$/, "\n"));
  return element("div", { className }, element("div", { className: "highlight" }, listing));
}

export class Output {
  #stored;
  /** What this run has given, as {field, text, node}; `node` once it is drawn. */
  #blocks = [];
  #frame = null;

  constructor(root, strings) {
    Object.assign(this, { root, strings });
    this.box = root.querySelector(".cell_output") ?? element("div", { className: "cell_output docutils container" });
    this.#stored = [...this.box.childNodes];
  }

  get isEmpty() {
    return !this.box.firstElementChild;
  }

  /** A run starts. The last output stays until there is another, so the page does not jump. */
  begin() {
    this.#blocks = [];
  }

  /** Take one of Python's messages. It stops sending them when there are too many. */
  add(news) {
    const field = Object.keys(KINDS).find((name) => name in news);
    const before = field === "text" && this.#blocks.at(-1)?.field === field ? this.#blocks.pop().text : "";
    this.#blocks.push({ field, text: before + news[field] });
    this.#frame ??= requestAnimationFrame(() => this.draw());
  }

  /** Show all that this run has given so far. */
  draw() {
    for (const block of this.#blocks) {
      block.node ??= block.field === "html" ? htmlBlock(block.text) : textBlock(KINDS[block.field], block.text);
    }
    this.#show(this.#blocks.map(({ node }) => node));
  }

  /** Show the output that came with the page. */
  restore() {
    this.#show(this.#stored);
  }

  #show(nodes) {
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.box.replaceChildren(...nodes);
    if (nodes.length && !this.box.isConnected) this.root.append(this.box);
  }
}
