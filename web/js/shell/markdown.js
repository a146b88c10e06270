// Simple Markdown, as elements or as plain text. Whatever is not known here, HTML too, stays text.

/** @typedef {{ type: string, raw: string, text?: string, href?: string, ordered?: boolean, tokens?: Token[], items?: Token[] }} Token */
/** The library's, which each user of this file loads. @typedef {(text: string) => Token[]} Lexer */

/** @type {Record<string, string>} */
const TAGS = {
  paragraph: "p",
  heading: "h3",
  blockquote: "blockquote",
  list_item: "li",
  strong: "b",
  em: "i",
  codespan: "code",
  code: "pre",
  br: "br",
};

/** @param {Token} token */
const isWebLink = ({ type, href = "" }) => type === "link" && /^https?:\/\//i.test(href);

/** @param {Token} token */
const isKnown = (token) =>
  token.type in TAGS || ["text", "escape", "list"].includes(token.type) || isWebLink(token);

/**
 * @param {Token} token
 * @returns {(Node | string)[]}
 */
function nodesOf(token) {
  if (!isKnown(token)) return token.type === "space" ? [] : [token.raw];
  const { type, text = "", href, ordered, items, tokens = items } = token;
  const children = tokens?.flatMap(nodesOf) ?? [text];
  const tag = href ? "a" : type === "list" ? (ordered ? "ol" : "ul") : TAGS[type];
  if (!tag) return children;
  const element = document.createElement(tag);
  if (href) Object.assign(element, { href, target: "_blank", rel: "noopener noreferrer" });
  if (type !== "br") element.append(...children);
  return [element];
}

/** @type {(lexer: Lexer, markdown: string) => (Node | string)[]} */
export const markdownNodes = (lexer, markdown) => lexer(markdown).flatMap(nodesOf);

/**
 * @param {Token} token
 * @returns {string}
 */
function textOf(token) {
  const { type, raw, text = "", href, ordered, items, tokens } = token;
  if (type === "space" || type === "br") return "\n";
  if (!isKnown(token)) return raw;
  if (items)
    return items
      .map((item, index) => `${ordered ? `${index + 1}.` : "•"} ${textOf(item).trim()}\n`)
      .join("");
  const inner =
    tokens?.map(textOf).join("") ?? (type === "code" ? text : text.replaceAll("\n", " "));
  if (href && href !== inner) return `${inner} (${href})`;
  return ["paragraph", "heading", "code"].includes(type) ? `${inner}\n` : inner;
}

/** @type {(lexer: Lexer, markdown: string) => string} */
export const markdownText = (lexer, markdown) =>
  lexer(markdown).map(textOf).join("").replace(/\n+/g, "\n").trim();
