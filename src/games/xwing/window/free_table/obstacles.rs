//! Obstacles and bomb tokens on the free table.

use rangeband_free_table::{Piece, Shape};
use rangeband_geometry::{Outline, Point};
use rangeband_mat::Collage;
use rangeband_text::tr;
use rangeband_xwing::{BombKind, ObstacleKind};

use crate::games::xwing::text;
use crate::games::xwing::window::scene::bombs::{PICTURES, width_of};
use crate::games::xwing::window::scene::debris::obstacle_art;

pub fn obstacle(kind: ObstacleKind, corners: &[Point]) -> Piece {
    Piece::new(
        text::obstacle_name(kind),
        format!("xwing/{}", text::obstacle_key(kind)),
        Shape::Outline(corners.to_vec()),
    )
}

pub fn bomb(picture: &str, kind: BombKind) -> Piece {
    let shape = match kind {
        BombKind::Charge => Shape::square(width_of(kind)),
        BombKind::Mine | BombKind::Cluster => Shape::Disc { diameter: width_of(kind) },
        BombKind::Net => Shape::Outline(kind.shape().points().to_vec()),
    };
    Piece::new(tr!(&picture.replace("xwing/", "free-")), picture, shape)
}

pub fn bombs() -> impl Iterator<Item = Piece> {
    PICTURES.into_iter().map(|(_, picture, kind)| bomb(picture, kind))
}

pub fn kind_of(piece: &Piece) -> Option<ObstacleKind> {
    let kinds = [ObstacleKind::Asteroid, ObstacleKind::Debris, ObstacleKind::Cargo];
    kinds.into_iter().find(|&kind| piece.picture.strip_prefix("xwing/") == Some(text::obstacle_key(kind)))
}

/// `None` unless it is an obstacle or a bomb.
pub fn picture(piece: &Piece) -> Option<Collage> {
    let span = piece.shape.span();
    if let Some(kind) = kind_of(piece) {
        let art = obstacle_art(kind, &Outline::new(piece.shape.corners())?);
        return Some(Collage::new(span, 1.0).paste(&art.source, art.width.into()));
    }
    let (.., kind) = PICTURES.into_iter().find(|it| it.1 == piece.picture)?;
    let true_span = bomb(&piece.picture, kind).shape.span();
    Some(Collage::new(true_span, 1.5).paste(&piece.picture, width_of(kind)))
}
