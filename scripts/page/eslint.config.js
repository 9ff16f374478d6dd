import js from "@eslint/js";
import globals from "globals";

const MARKUP = "/^(innerHTML|outerHTML|insertAdjacentHTML|write)$/";

export default [
    js.configs.recommended,
    {
        languageOptions: { ecmaVersion: 2022, globals: globals.browser },
        rules: {
            curly: "error",
            eqeqeq: "error",
            "no-eval": "error",
            "prefer-const": "error",
            "no-restricted-syntax": [
                "error",
                { selector: `MemberExpression[property.name=${MARKUP}]`, message: "A player's name must stay text." },
            ],
        },
    },
];
