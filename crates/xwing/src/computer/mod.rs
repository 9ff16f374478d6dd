//! The computer players.
//!
//! `quick` scores each answer on a [`TableEstimate`] of the table. A score is the sum of plain dogfighting and of what
//! [`mission`] adds for the side's goals. A card is valued by `trying` it. What has been `learned` by self-play
//! corrects those scores, and gives the win chance.
//! `strong` takes the best few answers and plays each out.
//!
//! Neither sees the enemy's hidden dials. Start at `choices`, which answers each decision for `quick`. The tuned
//! numbers are in `weights`, and the facts behind a hint in `reason`.

mod actions;
mod asteroid_placement;
mod benefit;
mod bombs;
mod candidates;
mod card_motives;
mod cards;
mod choices;
mod deploy;
mod dial_motives;
mod dials;
mod dogfight;

mod estimate;
mod fast_pose;
mod guesses;
mod guns;
mod harm;
mod hazards;
mod learned;
mod mission;
mod motive;
mod position;
mod reason;
mod recommendation;
mod ship_estimate;
mod standard;
mod strong;
mod tables;
mod targets;
mod traffic;

mod trying;
mod weights;

use rangeband_core::{Candidates, Computer, Deployment, Duel, Effort, Game, Horizon, PlayerRng, Search, Seat, Viewer};
use rangeband_geometry::Point;

pub use benefit::Benefit;
pub use reason::{Bump, Motive, Purpose, Reason, Risks};

use crate::{Command, Decision, Dial, Phase, Piece, Side, XWing};
use deploy::Deployer;
use estimate::TableEstimate;
use strong::Strong;

/// The whim with which the other side's dials are guessed. It is wide, since a person does not fly as `quick` does.
const GUESSING_WHIM: f64 = 0.5;

impl XWing {
    fn deploying_side(&self, seat: Seat) -> Option<Side> {
        self.due_side(seat).filter(|_| matches!(self.question(), Some(Decision::Deploy { .. })))
    }
}

impl Computer for XWing {
    type Motive = Motive;

    fn as_known_to(&self, seat: Seat) -> Self {
        let mut known = self.clone();
        known.table_mut().hide_dials_from(Viewer::Seat(seat));
        known.forget_facedown_cards();
        known
    }

    fn quick(&self, seat: Seat, rng: &mut PlayerRng) -> Vec<Command> {
        self.due_side(seat).map(|side| choices::quick(self, side, rng)).unwrap_or_default()
    }

    fn strong(&self, seat: Seat, rng: &mut PlayerRng, search: &impl Search) -> Vec<Command> {
        let game = &self.as_known_to(seat);
        self.due_side(seat).map(|side| Strong { game, side, search, rng }.plan()).unwrap_or_default()
    }

    fn motive(&self, seat: Seat, plan: &[Command]) -> Motive {
        motive::motive(self.table(), Side::of(seat).unwrap_or(Side::First), self.decision(seat), plan)
    }
}

impl Duel for XWing {
    const REVIEW: Effort = Effort { playouts: 60, horizon: Horizon::Rounds(1) };

    type Piece = Piece;

    fn guess(&mut self, seat: Seat, rng: &mut PlayerRng) {
        let Some(other) = Side::of(seat).map(Side::other) else { return };
        // Locking their dials now saves each playout from planning them again.
        let locks = self.decides_in_secret(seat) && self.decides_in_secret(other.seat());
        if !locks && self.table().ships.iter().all(|ship| ship.dial != Dial::FaceDown) {
            return;
        }
        let dials =
            TableEstimate::foreseen(self.table(), other).dials(other, &[], (GUESSING_WHIM, rng), |_, _, _, _| {});
        let view = self.table_mut();
        for ship in view.ships.iter_mut().filter(|ship| ship.side == other && (locks || ship.dial == Dial::FaceDown)) {
            let guessed = dials.iter().find(|dial| dial.0 == ship.id);
            ship.dial = guessed.map_or(Dial::Unset, |dial| Dial::Known(dial.1));
        }
        view.dials_locked[other.index()] |= locks;
    }

    fn round(&self) -> u32 {
        if self.table().phase == Phase::Setup { 0 } else { self.table().round.into() }
    }

    fn dice_key(&self) -> u64 {
        let (view, has_turn) = (self.table(), self.table().active.map_or(0, |ship| u64::from(ship.0) + 1));
        u64::from(view.round) << 16 | (view.phase as u64) << 12 | has_turn
    }

    fn work_done(&self) -> u32 {
        self.work()
    }

    fn prospects(&self) -> f64 {
        learned::win_chance(self.table(), Side::First, &learned::EVALUATION)
    }

    fn ends_plan(command: &Command) -> bool {
        !matches!(command, Command::SetDial { .. } | Command::CallTime)
    }

    fn piece_of(command: &Command) -> Option<Piece> {
        if let Command::SetDial { ship, .. } = *command { Some(Piece::Ship(ship)) } else { None }
    }

    fn concedes(command: &Command) -> bool {
        *command == Command::Concede
    }

    fn rest_of_plan(&self, seat: Seat, rng: &mut PlayerRng) -> Vec<Command> {
        let planning = self.due_side(seat).filter(|_| self.question().is_none());
        planning.map(|side| candidates::unset_dials(self.table(), side, rng)).unwrap_or_default()
    }

    fn candidates(&self, seat: Seat, wanted: Option<Piece>, rng: &mut PlayerRng) -> Candidates<Self> {
        let asked = self.due_side(seat).zip(self.decision(seat));
        let (ship, commands) = match asked {
            Some((_, Decision::Plan { dials })) => candidates::manoeuvres(self.table(), &dials, wanted, rng),
            Some((side, decision)) => (None, candidates::answers(self, side, &decision, rng)),
            None => (None, Vec::new()),
        };
        Candidates { subject: ship.map(Piece::Ship), commands }
    }
}

impl Deployment for XWing {
    fn is_deploying(&self, seat: Seat) -> bool {
        self.deploying_side(seat).is_some()
    }

    fn completed(&self, seat: Seat, draft: &Command, rng: &mut PlayerRng) -> Option<Command> {
        let Command::Deploy(draft) = draft else { return None };
        Deployer::new(self.table(), self.deploying_side(seat)?).completed(draft, rng).map(Command::Deploy)
    }

    fn moved(&self, seat: Seat, setup: &Command, piece: Piece, [x, y]: [f64; 2]) -> Option<Command> {
        let Command::Deploy(setup) = setup else { return None };
        Deployer::new(self.table(), self.deploying_side(seat)?)
            .moved(setup, piece, Point::new(x, y))
            .map(Command::Deploy)
    }

    fn varied(&self, seat: Seat, setup: &Command, rng: &mut PlayerRng) -> Command {
        match (self.deploying_side(seat), setup) {
            (Some(side), Command::Deploy(setup)) => {
                Command::Deploy(Deployer::new(self.table(), side).varied(setup, rng))
            }
            _ => setup.clone(),
        }
    }
}
