//! The six stations and their systems.

use std::ops::RangeInclusive;

use bevy::prelude::Res;
use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};
use rangeband_mat::{Canvas, Mat};
use rangeband_space_alert::{Body, Element, Mission, Ship, Squad, State, Station, Store, System, Tile, Turn, Zone};
use rangeband_text::{sentence_case, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, LINE, MUTED, OBJECTIVE, RAISED, SHIELD, TEXT, mix};

use crate::games::space_alert::text;
use crate::games::space_alert::window::scene::diagram::{self, Diagram};
use crate::games::space_alert::window::scene::faces;
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::scene::pieces::CUBE;
use crate::games::space_alert::window::{Table, lane_colour};

pub fn draw_ship(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, shown: Res<ShownMoment>) {
    let (diagram, mission) = (Diagram::new(&canvas, &mat), &table.view().mission);
    for &station in Station::ALL {
        draw_station(&diagram, &shown.state.ship, station);
        for &system in System::ALL {
            draw_system(&diagram, mission, &shown.state, station, system, fault(mission, &shown, station, system));
        }
    }
    for &zone in Zone::ALL {
        draw_zone(&diagram, &shown, zone);
    }
}

fn draw_station(diagram: &Diagram, ship: &Ship, station: Station) {
    let (room, zone) = (diagram::room(station), station.zone());
    let colour = lane_colour(zone);

    let name = tr!("sa-room", station = station.word());
    diagram.text(room.min + vec2(9.0, 16.0), Align2::LEFT_CENTER, &name, 13.0, colour);
    let store = if station.is_upper() { Store::Shield } else { Store::Reactor };
    let label = tr!(if station.is_upper() { "sa-room-shield" } else { "sa-room-reactor" });
    let font = diagram.font(theme::regular, 12.0);
    paint::text(&diagram.painter, diagram.at(room.min + vec2(9.0, 39.0)), Align2::LEFT_CENTER, &label, font, MUTED);
    let last = diagram::cube(store, zone, ship.capacity(store, zone).saturating_sub(1));
    let well = Rect::from_two_pos(diagram::cube(store, zone, 0), last).expand(12.0);
    diagram.plate(well, 12.0, INK.gamma_multiply(0.75), Stroke::NONE);
    for index in 0..ship.capacity(store, zone) {
        diagram.art("cube-empty", diagram::cube(store, zone, index), CUBE, Color32::WHITE);
    }
    let cubes = Rect::from_min_size(room.min + vec2(6.0, 30.0), vec2(78.0, 44.0));
    let (held, room_for) = (ship.cubes(store, zone), ship.capacity(store, zone));
    let title = tr!("sa-store-holds", store = sentence_case(&text::store(store, zone)), cubes = held, most = room_for);
    diagram.explain(cubes, (store, zone), &title, String::new);
    let left_behind = [(ship.slimed, "sa-slimed", GOOD), (ship.deadly, "sa-deadly", DANGER)];
    for (_, id, colour) in left_behind.into_iter().filter(|(stations, ..)| stations.has(station)) {
        diagram.plate(room, 10.0, colour.gamma_multiply(0.14), Stroke::new(2.0, colour));
        paint::Chip::bright(tr!(id), colour).draw(
            &diagram.painter,
            diagram.at(room.left_top() + vec2(6.0, 39.0)),
            Align2::LEFT_CENTER,
        );
    }
}

/// The time token of the malfunction that a repair here would go to.
fn fault(mission: &Mission, shown: &ShownMoment, station: Station, system: System) -> Option<Turn> {
    let mut active = mission.numbered().filter(|&(id, _)| shown.is_start || shown.state.inside.has(id));
    let found = active.find(|(_, it)| it.card.body == Body::Malfunction(system) && it.card.stations.has(station));
    found.map(|(_, threat)| threat.turn)
}

