//! The words on the mat. There are at most three: a path's length, a name, and a reason or a piece of news.

use bevy::prelude::{Local, Query, Res, ResMut};
use egui::{Align2, Color32, Stroke, StrokeKind, vec2};
use rangeband_geometry::Circle;
use rangeband_mat::{Canvas, Mat, MatInput, Measure, RangeBand, Token};
use rangeband_prisoners::{Prisoners, Target, View};
use rangeband_text::tr;
use rangeband_ui::paint;
use rangeband_ui::theme::{self, DANGER, GOLD, INK, LINE, TEXT};

use super::effects::notice;
use crate::games::prisoners::text;
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::panels::profile;
use crate::games::prisoners::window::preview::{Piece, PointedAt, Preview};
use crate::games::prisoners::window::scene::crowd::{Crowd, Disc};
use crate::games::prisoners::window::scene::pieces::{self, along};
use crate::games::prisoners::window::scene::tokens;
use crate::narration::Narrator;

struct Label {
    of: Disc,
    words: String,
    /// What a screen reader says.
    spoken: String,
    fill: Color32,
}

fn disc(mat: &Mat, view: &View, piece: Piece, token: &Token) -> Disc {
    Disc::of(mat, Circle::new(token.pose().centre(), pieces::radius(view, piece)))
}

/// For screen readers.
pub fn name_pieces(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, tokens: Query<(&Piece, &Token)>) {
    let (ui, view) = (canvas.ui("mat"), table.view());
    for (&piece, token) in &tokens {
        paint::describe(&ui, disc(&mat, view, piece, token).bounds(), ("piece", piece), &pieces::name(view, piece));
    }
}

pub fn write_labels(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    (pointer, preview, mat_input): (Res<PointedAt>, Res<Preview>, Res<MatInput>),
    tokens: Query<(&Piece, &Token, &RangeBand)>,
    mut crowd: ResMut<Crowd>,
    mut sides: Local<[usize; 3]>,
) {
    let (view, painter) = (table.view(), mat.painter(&canvas));
    let find = |wanted: Piece| tokens.iter().find(|(piece, ..)| **piece == wanted);
    let about = |piece: Piece, words: String, fill| {
        let spoken = tr!("pw-detail", name = pieces::name(view, piece), text = &words);
        Some(Label { of: disc(&mat, view, piece, find(piece)?.1), words, spoken, fill })
    };
    let length = preview.route.as_ref().and_then(|route| {
        let (model, words) = (view.model(route.model)?, route.words.clone()?);
        let path = Vec::from_iter([model.at].into_iter().chain(route.way.path.iter().copied()));
        crowd.keep_off_path(&mat.line(path.iter().copied()));
        crowd.keep_off(Disc::of(&mat, model.base()));
        let of = Disc { centre: mat.screen(along(&path, 0.5)), radius: 6.0 };
        Some(Label { of, spoken: words.clone(), words, fill: if route.is_legal { GOLD } else { DANGER } })
    });
    let news = table.playing_event().filter(|playing| playing.is_told).and_then(|playing| notice(&playing.event));
    let reason = match news {
        Some((model, words, fill)) => {
            view.model(model).map(|it| Label { of: Disc::of(&mat, it.base()), spoken: words.clone(), words, fill })
        }
        None => preview.warning.clone().and_then(|(piece, words)| about(piece, words, DANGER)),
    };
    let pointed = pointer.hovered.filter(|piece| preview.focus.is_none() || piece.model() != preview.focus);
    let name = pointed.and_then(find).map(|(&piece, token, band)| {
        let name = pieces::name(view, piece);
        let words =
            detail(view, &preview, piece, band.0).map_or(name.clone(), |it| tr!("pw-detail", name = &name, text = it));
        Label { of: disc(&mat, view, piece, token), spoken: tr!("pw-pointed", what = &words), words, fill: INK }
    });

    preview.strip.into_iter().for_each(|strip| crowd.take(strip));
    for (index, (label, side)) in [length, reason, name].into_iter().zip(&mut *sides).enumerate() {
        // A label keeps its side until the drag ends.
        if label.is_none() && mat_input.carried.is_empty() {
            *side = 0;
        }
        let Some(Label { of, words, spoken, fill }) = label.filter(|label| mat.rect.contains(label.of.centre)) else {
            continue;
        };
        let (ink, rim) = if fill == INK { (TEXT, LINE) } else { (INK, INK) };
        let words = paint::line(&painter, &rangeband_text::plain(&words), theme::bold(14.0), ink, 420.0);
        let Some(place) = crowd.beside(of, words.size() + vec2(20.0, 9.0), side) else { continue };
        crowd.take(place);
        painter.add(theme::SHADOW.as_shape(place, 13));
        painter.rect(place, 13, fill, Stroke::new(1.0, rim), StrokeKind::Inside);
        paint::put(&painter, place.center(), Align2::CENTER_CENTER, words);
        paint::describe(&canvas.ui("mat"), place, ("label", index), &spoken);
    }
}

/// What is worth adding to the name of the piece that is pointed at.
fn detail(view: &View, preview: &Preview, piece: Piece, band: Option<Measure>) -> Option<String> {
    match piece {
        Piece::Terrain(id) => Some(profile::traits(&view.terrain[id.index()].kind)),
        Piece::Feature(kind) => Some(profile::traits(&view.terrain_kinds[kind.index()])),
        Piece::Cage(id) => {
            let cage = view.cage(id)?;
            let holds = tr!("pw-cage-holds", side = text::side_name(cage.holds));
            Some(tokens::of_cage(view, cage).map_or(holds, |status| tr!(status.message())))
        }
        Piece::Model(id) if let Some(target) = preview.sights.iter().find(|it| it.model == id) => {
            Some(sight(view, target))
        }
        Piece::Model(_) => Some(tr!(match band? {
            Measure::Contact => "pw-band-contact",
            Measure::Walk => "pw-band-charge",
            _ => "pw-band-rush",
        })),
    }
}

fn sight(view: &View, target: &Target) -> String {
    match target.barred {
        Some(refusal) => Prisoners::explain(view, &refusal).title,
        None => tr!(if target.sight.cover { "pw-sight-cover" } else { "pw-sight-clear" }),
    }
}
