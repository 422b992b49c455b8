//! The few words that say what a number is. Positions are found by the rule, in any language.
//!
//! All text here is in lower case. A list entry matches the start of a word, or the whole word if
//! it ends with `.`.

use crate::random::scramble;

const ROUNDS: &str = "rounds moves steps turns tries attempts iterations generations \
    хода ходове рунда рундове стъпки tours coups étapes runden züge schritte \
    rondas turnos pasos movimientos 轮 回合 步";
const AMOUNTS: &str = "pile card stack heap size sum seed sec ms. milli deck code status \
    карт купчин carte tas. karte stapel haufen carta pila montón montones 张 堆 秒";
const STARTS: &str = "start init original begin opening dealt from. \
    начал départ début anfang ausgang inici inizial 初始 开始 开局";
const PROMPTS: &str = "enter type. input press please choice \
    въвед entrez saisi gib. geben eingabe introdu ingres 输入";
const GOALS: &str = "expect exp. should goal target want example such must \
    очакв attendu erwart soll. esperad 期望 预期 目标";
const OTHER_COUNTS: &str = "max most limit average mean worst best cycle period every ago guess";

/// The words in some text.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    (text.split(|mark: char| !mark.is_alphabetic())).filter(|word| !word.is_empty())
}

/// The first four letters of a word, which its plural has too.
pub fn stem(word: &str) -> &str {
    word.char_indices()
        .nth(4)
        .map_or(word, |(at, _)| &word[..at])
}

/// A number that stands for some pieces of text.
pub fn fingerprint<'a>(pieces: impl IntoIterator<Item = &'a str>) -> u64 {
    let bytes = pieces.into_iter().flat_map(str::bytes);
    bytes.fold(0, |print, byte| scramble(print + u64::from(byte)) >> 1)
}

/// Whether any word of the text is in a list. Chinese has no spaces between its words.
fn mentions(text: &str, list: &str) -> bool {
    let matches = |word: &str, entry: &str| match entry.strip_suffix('.') {
        Some(whole) => word == whole,
        None if entry >= "\u{3000}" => word.contains(entry),
        None => word.starts_with(entry),
    };
    words(text).any(|word| list.split(' ').any(|entry| matches(word, entry)))
}

/// The last clause of a label. Anything before it is an earlier message or a prompt.
fn last_clause(label: &str) -> &str {
    let words = label.trim_end_matches(|mark: char| !mark.is_alphabetic());
    words.rsplit([':', '?', '!', '>', ')']).next().unwrap_or("")
}

/// Whether a label calls its position the start. After a prompt comes whatever is printed next.
pub fn names_start(label: &str) -> bool {
    mentions(last_clause(label), STARTS) && !is_prompt(last_clause(label))
}

/// Whether a label marks what a tester expects, a goal or an example.
pub fn names_goal(label: &str) -> bool {
    mentions(last_clause(label), GOALS) || last_clause(label).ends_with("e.g")
}

/// Whether some text asks for input.
pub fn is_prompt(text: &str) -> bool {
    text.contains('?') || mentions(text, PROMPTS)
}

/// What the words at a single number call it.
#[derive(PartialEq)]
pub enum Meaning {
    /// The number of rounds that the game took.
    Total,
    /// A number of cards, a limit, the answer to a prompt or the like.
    Other,
    Unknown,
}

/// The meaning of a number, from the text before it and after it on its line.
pub fn meaning(before: &str, after: &str) -> Meaning {
    let before = before.rsplit(['.', '!']).next().unwrap_or("");
    let after = after.split_inclusive(['.', '!', '?']).next().unwrap_or("");
    let label = before
        .rsplit(|mark: char| mark.is_ascii_digit() || mark == ',')
        .next()
        .unwrap_or("");
    let unit = after
        .trim_start()
        .split(|mark: char| !mark.is_alphabetic())
        .next()
        .unwrap_or("");
    let is_other = |text| is_prompt(text) || mentions(text, GOALS) || mentions(text, OTHER_COUNTS);
    let is_last = !after.contains(char::is_alphanumeric);
    if is_other(before) || is_other(after) {
        Meaning::Other
    } else if mentions(unit, ROUNDS) {
        Meaning::Total
    } else if mentions(if unit.is_empty() { label } else { unit }, AMOUNTS) {
        Meaning::Other
    } else if is_last && (mentions(label, ROUNDS) || words(label).next_back() == Some("count")) {
        Meaning::Total
    } else {
        Meaning::Unknown
    }
}

/// Whether a line stands for rounds that are left out.
pub fn is_gap(line: &str) -> bool {
    let marks = line.trim_start_matches([' ', '[', '(', '<']);
    ["...", ". . .", "…", "⋮"]
        .iter()
        .any(|it| marks.starts_with(it))
        || line.contains("omitted")
}

/// Whether a line looks like a program's source.
pub fn is_code(line: &str) -> bool {
    const KEYWORDS: [&str; 8] = [
        "import ", "#include", "def ", "for ", "while ", "if ", "return ", "print(",
    ];
    let line = line.trim();
    let has_syntax = line.contains(['(', '=', '<', '.']) || line.ends_with(':');
    let has_keyword = has_syntax && KEYWORDS.iter().any(|it| line.starts_with(it));
    let is_statement = line.ends_with([';', '{']) && words(line).next().is_some();
    has_keyword || is_statement || line == "}" || (line.contains(" = ") && line.contains('('))
}
