// The syntax of one top-level WGSL declaration. Every choice is made on one token.
//
// It accepts a little more than the language does (any mix of operators, any expression as a
// statement, doubled commas, older spellings), so that the readers of the tree can explain the mistake.
parser grammar WgslParser;

options { tokenVocab = WgslLexer; }

unit: declarationAttribute* declaration EOF;

declaration
    : function
    | structure
    | (variable | alias | assertion | extensions | 'diagnostic' arguments)? ';'
    ;

extensions: keyword = ('enable' | 'requires') NAME (',' NAME?)*;
alias: 'alias' name = NAME '=' type;
assertion: 'const_assert' expression;
structure: 'struct' name = NAME members;
members: '{' member* '}';
member: typedName (separator = (',' | ';'))?;

function: 'fn' name = NAME parameters ('->' declarationAttribute* reference)? body;
parameters: '(' (typedName (',' typedName?)*)? ')';
typedName: declarationAttribute* name = NAME ':' type;

variable
    : keyword = ('var' | 'let' | 'const' | 'override') template? name = NAME (':' type)? ('=' expression)?
    ;

type: oldAttributes? reference;
reference: name = NAME template?;
template: TEMPLATE_OPEN expression (',' expression?)* TEMPLATE_CLOSE;

attribute: '@' name = (NAME | 'const' | 'diagnostic') arguments?;
declarationAttribute: attribute | oldAttributes;
oldAttributes: '[' '[' oldAttribute (',' oldAttribute)* ']' ']';
oldAttribute: name = NAME arguments?;

body: attribute* block;
block: '{' statement* '}';

statement
    : attribute* (block | ifStatement | switchStatement | loop | forLoop | whileLoop | continuing | simple? ';')
    ;

simple
    : variable
    | assertion
    | keyword = 'return' expression?
    | keyword = 'break' ('if' expression)?
    | keyword = ('continue' | 'discard')
    | keyword = '_' '=' expression
    | expression (operator = ('=' | COMPOUND_ASSIGN) expression | operator = ('++' | '--'))?
    ;

ifStatement: branch ('else' (branch | body))*;
branch: 'if' expression body;
switchStatement: 'switch' expression attribute* clauses;
clauses: '{' clause* '}';
clause: ('case' selector (',' selector?)* | alone = 'default') ':'? body;
selector: 'default' | expression;
loop: 'loop' body;
continuing: 'continuing' body;
forLoop: 'for' '(' (first = simple)? ';' expression? ';' (update = simple)? ')' body;
whileLoop: 'while' expression body;

expression
    : operand (
        ( '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>' | '&&' | '||'
        | '==' | '!=' | '<' | '<=' | '>' | '>=' ) operand
    )*
    ;

operand: ('-' | '!' | '~' | '*' | '&')* primary ('.' NAME | '[' expression ']')*;
primary: NAME template? arguments? | INT | FLOAT | 'true' | 'false' | '(' expression ')';
arguments: '(' (expression (',' expression?)*)? ')';
