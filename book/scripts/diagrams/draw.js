// Run by Node.js when the course is built: Graphviz's language in, SVG out.

import { text } from "node:stream/consumers";

import { instance } from "@viz-js/viz";

const graphviz = await instance();
const { output, errors } = graphviz.render(await text(process.stdin), { format: "svg" });
if (errors.length) {
  console.error(errors.map(({ message }) => message).join("\n"));
  process.exitCode = 1;
} else {
  console.log(output);
}
