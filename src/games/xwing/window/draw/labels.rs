//! Numbers, tokens, markers and range chips beside the pieces.

use bevy::prelude::{Children, Name, Query, Res};
use bevy_egui::egui::{Align2, Painter, Rect, Shape, Stroke, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_geometry::{Point, Pose};
use rangeband_xwing::{Arcs, Piece, Ship, View, Weapon, container_shape};

use super::templates::next_moves;
use crate::games::xwing::window::pieces::{Marker, Shows};
use crate::games::xwing::window::preview::{Pointer, Preview};
use crate::games::xwing::window::{Table, colour, number, ruler_words, squads, tone};
use crate::games::xwing::words;
use crate::mat::marks::{self, Crowd};
use crate::mat::{Footprint, Hand, Mat, RangeBand, Token, Tools};
use crate::overlay::art;
use crate::overlay::paint::{self, Chip};
use crate::overlay::theme::{self, DANGER, GOLD, OBJECTIVE, TEXT, hex};
use crate::window::Canvas;
use crate::words::{percent, say};

const TOKEN: f32 = 20.0;

type Pieces<'w, 's> = Query<
    'w,
    's,
    (&'static Shows, &'static Name, &'static Token, &'static Footprint, &'static RangeBand, Option<&'static Children>),
>;

pub fn label_pieces(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    pointer: Res<Pointer>,
    (hand, tools): (Res<Hand>, Res<Tools>),
    pieces: Pieces,
    markers: Query<&Marker>,
) {
    let (painter, ui, view) = (mat.painter(&canvas), canvas.ui("pieces"), table.view());
    let mut pieces =
        Vec::from_iter(pieces.iter().map(|piece| (piece, Rect::from_points(&mat.line(piece.3.at(piece.2.pose()))))));
    pieces.sort_by(|a, b| a.0.1.cmp(b.0.1));
    let ghost = preview.ghost.as_ref().map(|ghost| {
        (ghost, Rect::from_points(&mat.line(view[ghost.ship].size().base(ghost.flight.to).points().iter().copied())))
    });
    let mut crowd = Crowd::new(&mat, pieces.iter().map(|(_, area)| *area).chain(ghost.map(|(_, area)| area)));
    draw_locks(&painter, &mat, view, &preview, &pointer);

    for &((&Shows(piece), name, token, footprint, ..), area) in &pieces {
        let in_focus = preview.focus.or(view.active).map(Piece::Ship) == Some(piece);
        if in_focus || preview.offered.contains(&piece) && pointer.hovered == Some(piece) {
            for (width, strength) in [(12.0, 0.1), (6.0, 0.2), (2.0, 1.0)] {
                painter.add(Shape::closed_line(
                    mat.line(footprint.at(token.pose())),
                    Stroke::new(width, GOLD.gamma_multiply(strength)),
                ));
            }
        } else if pointer.hovered == Some(piece) {
            painter.add(Shape::closed_line(mat.line(footprint.at(token.pose())), Stroke::new(2.0, TEXT)));
        }
        let response = paint::describe(&ui, area.intersect(mat.rect), piece, name);
        match piece {
            Piece::Ship(id) => {
                number_ship(&painter, &mat, &mut crowd, &view[id], token.pose());
                if hand.carried.is_empty()
                    && preview.offered.is_empty()
                    && preview.drafted.is_empty()
                    && response.hovered()
                    && !tools.bands
                {
                    paint::tooltip(&response, &words::ship_name(view, id), &squads::details(view, &view[id]));
                }
            }
            Piece::Container(id) => {
                let plate = Rect::from_center_size(
                    area.center() - vec2(0.0, area.height() * 0.09),
                    Vec2::splat(area.height() * 0.62),
                );
                painter.rect_filled(plate, 3, hex(0x4B3A8F));
                let size = (plate.height() * 0.85).round().clamp(12.0, 64.0);
                paint::text(
                    &painter,
                    plate.center(),
                    Align2::CENTER_CENTER,
                    &words::container_letter(id),
                    theme::bold(size),
                    TEXT,
                );
            }
            Piece::Asteroid(_) => {}
        }
    }

    if let Some((ghost, area)) = ghost {
        paint::describe(&ui, area, "ghost", &say!("xw-ghost"));
        if let Some(warning) = &ghost.warning {
            let area = area.translate(mat.rect.shrink(20.0).clamp(area.center()) - area.center());
            paint::describe(
                &ui,
                crowd.chip(&painter, area, &Chip::bright(warning, DANGER).icon(icon::WARNING)),
                "warning",
                warning,
            );
        }
    }
    for &((&Shows(piece), _, _, _, bands, children), area) in &pieces {
        if let Piece::Ship(id) = piece {
            let carried = Vec::from_iter(markers.iter_many(children.into_iter().flatten()).copied());
            draw_belongings(&painter, &mut crowd, area, &view[id], &carried);
        }
        if let Some(chip) = range_chip(view, &preview, &tools, piece, bands) {
            crowd.chip(&painter, area, &chip);
        }
    }
    for (_, advance) in next_moves(&table, &preview) {
        let area = Rect::from_points(&mat.line(container_shape(advance.to).points().iter().copied()));
        let area = area.translate(mat.whole().shrink(8.0).clamp(area.center()) - area.center());
        let words =
            say!(if advance.escapes { "xw-container-escapes" } else { "xw-container-moves" }, speed = advance.speed);
        let chip = if advance.escapes { Chip::bright(&words, OBJECTIVE) } else { Chip::dark(&words, OBJECTIVE) };
        crowd.chip(&painter, area, &chip);
    }
    if let Some(shot) = preview.shot {
        let words = if shot.obstructed {
            say!("xw-obstructed", measure = ruler_words(shot.line.length))
        } else {
            ruler_words(shot.line.length)
        };
        marks::measurement(&canvas, &mat, shot.line, &words, GOLD);
    }
}

/// Its number at one rear corner and its skill at the other, which leaves its nose clear.
fn number_ship(painter: &Painter, mat: &Mat, crowd: &mut Crowd, ship: &Ship, pose: Pose) {
    let out = ship.size().side() / 2.0 + f64::from(1.0 / mat.scale());
    let [badge, skill] =
        [-out, out].map(|x| mat.whole().shrink(10.0).clamp(mat.screen(pose.to_table(Point::new(x, -out)))));
    paint::figure(painter, skill, &ship.skill.to_string());
    paint::badge(painter, badge, tone(ship.side), &number(ship.id));
    [badge, skill].into_iter().for_each(|at| crowd.take(Rect::from_center_size(at, Vec2::splat(20.0))));
}

fn draw_belongings(painter: &Painter, crowd: &mut Crowd, area: Rect, ship: &Ship, markers: &[Marker]) {
    let tracking = markers.iter().filter(|&&marker| marker == Marker::Tracking).take(5).map(|_| "xwing/tracking");
    let tokens = Vec::from_iter(squads::token_art(ship).chain(tracking));
    if !tokens.is_empty() {
        let row = crowd.beside(area, vec2(TOKEN * tokens.len() as f32, TOKEN));
        tokens
            .iter()
            .zip(paint::columns(row, tokens.len(), 0.0))
            .for_each(|(token, slot)| art::draw(painter, token, slot.center(), TOKEN + 1.0));
    }
    if markers.iter().any(|&marker| marker != Marker::Tracking) {
        crowd.chip(painter, area, &squads::role_chip(ship.side));
    }
}

/// Only the locks of the ship in question, since all of them at once would be a cobweb.
fn draw_locks(painter: &Painter, mat: &Mat, view: &View, preview: &Preview, pointer: &Pointer) {
    let Some(asked) = pointer.hovered_ship().or(preview.focus) else { return };
    for (ship, target) in view.ships.iter().flat_map(|ship| ship.locks.iter().map(move |target| (ship, target))) {
        if let Some(range) = view.range(ship.id, target).filter(|_| asked == ship.id || asked == target) {
            paint::dashed(
                painter,
                &mat.line([range.line.from, range.line.to]),
                Stroke::new(1.2, colour(ship.side).gamma_multiply(0.8)),
            );
            art::draw(painter, "xwing/lock", mat.screen(range.line.to), 17.0);
        }
    }
}

fn range_chip(view: &View, preview: &Preview, tools: &Tools, piece: Piece, bands: &RangeBand) -> Option<Chip> {
    let (from, weapon) = preview.measuring.map(|(ship, weapon)| (&view[ship], weapon))?;
    let plain = || bands.plain.map(|range| Chip::dark(say!("xw-range", range = range), TEXT));
    match piece {
        Piece::Container(_) if from.smuggler && bands.plain.is_some_and(|range| range <= view.mission.steal_range) => {
            Some(Chip::bright(say!("xw-steal-chip", chance = percent(view.steal_chance(from.id))), OBJECTIVE))
        }
        Piece::Container(_) if from.smuggler || tools.bands => plain(),
        Piece::Ship(id) if preview.shot.is_some_and(|shot| shot.target == id) => None,
        Piece::Ship(id) if view[id].side != from.side && weapon.is_some() => {
            let secondary = from.secondary_weapons().find(|&(slot, _)| weapon == Some(Weapon::Secondary(slot)));
            let turret = secondary.map_or(from.kind.arcs == Arcs::Turret, |(_, weapon)| weapon.turret);
            let aimed = if turret { bands.plain } else { bands.in_arc };
            let chip =
                aimed.map(|range| Chip::bright(say!("xw-range", range = range), TEXT).icon(icon::CROSSHAIR_SIMPLE));
            chip.or_else(|| plain().filter(|_| tools.bands))
        }
        Piece::Ship(id) if view[id].side != from.side || tools.bands => plain(),
        _ => None,
    }
}
