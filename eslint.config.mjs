import js from "@eslint/js";
import typescript from "typescript-eslint";

const NODE_GLOBALS = ["Buffer", "__dirname", "console", "fetch", "performance", "process", "setTimeout"];

export default typescript.config(
  js.configs.recommended,
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML'], MemberExpression[property.name='innerHTML']",
          message: "Players' text must stay text. Build nodes, not markup.",
        },
      ],
    },
  },
  {
    files: ["tests/bench/serving/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: Object.fromEntries(NODE_GLOBALS.map((name) => [name, "readonly"])),
    },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: { process: "readonly" } } },
);
