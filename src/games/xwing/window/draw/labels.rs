//! Numbers, tokens, markers and range chips beside the pieces.

use bevy::prelude::{Children, Name, Query, Res};
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_geometry::{Point, Pose};
use rangeband_xwing::{Arcs, Phase, Piece, Ship, View, Weapon, container_shape};

use super::templates::next_moves;
use super::zones::write_captions;
use crate::games::xwing::window::pieces::{Marker, Shows};
use crate::games::xwing::window::preview::{Pointer, Preview};
use crate::games::xwing::window::tokens::{self, Pile};
use crate::games::xwing::window::{Table, colour, details, number, ruler_words, squads, tone};
use crate::games::xwing::words;
use crate::mat::marks::Crowd;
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
    let ships = pieces.iter().filter(|(piece, _)| matches!(piece.0.0, Piece::Ship(_)));
    let (bases, mut roles) = (Vec::from_iter(ships.map(|(piece, area)| (piece.0.0, *area))), Vec::new());
    draw_locks(&painter, &mat, view, &preview, &pointer);

    if let Some(shot) = preview.shot {
        let measure = ruler_words(shot.line.length);
        let words = if shot.obstructed { say!("xw-obstructed", measure = measure) } else { measure };
        crowd.measurement(&canvas, &mat, shot.line, &words, GOLD);
    }

    for ((Shows(piece), name, token, footprint, _, children), area) in &mut pieces {
        let piece = *piece;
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
                let carried = Vec::from_iter(markers.iter_many(children.iter().copied().flatten()).copied());
                let others = Vec::from_iter(bases.iter().filter(|base| base.0 != piece).map(|base| base.1));
                let row = draw_tokens(&painter, &mat, &view[id], token.pose(), &carried, &others);
                crowd.take(row);
                *area |= row;
                roles
                    .extend(carried.iter().any(|&marker| marker != Marker::Tracking).then_some((view[id].side, *area)));
                if hand.carried.is_empty()
                    && preview.offered.is_empty()
                    && preview.drafted.is_empty()
                    && response.hovered()
                    && !tools.bands
                {
                    details::tooltip(&response, view, &view[id]);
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
            // Its edge decides rulings, so it shows through a base that lies on it.
            Piece::Asteroid(_) => {
                painter.add(Shape::closed_line(mat.line(footprint.at(token.pose())), Stroke::new(1.2, hex(0xD8D2E2))));
            }
        }
    }

    hand.handle().into_iter().for_each(|at| crowd.take(Rect::from_center_size(at, Vec2::splat(20.0))));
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
    for &((&Shows(piece), .., bands, _), area) in &pieces {
        if let Some(chip) = range_chip(view, &preview, &tools, piece, bands) {
            crowd.chip(&painter, area, &chip);
        }
    }
    // Once ships fly and fire, the token in their row has to do.
    for (side, area) in roles.into_iter().filter(|_| view.phase <= Phase::Planning) {
        crowd.chip_if_free(&painter, area, &squads::role_chip(side));
    }
    for (_, advance) in next_moves(&table, &preview) {
        let area = Rect::from_points(&mat.line(container_shape(advance.to).points().iter().copied()));
        let area = area.translate(mat.whole().shrink(8.0).clamp(area.center()) - area.center());
        let words =
            say!(if advance.escapes { "xw-container-escapes" } else { "xw-container-moves" }, speed = advance.speed);
        let chip = if advance.escapes { Chip::bright(&words, OBJECTIVE) } else { Chip::dark(&words, OBJECTIVE) };
        crowd.chip_if_free(&painter, area, &chip);
    }
    write_captions(&painter, &mat, view, &preview, &mut crowd);
}

/// Rows behind the base, which leave no doubt whose tokens they are: its number, and then what it holds or else its
/// skill. They go along a flank if another ship is in the way. Gives the room that they take.
fn draw_tokens(painter: &Painter, mat: &Mat, ship: &Ship, pose: Pose, markers: &[Marker], others: &[Rect]) -> Rect {
    let kinds =
        [(Marker::Escort, "xwing/escort"), (Marker::Smuggler, "xwing/smuggler"), (Marker::Tracking, "xwing/tracking")];
    let carried = kinds.map(|(kind, art)| Pile::of(art, markers.iter().filter(|&&marker| marker == kind).count()));
    let piles = Vec::from_iter(carried.into_iter().flatten().chain(tokens::piles(ship)));
    let (count, half) = (piles.len().max(1) + 1, ship.size().side() / 2.0);
    let across = ((half as f32 * 2.0 * mat.scale() / TOKEN).round() as usize).max(3);
    let beside = |quarter_turns: f64| {
        let pose = pose.turned(90.0 * quarter_turns);
        let [rear, side] = [0.0, 1.0].map(|x| mat.screen(pose.to_table(Point::new(x, -half))));
        let back = (rear - mat.screen(pose.centre())).normalized();
        // It reads from the left, whichever way the ship faces.
        let along = (side - rear).normalized() * if side.x < rear.x - 1e-3 { -1.0 } else { 1.0 };
        Vec::from_iter((0..count).map(|place| {
            let (row, column) = (place / across, place % across);
            let middle = ((count - row * across).min(across) - 1) as f32 / 2.0;
            let at = rear + back * (7.0 + TOKEN * row as f32) + along * TOKEN * (column as f32 - middle);
            mat.whole().shrink(10.0).clamp(at)
        }))
    };
    let is_clear = |spots: &Vec<Pos2>| !spots.iter().any(|&spot| others.iter().any(|base| base.contains(spot)));
    let spots = [0.0, 1.0, -1.0].into_iter().map(beside).find(is_clear).unwrap_or_else(|| beside(0.0));
    piles.iter().zip(&spots[1..]).rev().for_each(|(pile, &spot)| pile.draw(painter, spot, TOKEN));
    if piles.is_empty() {
        paint::figure(painter, spots[1], &ship.skill.to_string());
    }
    paint::badge(painter, spots[0], tone(ship.side), &number(ship.id));
    Rect::from_points(&spots).expand(TOKEN / 2.0 - 1.0)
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
