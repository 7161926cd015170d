//! The phrases that statements are made of. A new phrase is one row, in the notation of [`super::pattern`].
//!
//! A sentence is read from left to right, and the longest phrase wins at each place. Of two that are equally
//! long, the earlier row wins. A word that no phrase covers leaves its sentence unread. So `not`, `if`, `or`
//! and `exists` must never become phrases by themselves.

use super::meaning::Meaning::{self, *};
use super::meaning::{Counted, Promise};

#[rustfmt::skip]
pub const FRAGMENTS: &[(&str, &str)] = &[
    ("@test", "{ test [ - ] case|cases / testcase|testcases / test|tests / case|cases / input data set|sets \
      / data set|sets / dataset|datasets / set|sets of [ the ] input [ data ] / input set|sets / \
      scenario|scenarios }"),
    ("@tests", "{ [ input ] test [ - ] cases / testcases / tests / cases / [ input ] data sets / datasets / \
      sets [ of [ the ] input|test [ data ] ] / input sets / scenarios }"),
    ("@of-input", "{ of|in [ the|each|a ] { input [ data|file ] / test / file } }"),
    ("@of-test", "{ of|for|in [ the description of ] each|the|a|every|one [ X @th ] { @test [ description ] \
      / description / set } }"),
    ("@where", "{ @of-test / @of-input }"),
    ("@th", "[ - ] th|st|nd|rd"),
    ("@ordinal", "first|second|third|fourth|fifth|sixth|next|last|final|following|only|single|subsequent"),
    ("@line", "line|lines|row|rows"),
    ("@next", "next|following|subsequent|last|remaining"),
    ("@has", "{ contain|contains|containing|has|have|gives|holds|includes|with / consist|consists|consisting \
      of / will|should contain / will consist of / you are given / there is|are|follows }"),
    ("@sign", "{ positive / non [ - ] negative / nonnegative }"),
    ("@spaced", "{ [ single ] space [ - ] separated / separated by [ a ] [ single ] space|spaces }"),
    ("@plain", "[ @spaced ] [ @sign ] [ @spaced ]"),
    ("@integers", "{ integer|integers [ number|numbers|values ] / number|numbers|values|value|elements }"),
    ("@distinct", "{ [ all ] [ pairwise|mutually ] distinct|different|unique [ from each other ] }"),
    ("@at-most", "{ at most / up to / no|not more|greater|larger|longer than / less than or equal to / not \
      exceeding / { does|do|will|must|should not / doesn't|don't|won't|never } exceed|exceeds }"),
    ("@at-least", "{ at least / no|not less|smaller than / greater than or equal to }"),
    ("@inclusive", "[ [ , ] inclusive / ( [ both ] inclusive ) ]"),
    ("@english", "english|latin"),
    ("@letters", "{ letter|letters|character|characters|alphabet|alphabets [ of the @english alphabet ] / \
      alphabet letters }"),
    ("@lower", "{ lowercase|small / lower [ - ] case }"),
    ("@upper", "{ uppercase|capital / upper [ - ] case }"),
    ("@string", "string|strings|word|words"),
    ("@graph", "{ [ the ] [ given|input|resulting|described ] [ undirected ] graph [ given ] [ in [ the ] \
      input ] [ NAMES ] / [ the|these ] [ given|input ] edges|roads [ given ] [ in the input ] }"),
    ("@form", "{ is|are / form|forms|represent|represents|describe|describes|constitute|make|denote }"),
    ("@place", "vertex|vertices|city|cities|town|towns|node|nodes|island|islands|room|rooms|point|points"),
    ("@loops", "{ [ self [ - ] ] loops|loop }"),
    ("@multi", "{ multiple|duplicate|repeated|parallel|double edges / multi [ - ] edges / multiedges }"),
    ("@kind", "{ query|queries|operation|operations|event|events }"),
];

