import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/tools/*.js"], languageOptions: { globals: globals.node } },
];
