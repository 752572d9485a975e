// The tokens of WGSL ("Textual Structure" in the specification).
lexer grammar WgslLexer;

// Templates.java makes these out of '<' and '>'.
tokens { TEMPLATE_OPEN, TEMPLATE_CLOSE }

// WgslGrammar.java takes the tokens from ALIAS to WHILE for the keywords.
ALIAS: 'alias';
BREAK: 'break';
CASE: 'case';
CONST: 'const';
CONST_ASSERT: 'const_assert';
CONTINUE: 'continue';
CONTINUING: 'continuing';
DEFAULT: 'default';
DIAGNOSTIC: 'diagnostic';
DISCARD: 'discard';
ELSE: 'else';
ENABLE: 'enable';
FALSE: 'false';
FN: 'fn';
FOR: 'for';
IF: 'if';
LET: 'let';
LOOP: 'loop';
OVERRIDE: 'override';
REQUIRES: 'requires';
RETURN: 'return';
STRUCT: 'struct';
SWITCH: 'switch';
TRUE: 'true';
VAR: 'var';
WHILE: 'while';

COMMA: ',';
SEMICOLON: ';';
COLON: ':';
DOT: '.';
AT: '@';
ARROW: '->';
UNDERSCORE: '_';
OPEN_PARENTHESIS: '(';
CLOSE_PARENTHESIS: ')';
OPEN_BRACKET: '[';
CLOSE_BRACKET: ']';
OPEN_BRACE: '{';
CLOSE_BRACE: '}';
ASSIGN: '=';
COMPOUND_ASSIGN: [-+*/%&|^] '=' | '<<=' | '>>=';
INCREMENT: '++';
DECREMENT: '--';
PLUS: '+';
MINUS: '-';
STAR: '*';
SLASH: '/';
PERCENT: '%';
AND: '&';
OR: '|';
XOR: '^';
TILDE: '~';
BANG: '!';
AND_AND: '&&';
OR_OR: '||';
SHIFT_LEFT: '<<';
SHIFT_RIGHT: '>>';
EQUAL: '==';
NOT_EQUAL: '!=';
LESS: '<';
LESS_EQUAL: '<=';
GREATER: '>';
GREATER_EQUAL: '>=';

// Leading zeros are taken here and refused later, where the message can say why.
INT: (Digit+ | '0' [xX] Hex+) ('l'? [iu])?;
FLOAT
    : Digit+ ([fh] | 'lf')
    | ((Digit* '.' Digit+ | Digit+ '.') Exponent? | Digit+ Exponent) ([fh] | 'lf')?
    | '0' [xX] ((Hex* '.' Hex+ | Hex+ '.') HexExponent? | Hex+ HexExponent)
    ;
NAME: [_\p{XID_Start}] [\p{XID_Continue}]*;

BLANK: [ \t\n\u000B\f\r\u0085\u200E\u200F\u2028\u2029]+ -> skip;
LINE_COMMENT: '//' ~[\u0000\n\u000B\f\r\u0085\u2028\u2029]* -> channel(HIDDEN);
COMMENT_START: '/*' -> more, pushMode(COMMENT);
INVALID: .;

fragment Digit: [0-9];
fragment Hex: [0-9a-fA-F];
fragment Exponent: [eE] [+-]? Digit+;
fragment HexExponent: [pP] [+-]? Digit+ [fh]?;

mode COMMENT;
BLOCK_COMMENT: '*/' -> popMode, channel(HIDDEN);
INNER_START: '/*' -> more, pushMode(INNER_COMMENT);
COMMENT_TEXT: (~[*/]+ | .) -> more;

mode INNER_COMMENT;
INNER_END: '*/' -> more, popMode;
DEEPER_START: '/*' -> more, pushMode(INNER_COMMENT);
INNER_TEXT: (~[*/]+ | .) -> more;
