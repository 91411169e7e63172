//! Holds the source to the layout in `docs/architecture.md`. Test code may use anything.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// A module uses only those before it.
const ORDER: [&str; 15] = [
    "sim", "platform", "assets", "text", "level", "replay", "analysis", "store", "timing", "menu", "view",
    "audio", "export", "game", "cli",
];

/// Crates, and the modules that alone may use them. `bake` is an executable of its own, and is not read.
const OWNERS: [(&str, &[&str]); 23] = [
    ("rapier2d", &["sim"]),
    ("spade", &["sim"]),
    ("atomic_write_file", &["platform"]),
    ("dunce", &["platform"]),
    ("gilrs", &["platform"]),
    ("notify", &["platform"]),
    ("quad_alsa_sys", &["platform"]),
    ("quad_snd", &["platform"]),
    ("same_file", &["platform"]),
    ("sys_locale", &["platform"]),
    ("winapi", &["platform"]),
    ("x11rb", &["platform"]),
    ("signal_hook", &["platform", "cli"]),
    ("lewton", &["assets"]),
    ("rawzip", &["assets"]),
    ("rust_embed", &["assets"]),
    ("fluent_bundle", &["text"]),
    ("rayon", &["platform", "analysis"]),
    ("macroquad_tiled", &["view"]),
    ("clap", &["cli"]),
    ("clap_complete", &["cli"]),
    ("indicatif", &["platform", "cli"]),
    ("directories", &["platform"]),
];

/// These work with no window, and so never use macroquad.
const WINDOWLESS: [&str; 8] =
    ["sim", "level", "replay", "analysis", "store", "timing", "menu", "export::html"];

/// These alone touch the operating system.
const SYSTEM_USERS: [&str; 2] = ["platform", "cli"];
const SYSTEM_PATHS: &str = "std::fs std::os std::process std::thread sync::mpsc sync::Condvar \
    net::TcpListener net::TcpStream net::ToSocketAddrs net::UdpSocket time::Instant time::SystemTime \
    env::current_dir env::current_exe path::absolute image::open";
/// Those of `Path` that ask the disk.
const DISK_METHODS: &str =
    "canonicalize exists is_dir is_file is_symlink metadata read_dir read_link symlink_metadata try_exists";

/// They would let a file's text control the terminal.
const PRINTERS: [&str; 4] = ["print", "println", "eprint", "eprintln"];

/// A word, a `::` or one mark, with its line.
type Token<'a> = (&'a str, usize);

fn is_word(text: &str) -> bool {
    text.starts_with(|it: char| it.is_alphanumeric() || it == '_')
}

/// Without comments, strings and numbers.
fn flatten(code: TokenStream, found: &mut Vec<(String, usize)>) {
    let mut trees = code.into_iter().peekable();
    while let Some(tree) = trees.next() {
        let line = tree.span().start().line;
        match tree {
            TokenTree::Group(group) => {
                let [open, close] = match group.delimiter() {
                    Delimiter::Brace => ["{", "}"],
                    Delimiter::Bracket => ["[", "]"],
                    Delimiter::Parenthesis | Delimiter::None => ["(", ")"],
                };
                found.push((open.into(), line));
                flatten(group.stream(), found);
                found.push((close.into(), line));
            }
            TokenTree::Punct(mark) if (mark.as_char(), mark.spacing()) == (':', Spacing::Joint) => {
                let second = trees.next_if(|next| next.to_string() == ":");
                found.push((if second.is_some() { "::" } else { ":" }.into(), line));
            }
            TokenTree::Literal(_) => {}
            _ => found.push((tree.to_string(), line)),
        }
    }
}

fn starts_with(tokens: &[Token], words: &str) -> bool {
    words.split(' ').enumerate().all(|(at, word)| tokens.get(at).is_some_and(|token| token.0 == word))
}

