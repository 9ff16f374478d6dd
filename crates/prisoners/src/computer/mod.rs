//! The computer players. `quick` scores what each model could do now; `strong` plays its best ideas out.
//!
//! Neither sees the other side's secret bid. Start at `answer`, which takes each decision to its module. `estimate`
//! sizes the table up, `weights` has the rules of thumb, and `learned` has what self-play adds to them.

mod activation;
mod estimate;
mod ground;
mod harm;
mod learned;
mod might;
mod motive;
mod position;
mod prisoner_choice;
mod push;
mod route;
mod scorer;
mod setup_choices;
mod strong;
mod terrain;
mod turn;
mod weights;

use rand::Rng;
use rangeband_core::{
    Candidates, Computer, Deployment, Duel, Effort, Game, Horizon, Judge, Learner, Plan, PlayerRng, Search, Seat,
    Viewer, player_rng,
};
use rangeband_geometry::Point;

use self::learned::{EVALUATION, Lesson};
pub use self::motive::{Motive, MoveAim, PlanReason, TargetRole};
use self::turn::Occasion;
use crate::play::Luck;
use crate::{Bid, Command, Decision, Ending, ModelId, Placement, Prisoners, Side, View};

/// How many variations are tried before a set-up is made afresh.
const VARIATIONS: usize = 8;

fn answer(view: &View, side: Side, decision: &Decision, judge: &mut Judge, rng: &mut PlayerRng) -> Option<Command> {
    match *decision {
        Decision::Bid { .. } => Some(Command::Bid(ground::bid(view, rng))),
        Decision::Terraform { ref sectors } => ground::terraform(view, side, sectors, rng),
        Decision::PickPrisoner { ref options, ref cages } => {
            let (mut picks, scores) = prisoner_choice::options(view, options, cages, judge, rng);
            Some(picks.swap_remove(Lesson::Prisoner.choose(&scores, judge, rng)?))
        }
        // The side that deploys second sees what it faces.
        Decision::WhoDeploys => Some(Command::First(side.other())),
        Decision::Deploy { .. } => Some(Command::Deploy(setup_choices::deploy(view, side, judge, rng))),
        Decision::Arrive { models } => setup_choices::arrivals(view, models).into_iter().next(),
        Decision::WhoActivates => Some(Command::First(turn::who_activates(view, side, judge, rng))),
        Decision::Activate { models, follow, pass_barred } => {
            turn::activate(view, models, Occasion::new(follow, pass_barred.is_none()), judge, rng)
        }
        Decision::Push { ref fight, most } => Some(push::riposte(view, fight, most, judge, rng)),
        Decision::Strike { victim, attackers, most_push } => {
            push::strike(view, victim, attackers, most_push, judge, rng)
        }
        Decision::MoveOn { model } => Some(turn::move_on(view, model, judge, rng)),
    }
}

impl View {
    /// What the quick player would do with this model, if the decision lets it act or move.
    pub fn suggest_for(&self, decision: &Decision, model: ModelId) -> Option<Command> {
        let (judge, rng) = (&mut Judge::new(&EVALUATION), &mut player_rng(0));
        match *decision {
            Decision::Activate { models, follow, .. } if models.contains(model) => {
                turn::activate_model(self, model, follow, judge, rng)
            }
            Decision::MoveOn { model: shooter } if shooter == model => Some(turn::move_on(self, model, judge, rng)),
            _ => None,
        }
    }

    /// How the computer would answer an attack or a turned back. `None` for any other decision.
    pub fn suggest_blow(&self, decision: &Decision) -> Option<Command> {
        let side = self.model(self.active?)?.side.other();
        let decision = Some(decision).filter(|it| matches!(it, Decision::Push { .. } | Decision::Strike { .. }))?;
        answer(self, side, decision, &mut Judge::new(&EVALUATION), &mut player_rng(0))
    }
}

impl Prisoners {
    fn question(&self, seat: Seat) -> Option<(Side, Decision)> {
        Side::of(seat).zip(self.decision(seat))
    }
}

impl Computer for Prisoners {
    type Motive = Motive;

    fn as_known_to(&self, seat: Seat) -> Self {
        let mut known = self.clone();
        known.view = self.view(Viewer::Seat(seat));
        known
    }

