//! What a game tells the coach: how its computer players choose, and how its positions and set-ups are judged.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use crate::random::random_answer;
use crate::{Game, PlayerRng, Seat, Seats};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Random,
    Quick,
    Strong,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Random, Self::Quick, Self::Strong];

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        ["random", "quick", "strong"][self as usize]
    }
}

/// Commands that one seat plays in a row, learning nothing between them: one action, or all of its dials.
pub type Plan<G> = Vec<<G as Game>::Command>;

/// A game that the computer can play. Each plan is legal, and depends only on what the seat may know and on `rng`.
pub trait Computer: Game {
    /// Why a plan is a good one, as facts for a hint or a crewmate to put in words.
    type Motive: Clone + PartialEq + Debug + Send + Sync;

    /// This game without what the seat may not know. It is all that a computer player gets, and may not be playable.
    #[must_use]
    fn as_known_to(&self, seat: Seat) -> Self;

    /// Tells a copy from [`Computer::as_known_to`] which seats the computer plays, for crewmates that plan together.
    fn introduce(&mut self, _computers: Seats) {}

    fn random(&self, seat: Seat, rng: &mut PlayerRng) -> Plan<Self> {
        Vec::from_iter(random_answer(self, seat, rng))
    }

    /// A sound heuristic. Playouts call it on whole games, so it must not look at another seat's secrets.
    fn quick(&self, seat: Seat, rng: &mut PlayerRng) -> Plan<Self>;

    /// The best plan found for a fixed amount of work. Once the search is interrupted, any legal plan will do.
    fn strong(&self, seat: Seat, rng: &mut PlayerRng, search: &impl Search) -> Plan<Self>;

    /// The case for any legal plan.
    fn motive(&self, seat: Seat, plan: &[Self::Command]) -> Self::Motive;

    /// For a seat that stays due while a clock runs: it makes one plan, perhaps empty, each time this number changes.
    fn moment(&self, _: Seat) -> Option<u32> {
        None
    }

    /// What moves the game on when every seat has had its moment and nobody watches the clock.
    fn wait(&self) -> Option<(Seat, Self::Command)> {
        None
    }
}

/// A game for two, judged by playing it out between `quick` players.
pub trait Duel: Computer {
    /// How far the coach plays a position out before it trusts [`Duel::prospects`], and how often.
    const REVIEW: Effort;

    type Piece: Copy + PartialEq + Debug + Send + Sync;

    /// Makes a game from [`Computer::as_known_to`] playable, by filling each secret with a likely value.
    /// It may also make a secret choice that the other seat has yet to make.
    fn guess(&mut self, seat: Seat, rng: &mut PlayerRng);

    /// The round or turn, from 1. It is 0 during set-up.
    fn round(&self) -> u32;

    /// The first seat's chance to win at a glance, with a draw as half a win.
    fn prospects(&self) -> f64;

    /// A number that changes for each piece's turn, and never comes back. Playouts that share a seed draw the same dice
    /// from each change on, however many they have drawn before, so that more of their luck cancels out.
    fn dice_key(&self) -> u64 {
        0
    }

    /// The work that the rules have done in this game, in units of about ten nanoseconds. A game in which a file can
    /// make a step slow counts it, so that a search can stop short.
    fn work_done(&self) -> u32 {
        0
    }

    /// Whether a plan ends with this command. Setting one dial of several does not.
    fn ends_plan(_: &Self::Command) -> bool {
        true
    }

    /// The piece that a part of a plan is about, if it is made piece by piece. A later part for it replaces this one.
    fn piece_of(_: &Self::Command) -> Option<Self::Piece> {
        None
    }

    /// Whether the command gives up the game.
    fn concedes(_: &Self::Command) -> bool {
        false
    }

    /// What `quick` would add to a plan that the seat has begun, leaving what is settled as it is.
    fn rest_of_plan(&self, _: Seat, _: &mut PlayerRng) -> Plan<Self> {
        Vec::new()
    }

    /// The commands that are worth comparing. A decision that is made piece by piece is about `wanted`, if it can be.
    fn candidates(&self, seat: Seat, wanted: Option<Self::Piece>, rng: &mut PlayerRng) -> Candidates<Self>;
}

/// The commands that the coach compares. It passes over any that is repeated or refused.
pub struct Candidates<G: Duel> {
    /// The piece that they are all about, in a decision that is made piece by piece.
    pub subject: Option<G::Piece>,
    pub commands: Vec<G::Command>,
}

/// A duel in which each side confirms its set-up whole, with one command. The seat is always due to do so.
pub trait Deployment: Duel {
    /// Whether this seat is due to confirm a set-up.
    fn is_deploying(&self, seat: Seat) -> bool;

    /// A legal set-up that keeps all of a partial one, with the rest as `quick` would have it, if there is one.
    fn completed(&self, seat: Seat, draft: &Self::Command, rng: &mut PlayerRng) -> Option<Self::Command>;

    /// The set-up with one piece centred on `[x, y]` and facing as `quick` would have it there, if that is legal.
    fn moved(&self, seat: Seat, setup: &Self::Command, piece: Self::Piece, to: [f64; 2]) -> Option<Self::Command>;

    /// A legal set-up that is worth trying after this one: a piece or a group moved, a role swapped, or a new idea.
    fn varied(&self, seat: Seat, setup: &Self::Command, rng: &mut PlayerRng) -> Self::Command;
}

/// What the coach lends to a `strong` player.
pub trait Search {
    fn is_interrupted(&self) -> bool;

    /// The place of the plan that does best when played out over guessed secrets. The first wins a tie.
    fn best_of<G: Duel>(&self, known: &G, seat: Seat, plans: &[Plan<G>], effort: Effort, rng: &mut PlayerRng) -> usize {
        self.best_with_leads(known, seat, plans, &[], effort, rng)
    }

    /// The same, with the plans starting so many won playouts ahead, for what is believed of them beforehand.
    fn best_with_leads<G: Duel>(
        &self,
        known: &G,
        seat: Seat,
        plans: &[Plan<G>],
        leads: &[f64],
        effort: Effort,
        rng: &mut PlayerRng,
    ) -> usize;
}

/// A budget, counted in work so that a seed gives the same choice on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// In all, over every plan.
    pub playouts: u32,
    pub horizon: Horizon,
}

/// Where a playout stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// When this many more rounds have begun.
    Rounds(u32),
    /// After this many more plans, by either seat.
    Plans(u32),
    End,
}
