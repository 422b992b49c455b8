//! The few words that say what a number is. They are only hints: positions are found by the rule,
//! in any language. All text here is in lower case.
//!
//! Each list is of stems, which match the start of a word; a final `.` makes one match whole.

const ROUNDS: &str = "round move step turn iteration generation tries \
    ход рунд стъпк итераци tour coup étape itération runde zug. züge schritt durchg \
    ronda turno paso movimiento jugada iteraci 轮 回合 步 次";
const AMOUNTS: &str = "pile card stack heap size sum seed sec ms. milli deck code status \
    карт купчин carte tas. karte stapel haufen carta pila montón montones 张 堆 秒";
const STARTS: &str = "start init original begin opening deal from. \
    начал départ début anfang ausgang inici 初始 开始 开局";
const PROMPTS: &str = "enter type input give please game play solitaire simulat \
    въвед entre saisi gib. geben eingabe introdu ingres 输入";
const GOALS: &str = "expect exp. should goal target want example such until must aim. \
    очакв attendu erwart soll. esperad 期望 预期 目标";
const OTHER_COUNTS: &str = "max most limit average mean worst best cycle period every ago repeat \
    guess bet. expect should";
const OMISSIONS: &str = "omitted skipped snip";
const CRASHES: [&str; 6] = [
    "exception",
    "traceback",
    "panicked",
    "segmentation",
    "core dumped",
    "stack overflow",
];
const CODE: [&str; 16] = [
    "import ",
    "#include",
    "def ",
    "fn ",
    "for ",
    "while ",
    "if ",
    "return ",
    "public ",
    "let ",
    "print(",
    "class ",
    "using ",
    "function ",
    "from ",
    "//",
];

/// The words in some text.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    (text.split(|mark: char| !mark.is_alphabetic())).filter(|word| !word.is_empty())
}

/// Whether any word of the text has one of the stems. Chinese has no spaces to mark words by.
fn mentions(text: &str, stems: &str) -> bool {
    let has = |word: &str, stem: &str| match stem.strip_suffix('.') {
        Some(whole) => word == whole,
        None if stem >= "\u{3000}" => word.contains(stem),
        None => word.starts_with(stem),
    };
    words(text).any(|word| stems.split_ascii_whitespace().any(|stem| has(word, stem)))
}

/// The last word before a number, and the word that directly follows it. Either may be empty.
pub fn words_beside<'a>(before: &'a str, after: &'a str) -> (&'a str, &'a str) {
    let follows = after.trim_start().starts_with(char::is_alphabetic);
    let is_ending = |word: &&str| ["st", "nd", "rd", "th", "total"].contains(word);
    let next = words(after)
        .filter(|_| follows)
        .find(|word| !is_ending(word));
    (words(before).next_back().unwrap_or(""), next.unwrap_or(""))
}

/// Whether a number is one of piles, cards, seconds or the like.
pub fn is_amount(before: &str, after: &str) -> bool {
    match words_beside(before, after) {
        (word, "") | (_, word) => mentions(word, AMOUNTS) && !mentions(word, ROUNDS),
    }
}

/// Whether the words at a number call it a number of rounds.
pub fn counts_rounds(before: &str, after: &str) -> bool {
    let own_label = before
        .rsplit(|mark: char| mark.is_ascii_digit() || ",.!".contains(mark))
        .next();
    let (_, word_after) = words_beside(before, after);
    mentions(word_after, ROUNDS)
        || (!is_amount(before, after) && mentions(own_label.unwrap_or(""), ROUNDS))
}

/// Whether a number is a limit, an average or the like, and so not this game's total.
pub fn is_other_count(before: &str, after: &str) -> bool {
    let clause = before.rsplit([',', '.', '!', ';']).next().unwrap_or("");
    mentions(clause, OTHER_COUNTS)
        || mentions(
            after.split([',', '.', ';']).next().unwrap_or(""),
            OTHER_COUNTS,
        )
}

/// Whether a label calls its position the start of a game. A prompt does not: what follows it on
/// the line is whatever was printed next.
pub fn names_start(label: &str) -> bool {
    let own = label
        .trim_end_matches(|mark: char| !mark.is_alphabetic())
        .rsplit([':', '?', '!', '>'])
        .next()
        .unwrap_or("");
    mentions(own, STARTS) && !mentions(own, ROUNDS) && !mentions(own, PROMPTS)
}

/// Whether a label marks what a tester expects, a goal or an example.
pub fn names_goal(label: &str) -> bool {
    let own = label
        .trim_end_matches(|mark: char| !mark.is_alphabetic())
        .rsplit([':', '?', '!', ')'])
        .next()
        .unwrap_or("");
    mentions(own, GOALS) || own.ends_with("e.g")
}

/// Whether a word is the one before the last item of a list.
pub fn is_and(word: &str) -> bool {
    ["and", "&", "и", "和", "et", "und", "y"].contains(&word)
}

/// Whether a line begins a stack trace.
pub fn is_crash(line: &str) -> bool {
    let is_error_class = |word: &str| word.len() > "error".len() && word.ends_with("error");
    CRASHES.iter().any(|mark| line.contains(mark))
        || (line.contains("error") && words(line).any(is_error_class))
}

/// Whether a line stands for rounds that are left out.
pub fn is_gap(line: &str) -> bool {
    let marks: String = line
        .chars()
        .filter(|mark| !" [](){}<>,".contains(*mark))
        .take(3)
        .collect();
    marks == "..."
        || marks == "."
        || marks.starts_with(['…', '⋮', '⋯'])
        || mentions(line, OMISSIONS)
}

/// Whether a line looks like a program's source.
pub fn is_code(line: &str) -> bool {
    let line = line.trim();
    let has_syntax =
        line.contains(['(', '=', '<', '.']) || line.ends_with(':') || line.starts_with("import ");
    let is_statement = line.ends_with([';', '{']) && words(line).next().is_some();
    is_statement
        || line == "}"
        || line.contains(" = ") && line.contains('(')
        || (has_syntax && CODE.iter().any(|start| line.starts_with(start)))
}
