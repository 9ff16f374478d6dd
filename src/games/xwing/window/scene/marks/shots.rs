//! Shots on their way. Each result that hits is a bolt that lands, and the others fly past.

use egui::{Color32, Painter, Pos2, Stroke, Vec2};
use rangeband_ui::theme::{SHIELD, WARM, hex};
use rangeband_xwing::{Faction, Ship, Slot, Weapon};

use super::light::{self, WHITE_HOT};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bolt {
    Laser(Color32),
    Ion,
    Ordnance,
}

impl Bolt {
    pub fn of(ship: &Ship, weapon: Weapon) -> Self {
        let fitted = if let Weapon::Secondary(slot) = weapon { ship.upgrades.get(usize::from(slot)) } else { None };
        match fitted.map(|fitted| &fitted.card) {
            Some(card) if card.id.starts_with("ion") => Self::Ion,
            Some(card) if matches!(card.slot, Slot::Missile | Slot::Torpedo) => Self::Ordnance,
            _ => Self::Laser(match ship.pilot.faction {
                Faction::Rebel => hex(0xFF4A3F),
                Faction::Imperial => hex(0x4CFF7A),
                Faction::Scum => hex(0xFFC53D),
            }),
        }
    }

    fn colour(self) -> Color32 {
        match self {
            Self::Laser(colour) => colour,
            Self::Ion => SHIELD,
            Self::Ordnance => WARM,
        }
    }

    /// How many are fired, and the share of the event for which each is on its way.
    fn volley(self) -> (u8, f32) {
        match self {
            Self::Laser(_) => (4, 0.38),
            Self::Ion => (2, 0.45),
            Self::Ordnance => (1, 0.6),
        }
    }

    fn paint(self, painter: &Painter, from: Pos2, head: Pos2, scale: f32) {
        let (back, flown) = ((from - head).normalized(), from.distance(head));
        let tail = |millimetres: f32| head + back * (millimetres * scale).min(flown);
        match self {
            Self::Laser(colour) => {
                light::streak(painter, tail(46.0), head, 5.5 * scale, colour);
                painter.line_segment([tail(26.0), head], Stroke::new(2.0 * scale, colour));
                painter.line_segment([tail(22.0), tail(1.0)], Stroke::new(0.9 * scale, WHITE_HOT));
            }
            Self::Ion => {
                let fork = |nth: u8| {
                    tail(f32::from(nth) * 6.0) + back.rot90() * (flown * 0.3 + f32::from(nth) * 2.4).sin() * 3.5 * scale
                };
                light::streak(painter, tail(50.0), head, 7.0 * scale, hex(0x4F9BFF));
                painter.line((0..7).map(fork).collect(), Stroke::new(1.4, SHIELD));
                light::flash(painter, head, 10.0 * scale, SHIELD, 1.0);
            }
            Self::Ordnance => {
                light::streak(painter, tail(170.0), head, 6.0 * scale, hex(0xB9B3C4).gamma_multiply(0.6));
                light::streak(painter, tail(45.0), head, 5.0 * scale, WARM);
                light::flash(painter, head, 11.0 * scale, hex(0xFF7AB8), 1.0);
            }
        }
    }
}

/// The two ships are each a centre and a radius on the screen.
pub fn fire(painter: &Painter, bolt: Bolt, ships: [(Pos2, f32); 2], hits: u8, progress: f32, scale: f32) {
    let [(attacker, own_radius), (target, radius)] = ships;
    let (ahead, (count, flight)) = ((target - attacker).normalized(), bolt.volley());
    for nth in 0..count {
        let way = (progress - f32::from(nth) * 0.12) / flight;
        let aside: Vec2 = ahead.rot90() * if nth % 2 == 0 { 1.0 } else { -1.0 };
        let (lands, is_paired) = (nth < hits, if count > 1 { 0.35 } else { 0.0 });
        let from = attacker + (ahead * 0.5 + aside * is_paired) * own_radius;
        let to = target + aside * radius * if lands { 0.06 * f32::from(nth + 1) } else { 1.0 + 0.12 * f32::from(nth) };
        let mut painter = painter.clone();
        if (0.0..0.4).contains(&way) {
            light::flash(&painter, from, 9.0 * scale, bolt.colour(), 1.0 - way / 0.4);
        }
        if lands && (1.0..1.66).contains(&way) {
            let (age, size) = ((way - 1.0) / 0.66, if bolt == Bolt::Ordnance { 34.0 } else { 17.0 } * scale);
            light::flash(&painter, to, size * (0.7 + 0.5 * age), bolt.colour(), (1.6 - 1.6 * age).min(1.0));
            light::sparks(&painter, to, size * 1.3, age, bolt.colour());
        } else if (0.0..if lands { 1.0 } else { 1.66 }).contains(&way) {
            painter.multiply_opacity(((1.66 - way) * 2.5).min(1.0));
            bolt.paint(&painter, from, from.lerp(to, way), scale);
        }
    }
}
