import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import oldest from "../tools/oldest-browsers.mjs";

const SCRIPTS = ["**/*.js", "**/*.mjs"];

// Run from the project's root, so these paths start there.
export default [
  { ...js.configs.recommended, files: SCRIPTS },
  {
    files: SCRIPTS,
    rules: {
      eqeqeq: "error",
      "no-implicit-coercion": "error",
      "no-shadow": "error",
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        {
          property: "innerHTML",
          message: "Users' text must stay text: use make() or textContent.",
        },
      ],
    },
  },
  {
    files: ["web/js/**", "web/service-worker.js"],
    plugins: { oldest },
    // Later syntax is too new for them as well.
    languageOptions: { ecmaVersion: 2023 },
    rules: { "oldest/script": "error" },
  },
  // It imports JSON, which the bundler puts inline.
  { files: ["web/js/shell/files/book/recipe.js"], languageOptions: { ecmaVersion: 2025 } },
  {
    files: ["web/css/*.css"],
    plugins: { css, oldest },
    language: "css/css",
    rules: { "oldest/style": "error" },
  },
  { files: ["web/js/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node, and pass functions to the page.
  {
    files: ["{tests,tools}/**/*.mjs", "npm/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
