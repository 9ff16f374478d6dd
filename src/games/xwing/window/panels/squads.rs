//! The left column: a card for each ship.

use bevy::prelude::{Commands, Entity, Has, Query, Res, ResMut};
use egui::{Align2, Color32, Painter, Pos2, Rect, ScrollArea, Shape, Stroke, StrokeKind, Ui, UiBuilder, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Canvas, Selected};
use rangeband_text::{name_of, sentence_case, tr};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, LINE, MUTED, PANEL, SHIELD, TEXT, hex};
use rangeband_ui::{art, clickable, layout};
use rangeband_xwing::{Dial, MarkerId, Phase, Piece, Role, Ship, ShipState, Side, View};

use super::details;
use crate::games::xwing::text;
use crate::games::xwing::window::preview::{PointedAt, Preview};

use crate::games::xwing::window::scene::pieces::Shows;
use crate::games::xwing::window::scene::tokens::{self, Pile};
use crate::games::xwing::window::{Table, colour, number, pictures, tone};
use crate::table::panels::TableLayout;
use crate::table::panels::layout::GAP;

const HEADING: f32 = 46.0;
const SPACING: f32 = 5.0;
/// A card of this height has room for a middle line.
const TALL: f32 = 72.0;

pub fn role_chip(view: &View, role: MarkerId) -> Chip {
    Chip::bright(text::marker_name(&view.mission, role), colour(view.mission.markers[role.index()].side))
        .art(pictures::of_marker(view, role))
}

/// A reinforcement that is gone leaves no card behind, or the list would grow all game.
fn has_a_card(ship: &Ship) -> bool {
    ship.role != Role::Reinforcement || ship.is_in_play()
}

pub fn show_squads(
    mut commands: Commands,
    canvas: Res<Canvas>,
    layout: Res<TableLayout>,
    table: Res<Table>,
    preview: Res<Preview>,
    mut pointer: ResMut<PointedAt>,
    pieces: Query<(Entity, &Shows, Has<Selected>)>,
) {
    let view = table.view();
    let sides = table.lab_seat().and_then(Side::of).map_or(Side::BOTH.to_vec(), |side| vec![side]);
    let (panels, count) = (
        sides.len() as f32,
        view.ships.iter().filter(|ship| sides.contains(&ship.side) && has_a_card(ship)).count() as f32,
    );
    let room = layout.left.height() + GAP - panels * (HEADING + GAP);
    let pitch = (room / count).clamp(54.0, 100.0);
    let spare = (room - pitch * count).max(0.0) / panels;
    let mut ui = canvas.ui("squads").new_child(UiBuilder::new().max_rect(layout.left));
    ui.spacing_mut().item_spacing.y = GAP;
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        for side in sides {
            let ships = view.ships.iter().filter(|ship| ship.side == side && has_a_card(ship));
            let panel = layout::row(ui, HEADING + pitch * ships.clone().count() as f32 + spare - 0.1);
            show_heading(ui, panel, view, side);
            for (index, ship) in ships.enumerate() {
                let top = panel.min + vec2(10.0, HEADING - 6.0 + pitch * index as f32);
                let rect = Rect::from_min_size(top, vec2(panel.width() - 20.0, pitch - SPACING));
                let (piece, response) =
                    (Piece::Ship(ship.id), clickable(ui, rect, &card_label(view, ship, &preview), true));
                let chosen = preview.focus.or(view.active) == Some(ship.id);
                paint::card(
                    ui.painter(),
                    rect,
                    colour(side),
                    response.hovered() || pointer.hovered == Some(piece),
                    chosen,
                );
                draw_card(ui.painter(), rect, view, ship, &preview);
                if response.hovered() {
                    pointer.hovered = Some(piece);
                    details::tooltip(&response, view, ship);
                }
                if response.clicked() {
                    pointer.clicked = Some(piece);
                    for (entity, shows, selected) in &pieces {
                        match shows.0 == piece && !selected {
                            true => commands.entity(entity).insert(Selected),
                            false => commands.entity(entity).remove::<Selected>(),
                        };
                    }
                }
            }
        }
    });
}

fn card_label(view: &View, ship: &Ship, preview: &Preview) -> String {
    let card = tr!("xw-card-of", ship = text::ship_name(view, ship.id));
    match status(view, ship, preview) {
        Some((status, _)) => tr!("summary", progress = card, next = status),
        None => card,
    }
}