#[rustfmt::skip]
pub const PHRASES: &[(&str, Meaning)] = &[
    // The lines of the input.
    ("[ in|on ] [ the|a ] @ordinal [ [ ( ] and [ the ] only|last [ ) ] ] [ input ] line|lines [ @where / \
      describing each @test ] [ , ] [ @has ]", Line),
    ("the @ordinal [ one ] [ @where ] contains", Line),
    ("{ [ the ] description of each|a @test / each|a|the @test [ @of-input ] / [ the ] [ only ] input [ data \
      ] / the description } { [ is ] @has / begins|starts with / is \
      given|described|characterized|represented by|on|in|as } [ only ] [ a|one ] [ single|separate ] [ line \
      [ , ] [ which|that|and ] [ @has ] ]", Line),
    ("{ one|a [ single ] line @has / it contains / then|next|finally|first [ , ] [ follows|follow ] }", Then),
    ("[ in|on ] [ { each|every [ one ] / [ the ] X @th [ line|row|one ] } of|among ] [ the ] @next X @line [ \
      @where ] [ , ] [ each ] [ @has ]", Rows),
    ("[ in|on ] { each|every / [ the ] X @th [ line|row ] } of [ the ] X [ @next ] @line [ @where ] [ , ] [ \
      @has ]", Rows),
    ("{ [ then [ , ] ] [ there ] follow|follows|are / [ this is ] followed by / then [ , ] / the } X [ @next \
      / more ] @line [ follow|follows ] [ @where ]", Rows),
    ("X [ more ] @line [ @where ] follow|follows", Rows),
    ("[ in|on ] [ where ] { each [ one|line|row ] / every line / [ the ] X @th [ such ] [ line|row|one ] } [ \
      of { them|which / these|those|the [ X ] [ @line ] } ] [ , ] [ @has ]", SameRow),
    ("[ , ] { followed by / and then }", Then),
    ("[ the ] number|amount|count of [ the ] @tests [ @of-input ]", CountOfTests),
    ("{ each|every test / the [ input|test ] [ data ] / input / there } { @has / are } multiple|several|many \
      [ independent ] @tests", HasTests),
    ("[ then|next ] [ , ] [ the|their ] [ description|descriptions ] [ of ] [ the|each|these ] [ X ] [ @test \
      ] [ description|descriptions ] [ are|is ] follow|follows|followed|below", Nothing),
    ("{ [ then ] [ , ] follow|follows / this is followed by / the @next lines @has / the @next lines \
      describe } [ the|a ] [ description|descriptions of ] [ the|each ] [ X ] @test", Nothing),
    ("[ the description of ] each @test [ @of-input ] { @has / is described|given|represented by|in|on } X \
      lines", Rows),
    ("[ the description of ] each @test { @has / is described|given|represented by|in|on } several|multiple \
      lines", Nothing),
    ("{ X / one } line|lines per|for [ a|each ] [ @test / WORD ] / one per line / [ each ] written|given on \
      a separate line", Nothing),
    ("@tests / @test / description|descriptions|follow|follows|what|next|lines|them / as follows / in the \
      following format", Nothing),
    ("describe|describes|describing|represent|representing [ the|a|an|one|each ] [ X @th ] WORD [ of the \
      WORD ]", Purpose),
    ("[ the|a ] description|descriptions of [ the|a|an|one|each ] [ X @th ] WORD [ of the WORD ]", Purpose),
    ("{ before each @test [ , ] there is / each @test is preceded by / [ the ] @tests are separated by } \
      an|a empty|blank line", Nothing),
    ("[ there is ] an|a empty|blank line [ is written ] before each @test", Nothing),
    // The values on a line.
    ("{ a|an|one|the / a|one|the single / single / only one } [ @spaced ] [ @sign ] \
      @integers", Values(Counted::One, "")),
    ("a|an|one [ single ] [ @sign ] even [ @sign ] @integers", Values(Counted::One, "is even")),
    ("a|an|one [ single ] [ @sign ] odd [ @sign ] @integers", Values(Counted::One, "is odd")),
    ("a|an|one [ single ] prime [ @integers ]", Values(Counted::One, "is prime")),
    ("a|an|one|the [ single ] real|decimal [ @integers ]", Values(Counted::One, "is real")),
    ("[ exactly|the ] X @plain @integers [ each ]", Values(Counted::Many, "")),
    ("[ exactly ] X @plain @distinct @plain @integers", Values(Counted::Many, "is distinct")),
    ("{ a|an|the [ integer ] array|sequence|list / the elements of [ the ] array \
      }", Values(Counted::List, "")),
    ("a|the permutation", Values(Counted::List, "is permutation")),
    ("[ a|one|the / X ] [ single ] [ non [ - ] empty / nonempty ] @string", Values(Counted::Text, "is text")),
    ("[ a|one|the / X ] [ single ] [ non [ - ] empty ] binary @string", Values(Counted::Text, "in [01]")),
    ("[ exactly ] X characters|symbols|letters", Values(Counted::Characters, "is text")),
    ("a|one [ single ] character|symbol|letter", Values(Counted::One, "is letter")),
    ("[ a pair of / pairs of ] [ @spaced ] [ @sign ] integer|integers|numbers", Values(Counted::One, "")),
    // What a sentence is about.
    ("RELATION", Relation),
    ("or RELATION", OrRelation),
    ("NAMES", Names),
    ("[ the ] length|lengths|size of [ the|each|every ] [ of ] [ @string / array|sequence ] \
      NAMES", Measure("length(it)")),
    ("[ the|its|their ] length|lengths [ of [ the|each|this ] @string ]", Measure("length(it)")),
    ("[ the ] [ total ] sum|total [ value ] [ of ] [ all ] [ the ] [ values|value [ of ] ] NAMES [ 's|values \
      ]", Measure("sum(it)")),
    ("[ the ] { sum of [ the|all ] [ string ] length|lengths / total length|lengths } [ of ] [ all ] [ the ] \
      [ given ] [ @string ] [ NAMES ]", Measure("sum(length(it))")),
    ("[ the ] [ total ] number of [ the ] nodes in|of [ the|each|both ] [ given ] [ binary|linked ] \
      tree|trees|list|lists", Measure("length(Node)")),
    ("{ each|every|all [ of ] [ the|these ] character|characters|letter|letters|symbol [ of|in [ the ] [ \
      @string ] NAMES ] }", Spelled),
    ("[ only ] consist|consists|consisting|composed|made [ up ] [ only|solely ] of / only \
      contain|contains|containing / contain|contains|containing|has|of only", Spelled),
    ("over|across|for|in|of|among|on all|the [ the ] [ X ] @test [ in|of a|one|the|each [ single ] \
      input|test|file [ file ] ]", OverTests),
    ("in|for|within a|one|each|the [ single ] input|file [ file ] / overall @test", OverTests),
    ("for|in [ each|every|a|the|all ] @kind of|in [ the ] { type|kind X / first|second|third|fourth \
      type|kind|format }", OfKind),
    ("for|in [ each|every|a|the|all ] { type [ - ] X / first|second|third|fourth type|kind of } \
      @kind", OfKind),
    ("for|in { type X and X @kind / @kind of the @ordinal and @ordinal types|kinds }", Nothing),
    // Bounds.
    ("between X and X @inclusive", Bound("X <= it <= Y")),
    ("[ in the range ] from X to|through X @inclusive", Bound("X <= it <= Y")),
    ("{ [ in ] [ the ] range [ of ] / between } X @inclusive", Bound("it \\in X")),
    ("@at-most X", Bound("it <= X")),
    ("@at-least X", Bound("it >= X")),
    ("[ strictly ] less|smaller than X", Bound("it < X")),
    ("[ strictly ] greater|larger than X", Bound("it > X")),
    ("{ is|are [ exactly ] equal to / equals } X", Bound("it = X")),
    ("a multiple of X / multiples of X / divisible by X", Bound("it % X = 0")),
    ("{ of|with|whose / has|have } [ a|the ] length|lengths|size [ is|of ] [ exactly ] FORMULA [ each \
      ]", Bound("length(it) = X")),
    ("[ a ] length - X", Bound("length(it) = X")),
    ("of X characters", Bound("length(it) = X")),
    ("{ of|with|whose / has|have } [ a ] length|lengths [ is|of ] { between X and / from X to / X to } X \
      @inclusive", Bound("X <= length(it) <= Y")),
    ("{ of|with|whose / has|have } [ a ] length|lengths [ is|of ] @at-least X and @at-most \
      X", Bound("X <= length(it) <= Y")),
    ("{ of|with|whose / has|have } [ a ] length|lengths [ is|of ] @at-most X", Bound("length(it) <= X")),
    ("{ of|with|whose / has|have } [ a ] length|lengths [ is|of ] @at-least X", Bound("length(it) >= X")),
    ("@at-most X characters|letters", Bound("length(it) <= X")),
    ("{ of / has|have } [ the ] same|equal length|lengths / equal", SameLength),
    ("{ of / has|have } [ an ] even length / even - length", Bound("length(it) % 2 = 0")),
    ("{ of / has|have } [ an ] odd length / odd - length", Bound("length(it) % 2 = 1")),
    ("non [ - ] empty / nonempty / not empty", Bound("length(it) >= 1")),
    ("positive", Bound("it >= 1")),
    ("non [ - ] negative / nonnegative", Bound("it >= 0")),
    // Properties.
    ("@distinct", Is("is distinct")),
    ("[ an ] even", Is("is even")),
    ("[ an ] odd", Is("is odd")),
    ("prime|primes", Is("is prime")),
    ("permutation|permutations [ of { length|size X / [ the ] [ integers|numbers ] { [ from ] X to|through X \
      / X } } ]", Is("is permutation")),
    ("[ sorted|given ] [ in ] [ a ] strictly increasing|ascending [ order ]", Is("is increasing")),
    ("[ sorted|given ] [ in ] [ a ] strictly decreasing|descending [ order ]", Is("is decreasing")),
    ("{ sorted|given in [ the ] ascending|increasing order / [ sorted|given ] [ in ] [ a ] non [ - ] \
      decreasing [ order ] }", Is("is non-decreasing")),
    ("{ sorted|given in descending|decreasing order / [ sorted|given ] [ in ] [ a ] non [ - ] increasing [ \
      order ] }", Is("is non-increasing")),
    ("real [ number|numbers ] / decimal|decimals [ number|numbers ]", Is("is real")),
    ("[ is|are given ] with|has|have|to [ exactly ] X { digit|digits|places after the decimal point / \
      decimal places|digits }", Is("has X decimals")),
    ("[ is|are given ] with|has|have|to @at-most X { digit|digits|places after the decimal point / decimal \
      places|digits }", Is("has up to X decimals")),
    ("@string", Is("is text")),
    // Alphabets.
    ("[ or ] [ @english ] @lower [ @english ] @letters [ ( from LETTER to LETTER ) ]", Letters("a-z")),
    ("[ or ] [ an ] [ @english ] @upper [ @english ] @letters [ ( from LETTER to LETTER ) ]", Letters("A-Z")),
    ("[ or ] [ an ] [ @english ] { { @lower / lower } and|or @upper / { @upper / upper } and|or @lower } [ \
      @english ] @letters", Letters("a-zA-Z")),
    ("[ or ] @english @letters [ ( { @lower and @upper / @upper and @lower } ) ]", Letters("a-zA-Z")),
    ("[ or ] [ decimal ] digit|digits", Letters("0-9")),
    ("[ or ] zeros|zeroes and|or ones", Letters("0-1")),
    ("[ or ] question mark|marks", Letters("?-?")),
    ("[ or ] space|spaces [ LITERAL ]", Letters(" - ")),
    ("[ [ @lower / @upper ] [ @english ] digit|digits|letter|letters|characters ] [ ( ] { [ from ] LETTER \
      to|through|-|— / between LETTER and } LETTER [ ) ] @inclusive", LetterRange),
    ("[ or [ a|an ] ] LITERAL [ 's|s ]", Member),
    ("[ or [ a|an ] ] FORMULA [ 's|s ]", Member),
    // Graphs.
    ("{ @graph / they / NAMES } @form [ a|an ] [ valid ] [ undirected|connected ] tree [ with|of|on X \
      vertices|nodes ]", Graph(&[Promise::Tree])),
    ("@graph is [ a|an ] [ undirected ] simple [ undirected ] [ graph ]", Graph(&[Promise::Simple])),
    ("{ @graph / NAMES } is [ a ] connected [ undirected ] [ graph ]", Graph(&[Promise::Connected])),
    ("@graph is [ a ] { simple [ ,|and ] connected / connected [ ,|and ] simple } [ undirected ] [ graph \
      ]", Graph(&[Promise::Simple, Promise::Connected])),
    ("[ @graph ] { has|have|contains no / does not contain|have [ any ] / doesn't contain|have [ any ] / \
      there are|is no / without } { @loops or|and|nor [ no ] @multi / @multi or|and|nor [ no ] @loops \
      }", Graph(&[Promise::Simple])),
    ("[ @graph ] { has|have|contains no / does not contain|have [ any ] / there are|is no } \
      @loops", Graph(&[Promise::NoLoops])),
    ("[ @graph ] { has|have|contains no / does not contain|have [ any ] / there are|is no } \
      @multi", Graph(&[Promise::Simple])),
    ("there is|exists at most one WORD connecting|between any|each|every { pair of / two } \
      WORD", Graph(&[Promise::Simple])),
    ("{ there are no two / no two } edges|roads { connect|connecting|share } the same { pair of @place / \
      endpoints }", Graph(&[Promise::Simple])),
    ("{ one can / it is possible to / you can } travel|get|go|reach { between any|every two @place / from \
      any @place to any [ other ] [ @place ] } [ by|via ] [ using|traversing ] [ some|the ] [ number of ] [ \
      roads|edges|bridges|passages ]", Graph(&[Promise::Connected])),
    // Words that restrict nothing.
    ("all [ the ] [ input|given ] values|numbers|inputs [ given ] [ in|of [ the ] input ] are \
      integers|integer", Nothing),
    ("[ , ] [ and ] { it is / it's } guaranteed that", EndOfAside),
    ("[ it is ] [ also ] guaranteed|ensured [ that ] / it's [ also ] guaranteed / guaranteed to [ be ] / in \
      other words / [ please|do ] note / we guarantee [ that ] / note that / you may|can assume [ that \
      ]", Nothing),
    ("[ the ] input is [ always ] generated|given such that / additional constraint|constraints on the \
      input", Nothing),
    ("[ the ] input is given [ from standard input ] in the following format [ from standard input \
      ]", Nothing),
    ("for [ all|each|every|any ] [ valid ] [ integer|integers ] { X / RELATION } [ { such that / with } \
      RELATION ]", Quantifier),
    ("if|when|whenever [ ( ] RELATION [ ) ] [ , ] [ then ] / RELATION implies", Quantifier),
    ("there is|are no [ additional|other ] \
      limit|limits|bound|bounds|constraint|constraints|restriction|restrictions on", Harmless),
    ("the sum of NAMES [ over all @test ] { is|are [ both ] not bounded|limited|constrained / may|can exceed \
      }", Harmless),
    ("multiple roads|edges may|can / there may|can be { @multi / @loops }", Harmless),
    ("for|in each|every @test / for|in each|every|all @kind / @spaced / one of / respectively / that is / i \
      . e .", Nothing),
    ("—|:|denoting|representing|indicating|describing|meaning|where|which|corresponding|specifying|denotes|\
      represents|denote / , the|an / { , / with the } X @th", Aside),
    ("a|an|the|is|are|be|will|and|all|each|both|of|in|also|only|either|given|these|this|such|that|\
      satisfying|satisfies|satisfy|it|its|their", Nothing),
    (",|.|;|(|)|additionally|moreover|furthermore|here|integer|integers|number|numbers|value|values|\
      element|elements|array|arrays|sequence|sequences", Nothing),
    ("pair|pairs|triples|tuples|points|character|characters|symbol|symbols|letter|letters|holds|following|\
      form|forms", Nothing),
];

