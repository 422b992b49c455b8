//! Rule 6: A pass explains the ending.
//!
//! Only a number that a word calls the total can be a wrong total. But if the true total is not
//! printed, any other number after the game may be a wrong total in words that are not known here.

use super::closing::{Closing, ClosingNumber};
use super::total::Totals;
use super::{Doubt, Finding, Wrong};
use crate::check::cause::causes_of_total;
use crate::check::read::meaning::Meaning;

/// The true total of a finished game, if it is printed, or else the reason that it does not pass.
pub fn total_of(closing: &Closing, totals: &Totals) -> Result<Option<ClosingNumber>, Finding> {
    let is_right = |it: &ClosingNumber| totals.is_right(it.value);

    if let Some(named) = closing.that_mean(Meaning::Total).find(|it| !is_right(it)) {
        if closing.candidates().any(|it| totals.is_possible(it.value)) {
            return Err(question_about(named, totals));
        }
        let printed = named.value;
        let right = totals.rounds();
        return Err(Wrong::Count { printed, right }.at(named.line, causes_of_total(printed, right)));
    }
    if let Some(total) = closing.candidates().find(is_right) {
        return Ok(Some(total));
    }
    if let Some(&number) = closing.numbers.iter().find(|it| !is_right(it)) {
        return Err(question_about(number, totals));
    }
    if let Some(line) = closing.rounds_without_number {
        return Err(Doubt::TotalMissing.at(line));
    }
    Ok(None)
}

/// The doubt about a number that is not known to be the true total.
fn question_about(ClosingNumber { value, line, .. }: ClosingNumber, totals: &Totals) -> Finding {
    match totals.depends_on_beginning(value) {
        true => Doubt::UnknownBeginning { total: value }.at(totals.first_line()),
        false => Doubt::UnexplainedNumber { value }.at(line),
    }
}
