import js from "@eslint/js";
import globals from "globals";

// Run from the project's root, so these paths start there.
export default [
  js.configs.recommended,
  {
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
  { files: ["web/js/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node, and pass functions to the page.
  {
    files: ["tests/**", "tools/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
