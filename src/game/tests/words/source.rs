//! The string literals and the calls of `text!` in the game's code, leaving out its tests.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub struct Literal {
    /// From `src`, as `menu/stack.rs`.
    pub file: String,
    /// As it is written, without its quotes.
    pub text: String,
    /// The functions and macros that it is within the arguments of, outermost first.
    pub callers: Vec<String>,
}

pub struct Call {
    pub file: String,
    pub key: String,
    pub values: BTreeSet<String>,
}

#[derive(Default)]
pub struct Source {
    pub literals: Vec<Literal>,
    /// Only those whose keys are written in the call.
    pub calls: Vec<Call>,
}

impl Source {
    pub fn of_game() -> Self {
        let mut source = Self::default();
        source.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        source
    }

    pub fn of(code: &str) -> Self {
        let mut source = Self::default();
        source.read("", code.parse().unwrap(), &[]);
        source
    }

    fn read_folder(&mut self, folder: &Path, prefix: &str) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = format!("{prefix}{}", path.file_name().unwrap().display());
            if path.file_stem().unwrap() == "tests" {
                continue;
            } else if path.is_dir() {
                self.read_folder(&path, &format!("{name}/"));
            } else if name.ends_with(".rs") {
                self.read(&name, fs::read_to_string(path).unwrap().parse().unwrap(), &[]);
            }
        }
    }

    fn read(&mut self, file: &str, code: TokenStream, callers: &[String]) {
        let (mut tokens, mut name) = (code.into_iter(), String::new());
        while let Some(token) = tokens.next() {
            match token {
                // An attribute or a doc comment.
                TokenTree::Punct(mark) if mark.as_char() == '#' => {
                    let attribute = tokens.find(|it| matches!(it, TokenTree::Group(_))).unwrap();
                    if attribute.to_string().replace(' ', "") == "[cfg(test)]" {
                        tokens.find(ends_item);
                    }
                }
                TokenTree::Punct(mark) if mark.as_char() == '!' => name.push('!'),
                TokenTree::Punct(_) => name.clear(),
                TokenTree::Ident(word) => name = word.to_string(),
                TokenTree::Literal(_) => self.literals.extend(string(&token).map(|text| Literal {
                    file: file.into(),
                    text,
                    callers: callers.into(),
                })),
                TokenTree::Group(group) => {
                    if name == "text!" || name == "notice!" {
                        self.read_call(file, group.stream());
                    }
                    self.read(file, group.stream(), &[callers, &[std::mem::take(&mut name)]].concat());
                }
            }
        }
    }

    fn read_call(&mut self, file: &str, arguments: TokenStream) {
        let tokens = Vec::from_iter(arguments);
        let mut arguments = tokens.split(|token| is_mark(token, ','));
        let keys = keys_in(arguments.next().unwrap().iter().cloned().collect());
        let named = arguments.filter(|value| value.len() > 2 && is_mark(&value[1], '='));
        let values: BTreeSet<_> = named.map(|value| value[0].to_string()).collect();
        self.calls.extend(keys.into_iter().map(|key| Call {
            file: file.into(),
            key,
            values: values.clone(),
        }));
    }
}

/// A literal, or the literals in the arms of an `if` or a `match`.
fn keys_in(expression: TokenStream) -> Vec<String> {
    let keys = |token: TokenTree| match token {
        TokenTree::Group(arms) if arms.delimiter() == Delimiter::Brace => keys_in(arms.stream()),
        token => Vec::from_iter(string(&token)),
    };
    expression.into_iter().flat_map(keys).collect()
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    let written = literal.to_string();
    Some(written.trim_start_matches('r').trim_matches('#').strip_prefix('"')?.strip_suffix('"')?.into())
}

fn is_mark(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == wanted)
}

fn ends_item(token: &TokenTree) -> bool {
    is_mark(token, ';') || matches!(token, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace)
}
