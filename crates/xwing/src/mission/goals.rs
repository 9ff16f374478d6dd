//! What each side is after, read from the mission's rules, exits and victories. The computer and the window go by it.

use crate::odds::contest_chance;
use crate::{
    Ability, BAND_WIDTH, Card, Count, Effect, Exit, Face, MarkerId, Mission, ObjectReach, ObjectState, Objects,
    Presence, Role, Scope, Ship, ShipId, Ships, Side, Test, View, Who,
};

/// A contest rolls up to 8 defence dice, so a bonus of 9 is as good as any more.
const BEST_BONUS: usize = 9;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Goals {
    /// By side: the objects that it wants to take, or to be near.
    pub hauls: [Option<Haul>; 2],
    pub delivery: Option<Delivery>,
    /// By side: the ships whose destruction wins the game for it.
    pub targets: [Vec<Ships>; 2],
    /// By side: the ships whose escape does.
    pub runners: [Vec<Ships>; 2],
    /// By side: the round that it wins by lasting until.
    pub hold_out: [Option<u16>; 2],
}

/// Objects that a side's ships have to reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Haul {
    /// A place in the mission's objects.
    pub kind: u8,
    /// The special rule that rewards it.
    pub card: Card,
    /// The role that a ship needs for it, if any.
    pub role: Option<MarkerId>,
    /// In millimetres from the base. With 0, the base has to lie on it.
    pub reach: f64,
    /// Whether reaching one takes it off the table.
    pub takes: bool,
    /// How many have to be taken.
    pub wanted: u8,
    pub contest: Option<Contest>,
}

/// The roll that an action turns on.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub attack: u8,
    pub defence: u8,
    pub counting: Face,
    pub bonus: Option<MarkerId>,
    chances: [f64; BEST_BONUS + 1],
}

/// Drifting objects that a side wants off the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub side: Side,
    pub kind: u8,
    /// How many have to escape.
    pub wanted: u8,
    pub speeds: Vec<u8>,
    /// The role that helps them along, and from how far in millimetres.
    pub helpers: Option<(MarkerId, f64)>,
}

impl Contest {
    /// `None` for any other effect.
    pub fn of(effect: &Effect, mission: &Mission) -> Option<Self> {
        let &Effect::Contest { ref attack, ref defence, counting, ref bonus, .. } = effect else { return None };
        let (attack, defence, bonus) =
            (mission.whole(attack), mission.whole(defence), bonus.as_ref().and_then(|id| mission.marker(id)));
        let chances = std::array::from_fn(|bonus| contest_chance(attack, defence, counting, bonus as u8));
        Some(Self { attack, defence, counting, bonus, chances })
    }

    pub fn bonus_of(&self, ship: &Ship) -> u8 {
        self.bonus.map_or(0, |marker| ship.markers[marker.index()])
    }

    pub fn chance(&self, bonus: u8) -> f64 {
        self.chances[usize::from(bonus).min(BEST_BONUS)]
    }
}

/// The tests that help these to hold: themselves, and those inside an `All` or an `Any`.
fn wishes(tests: &[Test]) -> Vec<&Test> {
    tests
        .iter()
        .flat_map(|test| match test {
            Test::All(inner) | Test::Any(inner) => wishes(inner),
            _ => vec![test],
        })
        .collect()
}

impl Goals {
    pub fn of(mission: &Mission) -> Self {
        Self {
            hauls: Side::BOTH.map(|side| haul(mission, side)),
            delivery: Side::BOTH.into_iter().find_map(|side| delivery(mission, side)),
            targets: Side::BOTH.map(|side| targets(mission, side)),
            runners: Side::BOTH.map(|side| runners(mission, side)),
            hold_out: Side::BOTH.map(|side| hold_out(mission, side)),
        }
    }
}

fn wishes_of(mission: &Mission, side: Side) -> impl Iterator<Item = &Test> {
    mission.victories.iter().filter(move |it| it.side == side).flat_map(|it| wishes(&it.only))
}

/// The kind and the number of objects that a side wins by having in this state.
fn wanted(mission: &Mission, side: Side, wanted: ObjectState) -> Option<(u8, u8)> {
    wishes_of(mission, side).find_map(|test| match test {
        Test::AtLeast(Count::Objects(id, state), least) if *state == wanted => {
            Some((mission.object_kind(id)?, mission.whole(least)))
        }
        _ => None,
    })
}

fn haul(mission: &Mission, side: Side) -> Option<Haul> {
    let rules = mission.special_rules.iter().zip(0..).filter(|(rule, _)| rule.side.is_none_or(|it| it == side));
    rules.flat_map(|(rule, place)| rule.abilities.iter().map(move |it| (it, Card::Rule(place)))).find_map(
        |(ability, card)| {
            let (effects, tests) = (ability.all_effects(), wishes(ability.tests()));
            let takes = effects.contains(&&Effect::Take);
            (takes || effects.iter().any(|effect| matches!(effect, Effect::Tally(..) | Effect::Mark(..))))
                .then_some(())?;
            let (kind, bands) = match ability {
                Ability::Action { at: Some(Objects { objects, reach: ObjectReach::Range(range) }), .. } => {
                    (objects, mission.amount(range))
                }
                Ability::Action { at: Some(Objects { objects, reach: ObjectReach::Overlap }), .. } => (objects, 0.0),
                _ => tests.iter().find_map(|test| {
                    if let Test::Near(Who::You, objects, range) = test {
                        Some((objects, mission.amount(range)))
                    } else {
                        None
                    }
                })?,
            };
            let kind = mission.object_kind(kind)?;
            let role = tests
                .iter()
                .find_map(|test| if let Test::HasMarker(Who::You, id) = test { mission.marker(id) } else { None });
            let all = mission.whole(&mission.objects[usize::from(kind)].count);
            let wanted = wanted(mission, side, ObjectState::Taken).filter(|it| it.0 == kind).map_or(all, |it| it.1);
            let contest = effects.iter().find_map(|effect| Contest::of(effect, mission));
            Some(Haul { kind, card, role, reach: bands * BAND_WIDTH, takes, wanted, contest })
        },
    )
}

