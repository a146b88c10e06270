// ESLint rules that hold the page's JavaScript and CSS to the oldestBrowsers in web/package.json,
// by MDN's compatibility data.
import { createRequire } from "node:module";

const require = createRequire(new URL("../web/package.json", import.meta.url));
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { oldestBrowsers } = require("./package.json");

/** @type {(version: unknown, oldest: string) => boolean} */
const isBy = (version, oldest) =>
  typeof version === "string" &&
  version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/**
 * The oldest browsers that lack a feature. None do if MDN does not know it.
 * @param {any} feature
 * @param {(prefix: string) => boolean} [isAlsoWritten] Whether it is there with a prefix too.
 */
function lacking(feature, isAlsoWritten = () => false) {
  return Object.entries(feature?.__compat ? oldestBrowsers : {})
    .filter(
      ([browser, oldest]) =>
        ![feature.__compat.support[browser]]
          .flat()
          .some(
            ({ version_added: added, version_removed: removed, prefix, flags, ...rest }) =>
              isBy(added, oldest) &&
              !isBy(removed, oldest) &&
              !flags &&
              !rest.alternative_name &&
              (!prefix || isAlsoWritten(prefix)),
          ),
    )
    .map((pair) => pair.join(" "));
}

/** @type {(context: any, node: any, name: string, browsers: string[]) => void} */
function report(context, node, name, browsers) {
  if (browsers.length > 0)
    context.report({ node, message: `${name} is missing in ${browsers.join(", ")}.` });
}

const interfaces = { ...api, ...javascript.builtins };
const INSTANCES = { navigator: api.Navigator, document: api.Document, window: api.Window };
/** Lint knows no types, so a member of one of these is known by a name that nothing older has. */
const EVERYDAY =
  /^(Element|HTML.*Element|Document|Node|(|UI|Mouse|Pointer|Keyboard|Input)Event|IDB.*|Blob|Response|URL.*|CanvasRenderingContext2D|Array|Map|Set|String|Promise|Iterator)$/;

/** Clew's own objects have these too, and the last is only a hint. */
const PASSED_OVER = /^(watch|command|bytes|imageSmoothingQuality)$/;

function newMembers() {
  const members = Object.entries(interfaces).flatMap(([owner, features]) =>
    Object.entries(features).map(([name, feature]) => ({ owner, name, lack: lacking(feature) })),
  );
  const old = new Set(members.filter(({ lack }) => lack.length === 0).map(({ name }) => name));
  return new Map(
    members
      .filter(
        ({ owner, name }) => EVERYDAY.test(owner) && !old.has(name) && !PASSED_OVER.test(name),
      )
      .map(({ name, lack }) => [name, lack]),
  );
}
const NEW_MEMBERS = newMembers();

const script = {
  /** @param {any} context */
  create: (context) => ({
    /** @param {any} program */
    Program(program) {
      const { through, variables } = context.sourceCode.scopeManager.acquire(program);
      for (const { identifier } of [...through, ...variables.flatMap((one) => one.references)]) {
        const { name, parent } = identifier;
        report(
          context,
          identifier,
          name,
          lacking(interfaces[name] ?? api[name] ?? api.Window[name]),
        );
        if (parent.object !== identifier || parent.computed) continue;
        const [owner, member] = [INSTANCES[name] ?? interfaces[name], parent.property.name];
        const feature = owner?.[`${member}_static`] ?? owner?.[member];
        if (!NEW_MEMBERS.has(member))
          report(context, parent, `${name}.${member}`, lacking(feature));
      }
    },
    /** @param {any} node */
    "MemberExpression[computed=false] > Identifier.property"(node) {
      report(context, node, node.name, NEW_MEMBERS.get(node.name) ?? []);
    },
  }),
};

/** Without these a page only looks plainer, or there is no pointer for them to matter to. */
const HARMLESS = /^(scrollbar-(color|width)|cursor|resize|selection)$/;

/** Functions are listed at several depths. @type {(name: string, group?: any) => any} */
const cssType = (name, group = css.types) =>
  group[name] ??
  Object.entries(group)
    .filter(([key]) => key !== "__compat")
    .map(([, inner]) => cssType(name, inner))
    .find(Boolean);

const style = {
  /** @param {any} context */
  create: (context) => ({
    /** @param {any} block */
    Block({ children }) {
      const declarations = children.filter(({ type }) => type === "Declaration");
      for (const node of declarations.filter(({ property }) => !HARMLESS.test(property))) {
        const { property, value } = node;
        const feature = css.properties[property];
        const hasTwin = (prefix) => declarations.some((one) => one.property === prefix + property);
        report(context, node, property, lacking(feature, hasTwin));
        for (const { type, name } of value.children ?? []) {
          if (type === "Identifier")
            report(context, node, `${property}: ${name}`, lacking(feature?.[name], hasTwin));
        }
      }
    },
    /** @param {any} node */
    "PseudoClassSelector, PseudoElementSelector"(node) {
      // Each browser's own come in rules of their own, which the others pass over.
      if (!node.name.startsWith("-") && !HARMLESS.test(node.name))
        report(context, node, `:${node.name}`, lacking(css.selectors[node.name]));
    },
    /** @param {any} node */
    "Rule Rule": (node) => report(context, node, "Nesting", lacking(css.selectors.nesting)),
    /** @param {any} node */
    Atrule: (node) => report(context, node, `@${node.name}`, lacking(css["at-rules"][node.name])),
    /** @param {any} node */
    Function: (node) => report(context, node, `${node.name}()`, lacking(cssType(node.name))),
  }),
};

export default { rules: { script, style } };
