//! Legal commands at random. Moves go in straight lines, which needs no search and keeps whole games quick.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rangeband_core::PlayerRng;
use rangeband_geometry::{Circle, Point, Rect};

use crate::measure::clamped;
use crate::path::{Meeting, MoveConstraints};
use crate::{Action, ActionKind, Command, Decision, Feature, Kind, Model, Placement, SectorId, Side, View};

pub(super) fn kinds(view: &View, decision: &Decision, kinds: &mut Vec<Kind>) {
    match decision {
        Decision::Activate { models, pass_barred, .. } => {
            let movers = Vec::from_iter(models.iter().map(|model| Mover::new(view, &view.models[model.index()])));
            let engaged = [ActionKind::Attack, ActionKind::Disengage, ActionKind::Hold];
            let is_open = |&kind: &ActionKind| movers.iter().any(|mover| mover.attempt(kind, None).is_some());
            kinds.extend(ActionKind::WHEN_FREE.into_iter().chain(engaged).filter(is_open).map(Kind::Act));
            kinds.extend(pass_barred.is_none().then_some(Kind::Pass));
        }
        Decision::MoveOn { .. } => kinds.extend([Kind::Answer, Kind::Pass]),
        _ => kinds.push(Kind::Answer),
    }
}

pub(super) fn sample(view: &View, side: Side, decision: &Decision, kind: Kind, rng: &mut PlayerRng) -> Option<Command> {
    Some(match (decision, kind) {
        (_, Kind::Pass) => Command::Pass,
        (&Decision::Bid { points, most }, _) => {
            let mut bids = vec![0; SectorId::COUNT];
            for _ in 0..points {
                let bid = &mut bids[rng.random_range(0..SectorId::COUNT)];
                *bid = most.min(*bid + 1);
            }
            Command::Bid(bids)
        }
        (Decision::Terraform { sectors }, _) => {
            let option = sectors.choose(rng)?;
            let kinds = option.pieces.iter().filter(|piece| piece.barred.is_none()).map(|piece| Some(piece.kind));
            let feature = kinds.chain([None]).choose(rng)?.and_then(|kind| {
                let wish = anywhere(view.sector(option.sector), rng);
                Some(Feature { kind, at: view.terrain_near(option.sector, kind, wish)? })
            });
            Command::Terraform { sector: option.sector, feature }
        }
        (Decision::PickPrisoner { options, cages }, _) => {
            let model = options.iter().filter(|option| option.barred.is_none()).choose(rng)?.model;
            Command::Imprison { model, cage: *cages.choose(rng)? }
        }
        (Decision::WhoDeploys | Decision::WhoActivates, _) => Command::First(*Side::BOTH.choose(rng)?),
        (&Decision::Deploy { models }, _) => {
            let scattered = view.arrange(models, &[], |_| anywhere(view.deployment_zone(side), rng));
            Command::Deploy(scattered.unwrap_or_else(|| view.packed_deployment(side)))
        }
        (Decision::Arrive { models }, _) => {
            let model = view.model(models.iter().choose(rng)?)?;
            let at = view.legal_arrival(model, anywhere(view.half(side), rng))?;
            Command::Arrive(Placement { model: model.id, at })
        }
        (Decision::Activate { models, follow, .. }, Kind::Act(kind)) => {
            let mut models = Vec::from_iter(models.iter());
            models.shuffle(rng);
            let (model, (action, path)) = models
                .into_iter()
                .find_map(|model| Some((model, Mover::new(view, view.model(model)?).attempt(kind, Some(rng))?)))?;
            let order = follow.filter(|follow| follow.partner != Some(model)).map_or(0, |follow| follow.cost);
            let spare = (view.company(side).command.current - order) / view.rules.push_cost;
            let most = if action.target().is_some() { view.most_push(side).min(spare) } else { 0 };
            Command::Act { model, action, path, push: rng.random_range(0..=most) }
        }
        (Decision::Activate { .. }, Kind::Answer) => return None,
        (&Decision::Push { most, .. }, _) => Command::Push(rng.random_range(0..=most)),
        (&Decision::Strike { attackers, most_push, .. }, _) => {
            Command::Strike { attacker: attackers.iter().choose(rng)?, push: rng.random_range(0..=most_push) }
        }
        (&Decision::MoveOn { model }, _) => {
            Command::Move(Mover::new(view, view.model(model)?).attempt(ActionKind::Walk, Some(rng))?.1)
        }
    })
}

fn anywhere(Rect { min, max }: Rect, rng: &mut PlayerRng) -> Point {
    Point::new(rng.random_range(min.x..=max.x), rng.random_range(min.y..=max.y))
}

struct Mover<'a> {
    view: &'a View,
    model: &'a Model,
    engaged: bool,
    exits: Vec<Point>,
}

impl<'a> Mover<'a> {
    fn new(view: &'a View, model: &'a Model) -> Self {
        Self { view, model, engaged: view.is_engaged(model.id), exits: view.exits_of(model) }
    }

