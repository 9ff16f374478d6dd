//! The ruler: from a base's edge or a spot, to the pointer or the edge of the base under it.

use bevy::prelude::*;
use rangeband_geometry::{Convex, Gap, Point, Pose};
use rangeband_storage::settings::Control;
use rangeband_ui::theme::GOLD;

use crate::{Canvas, Footprint, Mat, MatInput, Selected, Token, Tools, marks};

#[derive(Clone, Copy)]
enum End {
    Token(Entity),
    Spot(Point),
}

#[derive(Resource, Default)]
pub struct Ruler {
    from: Option<End>,
}

pub fn lay_ruler(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    tools: Res<Tools>,
    mut ruler: ResMut<Ruler>,
    tokens: Query<(&Token, &Footprint)>,
    selected: Query<Entity, With<Selected>>,
) {
    let key_held = canvas.holds(Control::RULER);
    let Some(words) = mat.surface.ruler.filter(|_| (key_held || tools.ruler) && tools.barred.is_none()) else {
        ruler.from = None;
        return;
    };
    let pointed = mat_input.hovered.map(End::Token).or(mat_input.pointer.map(End::Spot));
    if mat_input.clicked_mat() || mat_input.pressed_mat() {
        ruler.from = pointed;
    } else if ruler.from.is_none() {
        let base = mat_input.hovered.filter(|_| key_held).or(selected.iter().next());
        ruler.from = base.map(End::Token).or(pointed.filter(|_| key_held));
    }
    let outline = |entity| tokens.get(entity).ok().and_then(|(token, footprint)| footprint.outline(token.pose()));
    let dot = |spot: Point| Convex::rectangle(Pose::new(spot.x, spot.y, 0.0), 1e-4, 1e-4);
    let gap = match ruler.from.zip(pointed) {
        Some((End::Token(from), End::Token(to))) if from != to => {
            outline(from).zip(outline(to)).map(|(from, to)| from.gap_to(&to))
        }
        Some((End::Token(base), End::Spot(spot)) | (End::Spot(spot), End::Token(base))) => {
            outline(base).map(|base| base.gap(&dot(spot)))
        }
        Some((End::Spot(from), End::Spot(to))) => Some(Gap { from, to, length: from.distance(to) }),
        _ => None,
    };
    if let Some(gap) = gap {
        marks::measurement(&canvas, &mat, gap, &words(gap.length), GOLD);
    }
}
