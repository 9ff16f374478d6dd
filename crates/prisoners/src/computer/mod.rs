//! The computer players. `quick` scores what each model could do now; `strong` plays its best ideas out.
//!
//! Neither sees the other side's secret bid. Start at `answer`, which takes each decision to its module. `estimate`
//! sizes the table up, and the tuned numbers are in `weights`.

mod activation;
mod estimate;
mod ground;
mod harm;
mod might;
mod motive;
mod prospects;
mod route;
mod scorer;
mod setup_choices;
mod strong;
mod turn;
mod weights;

use rand::Rng;
use rangeband_core::{
    Candidates, Computer, Deployment, Duel, Effort, Game, Horizon, Plan, PlayerRng, Search, Seat, Viewer, player_rng,
};
use rangeband_geometry::Point;

pub use self::motive::{Motive, PlanReason};
use crate::{Bid, Command, Decision, ModelId, Placement, Prisoners, Side, View};

/// How many variations are tried before a set-up is made afresh.
const VARIATIONS: usize = 8;

fn answer(view: &View, side: Side, decision: &Decision, rng: &mut PlayerRng) -> Option<Command> {
    match *decision {
        Decision::Bid { .. } => Some(Command::Bid(ground::bid(view, rng))),
        Decision::Terraform { ref sectors } => ground::terraform(view, side, sectors, rng),
        Decision::PickPrisoner { ref options, ref cages } => setup_choices::imprison(view, options, cages, rng),
        // The side that deploys second sees what it faces.
        Decision::WhoDeploys => Some(Command::First(side.other())),
        Decision::Deploy { .. } => Some(Command::Deploy(setup_choices::deploy(view, side, rng))),
        Decision::Arrive { models } => setup_choices::arrivals(view, models).into_iter().next(),
        Decision::WhoActivates => Some(Command::First(turn::who_activates(view, side, rng))),
        Decision::Activate { models, follow, pass_barred } => {
            turn::activate(view, models, follow, pass_barred.is_none(), rng)
        }
        Decision::Push { .. } | Decision::Strike { .. } => view.suggest_blow(decision),
        Decision::MoveOn { model } => turn::moves_on(view, model, 1).pop(),
    }
}

impl View {
    /// What the quick player would do with this model, if the decision lets it act or move.
    pub fn suggest_for(&self, decision: &Decision, model: ModelId) -> Option<Command> {
        match *decision {
            Decision::Activate { models, follow, .. } if models.contains(model) => {
                turn::activate_model(self, model, follow)
            }
            Decision::MoveOn { model: shooter } if shooter == model => turn::moves_on(self, model, 1).pop(),
            _ => None,
        }
    }

    /// How the computer would answer an attack or a turned back. `None` for any other decision.
    pub fn suggest_blow(&self, decision: &Decision) -> Option<Command> {
        match *decision {
            Decision::Push { ref fight, most } => Some(turn::riposte(self, fight, most)),
            Decision::Strike { victim, attackers, most_push } => turn::strike(self, victim, attackers, most_push),
            _ => None,
        }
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
        let mut steady = self.luck.map(|luck| player_rng(luck.wrapping_add(self.view.turn.into())));
        let rng = steady.as_mut().unwrap_or(rng);
        let command = self.question(seat).and_then(|(side, decision)| answer(&self.view, side, &decision, rng));
        command.map_or_else(|| self.random(seat, rng), |command| vec![command])
    }

    fn strong(&self, seat: Seat, rng: &mut PlayerRng, search: &impl Search) -> Plan<Self> {
        let mut plans = vec![self.quick(seat, rng)];
        let Some((side, decision)) = self.question(seat) else { return Vec::new() };
        for plan in strong::alternatives(&self.view, side, &decision, rng).into_iter().map(|command| vec![command]) {
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
        let mut rehearsal = self.clone();
        rehearsal.luck = Some(0);
        let mut best_of = |plans: &[Plan<Self>]| {
            search.best_of(&rehearsal, seat, plans, strong::effort(&self.view, plans.len()), rng)
        };
        let best = best_of(&plans);
        // The winner among many may only have been lucky, so it must beat `quick` again on fresh dice.
        let is_better = best > 0 && best_of(&[plans[0].clone(), plans[best].clone()]) == 1;
        plans.swap_remove(if is_better { best } else { 0 })
    }

    fn motive(&self, seat: Seat, plan: &[Command]) -> Motive {
        let asked = self.question(seat).zip(plan.first());
        asked.and_then(|((side, decision), it)| motive::cases(&self.view, side, &decision, it)).unwrap_or_default()
    }
}

impl Duel for Prisoners {
    const REVIEW: Effort = Effort { playouts: 32, horizon: Horizon::Rounds(2) };

    type Piece = ModelId;

    fn guess(&mut self, _: Seat, rng: &mut PlayerRng) {
        self.luck = self.luck.map(|_| rng.next_u64());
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
        prospects::prospects(&self.view)
    }

    fn concedes(command: &Command) -> bool {
        *command == Command::Concede
    }

    fn candidates(&self, seat: Seat, _: Option<ModelId>, rng: &mut PlayerRng) -> Candidates<Self> {
        let mut commands = self.quick(seat, rng);
        if let Some((side, decision)) = self.question(seat) {
            commands.extend(strong::candidates(&self.view, side, &decision, rng));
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
        let whole = setup_choices::complete(view, side, kept, rng).or_else(|| view.complete_deployment(side, kept));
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
        Command::Deploy(varied.unwrap_or_else(|| setup_choices::deploy(&self.view, side, rng)))
    }
}
