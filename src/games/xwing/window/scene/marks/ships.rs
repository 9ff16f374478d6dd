//! The ships: each miniature on its base, with its tabs of tokens and the rim that singles it out.

use bevy::prelude::{Entity, Has, Query, Res};
use egui::{Color32, Painter, Stroke, StrokeKind};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat, MatInput, Selected, Token};
use rangeband_ui::art;
use rangeband_ui::theme::{DANGER, GOLD, INK, TEXT, mix};
use rangeband_xwing::{Piece, Quadrant, Ship, ShipId, View};

use super::motion::{self, Motion};
use crate::games::xwing::window::preview::{Pinned, PointedAt, Preview};
use crate::games::xwing::window::scene::crowd::Holds;
use crate::games::xwing::window::scene::held::{self, Pile};
use crate::games::xwing::window::scene::miniature::{self, Placing, extent};
use crate::games::xwing::window::scene::pieces::Shows;
use crate::games::xwing::window::scene::strip::{Detail, paint_strip};
use crate::games::xwing::window::scene::tabs::{self, Holder, Tabs};
use crate::games::xwing::window::{Table, colour};

/// One ship, as it is to be painted in this frame.
struct Shown<'a> {
    painter: Painter,
    ship: &'a Ship,
    placing: Placing,
    piles: &'a [Pile],
    tabs: Tabs,
    mobile_arc: Quadrant,
    rim: Option<Color32>,
    is_pinned: bool,
    motion: Motion,
}

impl Shown<'_> {
    /// As large as it must be to show everything, whatever it then covers.
    fn enlarge(&mut self) {
        let tokens = held::spread(self.piles, usize::MAX).len();
        let alone = Holder { size: self.ship.size(), pose: Default::default(), tokens };
        self.placing.scale = Detail::FULL_FROM;
        if self.tabs.tabs.is_empty() {
            self.tabs = tabs::lay_out(&[alone], &[], Detail::FULL_FROM).remove(0);
        }
    }

    /// All that lies lower than the bases.
    fn paint_under(&self) {
        let (painter, size, tint) = (&self.painter, extent(self.ship.size()), colour(self.ship.side));
        miniature::paint_underside(painter, self.placing, size, tint);
        if let Some(rim) = self.rim {
            let glow = self.placing.slab(size + Point::new(5.0, 5.0), 4.0, rim.gamma_multiply(0.75));
            painter.add(glow.with_blur_width(11.0 * self.placing.scale));
        }
        for tab in &self.tabs.tabs {
            // It reaches under the base, which hides its inner corners.
            let (radius, turn) = (tab.size.y * 0.42, self.placing.turn + tab.pose.heading.to_radians() as f32);
            let placing = Placing { turn, ..self.placing.moved_to(tab.pose.to_table(Point::new(0.0, -radius / 2.0))) };
            let mut shape = placing.slab(tab.size + Point::new(0.0, radius), radius as f32, mix(INK, tint, 0.1));
            (shape.stroke, shape.stroke_kind) = (Stroke::new(1.2, tint), StrokeKind::Inside);
            painter.add(shape);
        }
    }

    fn paint(&self, view: &View) {
        let (painter, placing, ship) = (&self.painter, self.placing, self.ship);
        miniature::paint_base(painter, placing, ship, self.mobile_arc);
        if let Some(rim) = self.rim {
            let mut shape = placing.slab(extent(ship.size()), 1.7, Color32::TRANSPARENT);
            (shape.stroke, shape.stroke_kind) = (Stroke::new((1.5 * placing.scale).max(2.0), rim), StrokeKind::Inside);
            painter.add(shape);
        }
        let figure = self.motion.carry(miniature::figure_on(placing, ship.size()));
        motion::paint_exhaust(painter, figure, ship, self.motion.thrust);
        miniature::paint_figure(painter, figure, view, ship, self.motion.tint);
        paint_strip(painter, placing, ship);

        let (face, is_dot) = (self.tabs.face as f32 * placing.scale, Detail::at(placing.scale) == Detail::Least);
        for (pile, &place) in held::spread(self.piles, self.tabs.places.len()).iter().zip(&self.tabs.places) {
            let paint = if is_dot { Pile::paint_face } else { Pile::paint };
            paint(pile, painter, placing.at(place), face);
        }
        if self.is_pinned {
            let width = (12.0 * placing.scale).max(14.0);
            let inset = f64::from(width * 0.42 / placing.scale);
            let corner = extent(ship.size()) * 0.5 - Point::new(inset, inset);
            art::draw(painter, "xwing/pin", placing.at(corner), width);
        }
    }
}

/// Gold is for the ship in play, and for one that a click would choose. Red is for the ship that is fired at.
fn rim(view: &View, preview: &Preview, pointer: &PointedAt, pinned: &Pinned, id: ShipId) -> Option<Color32> {
    let is_hovered = pointer.hovered_ship() == Some(id);
    if view.attack.as_ref().is_some_and(|attack| attack.shot.target == id && attack.result.is_none()) {
        Some(DANGER)
    } else if preview.focus.or(view.active) == Some(id) || is_hovered && preview.offered.contains(&Piece::Ship(id)) {
        Some(GOLD)
    } else {
        (is_hovered || pinned.0 == Some(id)).then_some(TEXT)
    }
}

pub fn paint_ships(
    (canvas, mat, mat_input): (Res<Canvas>, Res<Mat>, Res<MatInput>),
    table: Res<Table>,
    (preview, pointer, pinned): (Res<Preview>, Res<PointedAt>, Res<Pinned>),
    ships: Query<(Entity, &Shows, &Token, &Holds, Has<Selected>)>,
) {
    let (view, painter) = (table.view(), mat.painter(&canvas));
    let is_idle = preview.drafted.is_empty() && mat_input.carried.is_empty();
    let may_enlarge =
        is_idle && Detail::at(mat.scale()) < Detail::Full && !canvas.ctx.input(|it| it.pointer.any_down());
    let (mut standing, mut lifted) = (Vec::new(), Vec::new());
    for (entity, shows, token, holds, is_selected) in &ships {
        let Some(ship) = shows.0.ship().and_then(|id| view.ship(id)) else { continue };
        let (placing, motion) = (Placing::of(&mat, token.pose()), Motion::of(&table, ship));
        if !mat.rect.expand(ship.size().length() as f32 * 1.5 * placing.scale).contains(placing.centre) {
            continue;
        }
        let mut shown = Shown {
            painter: painter.clone(),
            ship,
            placing,
            piles: &holds.piles,
            tabs: holds.tabs.clone(),
            mobile_arc: preview.mobile_arc.filter(|it| it.0 == ship.id).map_or(ship.mobile_arc, |it| it.1),
            rim: match is_selected {
                true if !is_idle => Some(GOLD),
                _ => rim(view, &preview, &pointer, &pinned, ship.id).or(is_selected.then_some(TEXT)),
            },
            is_pinned: pinned.0 == Some(ship.id),
            motion,
        };
        shown.painter.multiply_opacity(motion.opacity);
        let is_enlarged = may_enlarge && pointer.hovered_ship() == Some(ship.id);
        if is_enlarged {
            shown.enlarge();
        }
        let is_lifted = is_enlarged || motion.thrust > 0.0 || mat_input.carries(entity).is_some();
        if is_lifted { &mut lifted } else { &mut standing }.push(shown);
    }
    for mut layer in [standing, lifted] {
        layer.sort_by_key(|shown| shown.ship.id.index());
        layer.iter().for_each(Shown::paint_under);
        layer.iter().for_each(|shown| shown.paint(view));
    }
}
