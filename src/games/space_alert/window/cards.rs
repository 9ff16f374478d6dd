//! Action cards: their faces, and their entities on the boards.

use bevy::prelude::{Commands, Component, DespawnOnExit, Entity, Name, Query, Res};
use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Action, Element, Half, Report, SLOTS, Spot, Stage, Station, View};

use super::Table;
use super::boards::Boards;
use super::desk::Desk;
use super::planning::Aid;
use super::scene::Scene;
use crate::overlay::theme::{self, DANGER, GOLD, GOOD, INK, LINE, MUTED, PANEL, RAISED, TEXT, ease_out, hex, mix};
use crate::overlay::{art, paint};
use crate::window::{Canvas, Screen};

/// The zones' colours, dark enough for a pale card.
const RED_INK: Color32 = hex(0xB3243B);
const BLUE_INK: Color32 = hex(0x1360B8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Up(Action),
    /// The back shows only which half counts (S-16).
    Down(Half),
}

#[derive(Component, Clone, Copy, Debug)]
pub struct ActionCard {
    /// One past the last slot for a card that is falling off.
    spot: Spot,
    face: Face,
    trips: bool,
    /// How far it is from its slot, in slots across and cards down.
    offset: Vec2,
}

/// What lies in a slot, as the person at the screen may see it. Nothing is shared while communications are down.
pub fn face(view: &View, desk: &Desk, scene: &Scene, spot: Spot) -> Option<Face> {
    let Some(planning) = view.being_planned() else {
        return scene.state.crew.get(spot.member.index())?.board.get(spot.slot).map(Face::Up);
    };
    let own = planning.is_android(spot.member) || desk.seat.is_some_and(|seat| seat.0 == spot.member.0);
    let laid = planning.at(spot)?;
    let called = || desk.known.get(spot.member.index())?.get(spot.slot);
    Some(
        laid.action()
            .or_else(called)
            .filter(|_| own || !planning.communications_down)
            .map_or(Face::Down(laid.half), Face::Up),
    )
}

