//! Whose edge is whose, the sectors, and where a piece may be set up.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Stroke, StrokeKind, vec2};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat, marks};
use rangeband_prisoners::{Bid, Phase, SectorId, Side};
use rangeband_text::tr;
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{GOLD, TEXT};

use super::outline;
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::Preview;
use crate::games::prisoners::window::scene::crowd::{Crowd, Disc};
use crate::games::prisoners::window::{Table, colour, edge};

pub fn shade_zones(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    marks::colour_edges(&painter, &mat, Side::BOTH.map(|side| (edge(side), colour(side))));
    for side in Side::BOTH.into_iter().filter(|_| !table.is_real_table() || view.turn == 0) {
        let zone = view.deployment_zone(side);
        let front = if side == Side::South { zone.max.y } else { zone.min.y };
        let line = mat.line([zone.min.x, zone.max.x].map(|x| Point::new(x, front)));
        paint::dashed(&painter, &line, Stroke::new(1.0, colour(side).gamma_multiply(0.45)));
    }
    let Some(tint) = table.decision().and_then(|(seat, _)| Side::of(seat)).map(colour) else { return };
    for zone in preview.zones.iter().map(|&zone| mat.area(zone)) {
        painter.rect(zone, 0, tint.gamma_multiply(0.2), Stroke::new(1.2, tint), StrokeKind::Inside);
        let inside = painter.with_clip_rect(zone);
        for &circle in preview.keep_out.iter() {
            marks::keep_out(&inside, &outline(&mat, circle));
        }
    }
}

pub fn mark_sectors(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    mut crowd: ResMut<Crowd>,
) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    for sector in SectorId::all().filter(|_| view.phase <= Phase::Terraforming) {
        let area = mat.area(view.sector(sector));
        painter.rect_stroke(area, 0, Stroke::new(1.0, TEXT.gamma_multiply(0.3)), StrokeKind::Inside);
        let Some((winner, _)) = view.sectors[sector.index()] else { continue };
        let rim = if preview.sector == Some(sector) { GOLD } else { colour(winner) };
        painter.rect_stroke(area.shrink(3.0), 6, Stroke::new(2.0, rim), StrokeKind::Inside);

        let bid = |side: Side| match &view.company(side).bid {
            Bid::Known(bids) => bids.get(sector.index()).copied().unwrap_or(0),
            _ => 0,
        };
        let words = tr!("pw-bid-chip", side = text::side_name(winner), bid = bid(winner), other = bid(winner.other()));
        let chip = Chip::bright(words, colour(winner));
        let head = Disc { centre: area.center_top() + vec2(0.0, 2.0), radius: 0.0 };
        if let Some(place) = crowd.beside(head, chip.size(&painter), &mut 0).filter(|&place| area.contains_rect(place))
        {
            crowd.take(chip.draw(&painter, place.center(), Align2::CENTER_CENTER));
        }
    }
}
