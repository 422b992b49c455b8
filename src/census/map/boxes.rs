//! Laying out a small component, whose positions are boxes one unit wide.

use super::{Place, rows_from};

/// Room between two components.
const GAP: f32 = 0.4;

/// Sets the component that begins at `first` to the right of `left`, and returns its width.
pub fn lay_out(places: &mut [Place], first: usize, left: f32) -> f32 {
    let rows = rows_from(places, first);
    let columns = rows.iter().map(|row| row.len()).max().unwrap_or(0) as f32;
    let left = left + GAP / 2.0;
    for row in rows {
        let slack = columns - row.len() as f32;
        // Place each block of neighbours so that its arrows are vertical on average.
        let shift_wanted = |places: &[Place], index: usize| match places[index].rounds {
            0 => slack / 2.0,
            _ => places[places[index].next].x - left - (index - row.start) as f32 - 0.5,
        };
        let mut start = row.start;
        while start < row.end {
            // The next block is the run of boxes whose ideal position is furthest to the left.
            let (mut end, mut shift, mut sum) = (start, f32::MAX, 0.0);
            for index in start..row.end {
                sum += shift_wanted(places, index);
                let average = sum / (index + 1 - start) as f32;
                if average <= shift {
                    (end, shift) = (index + 1, average);
                }
            }
            let shift = shift.max(0.0).min(slack);
            for (index, place) in places.iter_mut().enumerate().take(end).skip(start) {
                place.x = left + shift + (index - row.start) as f32 + 0.5;
            }
            start = end;
        }
    }
    columns + GAP
}
