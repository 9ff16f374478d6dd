//! The cages. What sticks out from one is drawn under the bases, and only its bars and its dome over them.

use bevy::prelude::Res;
use egui::{Color32, Painter, Stroke};
use rangeband_mat::{Canvas, Mat};
use rangeband_prisoners::{Cage, Event, Place, Side};
use rangeband_ui::theme::{GOLD, GOOD, INK, ease_out};
use rangeband_ui::{art, paint};

use super::outline;
use crate::games::prisoners::window::preview::{Piece, Preview};
use crate::games::prisoners::window::scene::crowd::{Crowd, Disc};
use crate::games::prisoners::window::scene::kit::cage_ring;
use crate::games::prisoners::window::scene::tokens::{self, Status};
use crate::games::prisoners::window::{Table, colour, tone};

/// The pictures are drawn for a cage of this radius.
const DRAWN_RADIUS: f32 = 54.0;
/// How far the open gates are turned, in radians.
const GATES_TURN: f32 = 1.95;

/// Draws a picture whose box is `width` across.
fn draw(painter: &Painter, source: &str, cage: Disc, width: f32, turn: f32, opacity: f32) {
    if opacity > 0.0 {
        let tint = Color32::WHITE.gamma_multiply(opacity);
        art::draw_turned(painter, source, cage.centre, width * cage.radius / DRAWN_RADIUS, turn, tint);
    }
}

/// Where its token is, since the editor may be carrying it.
fn disc(mat: &Mat, crowd: &Crowd, cage: &Cage) -> Disc {
    crowd.pieces.iter().find(|it| it.0 == Piece::Cage(cage.id)).map_or(Disc::of(mat, cage.circle), |it| it.1)
}

/// How far its bars are lifted, from 0 to 1.
fn lift(table: &Table, cage: &Cage) -> f32 {
    match table.playing_event().map(|playing| (&playing.event, ease_out(playing.progress))) {
        Some((&Event::Freed { cage: id, .. }, progress)) if id == cage.id => progress,
        Some((&Event::Imprisoned { cage: id, .. }, progress)) if id == cage.id => 1.0 - progress,
        _ => f32::from(cage.prisoner.is_none()),
    }
}

pub fn draw_floors(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>, crowd: Res<Crowd>) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    for cage in &view.cages {
        let disc = disc(&mat, &crowd, cage);
        let shadow = disc.centre + egui::vec2(0.06, 0.1) * disc.radius;
        art::draw_turned(&painter, "prisoners/marks/glow", shadow, 3.2 * disc.radius, 0.0, Color32::BLACK);
        match tokens::of_cage(view, cage) {
            Some(Status::Guard(Side::South)) => draw(&painter, "prisoners/cage/chain-south", disc, 140.0, 0.0, 1.0),
            Some(Status::Guard(Side::North)) => draw(&painter, "prisoners/cage/chain-north", disc, 140.0, 0.0, 1.0),
            Some(_) => {
                let (open, glow) = (lift(&table, cage), GOOD.gamma_multiply(0.3));
                art::draw_turned(&painter, "prisoners/marks/glow", disc.centre, 3.6 * disc.radius, 0.0, glow);
                draw(&painter, "prisoners/cage/gates", disc, 110.0 + 86.0 * open, GATES_TURN - 0.6 * (1.0 - open), 1.0);
            }
            None => {}
        }
        draw(&painter, "prisoners/cage/floor", disc, 112.0, 0.0, 1.0);
        if cage.prisoner.is_none() && !cage.opened {
            // From afar, as in the bids, the ring alone would not tell whose prisoner it is for.
            let rim = Stroke::new(1.5, INK);
            paint::emblem(&painter, disc.centre, disc.radius * 0.42, tone(cage.holds), colour(cage.holds), rim);
        }
        draw(&painter, cage_ring(cage.holds), disc, 112.0, 0.0, 1.0);
        if preview.open_cages.contains(&cage.id) {
            paint::dashed_outline(&painter, &outline(&mat, cage.circle.grown(0.3)), Stroke::new(2.0, GOLD));
        }
    }
}

pub fn draw_bars(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>, crowd: Res<Crowd>) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    for cage in &view.cages {
        let (disc, lift) = (disc(&mat, &crowd, cage), lift(&table, cage));
        draw(&painter, "prisoners/cage/bars", disc, 112.0, 0.5 * lift, 1.0 - lift);
        let freed = view.models.iter().find(|model| model.place == Place::OnCage(cage.id));
        if freed.is_some_and(|model| preview.route.as_ref().is_none_or(|route| route.model != model.id)) {
            draw(&painter, "prisoners/cage/dome", disc, 112.0, 0.0, lift);
        }
    }
}
