// An ESLint rule that refuses whatever MDN's data says the oldest supported browsers lack. It asks TypeScript what each
// member belongs to, so it also catches a method of an array or of an element.

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether that version has the feature under its own name, with no flag. */
const hasFeature = (statements, version) =>
  [statements].flat().some(({ version_added: added, flags, prefix, alternative_name }) => {
    return added && !flags && !prefix && !alternative_name && parseFloat(String(added).replace("≤", "")) <= version;
  });

/** The names under which MDN may list the members of that type: its own, and those of the types that it extends. */
function ownersOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => ownersOf(part, checker));
  const declared = checker.getApparentType(type.target ?? type);
  const name = declared.symbol?.name.replace(/^Readonly|Constructor$/g, "");
  return [name, ...(declared.getBaseTypes?.() ?? []).flatMap((base) => ownersOf(base, checker))];
}

export default {
  meta: { schema: [{ type: "object" }] },
  create(context) {
    const { program, esTreeNodeToTSNodeMap: nodes } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (node) =>
      checker
        .getSymbolAtLocation(nodes.get(node))
        ?.declarations?.some((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()));

    function check(node, features) {
      const support = features.find(Boolean)?.__compat?.support ?? {};
      for (const [browser, version] of Object.entries(context.options[0]))
        if (support[browser] && !hasFeature(support[browser], version))
          context.report({ node, message: `${browser} ${version} lacks ${node.name}.` });
    }

    const { api, javascript } = data;
    return {
      MemberExpression({ object, property, computed }) {
        if (computed || !isBuiltIn(property)) return;
        const [type, name] = [checker.getTypeAtLocation(nodes.get(object)), property.name];
        const under = (owner) => [api[owner]?.[name], javascript.builtins[owner]?.[name]];
        check(property, [
          api[object.name]?.[`${name}_static`],
          ...[object.name, ...ownersOf(type, checker)].flatMap(under),
        ]);
      },
      "CallExpression > Identifier.callee, NewExpression > Identifier.callee, MemberExpression > Identifier.object"(
        node,
      ) {
        if (isBuiltIn(node)) check(node, [api[node.name], api.Window[node.name], javascript.builtins[node.name]]);
      },
    };
  },
};