/// What follows the item that `tokens` start with.
fn after_item<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let mut depth = 0;
    let end = tokens.iter().position(|(text, _)| {
        depth += i32::from(matches!(*text, "{" | "(" | "[")) - i32::from(matches!(*text, "}" | ")" | "]"));
        depth <= 0 && matches!(*text, ";" | "}")
    });
    &tokens[end.map_or(tokens.len(), |end| end + 1)..]
}

/// Takes a path from the front, or each path of a `use` with braces.
fn take_paths(tokens: &mut &[Token], mut path: String, found: &mut Vec<(String, usize)>) {
    while let Some(&(text, line)) = tokens.split_off_first() {
        if text == "{" {
            while tokens.first().is_some_and(|token| token.0 != "}") {
                take_paths(tokens, path.clone(), found);
            }
            tokens.split_off_first();
            return;
        }
        path += text;
        if !is_word(text) || !starts_with(tokens, "::") {
            return found.extend((text != ",").then_some((path, line)));
        }
        path += "::";
        tokens.split_off_first();
    }
}

fn is_within(path: &str, parent: &str) -> bool {
    path.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// Why `module` may not name `path`. A method is given as `.name`.
fn objection(module: &str, path: &str) -> Option<String> {
    let is_among = |modules: &[&str]| modules.iter().any(|it| is_within(module, it));
    let parts: Vec<&str> = path.split("::").collect();
    let ups = parts.iter().take_while(|it| **it == "super").count();
    let from_root =
        if parts[0] == "crate" { Some(1) } else { (ups >= module.split("::").count()).then_some(ups) };
    if let Some(used) = from_root.and_then(|at| parts.get(at)) {
        let own = ORDER.iter().position(|it| is_within(module, it))?;
        return (!ORDER[..=own].contains(used)).then(|| format!("`{used}` is not before `{}`", ORDER[own]));
    }
    let used_crate = (parts.len() > 1).then_some(parts[0]);
    if let Some((_, owners)) = OWNERS.iter().find(|(name, _)| used_crate == Some(name)) {
        return (!is_among(owners)).then(|| format!("that is for `{}` alone", owners.join("` and `")));
    }
    if used_crate == Some("macroquad") && is_among(&WINDOWLESS) {
        return Some("this module works with no window".into());
    }
    let is_stream = ["io::stdout", "io::stderr"].iter().any(|it| path.ends_with(it));
    if (is_stream || PRINTERS.contains(&path)) && !is_among(&["platform::terminal"]) {
        return Some("go through `platform::terminal`".into());
    }
    let method = path.strip_prefix('.').or(parts.windows(2).find(|it| it[0] == "Path").map(|it| it[1]));
    let touches_system = DISK_METHODS.split(' ').any(|it| method == Some(it))
        || SYSTEM_PATHS.split(' ').any(|it| format!("::{path}::").contains(&format!("::{it}::")));
    (touches_system && !is_among(&SYSTEM_USERS)).then(|| "go through `platform`".into())
}

/// The faults in `file` and in the modules that it declares. `read` gives a file's text, if there is one.
fn faults(file: &str, module: &str, read: &dyn Fn(&str) -> Option<String>) -> Vec<String> {
    let source = read(file).unwrap_or_else(|| panic!("{file} cannot be read"));
    let (mut tokens, mut paths, mut found) = (Vec::new(), Vec::new(), Vec::new());
    flatten(source.parse().unwrap_or_else(|error| panic!("{file}: {error}")), &mut tokens);
    let tokens: Vec<Token> = tokens.iter().map(|(text, line)| (text.as_str(), *line)).collect();
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        match *rest {
            _ if starts_with(rest, "# [ cfg ( test )") || starts_with(rest, "# [ cfg ( all ( test") => {
                rest = after_item(rest);
            }
            [("mod", _), (name, line), (";", _), ..] => {
                let child = if module.is_empty() { name.to_owned() } else { format!("{module}::{name}") };
                if !ORDER.iter().any(|it| is_within(&child, it)) {
                    found.push(format!("{file}:{line}: `{name}` has no place in the order"));
                }
                let folder = format!("src/{}", child.replace("::", "/"));
                let own_file = Some(format!("{folder}.rs")).filter(|it| read(it).is_some());
                found.extend(faults(&own_file.unwrap_or(folder + "/mod.rs"), &child, read));
                rest = &rest[3..];
            }
            [(".", _), (method, line), ("(", _), (")", _), ..] => {
                paths.push((format!(".{method}"), line));
                rest = &rest[4..];
            }
            [(word, line), ("!", _), ..] if PRINTERS.contains(&word) => {
                paths.push((word.into(), line));
                rest = &rest[2..];
            }
            [(word, _), ("::", _), ..] if is_word(word) => take_paths(&mut rest, String::new(), &mut paths),
            _ => rest = &rest[1..],
        }
    }
    let fault = |(path, line): (String, usize)| {
        objection(module, &path).map(|why| format!("{file}:{line}: `{path}`: {why}"))
    };
    // The root only gathers the modules.
    found.extend(paths.into_iter().filter(|_| !module.is_empty()).filter_map(fault));
    found
}

