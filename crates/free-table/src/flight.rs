//! Moves along a template, and backing up from a figure that is in the way.

use rangeband_geometry::{Path, Pose, Template};
use serde::{Deserialize, Serialize};

use crate::limits::LENGTHS;
use crate::piece::is_default;
use crate::{Piece, PieceId, Tier, View};

/// One piece's move along a template.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    pub piece: PieceId,
    pub template: Template,
    pub to: Pose,
    /// It stopped short, against another figure.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bumped: bool,
}

impl Flight {
    pub(crate) fn has_sound_template(&self) -> bool {
        let Template { start, path, width } = self.template;
        let is_gentle = match path {
            Path::Straight { .. } => true,
            Path::Curve { radius, degrees } => LENGTHS.contains(&radius) && degrees.abs() <= 90.0,
        };
        let is_near = start.centre().distance(self.to.centre()) <= 2.0 * LENGTHS.end() && start.heading.abs() <= 360.0;
        is_gentle && is_near && LENGTHS.contains(&path.length()) && LENGTHS.contains(&width)
    }

    /// The move as it ends among these figures. One that bumps does not make the turn that it would have ended with.
    fn backed_up(self, piece: &Piece, figures: &[Piece]) -> Self {
        let (from, template) = (piece.pose, self.template);
        let side = 2.0 * from.centre().distance(template.start.centre());
        let reach = template.full_progress(side) + from.centre().distance(self.to.centre());
        let near = Vec::from_iter(figures.iter().filter(|other| piece.is_near(other, reach)));
        let mut moved = piece.clone();
        let mut is_free = |pose| {
            moved.pose = pose;
            near.iter().all(|other| !moved.overlaps(other))
        };
        if is_free(self.to) {
            return self;
        }
        // A barrel roll that slides forward or back leaves the template's line, and backs up the way that it came.
        let end = template.base_at(template.full_progress(side), side).centre();
        let slide = self.to.centre() - end;
        let placed = |base: Pose| {
            let is_sliding = slide.length() > 0.01;
            let share = base.centre().distance(template.base_at(0.0, side).centre()) / template.full_progress(side);
            let at = if is_sliding { from.centre().lerp(self.to.centre(), share) } else { base.centre() };
            Pose::new(at.x, at.y, base.heading).turned(from.heading - template.start.heading)
        };
        let progress = template.back_up(side, |base| is_free(placed(base)));
        Self { to: if progress > 0.0 { placed(template.base_at(progress, side)) } else { from }, bumped: true, ..self }
    }
}

impl View {
    /// Backs each figure along its template until it is clear of the others. A group moves one by one, from its front.
    pub fn bump(&self, flights: &mut [Flight]) {
        let figures = self.pieces.iter().filter(|(_, piece)| piece.tier() == Tier::Figure);
        let (mut ids, mut figures): (Vec<_>, Vec<_>) = figures.map(|(id, piece)| (id, Piece::clone(piece))).unzip();
        let Some(way) = flights.first().map(|first| first.template.start) else { return };
        let ahead = |flight: &Flight| way.to_local(flight.template.start.centre()).y;
        flights.sort_by(|a, b| ahead(b).total_cmp(&ahead(a)));
        for flight in flights {
            let Some(place) = ids.iter().position(|&id| id == flight.piece) else { continue };
            let (id, piece) = (ids.swap_remove(place), figures.swap_remove(place));
            *flight = flight.backed_up(&piece, &figures);
            ids.push(id);
            figures.push(Piece { pose: flight.to, ..piece });
        }
    }
}