fn draw_system(
    diagram: &Diagram,
    mission: &Mission,
    state: &State,
    station: Station,
    system: System,
    fault: Option<Turn>,
) {
    let (rect, ship) = (diagram::button(station, system), &state.ship);
    let (art, figure) = match (system, station) {
        (System::A, Station::LowerWhite) => ("action-a", Some(ship.strength(station))),
        (System::A, _) => ("system-laser", Some(ship.strength(station))),
        (System::B, Station::LowerWhite) => ("action-b", Some(ship.fuel)),
        (System::B, _) => (if station.is_upper() { "system-shield" } else { "action-b" }, None),
        (System::C, Station::UpperRed) => ("system-interceptors", None),
        (System::C, Station::UpperWhite) => ("system-computer", None),
        (System::C, Station::LowerWhite) => ("system-window", None),
        (System::C, Station::LowerBlue) => ("system-rocket", Some(ship.rockets)),
        (System::C, Station::LowerRed | Station::UpperBlue) => ("action-battlebots", None),
    };
    let ruined = ship.ruined[system.index()].has(station);
    let weapon = if station.is_upper() { Tile::UpperWeapon } else { Tile::LowerWeapon };
    let (used, harmed, absent) = match system {
        System::A => (state.used.weapons.has(station), ship.is_damaged(station.zone(), weapon), false),
        System::B => (false, false, false),
        System::C => (
            station == Station::BRIDGE && state.maintained,
            ship.stored_in(station) == Some(Squad::Disabled),
            ship.stored_in(station) == Some(Squad::None) || !mission.mode.has_c_in(station),
        ),
    };
    let (fill, ink) = match () {
        () if fault.is_some() => (OBJECTIVE, INK),
        () if ruined || harmed => (INK, DANGER),
        () if absent => (INK, mix(LINE, MUTED, 0.4)),
        () => (INK, TEXT),
    };
    diagram.plate(rect, 7.0, fill, if used { Stroke::new(1.5, GOLD) } else { Stroke::new(1.0, RAISED) });
    let letter = if ink == TEXT { faces::SYSTEMS[system.index()] } else { ink };
    let at = |across: f32| rect.left_center() + vec2(across + if figure.is_some() { 0.0 } else { 6.0 }, 0.0);
    diagram.text(at(10.0), Align2::CENTER_CENTER, &format!("{system:?}"), 13.5, letter);
    diagram.art(art, at(26.5), 17.0, ink);
    if let Some(figure) = figure {
        diagram.text(at(42.5), Align2::CENTER_CENTER, &figure.to_string(), 13.5, ink);
    }
    if harmed {
        diagram.disc(rect.right_top(), 6.5, DANGER, Stroke::NONE);
        diagram.text(rect.right_top(), Align2::CENTER_CENTER, "!", 12.0, INK);
    }
    if ruined {
        diagram
            .painter
            .line_segment([diagram.at(rect.left_bottom()), diagram.at(rect.right_top())], Stroke::new(2.0, DANGER));
    }

    let title = tr!("sa-system", system = format!("{system:?}"), station = text::station(station));
    diagram.explain(rect, (station, system), &title, || match (fault, ruined) {
        (Some(turn), _) => tr!("sa-system-faulty", turn = turn),
        (None, true) => tr!("sa-system-ruined"),
        _ => tr!(
            &format!("sa-system-{system:?}"),
            station = station.word(),
            figure = figure.unwrap_or_default(),
            reach = ship.pulse_reach(),
        ),
    });
}

/// A part of the bow of a zone's shield, whose ends are 12 steps from its middle.
pub fn shield_arc(zone: Zone, steps: RangeInclusive<i8>) -> Vec<Pos2> {
    steps.map(f32::from).map(|step| diagram::shield(zone) + vec2(6.2 * step, 0.15 * step * step)).collect()
}

/// The zone's shield and gravolift.
fn draw_zone(diagram: &Diagram, shown: &ShownMoment, zone: Zone) {
    let (state, cubes) = (&shown.state, f32::from(shown.landed().ship.shield[zone].min(4)));
    for arc in [-12..=-3, 3..=12].map(|steps| shield_arc(zone, steps)) {
        if cubes == 0.0 {
            let arc = Vec::from_iter(arc.into_iter().map(|place| diagram.at(place)));
            paint::dashed(&diagram.painter, &arc, Stroke::new(1.0, mix(LINE, MUTED, 0.4)));
        } else {
            diagram.line(arc.clone(), 6.0 + 2.5 * cubes, SHIELD.gamma_multiply(0.16));
            diagram.line(arc, 1.2 + 1.3 * cubes, SHIELD);
        }
    }

    let lift = diagram::room(zone.upper()).center_bottom() + vec2(-8.0, 3.0);
    let (fill, ink) = match (state.ship.is_damaged(zone, Tile::Gravolift), state.used.lifts.has(zone)) {
        (true, _) => (DANGER, INK),
        (false, true) => (GOLD, INK),
        (false, false) => (RAISED, TEXT),
    };
    diagram.disc(lift, 9.0, fill, Stroke::new(1.0, mix(LINE, MUTED, 0.5)));
    diagram.art("action-lift", lift, 13.0, ink);
    let title = tr!("sa-lift", zone = text::zone(zone));
    diagram.explain(Rect::from_center_size(lift, Vec2::splat(20.0)), ("lift", zone), &title, || tr!("sa-lift-help"));
}