/// What may follow a phrase that announces values, and the name of a list.
pub const NAMES_OF_VALUES: &str = "[ each ] [ ,|: ] NAMES";
pub const LENGTH_OF_LIST: &str = "[ , ] { of length|size X / [ consisting ] of X [ positive ] \
    integers|elements|numbers }";

/// A formula before one of these is a length, as in "consists of `n` digits".
pub const COUNTED: &str = "[ @english ] { @lower / @upper } / [ decimal ] \
    digits|characters|symbols|letters|zeros|zeroes|latin|english";

/// After a value's name, a remark such as "— the number of cities" is passed over, unless it has one of
/// these.
pub const WARNINGS: &str = "guaranteed|distinct|unique|pairwise|sorted|increasing|decreasing|ascending|\
    descending|prime|even|odd|valid|correct|balanced|bracket|palindrome|obtained|convex|clockwise|\
    counterclockwise|never|always|must|not|no|exactly|divisible|multiple|real|encrypted|encoded|leading|\
    chronological|generated|random|randomly|without|exists / power of X";

/// A sentence anywhere in a statement promises something about the input if it has one of these.
pub const PROMISES: &str = "guarantee|guaranteed|guarantees|ensured|promised / you|we may|can [ safely ] \
    assume / it is always possible / designed|constructed|built such|so that / \
    all [ [ the ] @string [ of|in NAMES ] ] [ are ] { of / have } [ the ] same|equal length / \
    generated { such|so that / in|uniformly|randomly|at } / randomly generated / additional \
    constraint|constraints on / { input|inputs|tests / test cases|data } is|are|was|were [ always ] \
    generated|such|chosen|given such";

