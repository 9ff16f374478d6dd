//! The facts that speak for a command. They are read off the table, so they hold for a player's command too.

use rangeband_geometry::{Circle, Point};

use super::estimate::gap_to;
use super::ground::{Lane, lanes};
use super::might::might;
use super::turn::order_cost;
use crate::{
    Action, Blow, CageId, Command, Decision, Feature, Fight, Model, ModelId, ModelSet, Place, Placement, SectorId,
    Side, Trait, View,
};

/// The case for each part of a plan.
pub type Motive = Vec<PlanReason>;

/// Damage is the mean after protection, and gaps are from rim to rim at the end of the move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlanReason {
    /// One of the highest bids, and a cage whose approach crosses that sector.
    Bid {
        sector: SectorId,
        points: u8,
        cage: Option<CageId>,
    },
    NoBid,
    /// The piece lies on the enemy's way to a cage.
    Hinders(CageId),
    /// The piece screens the side's own way to a cage.
    Shelters(CageId),
    /// The piece does neither, or the sector stays empty.
    Ground,
    /// Whether no other legal pick is a better fighter.
    Imprison {
        strongest: bool,
    },
    Deploys {
        first: bool,
    },
    Activates {
        first: bool,
    },
    /// The models that start nearer to this cage than to any other, and the gap of the nearest.
    Post {
        models: ModelSet,
        cage: CageId,
        gap: f64,
    },
    /// They start with no prisoner on the table.
    Line {
        models: ModelSet,
    },
    /// `guards` is a cage that the target keeps shut.
    Fight {
        dealt: f64,
        eliminates: f64,
        taken: Option<f64>,
        guards: Option<CageId>,
    },
    /// The damage of the roll without the Push, and with it.
    Push {
        by: u8,
        without: f64,
        with: f64,
    },
    /// No Push for a riposte, with this much command kept.
    NoPush {
        kept: u8,
    },
    /// `taken` is the damage of the attack that comes first.
    Free {
        points: u8,
        taken: Option<f64>,
    },
    Guard(CageId),
    /// The move brings the model nearer to a cage with a prisoner.
    Approach {
        cage: CageId,
        gap: f64,
    },
    /// How the gap to the nearest enemy changes.
    Close {
        enemy: ModelId,
        gap: f64,
    },
    Withdraw {
        enemy: ModelId,
        gap: f64,
    },
    Stand {
        enemy: Option<(ModelId, f64)>,
    },
    Reload,
    Disengage {
        taken: f64,
    },
    /// What the best Attack would deal and take.
    Hold {
        dealt: f64,
        taken: f64,
    },
    Stuck,
    /// It costs nothing for a Linked partner.
    FollowUp {
        cost: u8,
    },
    /// Declines to follow up.
    Rest {
        kept: u8,
    },
    Pass {
        waiting: u8,
        enemy: u8,
    },
    Concede,
}

const BIDS_NAMED: usize = 3;
/// A gap that changes by less than this has not changed.
const STEP: f64 = 0.5;

