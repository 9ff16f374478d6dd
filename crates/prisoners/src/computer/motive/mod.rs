//! The facts that speak for a command. They are read off the table, so they hold for a player's command too.

mod moving;
mod reach;

use rangeband_geometry::{Circle, Point};

pub use self::moving::MoveAim;
use self::moving::{earliest_turn, guarded_cage, moving};
use super::ground::{Lane, lanes};
use super::might::might;
use super::turn::order_cost;
use crate::{
    Action, Blow, CageId, Command, Decision, Feature, Fight, FightKind, Model, ModelSet, Place, Placement, SectorId,
    Side, Trait, View,
};

/// The case for each part of a plan.
pub type Motive = Vec<PlanReason>;

/// Damage is the mean after protection.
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
    /// The models that start nearer to this cage than to any other, and the earliest turn in which one of them
    /// could guard it or open it.
    Post {
        models: ModelSet,
        cage: CageId,
        turn: u32,
    },
    /// They start with no prisoner on the table.
    Line {
        models: ModelSet,
    },
    Fight {
        dealt: f64,
        eliminates: f64,
        taken: Option<f64>,
        role: Option<TargetRole>,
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
    /// A move, or staying put, with the enemies that could attack the model where it ends.
    Move {
        aim: MoveAim,
        faces: ModelSet,
    },
    /// An engaged guard does nothing.
    HoldCage(CageId),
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

/// Why the target of an attack matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TargetRole {
    /// It keeps this cage shut.
    Guard(CageId),
    /// It is one action from this cage.
    Rescuer(CageId),
    /// The melee will stop it from shooting.
    Shooter,
    /// It scores if it survives.
    Freed,
}

const BIDS_NAMED: usize = 3;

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
        let turn = group
            .clone()
            .filter_map(|it| Some(earliest_turn(view, view.model(it.model)?, it.at, cage, view.turn.max(1))))
            .min()?;
        Some(PlanReason::Post { models: group.map(|it| it.model).collect(), cage: cage.id, turn })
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
            vec![guarded_cage(view, model, model.at).map_or(PlanReason::Hold { dealt, taken }, PlanReason::HoldCage)]
        }
        Action::Charge(_) | Action::Rush(_) | Action::Attack(_) | Action::Shoot(_) => fighting(view, fight?, push),
    })
}

fn fighting(view: &View, fight: Fight, push: u8) -> Motive {
    let (odds, target) = (fight.pushed(push, 0).attack.odds(), &view.models[fight.attack.at.index()]);
    let is_pinned = fight.kind == FightKind::Exchange && !view.is_engaged(target.id);
    let own = view.cages.iter().filter(|cage| cage.holds == target.side && cage.prisoner.is_some());
    let mut threatened = own.filter(|cage| reach::walks_to(view, target, cage));
    let role = (guarded_cage(view, target, target.at).map(TargetRole::Guard))
        .or_else(|| threatened.next().map(|cage| TargetRole::Rescuer(cage.id)))
        .or((is_pinned && target.profile.ranged.is_some()).then_some(TargetRole::Shooter))
        .or(target.freed.then_some(TargetRole::Freed));
    let case = PlanReason::Fight {
        dealt: odds.mean_loss,
        eliminates: odds.eliminates,
        taken: fight.riposte.map(damage),
        role,
    };
    [case].into_iter().chain((push > 0).then(|| pushing(fight.attack, push))).collect()
}

fn pushing(blow: Blow, by: u8) -> PlanReason {
    PlanReason::Push { by, without: damage(blow), with: damage(Blow { base: blow.base.saturating_add(by), ..blow }) }
}

fn damage(blow: Blow) -> f64 {
    blow.odds().mean_loss
}
