//! The plot, drawn through what was measured so that its parts add up.
//!
//! Between two pieces of luck, the line moves only by what each choice was worth, and lies at the level that fits the
//! measured positions best. Luck is the step from one such stretch to the next.

use std::iter::Sum;
use std::ops::Range;

use rangeband_core::{Duel, Seat};

use super::moves::Move;
use super::tally::Tally;

/// Chances are whole multiples of this, so that their sums are exact.
const GRAIN: f64 = 1.0 / 65536.0;
/// Playouts cannot show that anything is certain.
pub const DOUBT: f64 = 256.0 * GRAIN;

/// One choice and the luck that followed it. Its chances are the first seat's.
#[derive(Clone, Debug, PartialEq)]
pub struct Swing {
    pub steps: Range<usize>,
    /// Whose choice it was.
    pub seat: Option<Seat>,
    pub before: f64,
    /// Once the choice is made, before its luck is known.
    pub chosen: f64,
    pub after: f64,
    /// How many steps have been played by the time that its luck is known.
    pub settled: usize,
    /// The 95% margin of what the choice was worth.
    pub margin: f64,
}

/// A change in one seat's chance, by its causes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Split {
    pub own: f64,
    pub opponent: f64,
    /// Rolls, draws, and how well a choice happened to meet the other seat's secrets.
    pub dice: f64,
}

impl Swing {
    pub fn split(&self, seat: Seat) -> Split {
        let change = |from: f64, to: f64| if seat == Seat(0) { to - from } else { from - to };
        let (choice, dice) = (change(self.before, self.chosen), change(self.chosen, self.after));
        if self.seat == Some(seat) {
            Split { own: choice, opponent: 0.0, dice }
        } else {
            Split { own: 0.0, opponent: choice, dice }
        }
    }

    fn of<G: Duel>(played: &Move<G>, [before, chosen, after]: [f64; 3], margin: f64) -> Self {
        let seat = played.choice.as_ref().map(|choice| choice.seat);
        Self { steps: played.steps.clone(), seat, before, chosen, after, settled: played.settled, margin }
    }
}

impl Sum for Split {
    fn sum<I: Iterator<Item = Self>>(splits: I) -> Self {
        splits.fold(Self::default(), |sum, it| Self {
            own: sum.own + it.own,
            opponent: sum.opponent + it.opponent,
            dice: sum.dice + it.dice,
        })
    }
}

/// What playouts have shown of one move.
#[derive(Clone, Copy, Default)]
pub struct Measures {
    /// The first seat's chance before it, and once its choice is made. Either may have had no playouts.
    pub before: Tally,
    pub chosen: Tally,
    /// What the choice won for its own seat, against those of `quick`, and the margin of that.
    pub gain: f64,
    pub margin: f64,
}

fn plotted(chance: f64) -> f64 {
    ((chance / GRAIN).round() * GRAIN).clamp(DOUBT, 1.0 - DOUBT)
}

/// The measured positions as they are, with no choice weighed yet.
pub fn unsplit<G: Duel>(moves: &[Move<G>], measures: &[Measures], result: f64) -> Vec<Swing> {
    let measured = measures.iter().scan(0.5, |level, it| {
        *level = if it.before.count > 0.0 { plotted(it.before.mean()) } else { *level };
        Some(*level)
    });
    let levels = Vec::from_iter(measured.chain([result]));
    moves.iter().zip(levels.windows(2)).map(|(played, it)| Swing::of(played, [it[0], it[0], it[1]], 0.0)).collect()
}

pub fn split<G: Duel>(moves: &[Move<G>], measures: &[Measures], result: f64) -> Vec<Swing> {
    let rise = |at: usize| match &moves[at].choice {
        Some(choice) if choice.seat == Seat(0) => measures[at].gain,
        _ => -measures[at].gain,
    };
    let (mut swings, mut after) = (Vec::new(), result);
    for at in (0..moves.len()).rev() {
        let stretch = (0..=at).rev().take_while(|&earlier| earlier == at || !moves[earlier].has_luck());
        let fitted = moves[at].has_luck().then(|| level_after(stretch.map(|at| (&measures[at], rise(at)))));
        let chosen = fitted.flatten().map_or(after, plotted);
        // Nobody loses more than they had.
        let before = if rise(at) == 0.0 { chosen } else { plotted(chosen - rise(at)) };
        let before = if (chosen - before) * rise(at) < 0.0 { chosen } else { before };
        swings.push(Swing::of(&moves[at], [before, chosen, after], measures[at].margin));
        after = before;
    }
    swings.reverse();
    swings
}

/// Where a stretch ends, by all its playouts. It is given from its last move back, each with the rise of its choice.
fn level_after<'a>(stretch: impl Iterator<Item = (&'a Measures, f64)>) -> Option<f64> {
    let (mut sum, mut count, mut to_come) = (0.0, 0.0, 0.0);
    for (measures, rise) in stretch {
        for (tally, to_come) in [(measures.chosen, to_come), (measures.before, to_come + rise)] {
            (sum, count) = (sum + tally.count * (tally.mean() + to_come), count + tally.count);
        }
        to_come += rise;
    }
    (count > 0.0).then(|| sum / count)
}