pub(super) fn cases(view: &View, side: Side, decision: &Decision, command: &Command) -> Option<Motive> {
    let kept = view.company(side).command.current;
    Some(match (decision, command) {
        (_, Command::Concede) => vec![PlanReason::Concede],
        (_, Command::Bid(points)) => bids(view, points),
        (_, Command::Terraform { feature, .. }) => {
            vec![feature.and_then(|feature| terrain(view, side, feature)).unwrap_or(PlanReason::Ground)]
        }
        (Decision::PickPrisoner { options, .. }, &Command::Imprison { model, .. }) => {
            let legal = options.iter().filter(|it| it.barred.is_none()).filter_map(|it| view.model(it.model));
            vec![PlanReason::Imprison { strongest: legal.map(might).fold(0.0, f64::max) <= might(view.model(model)?) }]
        }
        (Decision::WhoDeploys, &Command::First(first)) => vec![PlanReason::Deploys { first: first == side }],
        (_, &Command::First(first)) => vec![PlanReason::Activates { first: first == side }],
        (_, Command::Deploy(placements)) => posts(view, placements),
        (_, &Command::Arrive(placement)) => posts(view, &[placement]),
        (&Decision::Activate { follow, .. }, &Command::Act { model, action, ref path, push }) => {
            let mut cases = activation(view, view.model(model)?, action, path, push)?;
            cases.extend(follow.map(|_| PlanReason::FollowUp { cost: order_cost(model, follow) }));
            cases
        }
        (Decision::Activate { follow: Some(_), .. }, Command::Pass) => vec![PlanReason::Rest { kept }],
        (Decision::Activate { .. }, Command::Pass) => {
            let [waiting, enemy] = [side, side.other()].map(|side| view.waiting(side).len() as u8);
            vec![PlanReason::Pass { waiting, enemy }]
        }
        (Decision::Push { .. }, Command::Push(0)) => vec![PlanReason::NoPush { kept }],
        (Decision::Push { fight, .. }, &Command::Push(by)) => vec![pushing(fight.riposte?, by)],
        (&Decision::Strike { victim, .. }, &Command::Strike { attacker, push }) => {
            fighting(view, view.one_sided(attacker, victim)?, push)
        }
        (&Decision::MoveOn { model }, Command::Move(path)) => vec![moving(view, view.model(model)?, path)],
        (&Decision::MoveOn { model }, Command::Pass) => vec![moving(view, view.model(model)?, &[])],
        _ => return None,
    })
}

fn bids(view: &View, points: &[u8]) -> Motive {
    let mut bids = Vec::from_iter(SectorId::all().zip(points.iter().copied()).filter(|&(_, points)| points > 0));
    bids.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
    let case = |&(sector, points): &(SectorId, u8)| {
        let cage = longest(lanes(view), |lane| lane.length_in_sector(view, sector));
        PlanReason::Bid { sector, points, cage }
    };
    if bids.is_empty() { vec![PlanReason::NoBid] } else { bids.iter().take(BIDS_NAMED).map(case).collect() }
}

fn longest(lanes: impl Iterator<Item = Lane>, length: impl Fn(&Lane) -> f64) -> Option<CageId> {
    lanes.filter(|lane| length(lane) > 0.0).max_by(|a, b| length(a).total_cmp(&length(b))).map(|lane| lane.cage)
}

fn terrain(view: &View, side: Side, Feature { kind, at }: Feature) -> Option<PlanReason> {
    let kind = view.terrain_kinds.get(kind.index())?;
    let crossed = |side: Side, traits: [Trait; 2]| {
        let lanes = lanes(view).filter(|lane| lane.side == side && traits.iter().any(|&it| kind.is(it)));
        longest(lanes, |lane| lane.length_in(Circle::new(at, kind.diameter / 2.0)))
    };
    let hinders = crossed(side.other(), [Trait::Difficult, Trait::Impassable]).map(PlanReason::Hinders);
    hinders.or_else(|| crossed(side, [Trait::Cover, Trait::Opaque]).map(PlanReason::Shelters))
}

fn posts(view: &View, placements: &[Placement]) -> Motive {
    let held = || view.cages.iter().filter(|cage| cage.prisoner.is_some());
    // Across the table only: a side's own prisoners are always the farther off.
    let opposite =
        |at: Point| held().min_by(|a, b| (a.circle.centre.x - at.x).abs().total_cmp(&(b.circle.centre.x - at.x).abs()));
    let posts = held().filter_map(|cage| {
        let group = placements.iter().filter(|it| opposite(it.at).is_some_and(|it| it.id == cage.id));
        let gap = group.clone().filter_map(|it| Some(gap_to(view.model(it.model)?, it.at, cage))).reduce(f64::min)?;
        Some(PlanReason::Post { models: group.map(|it| it.model).collect(), cage: cage.id, gap })
    });
    let line =
        held().next().is_none().then(|| PlanReason::Line { models: placements.iter().map(|it| it.model).collect() });
    posts.chain(line).collect()
}