pub fn set_out_cards(
    mut commands: Commands,
    table: Res<Table>,
    desk: Res<Desk>,
    scene: Res<Scene>,
    mut cards: Query<(Entity, &mut ActionCard)>,
) {
    let spots = scene.state.members().flat_map(|member| (1..=SLOTS).map(move |slot| Spot { member, slot }));
    let card = |spot: Spot, face| {
        let trips = scene.state.crew.get(spot.member.index()).is_some_and(|member| member.board.trips(spot.slot));
        ActionCard { spot, face, trips, offset: Vec2::ZERO }
    };
    let laid = spots.filter_map(|spot| Some(card(spot, face(table.view(), &desk, &scene, spot)?)));
    let falling = scene.reports().filter(|_| scene.progress < 1.0).filter_map(|report| match report {
        Report::Delayed { member, slide, .. } => Some(card(Spot { member, slot: SLOTS + 1 }, Face::Up(slide.lost?))),
        _ => None,
    });
    let mut wanted = Vec::from_iter(laid.chain(falling));
    for (entity, mut card) in &mut cards {
        match wanted.iter().position(|wanted| wanted.spot == card.spot) {
            Some(index) => *card = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for card in wanted {
        commands.spawn((Name::new("Action card"), DespawnOnExit(Screen::Table), card));
    }
}

/// Delayed cards slide in from the slots that they left, and one that is pushed off the end falls (S-39).
pub fn shift_action_slots(scene: Res<Scene>, mut cards: Query<&mut ActionCard>) {
    for report in scene.reports() {
        let Report::Delayed { member, slot, slide, .. } = report else { continue };
        let slid = slot.saturating_add(1)..=slot.saturating_add(slide.cards);
        for mut card in cards.iter_mut().filter(|card| card.spot.member == member && slid.contains(&card.spot.slot)) {
            card.offset = match card.spot.slot > SLOTS {
                true => vec2(0.65 * ease_out(scene.progress) - 1.0, 1.6 * scene.progress.powi(3)),
                false => vec2(ease_out(scene.progress) - 1.0, 0.0),
            };
        }
    }
}

pub fn show_cards(
    canvas: Res<Canvas>,
    table: Res<Table>,
    desk: Res<Desk>,
    scene: Res<Scene>,
    aid: Res<Aid>,
    cards: Query<&ActionCard>,
) {
    let (ui, view) = (canvas.ui("cards"), table.view());
    let boards = Boards::new(&desk, &scene);
    let now = scene.step.as_ref().map(|step| step.moment);
    for card in &cards {
        let (spot, mut painter) = (card.spot, ui.painter().clone());
        let home = boards.slot(spot);
        let rect = home.translate(card.offset * vec2(Boards::PITCH, home.height()));
        let is_spent = match view.being_planned() {
            Some(planning) => spot.slot < *planning.open_phase(spot.member).turns().start(),
            None => now.is_some_and(|now| spot.slot < now.turn),
        };
        let is_lifted = desk.held.is_some_and(|held| held.from == Some(spot));
        painter.set_opacity(if is_lifted {
            0.25
        } else if is_spent {
            0.62
        } else {
            1.0 - card.offset.y / 1.6
        });
        draw(&painter, rect, card.face);
        let played = now.is_some_and(|now| now.turn == spot.slot && now.stage >= Stage::Crew(spot.member));
        let idled = |report: &Report| matches!(report, Report::Idled(member, ..) if *member == spot.member);
        let this_turn = view.steps.iter().rev().take_while(|step| step.moment.turn == spot.slot);
        let is_out = scene.state.crew.get(spot.member.index()).is_some_and(|member| member.knocked_out);
        let is_covered = desk.ghosts.iter().any(|&(at, action)| at == spot && action.map(Face::Up) != Some(card.face));
        let badge = match () {
            () if is_covered => None,
            () if played && (is_out || this_turn.flat_map(|step| &step.reports).any(idled)) => Some((icon::X, DANGER)),
            () if played => Some((icon::CHECK, GOOD)),
            () if card.trips || aid.waste(spot) == 1.0 => Some((icon::EXCLAMATION_MARK, DANGER)),
            () if aid.waste(spot) > 0.0 => Some((icon::QUESTION_MARK, GOLD)),
            () if aid.may_be_delayed(spot) => Some((icon::HOURGLASS, TEXT)),
            () => None,
        };
        if let Some((sign, colour)) = badge {
            let at = rect.right_bottom() - vec2(2.0, 4.0);
            ui.painter().circle(at, 7.5, colour, Stroke::new(1.0, INK));
            paint::icon(ui.painter(), at, sign, 12.0, INK);
        }
    }
}

pub fn draw(painter: &Painter, rect: Rect, face: Face) {
    let action = match face {
        Face::Up(action) => action,
        Face::Down(half) => {
            paint::surface(painter, rect, 5.0, [LINE, RAISED], Stroke::new(1.0, mix(LINE, MUTED, 0.5)));
            let sign = if half == Half::Action { icon::HAND_TAP } else { icon::ARROWS_OUT_CARDINAL };
            return paint::icon(painter, rect.center(), sign, 20.0, MUTED);
        }
    };
    let (fill, letter, picture, ink) = match action {
        Action::A | Action::HeroicA => (0xFFC2AE, "A", "a", INK),
        Action::B | Action::HeroicB => (0xA6F0D0, "B", "b", INK),
        Action::C => (0xFFE7A3, "C", "c", INK),
        Action::Bots | Action::HeroicBots => (0xD9CBFF, "", "battlebots", INK),
        Action::Red => (0xDFE6F3, "", "red", RED_INK),
        Action::Blue => (0xDFE6F3, "", "blue", BLUE_INK),
        Action::Lift | Action::To(_) => (0xDFE6F3, "", "lift", INK),
    };
    let border =
        if action.is_heroic() { Stroke::new(2.5, hex(0xE8A317)) } else { Stroke::new(1.0, mix(hex(fill), PANEL, 0.3)) };
    paint::surface(painter, rect, 5.0, [mix(hex(fill), TEXT, 0.35), hex(fill)], border);
    let (picture, middle) = (format!("space-alert/action-{picture}"), rect.center());
    match action {
        Action::To(station) => draw_destination(painter, rect, station),
        _ if letter.is_empty() => art::draw_turned(painter, &picture, middle, 22.0, 0.0, ink),
        _ => {
            let spread = (rect.height() * 0.19).min(9.5);
            paint::text(painter, middle - vec2(0.0, spread), Align2::CENTER_CENTER, letter, theme::bold(16.0), ink);
            art::draw_turned(painter, &picture, middle + vec2(0.0, spread + 1.0), 14.0, 0.0, ink);
        }
    }
    if action.is_heroic() {
        painter.circle_filled(rect.min + vec2(3.0, 3.0), 6.5, INK);
        paint::icon(painter, rect.min + vec2(3.0, 3.0), icon::STAR, 11.0, GOLD);
    }
}

/// A plan of the ship, with one station filled in.
fn draw_destination(painter: &Painter, card: Rect, to: Station) {
    for &station in Station::ALL {
        let across = 8.0 * (station.zone().index() as f32 - 1.0);
        let rect = Rect::from_center_size(
            card.center() + vec2(across, if station.is_upper() { -5.0 } else { 5.0 }),
            vec2(7.0, 9.0),
        );
        let fill = if station == to { [RED_INK, INK, BLUE_INK][to.zone().index()] } else { Color32::TRANSPARENT };
        painter.rect(rect, 1, fill, Stroke::new(0.8, LINE), StrokeKind::Inside);
    }
}