/// A sentence with one of these may only say what a value stands for, as in "if `a_i = 0`, the cell is
/// empty".
pub const LEGENDS: &str = "if|means|mean|denotes|denote|represents|represent|corresponds|indicates|indicate \
    / NAMES is|are the { number|length|size|sizes|index|value|values }";

/// Such a sentence may still restrict the input if it has one of these, or one of the warnings.
pub const LIMITS: &str = "least|most|only|same|equal|all|every|than|exceed|between|different|already|\
    present|previous|previously";

/// These words show that a sentence only states what follows from the constraints.
pub const CONSEQUENCES: &str = "under [ the|these ] [ given ] constraints / constraints [ of this problem ] \
    guarantee|guarantees / can be proved|proven|shown / can prove|show";

/// Words of a story that may describe the input, each with the rule that it would mean. If the examples keep
/// that rule, it is taken. If the word is too common to trust, its sentence is unread instead.
pub const HINTS: &[(&str, Hint)] = &[
    ("tree|trees", Hint::Graph(Promise::Tree)),
    ("connected [ , ] [ WORD ] [ , ] [ WORD ] graph / graph is connected", Hint::Graph(Promise::Connected)),
    ("simple [ , ] [ WORD ] [ , ] [ WORD ] graph / @multi", Hint::Graph(Promise::Simple)),
    ("from any|every|each WORD to any|every|each / to any|every|each WORD from any|every|each / \
      reach any|every|each WORD from any|every|each / path|route|travel|reachable between any|every|each / \
      all WORD are connected", Hint::Graph(Promise::Connected)),
    ("connect|connects|connecting the same { two / pair } / at most one WORD between|connecting|connects / \
      by { at most / no more than } one", Hint::Graph(Promise::Simple)),
    ("@loops / connects|connect|connecting two different|distinct", Hint::Graph(Promise::NoLoops)),
    ("permutation|permutations", Hint::Permutation),
    ("distinct|unique / pairwise|all|are different / no two", Hint::Doubtful("is distinct")),
    ("sorted|increasing|ascending / non [ - ] decreasing", Hint::Doubtful("is non-decreasing")),
    ("sorted|decreasing|descending / non [ - ] increasing", Hint::Doubtful("is non-increasing")),
];

/// Where a story says what is given, these words describe something that no rule can say.
pub const STRUCTURES: &str = "binary search tree / \
    bst|dag|acyclic|cactus|forest|bipartite|convex|rotated|valid / \
    symmetric|alternating|triangular|invertible|planar|coprime|squarefree / complete|perfect|full binary / \
    regular|correct|balanced bracket|parentheses / non [ - ] overlapping / disjoint / \
    given a palindromic|palindrome";
pub const GIVEN: &str = "given|receive";
/// A story may also say what is given with these words.
pub const EXISTING: &str = "there is|are / has|have|all";
/// From one of these words on, a sentence is about the task and no longer about what is given.
pub const TASKS: &str = "return|determine|find|print|check|choose|merge|count|calculate";

#[derive(Clone, Copy)]
pub enum Hint {
    Graph(Promise),
    Permutation,
    Doubtful(&'static str),
}
