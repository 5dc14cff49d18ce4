// Paths are relative to the top of the checkout, where check-js runs ESLint.

import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const unchecked = readFileSync(new URL("unchecked.txt", import.meta.url), "utf8").match(/\S+/g);

export default [
  { ignores: [".*/", "dist/", ...(unchecked ?? [])] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
];
