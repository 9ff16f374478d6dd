//! Answers of the rules that are asked for too often to work out each time.

use std::sync::{LazyLock, OnceLock};

use arrayvec::ArrayVec;
use rangeband_geometry::Pose;

use super::fast_pose::FastPose;

use crate::{
    Ability, AttackTokens, Bearing, Card, Colour, Cue, DefenceTokens, Effect, Manoeuvre, Odds, Rule, Scope, Ship, Size,
    View, attack_odds,
};

/// Larger rolls are taken to be this large.
const MOST_DICE: u8 = 6;
const ROLLS: usize = MOST_DICE as usize + 1;

/// No dial has room for more.
const MOST_MOVES: usize = 44;
const SPEEDS: usize = 6;
const BEARINGS: usize = Bearing::ALL.len();

pub fn odds(attack: u8, defence: u8, attacker: AttackTokens, defender: DefenceTokens) -> &'static Odds {
    static KNOWN: [OnceLock<Odds>; ROLLS * ROLLS * 16] = [const { OnceLock::new() }; _];
    let (attack, defence) = (attack.min(MOST_DICE), defence.min(MOST_DICE));
    let tokens = [attacker.focus, attacker.lock, defender.focus, defender.evade];
    let dice = usize::from(attack) * ROLLS + usize::from(defence);
    let place = tokens.into_iter().fold(dice, |place, held| 2 * place + usize::from(held));
    KNOWN[place].get_or_init(|| attack_odds(attack, defence, attacker, defender))
}

/// Where a manoeuvre ends, in the frame of the ship that flies it.
pub fn step(size: Size, manoeuvre: Manoeuvre) -> FastPose {
    static STEPS: LazyLock<[[[FastPose; BEARINGS]; SPEEDS]; 2]> = LazyLock::new(|| {
        let row = |size, speed: usize| Bearing::ALL.map(|bearing| fly(size, Manoeuvre::new(bearing, speed as u8)));
        [Size::Small, Size::Large].map(|size| std::array::from_fn(|speed| row(size, speed)))
    });
    match size {
        Size::Small | Size::Large => {
            STEPS[usize::from(size == Size::Large)][usize::from(manoeuvre.speed)][manoeuvre.bearing as usize]
        }
        Size::Token { .. } => fly(size, manoeuvre),
    }
}

fn fly(size: Size, manoeuvre: Manoeuvre) -> FastPose {
    FastPose::of(manoeuvre.lay(Pose::default(), size.length()).map(|(_, end)| end).unwrap_or_default())
}

#[derive(Clone, Copy)]
pub struct Move {
    pub manoeuvre: Manoeuvre,
    pub colour: Colour,
    pub step: FastPose,
}

impl Move {
    pub fn new(size: Size, manoeuvre: Manoeuvre, colour: Colour) -> Self {
        Self { manoeuvre, colour, step: step(size, manoeuvre) }
    }

    /// Its step without the turn at the end, which a ship that bumps does not make.
    pub fn plain_step(&self, size: Size) -> FastPose {
        let (bearing, turn) = self.manoeuvre.bearing.parts();
        if turn == 0.0 { self.step } else { step(size, Manoeuvre { bearing, ..self.manoeuvre }) }
    }
}

pub type Moves = ArrayVec<Move, MOST_MOVES>;

/// Every move on the ship's dial in its printed colour. For a token, they are those that its card offers now.
pub fn all_moves<'a>(view: &'a View, ship: &'a Ship) -> impl Iterator<Item = Move> {
    let flies = |ability: &'a Ability| match ability.effects().first() {
        Some(Effect::Fly(moves, colour))
            if view.all_hold(ability.tests(), &Scope::of(ship, Card::Pilot, Cue::default())) =>
        {
            Some((&moves[..], *colour))
        }
        _ => None,
    };
    let (ordered, colour) =
        ship.pilot.abilities.iter().filter(|_| !ship.has_a_dial()).find_map(flies).unwrap_or((&[], Colour::White));
    let all = ship.kind.dial.printed().iter().copied().chain(ordered.iter().map(move |&it| (it, colour)));
    all.take(MOST_MOVES).map(|(manoeuvre, colour)| Move::new(ship.size(), manoeuvre, colour))
}

/// The moves that the ship can choose, in the colours that its cards give them.
pub fn moves(view: &View, ship: &Ship) -> Moves {
    let mut moves = Moves::new();
    all_moves(view, ship).for_each(|it| moves.push(it));
    if ship.has_a_dial() && view.may_have(ship, Rule::COLOUR | Rule::CANNOT_DIAL) {
        moves.retain(|it| view.bars_dialling(ship, it.manoeuvre).is_none());
        moves.iter_mut().for_each(|it| it.colour = view.recoloured(ship, it.manoeuvre, it.colour));
    }
    moves
}

/// Close to `exp`, and the same on every machine.
pub fn growth(power: f64) -> f64 {
    (0..8).fold((1.0 + power / 256.0).max(0.0), |value, _| value * value)
}

/// 0 at `none`, 1 at `full`, and in proportion between them.
pub fn ramp(value: f64, none: f64, full: f64) -> f64 {
    ((value - none) * (1.0 / (full - none))).clamp(0.0, 1.0)
}

/// The item with the highest score. The first wins a tie.
pub fn best<T>(scored: impl IntoIterator<Item = (T, f64)>) -> Option<(T, f64)> {
    scored.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// The few items with the highest scores, the best first.
pub fn top<T, const FEW: usize>(scored: impl Iterator<Item = (T, f64)>) -> ArrayVec<(T, f64), FEW> {
    let mut top = ArrayVec::<(T, f64), FEW>::new();
    for item in scored {
        let place = top.iter().take_while(|kept| kept.1 >= item.1).count();
        if place < FEW {
            top.truncate(FEW - 1);
            top.insert(place, item);
        }
    }
    top
}
