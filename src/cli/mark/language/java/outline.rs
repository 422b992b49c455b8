//! What a Java file declares, and which names it uses.

use crate::mark::paths::pattern;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// A comment or a literal, or else a word or a mark that shows the structure.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        r"|(?:[\w$]|[^\x00-\x7f])+|[{}();.<@]",
    ))
});

/// What a source file declares.
#[derive(Default)]
pub struct Outline {
    /// Its package, with dots. The default package is empty.
    pub package: String,
    pub public_type: Option<String>,
    pub top_types: Vec<String>,
    /// The types that have a `main`, as `Outer$Inner`. It is empty for a `main` outside any type.
    pub mains: Vec<String>,
    /// The words in its code, but for the types that it declares.
    pub words: BTreeSet<String>,
    pub is_unit_test: bool,
}

impl Outline {
    /// Reads some code, which need not compile.
    pub fn of(code: &str) -> Self {
        let tokens = TOKEN.find_iter(code).map(|it| it.as_str());
        let tokens = Vec::from_iter(tokens.filter(|it| !it.starts_with(['/', '"', '\''])));
        let mut outline = Self::default();
        let mut words = BTreeSet::from_iter(tokens.iter().copied());
        // For each open brace, the type whose body it begins.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        for at in 0..tokens.len() {
            let (before, rest) = tokens.split_at(at);
            match *rest {
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => drop(open.pop()),
                ["package", ref name @ ..] if at == 0 => {
                    outline.package = name.iter().copied().take_while(|&it| it != ";").collect();
                }
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if is_word(name) && before.last() != Some(&".") =>
                {
                    declared = Some(name);
                    words.remove(name);
                    if open.is_empty() {
                        outline.add_top_type(name, before);
                    }
                }
                ["void", "main", "(", ")" | "String" | "final" | "java", ..] => {
                    let types = Vec::from_iter(open.iter().flatten().copied());
                    outline.mains.push(types.join("$"));
                }
                _ => {}
            }
        }
        outline.mains.dedup();
        let has_framework = words.contains("junit") || words.contains("testng");
        outline.is_unit_test = has_framework && outline.mains.is_empty();
        outline.words = words.into_iter().map(String::from).collect();
        outline
    }

    /// Whether it has any code that could be run.
    pub fn has_method(&self) -> bool {
        self.words.contains("void") || self.words.contains("return")
    }

    /// Adds a type that is declared after some tokens.
    fn add_top_type(&mut self, name: &str, before: &[&str]) {
        let mut modifiers = before
            .iter()
            .rev()
            .take_while(|it| !matches!(**it, ";" | "}"));
        if modifiers.any(|&it| it == "public") {
            self.public_type.get_or_insert(name.into());
        }
        self.top_types.push(name.into());
    }
}

fn is_word(token: &str) -> bool {
    !token.starts_with(|it: char| it.is_ascii_punctuation() && !matches!(it, '_' | '$'))
}
