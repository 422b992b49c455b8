//! Noting all that might matter in each line. Nothing is chosen yet.

use super::scan::{Numbers, Text, lines, numbers_in};
use super::{Entry, wording};

/// The most lines, and the most lists, that are looked at. No right game within the limit of
/// bytes comes near it, and it bounds the memory that endless output can take.
const MOST_ITEMS: usize = 500_000;

/// A list that may be a position.
pub struct List {
    pub entry: Entry,
    /// A fingerprint of its label, which is the same for `Round 1:` and `Round 2:`.
    pub shape: u64,
    /// Whether it could be a position on its looks alone: it is in no sentence, and is no example.
    pub is_plausible: bool,
    /// Whether its label has a word for the start.
    pub names_start: bool,
}

/// A line that is neither blank nor part of a stack trace.
pub struct Line {
    pub line: u32,
    pub shape: u64,
    /// Whether it has words, other than a tester's.
    pub has_words: bool,
    pub has_list: bool,
}

/// A total of rounds that the program may be reporting.
#[derive(Clone, Copy)]
pub struct Total {
    pub line: u32,
    pub rounds: u32,
    pub shape: u64,
}

/// What the lines hold, each kind in the order of the output.
#[derive(Default)]
pub struct Survey {
    pub lists: Vec<List>,
    pub lines: Vec<Line>,
    pub totals: Vec<Total>,
    /// The lines after which rounds are left out.
    pub gaps: Vec<u32>,
    /// The lines that belong to a stack trace.
    pub crashes: Vec<u32>,
    /// Whether there was more than could be looked at.
    pub is_cut: bool,
    /// The last line with words or numbers, if it has no list.
    heading: String,
    /// The round that such a line named.
    round_above: Option<u32>,
}

impl Survey {
    /// Surveys a whole text.
    pub fn of(text: &str) -> Self {
        let mut survey = Self::default();
        let mut in_trace = false;
        for (count, line) in lines(text).enumerate() {
            if count.max(survey.lists.len()) >= MOST_ITEMS {
                survey.is_cut = true;
                break;
            }
            // A trace's indented lines quote the program, lists and all.
            let is_quoted = line.text.starts_with(' ') && wording::has_words(&line.text);
            in_trace = wording::is_crash(&line.text) || (in_trace && is_quoted);
            match in_trace {
                true => survey.crashes.push(line.lines.0),
                false => survey.add(&line),
            }
        }
        survey
    }

    /// Notes one line.
    fn add(&mut self, line: &Text) {
        let Text {
            lines: (first, last),
            text,
        } = line;
        let numbers: Vec<Numbers> = numbers_in(text).take(MOST_ITEMS).collect();
        let (lists, totals) = (self.lists.len(), self.totals.len());
        self.add_totals(*first, &numbers);
        self.add_lists(line, &numbers);
        let has_total = self.totals.len() > totals;
        let first_list = self.lists[lists..].iter().find(|list| list.is_list());
        let has_list = first_list.is_some();
        let has_position = self.lists[lists..].iter().any(|list| list.is_plausible);
        self.lines.push(Line {
            line: *first,
            shape: first_list.map_or_else(|| wording::shape_with(0, text), |list| list.shape),
            has_words: wording::has_words(text) && !wording::is_testers(text),
            has_list,
        });
        if !has_list {
            return self.add_heading(line, &numbers, has_total);
        }
        if wording::begins_with_dots(text) {
            self.gaps.push(first - 1);
        }
        if numbers
            .last()
            .is_some_and(|it| wording::begins_with_dots(it.after))
        {
            self.gaps.push(*last);
        }
        // A heading's round holds for the positions under it, but a bare number only for one.
        let is_bare = !self.heading.is_empty() && !wording::has_words(&self.heading);
        self.round_above
            .take_if(|_| is_bare || has_total || !has_position);
        self.heading.clear();
    }

    /// Notes a line with no list. It may be a gap, or the label of a position below it.
    fn add_heading(&mut self, Text { lines, text }: &Text, numbers: &[Numbers], has_total: bool) {
        let has_words = wording::has_words(text);
        let bare_number = wording::unnamed_round(numbers).filter(|_| !has_words);
        if wording::is_gap(text) {
            self.gaps.push(lines.0);
        } else if has_words || bare_number.is_some() {
            let is_label = !has_total || text.ends_with(':');
            self.round_above = wording::named_round(numbers)
                .or(bare_number)
                .filter(|_| is_label);
            self.heading.clone_from(text);
        }
    }

    /// Notes the totals of rounds in a line.
    fn add_totals(&mut self, line: u32, numbers: &[Numbers]) {
        for number in numbers {
            if let Some(rounds) = wording::total_of_rounds(number) {
                let shape = wording::shape_with(0, number.before);
                self.totals.push(Total {
                    line,
                    rounds,
                    shape,
                });
            }
        }
    }

    /// Notes the lists in a line, each with the shape of what stands before it.
    fn add_lists(&mut self, line: &Text, numbers: &[Numbers]) {
        let named_round = wording::named_round(numbers);
        let (mut shape, mut label_from) = (0, 0);
        for (index, list) in numbers.iter().enumerate() {
            shape = wording::shape_with(shape, list.before);
            let is_last = index + 1 == numbers.len();
            if list.values.len() == 1 && (!is_last || wording::has_words(list.after)) {
                continue;
            }
            let own: String = numbers[label_from..=index]
                .iter()
                .map(|part| part.before)
                .collect();
            let round = named_round.or(wording::unnamed_round(&numbers[..index]));
            let is_headed = index == 0 && !wording::has_words(&own) && self.is_heading();
            let label = if is_headed { self.heading.clone() } else { own };
            if wording::names_expected(&label) || (is_last && list.after.contains("(expected)")) {
                self.confirm(&list.values);
            } else if list.values.iter().any(|&pile| pile != 0) && !list.is_cut_off() {
                let entry = Entry::new(line.lines, &list.values, round.or(self.round_above));
                self.lists.push(List::new(entry, shape, list, &label));
            }
            // A list that follows another on its line has a shape that no first list has.
            (shape, label_from) = (1, index + 1);
        }
    }

    /// Whether the line above reads as a label for this one.
    fn is_heading(&self) -> bool {
        let is_short = self.heading.split_whitespace().nth(2).is_none();
        let has_value = self.heading.contains(|c| matches!(c, ':' | '0'..='9'));
        self.heading.ends_with(':') || (is_short && !has_value)
    }

    /// Notes that a tester expects these piles, if they are the ones just printed.
    fn confirm(&mut self, expected: &[i32]) {
        if let Some(last) = self.lists.last_mut() {
            last.entry.is_confirmed |= last.entry.piles == expected;
        }
    }
}

impl List {
    /// Judges a list by its label and its surroundings.
    fn new(mut entry: Entry, shape: u64, numbers: &Numbers, label: &str) -> Self {
        let after = numbers.after.trim();
        let in_sentence = after.starts_with(char::is_alphabetic) && !after.ends_with([':', '=']);
        let stands_apart =
            numbers.brackets() == (true, true) || (entry.piles.len() > 1 && !in_sentence);
        let names_start = wording::names_start(label);
        entry.is_bare = numbers.before.trim().is_empty();
        entry.is_start = names_start && !wording::may_be_prompt(label);
        Self {
            entry,
            shape,
            is_plausible: stands_apart && !wording::names_example(label),
            names_start,
        }
    }

    /// Whether it is more than a lone number with no brackets.
    pub fn is_list(&self) -> bool {
        self.entry.piles.len() > 1 || self.is_plausible
    }
}
