//! Builds token trees with the compiler's own lexer, which is many times faster than `proc_macro2` at giving
//! positions.

use proc_macro2::Span;
use ra_ap_rustc_lexer::{Cursor, FrontmatterAllowed, LiteralKind, TokenKind};

use super::limits::DEEPEST_NESTING;
use super::tokens::{Kind, Token};

/// The operators that are kept whole, because their halves would mean something else.
const COMPOUND: [&str; 5] = ["::", "->", "=>", "..", "!="];

/// The tokens of `source`, without comments of any kind.
pub fn lex(source: &str) -> syn::Result<Vec<Token<'_>>> {
    let error = |message: String| Err(syn::Error::new(Span::call_site(), message));
    // Each group that is open, with its start and the tokens before it.
    let mut open: Vec<(usize, Vec<Token>)> = Vec::new();
    let mut tokens: Vec<Token> = Vec::new();
    let mut end = 0;
    while end < source.len() {
        let (start, token) = (end, Cursor::new(&source[end..], FrontmatterAllowed::No).advance_token());
        // Before edition 2024, the `#` of `##` or `#"` is a token of its own.
        end += if token.kind == TokenKind::GuardedStrPrefix { 1 } else { token.len as usize };
        let kind = match token.kind {
            TokenKind::Whitespace | TokenKind::LineComment { .. } | TokenKind::BlockComment { .. } => {
                continue
            }
            TokenKind::OpenParen | TokenKind::OpenBracket | TokenKind::OpenBrace => {
                open.push((start, std::mem::take(&mut tokens)));
                if open.len() > DEEPEST_NESTING {
                    return error(format!(
                        "brackets nest more than {DEEPEST_NESTING} deep, which is the bundler's limit"
                    ));
                }
                continue;
            }
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => {
                let Some((start, before)) = open.pop() else {
                    return error("a bracket closes nothing".into());
                };
                let children = std::mem::replace(&mut tokens, before);
                tokens.push(Token { kind: Kind::Group, text: &source[start..end], start, children });
                continue;
            }
            TokenKind::Literal { kind: LiteralKind::Float { empty_exponent: true, .. }, .. } => {
                return error(format!("`{}` has no digit in its exponent", &source[start..end]));
            }
            TokenKind::Literal { .. } => Kind::Literal,
            TokenKind::Ident | TokenKind::RawIdent | TokenKind::UnknownPrefix => Kind::Word,
            TokenKind::Lifetime { .. } | TokenKind::RawLifetime | TokenKind::UnknownPrefixLifetime => {
                Kind::Lifetime
            }
            _ => Kind::Punctuation,
        };
        match tokens.last_mut().filter(|last| kind == Kind::Punctuation && last.end() == start) {
            Some(last) if COMPOUND.contains(&&source[last.start..end]) => {
                last.text = &source[last.start..end]
            }
            _ => tokens.push(Token { kind, text: &source[start..end], start, children: Vec::new() }),
        }
    }
    if open.is_empty() {
        Ok(tokens)
    } else {
        error("a bracket is not closed".into())
    }
}