fn activation(view: &View, model: &Model, action: Action, path: &[Point], push: u8) -> Option<Motive> {
    let fight = view.preview(model.id, action, path);
    let taken = fight.map(|fight| damage(fight.attack));
    Some(match action {
        Action::Walk | Action::Run => vec![moving(view, model, path)],
        Action::Reload => vec![PlanReason::Reload],
        Action::Free(_) => vec![PlanReason::Free { points: view.rules.freed_points, taken }],
        Action::Disengage => vec![PlanReason::Disengage { taken: taken? }],
        Action::Hold if model.place != Place::Table => vec![PlanReason::Stuck],
        Action::Hold => {
            let attacks = view.enemies_in_contact(model.id).iter().map(Action::Attack);
            let fights = attacks.filter_map(|attack| view.preview(model.id, attack, &[]));
            let trades = fights.map(|fight| (damage(fight.attack), fight.riposte.map_or(0.0, damage)));
            let (dealt, taken) = trades.max_by(|a, b| (a.0 - a.1).total_cmp(&(b.0 - b.1)))?;
            vec![guarding(view, model, model.at).unwrap_or(PlanReason::Hold { dealt, taken })]
        }
        Action::Charge(_) | Action::Rush(_) | Action::Attack(_) | Action::Shoot(_) => fighting(view, fight?, push),
    })
}

fn fighting(view: &View, fight: Fight, push: u8) -> Motive {
    let (odds, target) = (fight.pushed(push, 0).attack.odds(), &view.models[fight.attack.at.index()]);
    let guards = if let Some(PlanReason::Guard(cage)) = guarding(view, target, target.at) { Some(cage) } else { None };
    let case = PlanReason::Fight {
        dealt: odds.mean_loss,
        eliminates: odds.eliminates,
        taken: fight.riposte.map(damage),
        guards,
    };
    [case].into_iter().chain((push > 0).then(|| pushing(fight.attack, push))).collect()
}

fn pushing(blow: Blow, by: u8) -> PlanReason {
    PlanReason::Push { by, without: damage(blow), with: damage(Blow { base: blow.base.saturating_add(by), ..blow }) }
}

fn damage(blow: Blow) -> f64 {
    blow.odds().mean_loss
}

fn guarding(view: &View, model: &Model, at: Point) -> Option<PlanReason> {
    let mut held = view.cages.iter().filter(|cage| cage.prisoner.is_some() && cage.holds != model.side);
    let cage = held.find(|cage| view.in_contact(model.base_at(at), cage.circle) && !model.is_insignificant())?;
    Some(PlanReason::Guard(cage.id))
}

fn moving(view: &View, model: &Model, path: &[Point]) -> PlanReason {
    let end = path.last().copied().unwrap_or(model.at);
    let headway = model.at.distance(end) / 2.0;
    let held = view.cages.iter().filter(|cage| cage.prisoner.is_some() && !model.is_insignificant());
    let neared = held.filter(|cage| gap_to(model, end, cage) + headway.max(STEP) < gap_to(model, model.at, cage));
    let cage = neared.map(|cage| (cage.id, gap_to(model, end, cage).max(0.0))).min_by(|a, b| a.1.total_cmp(&b.1));
    let nearest = |at: Point| {
        let gaps = view.enemies_of(model).map(|enemy| (enemy.id, model.base_at(at).gap(enemy.base()).length));
        gaps.min_by(|a, b| a.1.total_cmp(&b.1))
    };
    let other = match (cage, nearest(model.at), nearest(end)) {
        (Some((cage, gap)), ..) => PlanReason::Approach { cage, gap },
        (_, Some((_, before)), Some((enemy, gap))) if gap < before - STEP => PlanReason::Close { enemy, gap },
        (_, Some((_, before)), Some((enemy, gap))) if gap > before + STEP => PlanReason::Withdraw { enemy, gap },
        (.., enemy) => PlanReason::Stand { enemy },
    };
    guarding(view, model, end).unwrap_or(other)
}
