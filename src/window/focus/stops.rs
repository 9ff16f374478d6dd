//! Where the focus can go. Whatever takes clicks offers itself as it is drawn.

use bevy_egui::egui::{Context, Id, LayerId, Pos2, Rect, Response, Vec2};

/// A stop that is mostly scrolled out of sight is passed over. In points.
const SMALLEST: f32 = 10.0;
/// How much more an arrow key minds a step aside than a step ahead.
const SIDEWAYS_COST: f32 = 4.0;

#[derive(Clone, Default)]
struct Offers {
    widgets: Vec<(LayerId, Rect)>,
    mat: Option<Rect>,
    pieces: Vec<Pos2>,
    standing_back: bool,
}

fn note(ctx: &Context, change: impl FnOnce(&mut Offers)) {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)));
}

/// Makes a widget a stop for Tab and the arrow keys.
pub fn offer(response: Response) -> Response {
    note(&response.ctx, |offers| offers.widgets.push((response.layer_id, response.interact_rect)));
    response
}

/// Says which stop is the mat, and where its pieces are, in the order to visit them.
pub fn offer_mat(ctx: &Context, mat: Rect, pieces: Vec<Pos2>) {
    note(ctx, |offers| (offers.mat, offers.pieces) = (Some(mat), pieces));
}

/// Leaves the next frame's keys as they are.
pub fn stand_back(ctx: &Context) {
    note(ctx, |offers| offers.standing_back = true);
}

/// The last frame's offers, but for those under a dialog or the curtain.
pub(super) struct Stops {
    pub rects: Vec<Rect>,
    pub mat: Option<Rect>,
    pub pieces: Vec<Pos2>,
    pub standing_back: bool,
}

impl Stops {
    pub fn take(ctx: &Context) -> Self {
        let Offers { widgets, mat, pieces, standing_back } =
            ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
        let in_reach = |&(layer, rect): &(LayerId, Rect)| {
            let top = ctx.layer_id_at(rect.center()).filter(|top| top.order != bevy_egui::egui::Order::Tooltip);
            rect.size().min_elem() >= SMALLEST
                && top.is_none_or(|top| top == layer)
                && ctx.memory(|memory| memory.allows_interaction(layer))
        };
        let mut rects = Vec::from_iter(widgets.into_iter().filter(in_reach).map(|(_, rect)| rect));
        rects.dedup();
        Self { mat: mat.filter(|mat| rects.contains(mat)), rects, pieces, standing_back }
    }

    /// With no focus, it takes up near where it last was.
    pub fn next(&self, on: Option<Rect>, last: Option<Pos2>, backwards: bool) -> Option<Rect> {
        let count = self.rects.len();
        match (self.rects.iter().position(|&rect| Some(rect) == on), last) {
            (Some(index), _) => Some(self.rects[(index + if backwards { count - 1 } else { 1 }) % count]),
            (None, Some(last)) => least(self.rects.iter().map(|&rect| (rect.center().distance(last), rect))),
            (None, None) => if backwards { self.rects.last() } else { self.rects.first() }.copied(),
        }
    }

    pub fn beside(&self, from: Rect, way: Vec2) -> Option<Rect> {
        let cost = |&rect: &Rect| {
            let offset = rect.center() - from.center();
            let reach = |along: Vec2| (rect.size() + from.size()).dot(along.abs()) / 2.0;
            let (ahead, aside) = (offset.dot(way) - reach(way), offset.dot(way.rot90()).abs());
            let clear = (aside - reach(way.rot90())).max(0.0);
            (ahead > -SMALLEST).then_some((ahead + SIDEWAYS_COST * clear + aside / SIDEWAYS_COST, rect))
        };
        least(self.rects.iter().filter(|&&rect| rect != from).filter_map(cost))
    }
}

fn least(costs: impl Iterator<Item = (f32, Rect)>) -> Option<Rect> {
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rect)| rect)
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{pos2, vec2};

    use super::*;

    #[test]
    fn tab_goes_round_and_arrows_go_by_place() {
        let cell = |column: f32, row: f32| Rect::from_min_size(pos2(110.0 * column, 50.0 * row), vec2(100.0, 40.0));
        let rects = vec![cell(0.0, 0.0), cell(1.0, 0.0), cell(0.0, 1.0), cell(1.0, 3.0)];
        let stops = Stops { rects: rects.clone(), mat: None, pieces: Vec::new(), standing_back: false };
        assert_eq!(stops.next(Some(rects[3]), None, false), Some(rects[0]));
        assert_eq!(stops.next(Some(rects[0]), None, true), Some(rects[3]));
        assert_eq!(stops.next(None, Some(pos2(0.0, 80.0)), false), Some(rects[2]));
        let beside = [Vec2::RIGHT, Vec2::DOWN, Vec2::UP].map(|way| stops.beside(rects[0], way));
        assert_eq!(beside, [Some(rects[1]), Some(rects[2]), None]);
    }
}
