/** Markdown and plain text as markup. One reader takes both, so a text never changes sides. */
import MarkdownIt from "markdown-it";
import { escapeText } from "../html/slim.ts";
import { documentMarkup } from "./format.ts";
import { runsOn } from "./wrapping.ts";

/** Anything else between angle brackets is text, as in `Copyright <year>`. */
const TAG =
  /^\s*<(?:!--|\/?(?:a|b|i|p|s|u|br|hr|em|h[1-6]|[ou]l|li|t[dhr]|del|div|img|kbd|pre|su[bp]|code|span|table|thead|tbody|style|script|source|strong|center|details|summary|picture)[\s/>])/i;
/** Settings for a site generator, and none of the text. */
const FRONT_MATTER = /^---\r?\n(?:(?:[\w-]+:|[ \t]|- ).*\r?\n){1,100}---\r?\n/;
/** Its tag in a link's address, as in `[Help]({{ site.help }})`, would undo the link. */
const TEMPLATE_TAG = /(?<=\]\()\{[{%][^{}\n]{1,200}[%}]\}/g;
/** Two breaks end a block. */
const BLOCK_BREAK = "<br><br>";

// Plain text is often indented, and is no code for that.
const markdown = new MarkdownIt({ html: true }).disable("code");

markdown.renderer.rules.html_inline = markdown.renderer.rules.html_block = (tokens, at) => {
  const { content } = tokens[at];
  return TAG.test(content) ? content : escapeText(content);
};

markdown.core.ruler.push("lines", ({ tokens }) => {
  for (const { children, level } of tokens) {
    // In a list or a quotation, the markup says where each item ends.
    if (!children || level > 1) continue;
    const lines = [""];
    const breaks = children.filter(({ type, content }) => {
      if (type === "softbreak") return lines.push("");
      if (type !== "html_inline") lines[lines.length - 1] += content;
    });
    breaks.forEach((token, at) => {
      if (runsOn(lines[at], lines[at + 1])) return;
      Object.assign(token, { type: "html_inline", content: BLOCK_BREAK });
    });
  }
});

export function textMarkup(text: string): string {
  return documentMarkup(
    "text",
    markdown.render(text.replace(FRONT_MATTER, "").replace(TEMPLATE_TAG, "")),
  );
}
