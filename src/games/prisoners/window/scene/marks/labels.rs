//! The words beside the pieces, the most needed first, each where it covers least.

use bevy::prelude::{Query, Res};
use egui::{Align2, Painter, Rect, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Canvas, Footprint, Mat, Measure, RangeBand, Token};
use rangeband_prisoners::{Area, Phase, Prisoners, Refusal, Side, Target, View};
use rangeband_text::tr;
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, MUTED, TEXT};

use crate::games::prisoners::text;
use crate::games::prisoners::window::panels::profile;
use crate::games::prisoners::window::preview::{Piece, PointedAt, Preview, Route};
use crate::games::prisoners::window::scene::miniature::BONE;
use crate::games::prisoners::window::scene::pieces::{self, along};
use crate::games::prisoners::window::scene::reach::Reach;
use crate::games::prisoners::window::{Table, colour};
use crate::narration::Narrator;

pub fn label_pieces(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    pointer: Res<PointedAt>,
    preview: Res<Preview>,
    tokens: Query<(&Piece, &Token, &Footprint, &RangeBand)>,
) {
    let (ui, painter, view) = (canvas.ui("mat"), mat.painter(&canvas), table.view());
    let pieces = Vec::from_iter(tokens.iter().map(|(&piece, token, footprint, band)| {
        let size = Vec2::splat(2.0 * footprint.radius() as f32 * mat.scale());
        (piece, Rect::from_center_size(mat.screen(token.pose().centre()), size), band.0)
    }));
    let upright = pieces.iter().filter(|(piece, ..)| matches!(piece, Piece::Model(_) | Piece::Cage(_)));
    let mut labels = LabelPlacer::new(&mat, upright.map(|&(_, rect, _)| rect));
    if let Some(route) = &preview.route {
        let label = label_route(&painter, &mat, view, route, &mut labels);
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
            let label = tr!("pw-detail", name = &name, text = words);
            paint::describe(&ui, labels.chip(&painter, rect, &chip), ("chip", piece), &label);
        }
        if let Some(model) = piece.model().filter(|&model| hovered && preview.focus != Some(model)) {
            labels.chip(&painter, rect, &Chip::dark(name, colour(view.models[model.index()].side)));
        }
    }
    if let Some((bench, _)) = &preview.bench {
        labels.take(mat.area(*bench));
    }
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
                    tr!("pw-cage-chip", side = text::side_name(cage.holds), name = rangeband_text::name_of(&cage.name));
                labels.chip_if_free(&painter, rect, &Chip::dark(words, colour(cage.holds)).icon(sign));
                continue;
            }
        };
        let name = text::terrain_name(kind);
        if pointer.hovered == Some(piece) {
            let words = tr!("pw-detail", name = name, text = profile::traits(kind));
            labels.chip(&painter, rect, &Chip::dark(words, TEXT));
        } else {
            labels.chip_if_free(&painter, rect, &Chip::dark(name, theme::mix(BONE, INK, 0.2)));
        }
    }
    if let Some(reach) = &preview.reach {
        label_reach(&painter, &mat, view, reach, &mut labels);
    }
    labels.name_edges(
        &painter,
        &mat,
        [(rangeband_mat::Edge::North, Side::North), (rangeband_mat::Edge::South, Side::South)]
            .map(|(edge, side)| (edge, text::side_name(side), colour(side))),
    );
}

/// Beside the middle of the path, and never on it.
fn label_route(painter: &Painter, mat: &Mat, view: &View, route: &Route, labels: &mut LabelPlacer) -> Rect {
    let model = &view.models[route.model.index()];
    let path = Vec::from_iter([model.at].into_iter().chain(route.way.path.iter().copied()));
    let around = |share: f64, size: f32| Rect::from_center_size(mat.screen(along(&path, share)), Vec2::splat(size));
    (0..=16).for_each(|step| labels.take(around(f64::from(step) / 16.0, 10.0)));
    labels.take(around(0.0, 2.0 * model.radius as f32 * mat.scale()));
    let words = paint::line(painter, &route.words, theme::bold(14.5), INK, f32::INFINITY);
    let rect = labels.beside(around(0.5, 56.0), words.size() + vec2(20.0, 11.0));
    labels.take(rect);
    painter.add(theme::SHADOW.as_shape(rect, 14));
    painter.rect_filled(rect, 14, if route.is_legal { GOLD } else { DANGER });
    paint::put(painter, rect.center(), Align2::CENTER_CENTER, words);
    rect
}

/// Models that are out of range would fill the mat with reasons, so they give theirs only when pointed at.
fn sight_chip(view: &View, target: &Target, hovered: bool) -> Option<(String, egui::Color32)> {
    match target.barred {
        Some(Refusal::OutOfRange { .. } | Refusal::Immune { .. }) if !hovered => None,
        Some(Refusal::NearerTarget { nearer, .. }) => {
            Some((tr!("pw-sight-nearer", model = text::model_name(view, nearer)), MUTED))
        }
        Some(refusal) => Some((Prisoners::explain(view, &refusal).title, MUTED)),
        None => Some((tr!(if target.sight.cover { "pw-sight-cover" } else { "pw-sight-clear" }), GOOD)),
    }
}

fn band_words(view: &View, preview: &Preview, piece: Piece, band: Option<Measure>) -> Option<String> {
    let model = preview.reach.as_ref()?.model;
    let side = view.models[model.index()].side;
    let is_ours = |cage: &rangeband_prisoners::Cage| cage.holds == side && cage.prisoner.is_some();
    Some(tr!(match (piece, band?) {
        (Piece::Cage(id), _) if !is_ours(&view.cages[id.index()]) => return None,
        (Piece::Cage(id), _) if preview.route.as_ref().is_some_and(|route| route.way.cage == Some(id)) => return None,
        (Piece::Cage(id), _) if let Some(refusal) = view.cage_barred(model, id) => {
            return Some(Prisoners::explain(view, &refusal).title);
        }
        (_, Measure::Contact) => "pw-band-contact",
        (Piece::Model(_), Measure::Walk) => "pw-band-charge",
        (Piece::Model(_), Measure::Run) => "pw-band-rush",
        (_, Measure::Walk) => "pw-band-walk",
        _ => "pw-band-run",
    }))
}

/// Each area is named at a far part of its rim, to the left if there is room.
fn label_reach(painter: &Painter, mat: &Mat, view: &View, reach: &Reach, labels: &mut LabelPlacer) {
    let (model, planner) = (&view.models[reach.model.index()], &reach.planner);
    let mut label = |area: &Area, words: String| {
        let chip = Chip::dark(words, theme::mix(colour(model.side), TEXT, 0.4));
        let mut rim = mat.line(area.outlines.iter().flatten().copied().step_by(3));
        let from = mat.screen(planner.start());
        rim.sort_by(|a, b| ((*b - from).length() - 0.3 * b.x).total_cmp(&((*a - from).length() - 0.3 * a.x)));
        let places = rim.into_iter().map(|at| Rect::from_center_size(at, chip.size(painter)));
        if let Some(place) = places.take(60).find(|&place| labels.is_free(place)) {
            labels.take(chip.draw(painter, place.center(), Align2::CENTER_CENTER));
        }
    };
    label(&reach.areas.walk, tr!("pw-reach-walk", length = planner.walk()));
    if planner.allowance() > planner.walk() {
        label(&reach.areas.run, tr!("pw-reach-run", length = planner.allowance()));
    }
}
