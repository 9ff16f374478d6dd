//! A ship as the computer sizes it up.

use arrayvec::ArrayVec;

use super::fast_pose::FastPose;
use super::guns::Gun;
use super::mission::Duty;
use super::tables::{odds, step};
use super::weights::{DEFENSIVE_CARD, HEALTH_PADDING};
use crate::{
    Ability, AttackTokens, Ban, Bearing, DefenceTokens, Dial, DiceStep, Effect, FiringArc, Manoeuvre, Phase, Quadrant,
    Rule, Ship, ShipSet, Side, Token, View,
};

/// How many places a ship that has yet to move is imagined in.
pub const GUESSES: usize = 3;
/// With nothing better to go on, a ship is taken to end one of these distances ahead.
const DRIFTS: [f64; 2] = [90.0, 160.0];
/// What a squad point is worth.
const POINT: f64 = 0.25;
/// What a token ship is taken to cost.
const TOKEN_POINTS: u32 = 20;
const LIGHT_ATTACK: u8 = 2;
/// X-L24.
const CLOAK_AGILITY: u8 = 2;

#[derive(Clone)]
pub struct ShipEstimate<'a> {
    pub ship: &'a Ship,
    pub now: FastPose,
    /// Half the side of its base.
    pub half: f64,
    /// Lower moves sooner.
    pub order: u32,
    pub moved: bool,
    /// Where it may be when the shooting starts, with chances that add up to 1, the likeliest first.
    pub likely: ArrayVec<(FastPose, f64), GUESSES>,
    /// How many times its points it is worth for its part in the mission: to the enemy, and to its own side.
    pub prize: f64,
    pub care: f64,
    /// What one damage to it is worth, apart from the mission.
    pub per_damage: f64,
    pub duty: Duty,
    pub agility: u8,
    pub can_fire: bool,
    /// The quadrants that its primary weapon covers besides the front, in the order of [`Quadrant::ALL`].
    pub arcs: Option<[bool; 4]>,
    /// Whether it covers all that is ahead of it.
    pub has_side_arcs: bool,
    pub aims: bool,
    /// The share that its cards add to an attack with no lock.
    pub rerolls: f64,
    pub dodges: DefenceTokens,
    pub locks: ShipSet,
    /// Extra attack dice from outside the target's arc.
    pub flanking: u8,
    pub guns: ArrayVec<Gun, 4>,
    /// While the other side sets its dials: the worth of the fire that those settled so far aim at this ship, and of
    /// its best shot at one of them.
    pub fire_of_others: f64,
    pub fire_elsewhere: f64,
}

fn arcs_of(ship: &Ship, mobile: Quadrant) -> Option<[bool; 4]> {
    let has = |arc| ship.kind.arcs.contains(&arc);
    let covers = |it| (it == Quadrant::Rear && has(FiringArc::Rear)) || (it == mobile && has(FiringArc::Mobile));
    (!ship.kind.arcs.is_empty()).then(|| Quadrant::ALL.map(covers))
}

impl Ship {
    /// How many light attacks it can expect to survive without a token.
    pub(super) fn endurance(&self) -> f64 {
        let defends = |ability: &Ability| match ability {
            Ability::Dice { step, .. } => matches!(step, DiceStep::Defence | DiceStep::Disrupt),
            Ability::When { then, .. } => {
                then.iter().any(|it| matches!(it, Effect::RegainShield(_) | Effect::FreeAction(..)))
            }
            _ => false,
        };
        let cards = self.abilities().filter(|held| defends(held.ability)).count() as f64;
        let attack =
            odds(LIGHT_ATTACK, self.agility, AttackTokens { focus: true, lock: false }, DefenceTokens::default());
        f64::from(self.life()) / attack.expected * (1.0 + DEFENSIVE_CARD * cards)
    }
}

