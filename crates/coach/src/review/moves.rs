//! A record cut into moves: a choice, and the obvious answers and the dice that follow it.

use std::ops::Range;

use rangeband_core::{Duel, Plan, Record, Seat, Viewer, player_rng};

pub struct Move<G: Duel> {
    pub steps: Range<usize>,
    /// `None` for the steps that come before anyone's first choice.
    pub choice: Option<Choice<G>>,
    /// How many steps have been played once its last die is rolled, or else once its choice is made.
    pub settled: usize,
    pub rolls: bool,
}

pub struct Choice<G: Duel> {
    pub seat: Seat,
    pub plan: Plan<G>,
    /// Whether `quick` would have done the same.
    is_usual: bool,
    /// Whether the seat had to keep it secret.
    pub is_secret: bool,
    /// Whether the other seat had a secret at the time.
    pub is_blind: bool,
}

impl<G: Duel> Move<G> {
    pub fn is_unusual(&self) -> bool {
        self.choice.as_ref().is_some_and(|choice| !choice.is_usual)
    }

    /// Whether it could turn out better or worse than its seat had reason to expect.
    pub fn has_luck(&self) -> bool {
        self.rolls || self.choice.as_ref().is_some_and(|it| it.is_blind && (it.is_secret || !it.is_usual))
    }

    /// Whether the chance may have changed in the move before this. Between two secret choices it is not measured, since
    /// it would already tell how the guesses are going to meet.
    pub fn is_news_after(&self, last: &Self) -> bool {
        let is_a_guess = self.choice.as_ref().is_some_and(|it| it.is_secret && it.is_blind);
        last.has_luck() || last.is_unusual() && !is_a_guess
    }
}

impl<G: Duel> Choice<G> {
    fn new(game: &G, seat: Seat, plan: Plan<G>) -> Self {
        let usual = game.as_known_to(seat).quick(seat, &mut player_rng(0));
        Self {
            seat,
            is_usual: is_same::<G>(&plan, &usual),
            plan,
            is_secret: game.decides_in_secret(seat),
            is_blind: game.view(Viewer::Seat(other(seat))) != game.view(Viewer::Public),
        }
    }
}

pub fn other(seat: Seat) -> Seat {
    Seat((seat == Seat(0)).into())
}

/// Dials may be set in any order.
pub fn is_same<G: Duel>(one: &[G::Command], other: &[G::Command]) -> bool {
    one.len() == other.len() && one.iter().all(|command| other.contains(command))
}

/// Without the parts that a later one takes back.
pub fn final_parts<G: Duel>(plan: &[G::Command]) -> Plan<G> {
    let is_replaced = |at: usize| {
        G::piece_of(&plan[at]).is_some_and(|piece| plan[at + 1..].iter().any(|it| G::piece_of(it) == Some(piece)))
    };
    (0..plan.len()).filter(|&at| !is_replaced(at)).map(|at| plan[at].clone()).collect()
}

pub fn of<G: Duel>(record: &Record<G>) -> Vec<Move<G>> {
    let steps = record.history().steps();
    let is_idle = |at: usize| steps[at].earlier_rules || G::is_tick(&steps[at].command);
    let (mut moves, mut begun) = (Vec::<Move<G>>::new(), [Vec::new(), Vec::new()]);
    for (at, step) in steps.iter().enumerate().filter(|&(at, _)| !is_idle(at)) {
        // On phones, both seats may be part of the way through a plan.
        let parts = &mut begun[step.seat.index().min(1)];
        parts.push(step.command.clone());
        if !G::ends_plan(&step.command) {
            continue;
        }
        let plan = final_parts::<G>(&std::mem::take(parts));
        let is_part = |&at: &usize| steps[at].seat == step.seat && !is_idle(at) && !G::ends_plan(&steps[at].command);
        let start = (0..at).rev().take_while(is_part).last().unwrap_or(at);
        // An obvious answer is nobody's choice, and today's rules cannot judge one that was made under others.
        if record.is_obvious(at) || start > 0 && steps[start - 1].earlier_rules {
            continue;
        }
        let choice = Some(Choice::new(record.position(start), step.seat, plan));
        moves.push(Move { steps: start..start, choice, settled: at + 1, rolls: false });
    }
    if moves.first().map_or(steps.len(), |first| first.steps.start) > 0 {
        moves.insert(0, Move { steps: 0..0, choice: None, settled: 1, rolls: false });
    }
    let mut end = steps.len();
    for each in moves.iter_mut().rev() {
        each.steps.end = std::mem::replace(&mut end, each.steps.start);
        let last_roll = each.steps.clone().rfind(|&at| !steps[at].chance.is_empty());
        (each.rolls, each.settled) = (last_roll.is_some(), each.settled.max(last_roll.map_or(0, |at| at + 1)));
    }
    moves
}
