//! Whose edge is whose, the sectors, and where a piece may be set up.

use bevy::prelude::Res;
use egui::{Align2, Stroke, StrokeKind, vec2};
use rangeband_mat::{Canvas, Mat, marks};
use rangeband_prisoners::{Bid, Phase, SectorId, Side};
use rangeband_text::tr;
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED};

use super::outline;
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::Preview;
use crate::games::prisoners::window::scene::miniature::BONE;
use crate::games::prisoners::window::{Table, colour};

pub fn shade_zones(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let Some(side) = table.decision().and_then(|(seat, _)| Side::of(seat)) else { return };
    let (painter, tint) = (mat.painter(&canvas), colour(side));
    for zone in preview.zones.iter().map(|&zone| mat.area(zone)) {
        painter.rect(zone, 0, tint.gamma_multiply(0.27), Stroke::new(1.2, tint), StrokeKind::Inside);
        let inside = painter.with_clip_rect(zone);
        for &circle in preview.keep_out.iter() {
            marks::keep_out(&inside, &outline(&mat, circle));
        }
    }
}

pub fn mark_sectors(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    for sector in SectorId::all().filter(|_| view.phase <= Phase::Terraforming) {
        let area = mat.area(view.sector(sector));
        painter.rect_stroke(area, 0, Stroke::new(1.0, BONE.gamma_multiply(0.55)), StrokeKind::Inside);
        let mut corner = area.left_top() + vec2(10.0, 28.0);
        let winner = view.sectors[sector.index()].map(|(side, _)| side);
        if let Some(side) = winner {
            let rim = if preview.sector == Some(sector) { GOLD } else { colour(side) };
            painter.rect_stroke(area.shrink(3.0), 6, Stroke::new(2.0, rim), StrokeKind::Inside);
        }
        for side in Side::BOTH.into_iter().filter(|_| view.phase == Phase::Terraforming) {
            let Bid::Known(bids) = &view.company(side).bid else { continue };
            let bid = bids.get(sector.index()).copied().unwrap_or(0);
            let words = tr!("pw-bid-chip", side = text::side_name(side), bid = bid);
            let chip = match winner == Some(side) {
                true => Chip::bright(words, colour(side)),
                false => Chip::dark(words, colour(side)),
            };
            if bid > 0 {
                corner.x = chip.draw(&painter, corner, Align2::LEFT_TOP).right() + 4.0;
            }
        }
    }
}

pub fn draw_edges_and_scale(canvas: Res<Canvas>, mat: Res<Mat>) {
    marks::colour_edges(
        &mat.painter(&canvas),
        &mat,
        [(rangeband_mat::Edge::North, Side::North), (rangeband_mat::Edge::South, Side::South)]
            .map(|(edge, side)| (edge, colour(side))),
    );

    const LENGTH: u8 = 5;
    let (painter, start) = (mat.painter(&canvas), mat.rect.left_bottom() + vec2(20.0, -20.0));
    let (stroke, ink) = (Stroke::new(1.2, BONE.gamma_multiply(0.7)), BONE.gamma_multiply(0.8));
    let ticks = (0..=LENGTH).map(|tick| start.x + f32::from(tick) * mat.scale());
    painter.hline(start.x..=start.x + f32::from(LENGTH) * mat.scale(), start.y, stroke);
    ticks.for_each(|x| _ = painter.vline(x, start.y - 3.5..=start.y + 3.5, stroke));
    let words = tr!("pw-fathoms", length = LENGTH);
    paint::text(&painter, start - vec2(0.0, 8.0), Align2::LEFT_BOTTOM, &words, theme::medium(12.0), ink);
}

pub fn lay_bench(canvas: Res<Canvas>, mat: Res<Mat>, preview: Res<Preview>) {
    let Some((bench, caption)) = &preview.bench else { return };
    let (painter, bench) = (mat.painter(&canvas), mat.area(*bench));
    // The caption keeps its size on a small mat, and must not lie under the models.
    let bench = bench.with_max_y(bench.bottom() + (44.0 - 1.8 * mat.scale()).max(0.0));
    painter.add(theme::SHADOW.as_shape(bench, 14));
    painter.rect(
        bench,
        14,
        theme::mix(INK, LINE, 0.4).gamma_multiply(0.94),
        Stroke::new(1.0, LINE),
        StrokeKind::Inside,
    );
    paint::caption(&painter, bench.center_bottom() - vec2(0.0, 13.0), Align2::CENTER_CENTER, caption, MUTED);
}