impl<'a> ShipEstimate<'a> {
    pub fn new(view: &View, ship: &'a Ship, now: FastPose) -> Self {
        let moved = match view.phase {
            Phase::Setup | Phase::Planning => false,
            // A token moves as the phase starts.
            Phase::Activation if !ship.has_a_dial() => view.active.is_some(),
            Phase::Activation => {
                ship.had_turn
                    || (ship.revealed && ship.speeds != 0)
                    || (view.active == Some(ship.id) && ship.dial == Dial::Unset)
            }
            Phase::Combat | Phase::End => true,
        };
        let focus = ship.tokens[Token::Focus] > 0
            || (!moved && ship.tokens[Token::Stress] == 0 && ship.tokens[Token::Jam] == 0 && ship.has_a_dial());
        let second = view.sides_in_order()[0] != ship.side;
        let drifts = DRIFTS.map(|distance| (now.onward(distance), 1.0 / DRIFTS.len() as f64));
        let ionised = || ship.is_ionised().then(|| now.then(step(ship.size(), Manoeuvre::new(Bearing::Straight, 1))));
        let sure = moved.then_some(now).or_else(ionised);
        let mut flyer = Self {
            ship,
            now,
            half: ship.size().length() / 2.0,
            order: u32::from_be_bytes([ship.has_a_dial().into(), ship.skill, second.into(), ship.id.0]),
            moved,
            likely: sure.map_or_else(|| drifts.into_iter().collect(), |spot| [(spot, 1.0)].into_iter().collect()),
            prize: 1.0,
            care: 1.0,
            per_damage: POINT * f64::from(if ship.has_a_dial() { ship.cost().max(1) } else { TOKEN_POINTS })
                / (f64::from(ship.life()) + HEALTH_PADDING),
            duty: Duty::of(view, ship),
            agility: ship.agility,
            can_fire: !view.has(ship, &Rule::Cannot(Ban::Attack)),
            arcs: arcs_of(ship, ship.mobile_arc),
            has_side_arcs: ship.kind.arcs.contains(&FiringArc::Sides),
            aims: focus,
            rerolls: 0.0,
            dodges: DefenceTokens {
                focus,
                evade: [Token::Evade, Token::ReinforceFore, Token::ReinforceAft].iter().any(|&it| ship.tokens[it] > 0),
            },
            locks: ship.locks,
            flanking: 0,
            guns: ArrayVec::new(),
            fire_of_others: 0.0,
            fire_elsewhere: 0.0,
        };
        flyer.arm(view);
        // Until it has had the chance, a cloaked ship is expected to decloak.
        if ship.tokens[Token::Cloak] > 0 && view.phase != Phase::End && !moved && view.active.is_none() {
            flyer.cloaked(false)
        } else {
            flyer
        }
    }

    /// The same ship with a cloak token, or without.
    pub fn cloaked(&self, is_cloaked: bool) -> Self {
        let bare = self.ship.agility.saturating_sub(if self.ship.tokens[Token::Cloak] > 0 { CLOAK_AGILITY } else { 0 });
        Self {
            agility: bare.saturating_add(if is_cloaked { CLOAK_AGILITY } else { 0 }),
            can_fire: !is_cloaked,
            ..self.clone()
        }
    }

    pub fn with_mobile_arc(&self, to: Quadrant) -> Self {
        Self { arcs: arcs_of(self.ship, to), ..self.clone() }
    }

    pub fn stress(&self) -> u8 {
        if self.ship.has_a_dial() { self.ship.tokens[Token::Stress] } else { 0 }
    }

    /// What one damage to it is worth to this side.
    pub fn harm_for(&self, side: Side) -> f64 {
        self.per_damage * if self.ship.side == side { -self.care } else { self.prize }
    }

    /// What all its hull and shields are worth. `stake` is its `prize` or its `care`.
    pub fn life_worth(&self, stake: f64) -> f64 {
        stake * self.per_damage * f64::from(self.ship.life().max(1))
    }

    pub fn settle(&mut self, spot: FastPose) {
        self.likely = [(spot, 1.0)].into_iter().collect();
    }
}
