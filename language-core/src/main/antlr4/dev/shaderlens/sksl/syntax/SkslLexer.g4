// The tokens of SkSL.
lexer grammar SkslLexer;

// Retagging.java makes this out of a NAME that begins a declaration.
tokens { TYPE }

// SkslGrammar.java takes the tokens from BREAK to WHILE for the keywords.
BREAK: 'break';
CASE: 'case';
CONTINUE: 'continue';
DEFAULT: 'default';
DISCARD: 'discard';
DO: 'do';
ELSE: 'else';
FALSE: 'false';
FOR: 'for';
IF: 'if';
LAYOUT: 'layout';
QUALIFIER
    : 'const' | 'in' | 'out' | 'inout' | 'flat' | 'noperspective' | 'inline' | 'noinline' | 'highp' | 'mediump'
    | 'lowp' | 'readonly' | 'writeonly' | 'buffer' | 'workgroup' | 'pixel_local'
    ;
RETURN: 'return';
STRUCT: 'struct';
SWITCH: 'switch';
TRUE: 'true';
UNIFORM: 'uniform';
WHILE: 'while';

COMMA: ',';
SEMICOLON: ';';
COLON: ':';
QUESTION: '?';
DOT: '.';
OPEN_PARENTHESIS: '(';
CLOSE_PARENTHESIS: ')';
OPEN_BRACKET: '[';
CLOSE_BRACKET: ']';
OPEN_BRACE: '{';
CLOSE_BRACE: '}';
ASSIGN: '=';
COMPOUND_ASSIGN: [-+*/%&|^] '=' | '<<=' | '>>=';
STEP: '++' | '--';
SIGN: [-+];
NEGATION: [!~];
OPERATOR: [*/%&|^<>] | '&&' | '||' | '^^' | '<<' | '>>' | '==' | '!=' | '<=' | '>=';

// The suffix `f` and bad octal digits are taken here and refused later, where the message can say why.
INT: (Digit+ | '0' [xX] [0-9a-fA-F]+) [uU]?;
FLOAT: ((Digit* '.' Digit+ | Digit+ '.') Exponent? | Digit+ Exponent) [fF]?;
NAME: [a-zA-Z_$] [a-zA-Z0-9_]*;
DIRECTIVE: '#' ~[\r\n]*;

BLANK: [ \t\r\n]+ -> skip;
LINE_COMMENT: '//' ~[\r\n]* -> channel(HIDDEN);
// As in Skia, a star takes the next character with it, so `**/` does not end a comment, and the file's end does.
BLOCK_COMMENT: '/*' (~'*' | '*' ~'/')* ('*/' | '*'? EOF) -> channel(HIDDEN);
INVALID: .;

fragment Digit: [0-9];
fragment Exponent: [eE] [+-]? Digit+;
