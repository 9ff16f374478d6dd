//! How a miniature moves over its base as an event is watched: it leans into its flight, reels from a hit, or burns.

use std::f32::consts::PI;

use egui::{Color32, Painter, Vec2, vec2};
use rangeband_geometry::Point;
use rangeband_ui::theme::{DANGER, SHIELD, ease_out, hex, mix};
use rangeband_xwing::{Event, Faction, Ship, Token};

use super::light;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::scene::bases;
use crate::games::xwing::window::scene::miniature::Placing;
use crate::games::xwing::window::scene::pieces::travelled;

const CLOAKED: Color32 = Color32::from_rgba_premultiplied(105, 150, 185, 185);
const BURNT: Color32 = hex(0x4A3530);

#[derive(Clone, Copy)]
pub struct Motion {
    /// Of the whole piece.
    pub opacity: f32,
    /// The rest is of the miniature alone.
    pub tint: Color32,
    /// From 0 to 1.
    pub thrust: f32,
    /// In millimetres, along the screen's axes.
    shift: Vec2,
    spin: f32,
}

impl Motion {
    pub fn of(table: &Table, ship: &Ship) -> Self {
        let tint = match ship.hull {
            _ if ship.tokens[Token::Cloak] > 0 => CLOAKED,
            0 if ship.pose.is_some() => mix(Color32::WHITE, BURNT, 0.6),
            _ if ship.is_ionised() => mix(Color32::WHITE, SHIELD, 0.55),
            _ => Color32::WHITE,
        };
        let still = Self { opacity: 1.0, tint, thrust: 0.0, shift: Vec2::ZERO, spin: 0.0 };
        let Some(playing) = table.playing_event() else { return still };
        let progress = playing.progress;
        match playing.event {
            Event::Moved { ship: id, ref flight, .. } if id == ship.id && flight.template.is_some() => {
                let thrust = (travelled(progress) as f32 * PI).sin().max(0.0).sqrt();
                Self { thrust, shift: vec2(-0.8, -1.6) * thrust, ..still }
            }
            Event::DamageDealt { ship: id, card, .. } if id == ship.id => {
                let left = 1.0 - if card.is_some() { (progress * 1.6).min(1.0) } else { progress };
                let shift = vec2((left * 28.0).sin(), (left * 19.0).sin()) * 1.6 * left;
                Self { tint: mix(tint, DANGER, left), shift, ..still }
            }
            Event::Destroyed { ship: id, fled: false } if id == ship.id => Self {
                opacity: ((1.0 - progress) * 1.6).min(1.0),
                tint: mix(tint, BURNT, (progress * 3.0).min(1.0)),
                spin: 0.7 * ease_out(progress),
                ..still
            },
            Event::Destroyed { ship: id, .. } | Event::Escaped { ship: id } if id == ship.id => {
                Self { opacity: 1.0 - progress, thrust: 1.0, ..still }
            }
            _ => still,
        }
    }

    pub fn carry(self, figure: Placing) -> Placing {
        Placing { turn: figure.turn + self.spin, ..figure.shifted(self.shift) }
    }
}

pub fn paint_exhaust(painter: &Painter, figure: Placing, ship: &Ship, thrust: f32) {
    if thrust < 0.01 {
        return;
    }
    let colour = if ship.pilot.faction == Faction::Imperial { SHIELD } else { hex(0xFFB070) };
    let width = bases::figure_place(ship.size()).0;
    for side in [-0.1, 0.1] {
        let at = |behind: f64| figure.at(Point::new(side * width, -behind * width));
        let (tail, nozzle) = (at(0.4 + 1.1 * f64::from(thrust)), at(0.36));
        light::streak(painter, tail, nozzle, width as f32 * 0.09 * figure.scale, colour.gamma_multiply(thrust));
    }
}