fn show_heading(ui: &Ui, panel: Rect, view: &View, side: Side) {
    let painter = ui.painter();
    paint::panel(painter, panel);
    let at = panel.min + vec2(22.0, 21.0);
    paint::emblem(painter, at, 6.5, tone(side), colour(side), Stroke::NONE);
    paint::caption(
        painter,
        at + vec2(16.0, 0.0),
        Align2::LEFT_CENTER,
        &tr!("xw-squad", side = text::side_name(view, side)),
        colour(side),
    );
    let dialled = view.flying(side).filter(|ship| !ship.is_ionised() && ship.has_a_dial());
    let note = match view.phase {
        Phase::Planning if view.dials_locked[side.index()] => tr!("xw-dials-locked"),
        Phase::Planning => tr!(
            "xw-dials-set",
            set = dialled.clone().filter(|ship| ship.dial != Dial::Unset).count(),
            all = dialled.count()
        ),
        _ => {
            let points: u32 =
                view.ships.iter().filter(|ship| (ship.side, ship.role) == (side, Role::Squad)).map(Ship::cost).sum();
            tr!(if view.initiative == Some(side) { "xw-points-initiative" } else { "xw-points" }, points = points)
        }
    };
    paint::text(painter, pos2(panel.right() - 16.0, at.y), Align2::RIGHT_CENTER, &note, theme::regular(13.0), MUTED);
}

/// A token has only its one name.
fn kind_name(ship: &Ship) -> String {
    if ship.has_a_dial() { name_of(&ship.kind.name) } else { tr!("xw-token-ship") }
}

fn draw_card(painter: &Painter, rect: Rect, view: &View, ship: &Ship, preview: &Preview) {
    let portrait =
        Rect::from_min_size(rect.min + vec2(5.0, 5.0), vec2((rect.height() - 10.0).min(72.0), rect.height() - 10.0));
    paint::well(painter, portrait);
    art::draw(painter, &pictures::of_ship(view, ship), portrait.center(), portrait.width() - 6.0);
    let (left, right, tall) = (portrait.right() + 10.0, rect.right() - 10.0, rect.height() >= TALL);
    let reach = (rect.height() / 2.0 - 16.0).clamp(11.0, 25.0);
    let (top, bottom) = (rect.center().y - reach, rect.center().y + reach);

    paint::badge(painter, pos2(left + 10.0, top), tone(ship.side), &number(ship.id));
    paint::figure(painter, pos2(right - 10.0, top), &ship.skill.to_string());
    let role = preview.role_of(view, ship);
    let skill = paint::line(painter, &tr!("xw-skill"), theme::regular(13.0), MUTED, f32::INFINITY);
    let name = paint::line(painter, &name_of(&ship.pilot.name), theme::bold(13.0), TEXT, f32::INFINITY);
    let mut end = right - 25.0;
    // A long name needs the room more than the figure needs its word.
    if left + 34.0 + name.size().x + skill.size().x + 26.0 * f32::from(role.is_some()) < end {
        end = paint::put(painter, pos2(end - 2.0, top), Align2::RIGHT_CENTER, skill).left() - 6.0;
    }
    if let Some(role) = role {
        art::draw(painter, pictures::of_marker(view, role), pos2(end - 11.0, top), 21.0);
        end -= 26.0;
    }
    paint::text_within(
        painter,
        pos2(left + 26.0, top),
        end - left - 26.0,
        &name_of(&ship.pilot.name),
        theme::bold(15.0),
        TEXT,
    );
    if tall {
        let kept = ship.upgrades.iter().filter(|fitted| !fitted.discarded).map(|fitted| name_of(&fitted.card.name));
        let line = Vec::from_iter([kind_name(ship)].into_iter().chain(kept)).join(" · ");
        paint::text_within(painter, pos2(left, rect.center().y), right - left, &line, theme::regular(13.0), MUTED);
    }

    let pips_end = draw_pips(painter, pos2(left, bottom), ship);
    let mut end = right;
    if let Some((words, ink)) = status(view, ship, preview) {
        let words = paint::line(painter, &words, theme::medium(13.0), ink, right - pips_end - 4.0);
        end = paint::put(painter, pos2(right, bottom), Align2::RIGHT_CENTER, words).left() - 6.0;
    }
    let crits = Pile::of("xwing/die-attack-crit", ship.faceup.len());
    let carried = preview.markers_of(view, ship).into_iter().filter(|it| Some(it.0) != role && ship.is_in_play());
    let signs = Vec::from_iter(crits.into_iter().chain(tokens::piles(ship)).chain(tokens::marker_piles(view, carried)));
    let step = ((end - pips_end - 22.0) / signs.len() as f32).clamp(12.0, 23.0);
    for (index, sign) in signs.iter().enumerate() {
        sign.draw(painter, pos2(pips_end + 12.0 + step * index as f32, bottom), 21.0);
    }
    if !tall && signs.is_empty() {
        let kind = paint::line(painter, &kind_name(ship), theme::regular(13.0), MUTED, f32::INFINITY);
        if pips_end + 8.0 + kind.size().x < end {
            paint::put(painter, pos2(pips_end + 4.0, bottom), Align2::LEFT_CENTER, kind);
        }
    }
    if ship.is_destroyed() {
        painter.rect_filled(rect.shrink(1.0), 9, PANEL.gamma_multiply(0.55));
        paint::icon(painter, portrait.center(), icon::X, portrait.width() * 0.7, DANGER);
    }
}

