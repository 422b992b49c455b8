//! Laying out a large component, whose positions are drawn as points joined by lines.
//!
//! A position's space in its row grows with the square root of its flow. It is then placed part of
//! the way from its successor to the middle of that space. Both keep the order of the row, so the
//! lines bend gently and never cross.

use super::{Place, rows_from};

/// How far a position goes from its successor towards its own space.
const PULL: f32 = 0.3;

/// A position's space, before its row is scaled.
fn room(place: &Place) -> f32 {
    (place.flow as f32).sqrt()
}

/// Sets the component that begins at `first` to the right of `left`, and returns its width.
pub fn lay_out(places: &mut [Place], first: usize, left: f32) -> f32 {
    let rows = rows_from(places, first);
    let total = |row: &[Place]| row.iter().map(room).sum::<f32>();
    // Rows differ a hundredfold in their totals. The square root keeps the narrow ones visible.
    let widest = (rows.iter().map(|row| total(&places[row.clone()]))).fold(0.0, f32::max);
    let width = widest.sqrt();
    for row in rows {
        let row_width = total(&places[row.clone()]).sqrt();
        let mut edge = left + (width - row_width) / 2.0;
        for index in row {
            let place = places[index];
            let share = room(&place) / row_width;
            let own = edge + share / 2.0;
            edge += share;
            places[index].x = match place.rounds {
                0 => own,
                _ => PULL * own + (1.0 - PULL) * places[place.next].x,
            };
        }
    }
    width
}