#[test]
fn each_module_uses_only_what_it_may() {
    let read = |file: &str| fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).ok();
    let faults = faults("src/lib.rs", "", &read);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// Of a crate in which `level::read` is this text.
fn faults_in(text: &str) -> Vec<String> {
    let files =
        [("src/lib.rs", "mod level;"), ("src/level/mod.rs", "pub mod read;"), ("src/level/read.rs", text)];
    faults("src/lib.rs", "", &|file| files.iter().find(|it| it.0 == file).map(|it| it.1.to_owned()))
}

#[test]
fn each_kind_of_fault_is_named_with_its_file_and_line() {
    let (later, system) = ("`view` is not before `level`", "go through `platform`");
    for (line, path, why) in [
        ("use crate::view::Canvas;", "crate::view::Canvas", later),
        ("use crate::{sim::{self, State}, view};", "crate::view", later),
        ("fn f() { super::super::view::draw() }", "super::super::view::draw", later),
        ("use rapier2d::prelude::*;", "rapier2d::prelude::*", "that is for `sim` alone"),
        ("struct A(macroquad::math::Vec2);", "macroquad::math::Vec2", "this module works with no window"),
        ("use std::{fs as disk, io};", "std::fs", system),
        ("use std::time::{Duration, Instant};", "std::time::Instant", system),
        ("fn f() { sync::mpsc::channel::<u8>(); }", "sync::mpsc::channel::<", system),
        ("fn f<'a>(it: &'a Path) -> bool { it.exists() }", ".exists", system),
        ("fn f() { eprintln!() }", "eprintln", "go through `platform::terminal`"),
        ("fn f() { std::io::stdout() }", "std::io::stdout", "go through `platform::terminal`"),
        ("fn f() { paths.map(Path::is_dir) }", "Path::is_dir", system),
        ("#[cfg(test)] fn f() { '}'; } use std::thread;", "std::thread", system),
    ] {
        let text = format!("const A: (char, &str) = ('\"', \"\\\\\n\");\n{line}\n");
        assert_eq!(faults_in(&text), [format!("src/level/read.rs:3: `{path}`: {why}")]);
    }
    let unplaced =
        faults("src/lib.rs", "", &|file| Some(if file == "src/lib.rs" { "mod misc;" } else { "" }.into()));
    assert_eq!(unplaced, ["src/lib.rs:1: `misc` has no place in the order"]);
}

#[test]
fn tests_comments_strings_and_earlier_modules_are_no_fault() {
    let text = r##"
        use super::view; // std::fs
        use crate::platform::{clock::Instant, files};
        const A: [&str; 2] = ["\" std::fs", r#"" std::fs"#];
        #[cfg(test)]
        mod absent;
        #[cfg(all(test, unix))]
        mod tests { use std::fs; fn f() { crate::view::draw() } }
    "##;
    assert_eq!(faults_in(text), [""; 0]);
}
