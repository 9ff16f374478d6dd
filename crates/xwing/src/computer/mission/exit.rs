//! Making for an exit: as fast as can be once it is open, and in good time until then.

use crate::computer::fast_pose::{FastPose, length};
use crate::computer::hazards::flyable;
use crate::computer::tables::{Move, all_moves};
use crate::computer::weights::{RUN, RUN_EARLY, TOKEN_RUN};
use crate::{Ship, Table, TableEdge, View};

/// Beyond any other score.
const ESCAPE: f64 = 100.0;
/// The moves that it takes to turn a quarter of the way round.
const TURNING: f64 = 1.2;
/// What the last move of a flight is taken to waste.
const OVERSHOOT: f64 = 0.6;
/// The moves that a ship is taken to need if it has none that stays on the table.
const STUCK: f64 = 12.0;

#[derive(Clone, Copy)]
pub struct WayOut {
    table: Table,
    /// In the order of [`TableEdge::ALL`].
    edges: [bool; 4],
    /// How many rounds after this one it opens. `None` if that turns on something other than time.
    pub wait: Option<u8>,
    /// The farthest that the ship can go in a move.
    pub stride: f64,
    /// What each round of lateness costs.
    haste: f64,
}

impl WayOut {
    pub fn of(view: &View, ship: &Ship) -> Option<Self> {
        let (exit, is_open) = view.gains_by_escaping(ship).then(|| view.exit_of(ship))??;
        let wait =
            || view.opening_round(exit)?.checked_sub(view.round.max(1)).filter(|&wait| wait > 0 || view.round == 0);
        let wait = if is_open { Some(0) } else { wait().map(|wait| wait.min(u8::MAX.into()) as u8) };
        // What slows a ship down is taken to last until its exit opens.
        let is_allowed =
            |it: &Move| wait.is_none_or(|wait| wait <= 1) || view.bars_dialling(ship, it.manoeuvre).is_none();
        let stride = all_moves(view, ship).filter(is_allowed).map(|it| length(it.step.at)).fold(1.0, f64::max);
        Some(Self {
            table: view.table,
            edges: TableEdge::ALL.map(|edge| exit.edges.contains(&edge)),
            wait,
            stride,
            haste: if ship.has_a_dial() { RUN } else { TOKEN_RUN },
        })
    }

    pub fn is_open(self) -> bool {
        self.wait == Some(0)
    }

    /// Whether a base that ends a move here, so many rounds from now, escapes.
    pub fn lets_out(self, half: f64, spot: FastPose, rounds: u8) -> bool {
        let reach = half * spot.extent(TableEdge::Top.outwards());
        let mut crossed =
            TableEdge::ALL.into_iter().filter(|&edge| self.table.inside(spot.at, edge) < reach).peekable();
        self.wait.is_some_and(|wait| wait <= rounds)
            && crossed.peek().is_some()
            && crossed.all(|edge| self.edges[edge as usize])
    }

    /// In moves, as the crow flies.
    pub fn distance(self, half: f64, spot: FastPose) -> f64 {
        let to = |edge: TableEdge| {
            (self.table.inside(spot.at, edge) - half) / self.stride + TURNING * (1.0 - spot.ahead.dot(edge.outwards()))
        };
        TableEdge::ALL.into_iter().filter(|&edge| self.edges[edge as usize]).map(to).fold(f64::MAX, f64::min)
    }

    /// How many more moves it takes to leave, if the first of them is made so many rounds from now.
    pub fn moves_needed(self, half: f64, spot: FastPose, dial: &[Move], stress: u8, rounds: u8) -> f64 {
        let after = |end: FastPose| match end.room(half, self.table) >= 0.0 {
            true => 1.0 + OVERSHOOT + self.distance(half, end),
            false if self.lets_out(half, end, rounds) => 1.0,
            false => STUCK,
        };
        flyable(dial, stress).map(|it| after(spot.then(it.step))).fold(STUCK, f64::min)
    }

    /// What it is worth to end this round's move here.
    pub fn value(self, half: f64, spot: FastPose, dial: &[Move], stress: u8) -> f64 {
        let Some(wait) = self.wait else { return 0.0 };
        if self.lets_out(half, spot, 0) {
            return ESCAPE;
        }
        let needed = self.moves_needed(half, spot, dial, stress, 1);
        -self.haste * (needed - f64::from(wait)).max(0.0) - RUN_EARLY * needed
    }
}
