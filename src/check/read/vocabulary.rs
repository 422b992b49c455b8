//! The few words that say what a number is. Positions are found by the rule, in any language.
//!
//! All text here is in lower case.

use crate::random::scramble;

/// Words with one meaning, in six languages.
pub struct Words {
    /// These match a whole word.
    whole: &'static [&'static str],
    /// These match the beginning of a word.
    beginnings: &'static [&'static str],
    /// These match anywhere, since Chinese has no spaces between its words.
    chinese: &'static [&'static str],
}

impl Words {
    /// Whether some text has one of the words.
    pub fn are_in(&self, text: &str) -> bool {
        words(text).any(|word| {
            self.whole.contains(&word)
                || self.beginnings.iter().any(|it| word.starts_with(it))
                || (!word.is_ascii() && self.chinese.iter().any(|it| word.contains(it)))
        })
    }
}

/// Words for a number of rounds.
pub const ROUNDS: Words = Words {
    whole: &[
        "rounds",
        "moves",
        "steps",
        "turns",
        "tries",
        "attempts",
        "hands",
        "iterations",
        "generations",
        "хода",
        "ходове",
        "рунда",
        "рундове",
        "стъпки",
        "tours",
        "coups",
        "étapes",
        "runden",
        "züge",
        "schritte",
        "rondas",
        "turnos",
        "pasos",
        "movimientos",
    ],
    beginnings: &[],
    chinese: &["轮", "回合", "步"],
};

/// Words for cards, or for their number.
pub const CARDS: Words = Words {
    whole: &[
        "card",
        "cards",
        "deck",
        "sum",
        "карти",
        "cartes",
        "karten",
        "cartas",
    ],
    beginnings: &[],
    chinese: &["张"],
};

/// Words for piles.
pub const PILES: Words = Words {
    whole: &[
        "pile",
        "piles",
        "stacks",
        "heaps",
        "купчини",
        "tas",
        "stapel",
        "haufen",
        "pilas",
        "montones",
    ],
    beginnings: &[],
    chinese: &["堆"],
};

/// Units of time, as an IDE prints them after a program.
pub const TIMES: Words = Words {
    whole: &["s", "ms", "second", "seconds"],
    beginnings: &[],
    chinese: &[],
};

/// Words that call a position the start.
const STARTS: Words = Words {
    whole: &["from"],
    beginnings: &[
        "start",
        "init",
        "original",
        "begin",
        "opening",
        "dealt",
        "начал",
        "départ",
        "début",
        "anfang",
        "ausgang",
        "inici",
        "inizial",
    ],
    chinese: &["初始", "开始", "开局"],
};

/// Words that call a position the end.
const ENDS: Words = Words {
    whole: &["end", "ending", "ended", "last", "ende", "fin", "край"],
    beginnings: &["final", "endst", "крайн", "краен"],
    chinese: &["最终", "最后"],
};

/// Words that ask for input.
const PROMPTS: Words = Words {
    whole: &["type", "gib"],
    beginnings: &[
        "enter",
        "input",
        "press",
        "please",
        "choice",
        "въвед",
        "entrez",
        "saisi",
        "geben",
        "eingabe",
        "introdu",
        "ingres",
    ],
    chinese: &["输入"],
};

/// Words for what is expected, and not for what happened.
pub const GOALS: Words = Words {
    whole: &["exp", "soll"],
    beginnings: &[
        "expect",
        "should",
        "goal",
        "target",
        "want",
        "example",
        "such",
        "must",
        "очакв",
        "attendu",
        "erwart",
        "esperad",
    ],
    chinese: &["期望", "预期", "目标"],
};

/// Words for a number of rounds that is not this game's total.
pub const OTHER_COUNTS: Words = Words {
    whole: &[],
    beginnings: &[
        "max",
        "most",
        "limit",
        "average",
        "mean",
        "worst",
        "best",
        "cycle",
        "period",
        "every",
        "ago",
        "guess",
        "longest",
        "shortest",
        "record",
        "rekord",
        "durchschnitt",
        "moyenne",
        "promedio",
        "средно",
    ],
    chinese: &[],
};

/// Words that may call a number the total of anything.
pub const TOTALS: Words = Words {
    whole: &["total", "count", "counter", "gesamt", "insgesamt", "общо"],
    beginnings: &[],
    chinese: &["总"],
};

/// The other words with which a program says that this game took so many rounds. A sentence with any
/// word that is not here may be about something else, so a missing word costs only a verdict.
const CLOSING_WORDS: &str = "a after all and at complete completed configuration congratulations done \
    end ended ends final finish finished for game get got has have in is it n needed no nr num number of \
    over played reach reached required solitaire solve solved staircase taken that the there this to \
    took until used was we were win with won you your \
    игра играта край приключи свърши след за брой \
    après de en fini finie jeu la le nombre partie terminé terminée \
    anzahl beendet benötigt das der ende es fertig gespielt nach spiel vorbei waren \
    después el fin juego número terminado terminó tras";

/// The same in Chinese, where each character counts.
const CLOSING_CHARACTERS: &str = "一共总用了经过游戏结束完成后在于计数次轮回合步";

/// Whether every word of some text is one with which a program closes its game.
pub fn is_plain_closing(text: &str) -> bool {
    words(text).all(|word| {
        CLOSING_WORDS.split(' ').any(|it| it == word)
            || word.chars().all(|it| CLOSING_CHARACTERS.contains(it))
            || [ROUNDS, CARDS, PILES, TOTALS, TIMES]
                .iter()
                .any(|it| it.whole.contains(&word))
    })
}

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

/// The last clause of a label. Anything before it is an earlier message or a prompt.
fn last_clause(label: &str) -> &str {
    let words = label.trim_end_matches(|mark: char| !mark.is_alphabetic());
    words.rsplit([':', '?', '!', '>', ')']).next().unwrap_or("")
}

/// Whether a label calls its position the start. After a prompt comes whatever is printed next.
pub fn names_start(label: &str) -> bool {
    STARTS.are_in(last_clause(label)) && !is_prompt(last_clause(label))
}

/// Whether a label may call its position the start. Some programs call each round a deal.
pub fn names_deal(label: &str) -> bool {
    names_start(label) || words(label).next_back() == Some("deal")
}

/// Whether a label calls its position the end.
pub fn names_end(label: &str) -> bool {
    ENDS.are_in(last_clause(label)) && !names_start(label)
}

/// Whether a label calls a lone number the start, as `Start: 45` does and `Starting cards: 45` does not.
pub fn names_start_of_one_pile(label: &str) -> bool {
    let names_position = |word| PILES.are_in(word) || ["position", "configuration"].contains(&word);
    names_start(label) && words(label).all(|word| STARTS.are_in(word) || names_position(word))
}

/// A fingerprint of the last word of a label. After a prompt comes whatever is printed next.
pub fn name_in(label: &str) -> Option<u64> {
    let last_word = words(label).next_back()?;
    let is_asked = label.trim_end().ends_with('?') || is_prompt(last_clause(label));
    (!is_asked).then(|| fingerprint([stem(last_word)]))
}

/// Whether a label marks what a tester expects, a goal or an example.
pub fn names_goal(label: &str) -> bool {
    GOALS.are_in(last_clause(label)) || last_clause(label).ends_with("e.g")
}

/// Whether some text asks for input.
pub fn is_prompt(text: &str) -> bool {
    text.contains('?') || PROMPTS.are_in(text)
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
