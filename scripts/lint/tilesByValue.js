const SEARCHES = ['includes', 'indexOf', 'lastIndexOf'];
const KEYED = /^(Readonly|Weak)?(Set|Map)$/;

const membersOf = (type) => (type.isUnion() ? type.types : [type]);
const isTile = (type) => membersOf(type).some((one) => ['low', 'high', 'id'].every((name) => one.getProperty(name)));

/** A tile that went through JSON is another object, so comparing tiles by identity breaks a resumed game. */
export const tilesByValue = {
  meta: {
    type: 'problem',
    messages: {
      compared: 'Tiles compare by value: use sameTile, includesTile, indexOfTile or withoutTile.',
      keyed: "Tiles compare by value: key a Set or a Map by the tile's id.",
    },
  },
  create(context) {
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const holdsTile = (node) => {
      const type = getTypeAtLocation(node);
      return isTile(checker.getBaseConstraintOfType(type) ?? type);
    };

    function checkKey(node) {
      const type = getTypeAtLocation(node);
      const [key] = KEYED.test(type.symbol?.name ?? '') ? checker.getTypeArguments(type) : [];
      if (key && isTile(key)) context.report({ node, messageId: 'keyed' });
    }

    function checkCompared(node, operands) {
      if (operands.length > 0 && operands.every(holdsTile)) context.report({ node, messageId: 'compared' });
    }

    return {
      'BinaryExpression[operator=/^[!=]==?$/]': (node) => checkCompared(node, [node.left, node.right]),
      'SwitchCase[test]': (node) => checkCompared(node, [node.test]),
      'CallExpression[callee.type="MemberExpression"]'(node) {
        const { object, property } = node.callee;
        if (SEARCHES.includes(property.name)) checkCompared(node, node.arguments.slice(0, 1));
        if (object.name === 'Object' && property.name === 'is') checkCompared(node, node.arguments);
        if (object.name === 'Map' && property.name === 'groupBy') checkKey(node);
      },
      [`NewExpression[callee.name=${KEYED}], TSTypeReference[typeName.name=${KEYED}]`]: checkKey,
    };
  },
};