fn delivery(mission: &Mission, side: Side) -> Option<Delivery> {
    let (kind, wanted) = wanted(mission, side, ObjectState::Escaped)?;
    let drift = mission.objects[usize::from(kind)].drifts.as_ref()?;
    let helpers =
        drift.helpers.as_ref().and_then(|(id, range)| Some((mission.marker(id)?, mission.amount(range) * BAND_WIDTH)));
    Some(Delivery {
        side,
        kind,
        wanted,
        speeds: mission.amounts(&drift.speeds).iter().map(|&it| it as u8).collect(),
        helpers,
    })
}

/// The ships that a test wants some of. Counting a marker is counting the ships that carry it.
fn counted(test: &Test) -> Option<Ships> {
    match test {
        Test::Exists(ships) | Test::AtLeast(Count::Ships(ships), _) => Some(ships.clone()),
        Test::AtLeast(Count::Markers(ships, marker), _) => Some(Ships {
            only: [&ships.only[..], &[Test::HasMarker(Who::Chosen, marker.clone())]].concat(),
            ..ships.clone()
        }),
        _ => None,
    }
}

/// Wiping out a whole squad singles out no ship, so only a test of some ships counts.
fn targets(mission: &Mission, side: Side) -> Vec<Ships> {
    let singled_out = wishes_of(mission, side).filter_map(|test| match test {
        Test::Not(test) => counted(test).filter(|ships| ships.state != Presence::Destroyed),
        _ => counted(test).filter(|ships| ships.state == Presence::Destroyed),
    });
    singled_out.filter(|ships| !ships.only.is_empty()).collect()
}

fn runners(mission: &Mission, side: Side) -> Vec<Ships> {
    wishes_of(mission, side).filter_map(counted).filter(|ships| ships.state == Presence::Escaped).collect()
}

/// A victory that also needs an escape is won by that, and not by waiting.
fn hold_out(mission: &Mission, side: Side) -> Option<u16> {
    let rounds = wishes_of(mission, side).filter_map(|test| {
        if let Test::AtLeast(Count::Round, round) = test { Some(mission.amount(round) as u16) } else { None }
    });
    rounds.min().filter(|_| runners(mission, side).is_empty())
}

impl View {
    /// Whether losing this ship would lose its side the game, or help to.
    pub fn is_vital(&self, ship: &Ship) -> bool {
        let enemy = ship.side.other();
        self.goals.targets[enemy.index()].iter().any(|ships| self.fits(ship, ships, &Scope::of_side(enemy)))
    }

    /// Whether its side would win, or come nearer to it, if this ship left by an exit.
    pub(crate) fn gains_by_escaping(&self, ship: &Ship) -> bool {
        self.goals.runners[ship.side.index()].iter().any(|ships| self.fits(ship, ships, &Scope::of_side(ship.side)))
    }

    /// Whether a ship that it is meant for could leave by it now.
    pub fn is_open(&self, exit: &Exit) -> bool {
        self.all_hold(&exit.once, &Scope::of_side(exit.side))
    }

    /// The exit that is meant for this ship, and whether it is open.
    pub fn exit_of(&self, ship: &Ship) -> Option<(&Exit, bool)> {
        self.exits_of(ship).min_by_key(|&(_, is_open)| !is_open)
    }

    pub(crate) fn exits_of(&self, ship: &Ship) -> impl Iterator<Item = (&Exit, bool)> {
        let scope = Scope::of_side(ship.side).choosing(ship.id);
        let own =
            self.mission.exits.iter().filter(move |exit| exit.side == scope.side && self.all_hold(&exit.only, &scope));
        own.map(move |exit| (exit, self.all_hold(&exit.once, &scope)))
    }

    /// The first round in which an exit could be open, as far as its tests name one.
    pub(crate) fn opening_round(&self, exit: &Exit) -> Option<u16> {
        exit.once.iter().find_map(|test| {
            if let Test::AtLeast(Count::Round, round) = test { Some(self.mission.amount(round) as u16) } else { None }
        })
    }

    /// The roll of the side's special action, if it turns on one and this ship could take it.
    pub fn contest_for(&self, ship: ShipId) -> Option<(&Haul, &Contest)> {
        let ship = self.ship(ship)?;
        let haul = self.haul_for(ship)?;
        Some((haul, haul.contest.as_ref()?))
    }

    /// The objects that this ship could score by, if it has the role for that.
    pub fn haul_for(&self, ship: &Ship) -> Option<&Haul> {
        let haul = self.goals.hauls[ship.side.index()].as_ref().filter(|_| !matches!(ship.role, Role::Token(_)));
        haul.filter(|haul| haul.role.is_none_or(|role| ship.has_marker(role)))
    }
}
