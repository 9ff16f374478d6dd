//! The words beside the pieces, the most needed first, each where it covers least.

use bevy::prelude::{Query, Res};
use bevy_egui::egui::{Align2, Painter, Rect, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Area, Phase, Prisoners, Refusal, Side, Target, View};

use crate::games::prisoners::window::miniature::BONE;
use crate::games::prisoners::window::pieces::{self, along};
use crate::games::prisoners::window::preview::{Piece, Pointer, Preview, Route};
use crate::games::prisoners::window::reach::{CONTACT, RUN, Reach, WALK};
use crate::games::prisoners::window::{Table, colour, profile};
use crate::games::prisoners::words;
use crate::log::Narrator;
use crate::mat::marks::Crowd;
use crate::mat::{Footprint, Mat, RangeBand, Token};
use crate::overlay::paint::{self, Chip};
use crate::overlay::theme::{self, DANGER, GOLD, GOOD, INK, MUTED, TEXT};
use crate::window::Canvas;
use crate::words::say;

pub fn label_pieces(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    pointer: Res<Pointer>,
    preview: Res<Preview>,
    tokens: Query<(&Piece, &Token, &Footprint, &RangeBand)>,
) {
    let (ui, painter, view) = (canvas.ui("mat"), mat.painter(&canvas), table.view());
    let pieces = Vec::from_iter(tokens.iter().map(|(&piece, token, footprint, band)| {
        let size = Vec2::splat(2.0 * footprint.radius() as f32 * mat.scale());
        (piece, Rect::from_center_size(mat.screen(token.pose().centre()), size), band.plain)
    }));
    let upright = pieces.iter().filter(|(piece, ..)| matches!(piece, Piece::Model(_) | Piece::Cage(_)));
    let mut crowd = Crowd::new(&mat, upright.map(|&(_, rect, _)| rect));
    if let Some(route) = &preview.route {
        let label = label_route(&painter, &mat, view, route, &mut crowd);
        paint::describe(&ui, label, "route", &route.words);
    }
    for &(piece, rect, band) in &pieces {
        let (name, hovered) = (pieces::name(view, piece), pointer.hovered == Some(piece));
        paint::describe(&ui, rect.intersect(mat.rect), ("piece", piece), &name);
        let sight = preview.sights.iter().find(|target| Some(target.model) == piece.model());
        let warning = preview.warnings.iter().find(|(warned, _)| *warned == piece);
        let chip = match (warning, sight.and_then(|target| sight_chip(view, target, hovered))) {
            (Some((_, words)), _) => Some((words.clone(), DANGER)),
            _ if preview.target == piece.model() && preview.target.is_some() && sight.is_none() => None,
            (_, Some(chip)) => Some(chip),
            _ => band_words(view, &preview, piece, band).map(|words| (words, TEXT)),
        };
        if let Some((words, ink)) = chip {
            let chip = if [DANGER, GOOD].contains(&ink) { Chip::bright(&words, ink) } else { Chip::dark(&words, ink) };
            let label = say!("pw-detail", name = &name, text = words);
            paint::describe(&ui, crowd.chip(&painter, rect, &chip), ("chip", piece), &label);
        }
        if let Some(model) = piece.model().filter(|&model| hovered && preview.focus != Some(model)) {
            crowd.chip(&painter, rect, &Chip::dark(name, colour(view.models[model.index()].side)));
        }
    }
    preview.bench.iter().for_each(|(bench, _)| crowd.take(mat.area(*bench)));
    for &(piece, rect, _) in &pieces {
        let kind = match piece {
            Piece::Model(_) => continue,
            // The bids need the room.
            Piece::Cage(_) if view.phase == Phase::Bidding => continue,
            Piece::Terrain(id) => &view.terrain[id.index()].kind,
            Piece::Feature(kind) => &view.terrain_kinds[kind.index()],
            Piece::Cage(id) => {
                let cage = &view.cages[id.index()];
                let sign = if cage.prisoner.is_some() { icon::LOCK_SIMPLE } else { icon::LOCK_SIMPLE_OPEN };
                let words =
                    say!("pw-cage-chip", side = words::side_name(cage.holds), name = crate::words::name_of(&cage.name));
                crowd.chip_if_free(&painter, rect, &Chip::dark(words, colour(cage.holds)).icon(sign));
                continue;
            }
        };
        let name = words::terrain_name(kind);
        if pointer.hovered == Some(piece) {
            let words = say!("pw-detail", name = name, text = profile::traits(kind));
            crowd.chip(&painter, rect, &Chip::dark(words, TEXT));
        } else {
            crowd.chip_if_free(&painter, rect, &Chip::dark(name, theme::mix(BONE, INK, 0.2)));
        }
    }
    preview.reach.iter().for_each(|reach| label_reach(&painter, &mat, view, reach, &mut crowd));
    crowd.name_edges(&painter, &mat, [Side::North, Side::South].map(|side| (words::side_name(side), colour(side))));
}