/// Hull as squares and shields as shields. Lost ones are hollow. Gives where they end.
fn draw_pips(painter: &Painter, mut at: Pos2, ship: &Ship) -> f32 {
    let squeeze = (11.0 / (f32::from(ship.max_hull) + f32::from(ship.max_shields))).min(1.0);
    let hollow = Stroke::new(1.0, theme::mix(LINE, MUTED, 0.5));
    for pip in 0..ship.max_hull {
        let rect = Align2::LEFT_CENTER.anchor_size(at, vec2(9.5 * squeeze, 12.0));
        let (fill, stroke) = if pip < ship.hull && !ship.is_destroyed() {
            (hex(0xF6EFD9), Stroke::NONE)
        } else {
            (Color32::TRANSPARENT, hollow)
        };
        painter.rect(rect, 2, fill, stroke, StrokeKind::Inside);
        at.x += 12.5 * squeeze;
    }
    at.x += 3.0;
    for pip in 0..ship.max_shields {
        let corners = [(5.0, -6.5), (10.0, -4.5), (9.5, 2.0), (5.0, 6.5), (0.5, 2.0), (0.0, -4.5)];
        let (fill, stroke) = if pip < ship.shields && !ship.is_destroyed() {
            (SHIELD, Stroke::NONE)
        } else {
            (Color32::TRANSPARENT, hollow)
        };
        painter.add(Shape::convex_polygon(corners.map(|(x, y)| at + vec2(x * squeeze, y)).into(), fill, stroke));
        at.x += 13.0 * squeeze;
    }
    at.x
}

fn status(view: &View, ship: &Ship, preview: &Preview) -> Option<(String, Color32)> {
    let drafted = preview.drafted.iter().find(|(piece, ..)| *piece == Piece::Ship(ship.id));
    Some(match (view.phase, ship.dial) {
        _ if ship.is_destroyed() => (tr!("xw-status-destroyed"), DANGER),
        _ if ship.state == ShipState::Escaped => (tr!("xw-status-escaped"), GOOD),
        _ if ship.carrier().is_some() => (tr!("xw-status-docked"), MUTED),
        _ if view.phase == Phase::Setup || drafted.is_some() => match drafted?.2 {
            true => (tr!("xw-status-placed"), GOOD),
            false => (tr!("xw-status-unplaced"), MUTED),
        },
        _ if !ship.has_a_dial() || view.is_over() => return None,
        (Phase::Planning, _) if ship.is_ionised() => (tr!("xw-status-ionised"), SHIELD),
        (Phase::Planning, Dial::Known(manoeuvre)) if view.forecast(ship.id, manoeuvre).is_some_and(|it| it.flees) => {
            (tr!("xw-warn-flees"), DANGER)
        }
        (Phase::Planning, Dial::Known(manoeuvre)) => (sentence_case(&text::manoeuvre_name(manoeuvre)), GOOD),
        (Phase::Planning, Dial::FaceDown) => (tr!("xw-status-dial-set"), GOOD),
        (Phase::Planning, Dial::Unset) if preview.focus == Some(ship.id) => (tr!("xw-status-choosing"), GOLD),
        (Phase::Activation, Dial::FaceDown) => (tr!("xw-status-to-move"), MUTED),
        (Phase::Activation, Dial::Known(manoeuvre)) => (sentence_case(&text::manoeuvre_name(manoeuvre)), MUTED),
        (Phase::Combat, _) if ship.hull == 0 => (tr!("xw-status-last-shot"), DANGER),
        (Phase::Combat, _) if !ship.had_turn && view.active != Some(ship.id) => (tr!("xw-status-to-fire"), MUTED),
        _ => return None,
    })
}
