//! The files of a program. Where two copies could take one place, each makes a program of its own.

use super::interface::{Part, Source};
use std::collections::BTreeSet;

/// A class or a module that a file uses.
pub struct Need<'a> {
    /// The path under which it is looked for, if that is not simply the path of the chosen copy.
    pub wanted_at: Option<String>,
    /// The files that could supply it.
    pub copies: Vec<&'a Source>,
}

/// The files that have been chosen so far, and the first whose needs may not be met yet.
struct Draft {
    parts: Vec<Part>,
    next: usize,
}

/// Each way to choose the files that `main` uses, directly or through others.
pub fn combinations<'a, Needs>(
    main: &Source,
    needs_of: Needs,
) -> impl Iterator<Item = Vec<Part>> + use<'a, Needs>
where
    Needs: Fn(&Source) -> Vec<Need<'a>>,
{
    let parts = vec![part(main, None, false)];
    let mut drafts = vec![Draft { parts, next: 0 }];
    std::iter::from_fn(move || {
        loop {
            let Draft { parts, next } = drafts.pop()?;
            let Some(user) = parts.get(next) else {
                return Some(parts);
            };
            let chosen = BTreeSet::from_iter(parts.iter().map(|it| &it.source.path));
            let is_met = |need: &Need| need.copies.iter().any(|it| chosen.contains(&it.path));
            let mut needs = needs_of(&user.source).into_iter();
            let Some(need) = needs.find(|it| !it.copies.is_empty() && !is_met(it)) else {
                drafts.push(Draft {
                    parts,
                    next: next + 1,
                });
                continue;
            };
            for choice in choices(need).into_iter().rev() {
                let parts = [&parts[..], &[choice]].concat();
                drafts.push(Draft { parts, next });
            }
        }
    })
}

/// The copies that could meet a need. Of those with the same code, one is enough.
fn choices(
    Need {
        wanted_at,
        mut copies,
    }: Need,
) -> Vec<Part> {
    let mut seen = BTreeSet::new();
    copies.retain(|copy| seen.insert(copy.code.clone()));
    let as_part = |copy: &&Source| part(copy, wanted_at.as_deref(), copies.len() > 1);
    copies.iter().map(as_part).collect()
}

fn part(source: &Source, wanted_at: Option<&str>, has_rivals: bool) -> Part {
    Part {
        source: source.clone(),
        wanted_at: wanted_at.unwrap_or(&source.path).into(),
        has_rivals,
    }
}