/// Beside the middle of the path, and never on it.
fn label_route(painter: &Painter, mat: &Mat, view: &View, route: &Route, crowd: &mut Crowd) -> Rect {
    let model = &view.models[route.model.index()];
    let path = Vec::from_iter([model.at].into_iter().chain(route.way.path.iter().copied()));
    let around = |share: f64, size: f32| Rect::from_center_size(mat.screen(along(&path, share)), Vec2::splat(size));
    (0..=16).for_each(|step| crowd.take(around(f64::from(step) / 16.0, 10.0)));
    crowd.take(around(0.0, 2.0 * model.radius as f32 * mat.scale()));
    let words = paint::line(painter, &route.words, theme::bold(14.5), INK, f32::INFINITY);
    let rect = crowd.beside(around(0.5, 56.0), words.size() + vec2(20.0, 11.0));
    crowd.take(rect);
    painter.add(theme::SHADOW.as_shape(rect, 14));
    painter.rect_filled(rect, 14, if route.is_legal { GOLD } else { DANGER });
    paint::put(painter, rect.center(), Align2::CENTER_CENTER, words);
    rect
}

/// Models that are out of range would fill the mat with reasons, so they give theirs only when pointed at.
fn sight_chip(view: &View, target: &Target, hovered: bool) -> Option<(String, bevy_egui::egui::Color32)> {
    match target.barred {
        Some(Refusal::OutOfRange { .. } | Refusal::Immune { .. }) if !hovered => None,
        Some(Refusal::NearerTarget { nearer, .. }) => {
            Some((say!("pw-sight-nearer", model = words::model_name(view, nearer)), MUTED))
        }
        Some(refusal) => Some((Prisoners::explain(view, &refusal).title, MUTED)),
        None => Some((say!(if target.sight.cover { "pw-sight-cover" } else { "pw-sight-clear" }), GOOD)),
    }
}

fn band_words(view: &View, preview: &Preview, piece: Piece, band: Option<u8>) -> Option<String> {
    let model = preview.reach.as_ref()?.model;
    let side = view.models[model.index()].side;
    let is_ours = |cage: &rangeband_prisoners::Cage| cage.holds == side && cage.prisoner.is_some();
    Some(say!(match (piece, band?) {
        (Piece::Cage(id), _) if !is_ours(&view.cages[id.index()]) => return None,
        (Piece::Cage(id), _) if preview.route.as_ref().is_some_and(|route| route.way.cage == Some(id)) => return None,
        (Piece::Cage(id), _) if let Some(refusal) = view.cage_barred(model, id) => {
            return Some(Prisoners::explain(view, &refusal).title);
        }
        (_, CONTACT) => "pw-band-contact",
        (Piece::Model(_), WALK) => "pw-band-charge",
        (Piece::Model(_), RUN) => "pw-band-rush",
        (_, WALK) => "pw-band-walk",
        _ => "pw-band-run",
    }))
}

/// Each area is named at a far part of its rim, to the left if there is room.
fn label_reach(painter: &Painter, mat: &Mat, view: &View, reach: &Reach, crowd: &mut Crowd) {
    let (model, planner) = (&view.models[reach.model.index()], &reach.planner);
    let mut label = |area: &Area, words: String| {
        let chip = Chip::dark(words, theme::mix(colour(model.side), TEXT, 0.4));
        let mut rim = mat.line(area.outlines.iter().flatten().copied().step_by(3));
        let from = mat.screen(planner.start());
        rim.sort_by(|a, b| ((*b - from).length() - 0.3 * b.x).total_cmp(&((*a - from).length() - 0.3 * a.x)));
        let places = rim.into_iter().map(|at| Rect::from_center_size(at, chip.size(painter)));
        if let Some(place) = places.take(60).find(|&place| crowd.is_free(place)) {
            crowd.take(chip.draw(painter, place.center(), Align2::CENTER_CENTER));
        }
    };
    label(&reach.areas.walk, say!("pw-reach-walk", length = planner.walk()));
    if planner.allowance() > planner.walk() {
        label(&reach.areas.run, say!("pw-reach-run", length = planner.allowance()));
    }
}
