// The syntax of one top-level SkSL declaration. Every choice is made on one token.
//
// It accepts a little more than the language does (any qualifier anywhere, `default` before a `case`), so that the
// readers of the tree can explain the mistake. Directives never reach it.
parser grammar SkslParser;

options { tokenVocab = SkslLexer; }

unit: modifier* declaration EOF;

declaration
    : 'struct' name = NAME members declarators? ';'
    | name = (NAME | TYPE) named
    | ';'
    ;

// After its first name, a declaration shows whether it is an interface block, a function or variables.
named: members declarators? ';' | dimension* declarator ending;
ending: parameters definition | (',' declarator)* ';';
definition: block | ';';

modifier: layout | QUALIFIER | 'uniform';
layout: 'layout' '(' layoutItem (',' layoutItem)* ')';
layoutItem: name = NAME ('=' value = INT)?;

type: name = (NAME | TYPE) dimension*;
dimension: '[' expression? ']';
declarators: declarator (',' declarator)*;
declarator: name = NAME dimension* ('=' assignment)?;

members: '{' member* '}';
member: modifier* type declarators ';';
parameters: '(' (parameter (',' parameter)*)? ')';
parameter: modifier* type (name = NAME dimension*)?;

block: '{' statement* '}';

statement
    : block
    | keyword = 'if' '(' expression ')' statement ('else' statement)?
    | keyword = 'for' '(' simple? ';' (condition = expression)? ';' (update = expression)? ')' statement
    | keyword = 'while' '(' expression ')' statement
    | keyword = 'do' statement 'while' '(' expression ')' ';'
    | keyword = 'switch' '(' expression ')' clauses
    | keyword = 'return' expression? ';'
    | keyword = ('break' | 'continue' | 'discard') ';'
    | simple? ';'
    ;

clauses: '{' (label | statement)* '}';
label: ('case' expression | 'default') ':';
simple: (modifier+ type | name = TYPE dimension*) declarators | expression;

expression: assignment (',' assignment)*;

assignment
    : operand ((OPERATOR | SIGN) operand)* ('?' expression ':' assignment | sign = ('=' | COMPOUND_ASSIGN) assignment)?
    ;

operand: (SIGN | NEGATION | STEP)* primary suffix*;
suffix: '.' name = NAME | '[' expression ']' | '(' (assignment (',' assignment)*)? ')' | STEP;
primary: NAME | INT | FLOAT | 'true' | 'false' | '(' expression ')';