    fn quick(&self, seat: Seat, rng: &mut PlayerRng) -> Plan<Self> {
        self.quick_by(seat, &mut Judge::new(&EVALUATION), rng)
    }

    fn strong(&self, seat: Seat, rng: &mut PlayerRng, search: &impl Search) -> Plan<Self> {
        let best = self.question(seat).and_then(|(side, decision)| strong::choose(self, side, &decision, rng, search));
        best.map_or_else(|| self.quick(seat, rng), |command| vec![command])
    }

    fn motive(&self, seat: Seat, plan: &[Command]) -> Motive {
        let asked = self.question(seat).zip(plan.first());
        asked.and_then(|((side, decision), it)| motive::cases(&self.view, side, &decision, it)).unwrap_or_default()
    }
}

impl Duel for Prisoners {
    const REVIEW: Effort = Effort { playouts: 48, horizon: Horizon::Plans(16) };

    type Piece = ModelId;

    fn guess(&mut self, _: Seat, rng: &mut PlayerRng) {
        self.luck = Some(Luck::new(rng.next_u64()));

        for side in Side::BOTH {
            if self.view.company(side).bid == Bid::Secret {
                self.view.companies[side.index()].bid = Bid::Known(ground::bid(&self.view, rng));
            }
        }
    }

    fn round(&self) -> u32 {
        self.view.turn.into()
    }

    fn prospects(&self) -> f64 {
        match self.view.ending {
            Some(Ending::Draw) => 0.5,
            Some(Ending::Won(side)) => f64::from(side == Side::South),
            Some(Ending::Conceded(side)) => f64::from(side == Side::North),
            None => EVALUATION.chance(&self.features()),
        }
    }

    fn concedes(command: &Command) -> bool {
        *command == Command::Concede
    }

    fn candidates(&self, seat: Seat, _: Option<ModelId>, rng: &mut PlayerRng) -> Candidates<Self> {
        let mut commands = self.quick(seat, rng);
        if let Some((side, decision)) = self.question(seat) {
            commands.extend(strong::worth_comparing(&self.view, side, &decision, rng));
        }
        Candidates { subject: None, commands }
    }
}

impl Deployment for Prisoners {
    fn is_deploying(&self, seat: Seat) -> bool {
        matches!(self.decision(seat), Some(Decision::Deploy { .. }))
    }

    fn completed(&self, seat: Seat, draft: &Command, rng: &mut PlayerRng) -> Option<Command> {
        let (side, Command::Deploy(kept)) = (Side::of(seat)?, draft) else { return None };
        let view = &self.view;
        // The plain line may fit where the chosen posts do not.
        let whole = setup_choices::complete(view, side, kept, &mut Judge::new(&EVALUATION), rng)
            .or_else(|| view.complete_deployment(side, kept));
        let whole = whole.or_else(|| kept.is_empty().then(|| view.suggest_deployment(side)))?;
        let is_legal = view.check_deployment(side, &whole).is_ok() && kept.iter().all(|it| whole.contains(it));
        is_legal.then_some(Command::Deploy(whole))
    }

    fn moved(&self, seat: Seat, setup: &Command, piece: ModelId, [x, y]: [f64; 2]) -> Option<Command> {
        let (side, Command::Deploy(mut placements)) = (Side::of(seat)?, setup.clone()) else { return None };
        *placements.iter_mut().find(|it| it.model == piece)? = Placement { model: piece, at: Point::new(x, y) };
        self.view.check_deployment(side, &placements).ok().map(|()| Command::Deploy(placements))
    }

    fn varied(&self, seat: Seat, setup: &Command, rng: &mut PlayerRng) -> Command {
        let (Some(side), Command::Deploy(placements)) = (Side::of(seat), setup) else { return setup.clone() };
        let varied = (0..VARIATIONS)
            .find_map(|_| setup_choices::vary(&self.view, side, placements, rng).filter(|it| it != placements));
        Command::Deploy(
            varied.unwrap_or_else(|| setup_choices::deploy(&self.view, side, &mut Judge::new(&EVALUATION), rng)),
        )
    }
}