    /// A legal action of the kind. The generator only chooses among them: whether there is one does not depend on it.
    fn attempt(&self, kind: ActionKind, mut rng: Option<&mut PlayerRng>) -> Option<(Action, Vec<Point>)> {
        let Self { view, model, .. } = *self;
        let list = if self.engaged { &ActionKind::WHEN_ENGAGED[..] } else { &ActionKind::WHEN_FREE[..] };
        if !list.contains(&kind) && (kind != ActionKind::Hold || model.is_standing()) {
            return None;
        }
        let is_double = matches!(kind, ActionKind::Run | ActionKind::Rush);
        let allowance = if is_double { view.run_of(model) } else { model.profile.movement };
        let is_near = |other: Circle| model.base().is_within(allowance + view.rules.cage_diameter, other);
        let mut tries: Vec<(Action, Option<Point>)> = match kind {
            ActionKind::Walk => return self.roam(Action::Walk, allowance, rng),
            ActionKind::Run => return self.roam(Action::Run, allowance, rng),
            ActionKind::Reload if model.loaded || model.profile.ranged.is_none() => return None,
            ActionKind::Reload => return self.roam(Action::Reload, allowance, rng),
            ActionKind::Hold if self.engaged => return Some((Action::Hold, Vec::new())),
            ActionKind::Hold => vec![(Action::Hold, None)],
            ActionKind::Attack => {
                view.enemies_in_contact(model.id).iter().map(|it| (Action::Attack(it), None)).collect()
            }
            ActionKind::Charge | ActionKind::Rush => {
                let action = if is_double { Action::Rush } else { Action::Charge };
                let reach = allowance + if model.is_standing() { view.rules.contact } else { view.rules.cage_diameter };
                let enemies = view.enemies_of(model).filter(|enemy| model.base().is_within(reach, enemy.base()));
                enemies.map(|enemy| (action(enemy.id), Some(enemy.at))).collect()
            }
            ActionKind::Shoot if !model.loaded || !model.is_standing() => return None,
            ActionKind::Shoot => {
                let legal = view.targets(model.id, model.at).into_iter().filter(|target| target.barred.is_none());
                legal.map(|target| (Action::Shoot(target.model), None)).collect()
            }
            ActionKind::Free => {
                let own = view.cages.iter().filter(|it| it.holds == model.side && it.prisoner.is_some());
                let near = own.filter(|cage| is_near(cage.circle));
                near.map(|cage| (Action::Free(cage.id), Some(cage.circle.centre).filter(|_| !self.engaged))).collect()
            }
            ActionKind::Disengage => {
                let reach = Circle::new(model.at, allowance);
                (0..8).map(|eighth| (Action::Disengage, Some(reach.rim_at(f64::from(eighth) * 45.0)))).collect()
            }
        };
        if let Some(rng) = &mut rng {
            tries.shuffle(rng);
        }
        tries.into_iter().find_map(|(action, goal)| {
            let path = goal.map_or(Some(Vec::new()), |goal| self.straight(action, goal, allowance))?;
            view.check_action(model.id, action, &path).is_ok().then_some((action, path))
        })
    }

    /// Most moves head for a cage or an enemy, or the two companies would seldom meet.
    fn roam(&self, action: Action, allowance: f64, rng: Option<&mut PlayerRng>) -> Option<(Action, Vec<Point>)> {
        let Self { view, model, .. } = *self;
        let goal = match rng {
            None if model.is_standing() => return Some((action, Vec::new())),
            None => model.at,
            Some(rng) => {
                let aim = match rng.random_range(0..4) {
                    0 => None,
                    1 => view.enemies_of(model).choose(rng).map(|enemy| enemy.at),
                    _ => view.cages_to_open(model, model.at).first().map(|it| view.cages[it.index()].circle.centre),
                };
                aim.unwrap_or_else(|| anywhere(view.rules.table(), rng))
            }
        };
        Some((action, self.straight(action, goal, allowance)?))
    }

    /// As much of the straight line to a goal as is legal.
    fn straight(&self, action: Action, goal: Point, allowance: f64) -> Option<Vec<Point>> {
        let course = MoveConstraints::new(self.view, self.model);
        let goal = clamped(goal, course.bounds);
        let meeting = if action.target().is_some() { Meeting::Engage } else { Meeting::StopShort };
        if self.model.is_standing() {
            return Some(course.follow(&[goal], allowance, meeting).0.path);
        }
        let is_allowed = |exit: &Point| {
            let enemies = course.enemies_at(*exit);
            enemies.is_empty() || action.target().is_some_and(|target| enemies.contains(target))
        };
        let exits = self.exits.iter().copied().filter(is_allowed);
        let exit = exits.min_by(|a, b| a.distance(goal).total_cmp(&b.distance(goal)))?;
        Some(course.follow(&[exit, goal], allowance, meeting).0.path)
    }
}
