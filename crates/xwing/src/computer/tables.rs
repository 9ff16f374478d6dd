//! Answers of the rules that are asked for too often to work out each time.

use std::sync::{LazyLock, OnceLock};

use arrayvec::ArrayVec;
use rangeband_geometry::{Pose, Template};

use super::fast_pose::FastPose;
use crate::manoeuvre::TEMPLATE_WIDTH;
use crate::{
    AttackTokens, Bearing, Colour, DefenceTokens, Manoeuvre, Mission, Odds, Rule, Ship, Size, attack_odds, steal_chance,
};

/// Larger rolls are taken to be this large.
const MOST_DICE: u8 = 6;
const ROLLS: usize = MOST_DICE as usize + 1;
/// A steal rolls up to 8 dice of each kind, so 9 tracking tokens are as good as any more.
pub const MOST_TRACKING: usize = 9;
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

/// By the number of tracking tokens.
pub fn steal_chances(mission: &Mission) -> &'static [f64; MOST_TRACKING + 1] {
    static KNOWN: [[OnceLock<[f64; MOST_TRACKING + 1]>; MOST_TRACKING]; MOST_TRACKING] =
        [const { [const { OnceLock::new() }; _] }; _];
    KNOWN[usize::from(mission.steal_attack_dice)][usize::from(mission.steal_defence_dice)]
        .get_or_init(|| std::array::from_fn(|tracking| steal_chance(mission, tracking as u8)))
}

/// Where a manoeuvre ends, in the frame of the ship that flies it.
pub fn step(size: Size, manoeuvre: Manoeuvre) -> FastPose {
    static STEPS: LazyLock<[[[FastPose; BEARINGS]; SPEEDS]; 2]> = LazyLock::new(|| {
        let row = |size, speed: usize| Bearing::ALL.map(|bearing| fly(size, Manoeuvre::new(bearing, speed as u8)));
        [Size::Small, Size::Large].map(|size| std::array::from_fn(|speed| row(size, speed)))
    });
    STEPS[size as usize][usize::from(manoeuvre.speed)][manoeuvre.bearing as usize]
}

fn fly(size: Size, manoeuvre: Manoeuvre) -> FastPose {
    let Some(path) = manoeuvre.path() else { return FastPose::of(Pose::default()) };
    let template = Template::ahead_of(Pose::default(), size.side(), path, TEMPLATE_WIDTH);
    let end = template.base_at(template.full_progress(size.side()), size.side());
    FastPose::of(if manoeuvre.bearing == Bearing::Koiogran { end.turned(180.0) } else { end })
}

#[derive(Clone, Copy)]
pub struct Move {
    pub manoeuvre: Manoeuvre,
    pub colour: Colour,
    pub step: FastPose,
}

pub type Moves = ArrayVec<Move, { SPEEDS * BEARINGS }>;

/// The ship's dial, in the colours that its cards give it.
pub fn moves(ship: &Ship) -> Moves {
    let recoloured = ship.rules(None).any(|(_, rule)| matches!(rule, Rule::Green(_) | Rule::Red(_)));
    let mut moves = Moves::new();
    for speed in 0..SPEEDS as u8 {
        for manoeuvre in Bearing::ALL.map(|bearing| Manoeuvre::new(bearing, speed)) {
            if let Some(printed) = ship.kind.dial.colour(manoeuvre).filter(|_| ship.bars_dialling(manoeuvre).is_none())
            {
                let colour = if recoloured { ship.recoloured(manoeuvre, printed) } else { printed };
                moves.push(Move { manoeuvre, colour, step: step(ship.size(), manoeuvre) });
            }
        }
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
