//! Where the mission's objects start: a convoy at the front, and any others near to or far from who wants them.

use rand::RngExt;
use rangeband_core::PlayerRng;
use rangeband_geometry::Pose;

use super::Deployer;
use crate::computer::fast_pose::length;
use crate::computer::tables::best;
use crate::{Group, Limit, Piece, Setup, Side, TableEdge};

/// Kept clear of a limit.
const CLEARANCE: f64 = 1.0;
/// The most that chance adds to the gap between the two objects that share the helpers.
const PAIR_SLACK: f64 = 12.0;
/// How many legal places are compared for an object that lies still, out of how many tried.
const TRIES: (usize, usize) = (6, 80);

impl Deployer<'_> {
    pub(super) fn place_objects(&self, setup: &mut Setup, rng: &mut PlayerRng) -> Option<()> {
        let (view, row) = (self.view, self.convoy_row(setup, rng));
        for &piece in self.pieces.iter().filter(|piece| piece.ship().is_none()) {
            if setup.pose(piece).is_none() {
                let zones = view.allowed(piece);
                let wished = match self.is_cargo(piece) {
                    true => row.iter().copied().find(|&wish| view.check_spot(setup, piece, wish).is_ok()),
                    false => self.still_spot(piece, setup, rng),
                };
                let near = row.first().copied().unwrap_or_else(|| view.random_spot(piece, &zones, rng));
                setup.place(piece, wished.or_else(|| view.nearest_spot(setup, piece, &zones, near))?);
            }
        }
        Some(())
    }

    pub(super) fn kind_of(&self, piece: Piece) -> Option<u8> {
        if let Piece::Object(id) = piece { Some(self.view.objects.get(id.index())?.kind) } else { None }
    }

    /// Whether it is one of the objects that this side has to deliver.
    pub(super) fn is_cargo(&self, piece: Piece) -> bool {
        self.view.goals.delivery.as_ref().is_some_and(|it| it.side == self.side && Some(it.kind) == self.kind_of(piece))
    }

    /// The least that the piece may be from its like, and the most from the nearest.
    fn spacing(&self, piece: Piece) -> (f64, f64) {
        self.view.limits_on(piece).iter().fold((0.0, f64::MAX), |(least, most), limit| match limit {
            Limit::Apart { from: Group::Objects(_), by, .. } => (self.view.mission.amount(by).max(least), most),
            Limit::Near { to: Group::Objects(_), by, .. } => (least, self.view.mission.amount(by).min(most)),
            _ => (least, most),
        })
    }

    /// A row at the front of the zone: two as close as they may be, so that one helper speeds both, then the rest.
    /// Objects that the draft has are not moved, and the next goes beside the first of them.
    fn convoy_row(&self, draft: &Setup, rng: &mut PlayerRng) -> Vec<Pose> {
        let (view, cargo) = (self.view, Vec::from_iter(self.pieces.iter().copied().filter(|&it| self.is_cargo(it))));
        let Some(&piece) = cargo.first() else { return Vec::new() };
        let (zone, size, count) = (view.allowed(piece)[0], view.size_of(piece), cargo.len());
        let heading = view.fixed_facing(piece).unwrap_or_else(|| view.back_edge(piece, zone).inwards());
        let frame = Pose::new(zone.centre().x, zone.centre().y, heading);
        let (extent, apart) = (frame.to_local(zone.max), self.spacing(piece).0 + size.x + CLEARANCE);
        let (flank, front) = (extent.x.abs() - size.x / 2.0 - CLEARANCE, extent.y.abs() - size.y / 2.0 - CLEARANCE);
        let in_lane = |x| frame.then(Pose::new(x, front, 0.0));
        if let Some(first) = cargo.iter().find_map(|&it| draft.pose(it)).map(|it| frame.to_local(it.centre()).x) {
            let inward = if first < 0.0 { apart } else { -apart };
            let lanes = (1..=count).flat_map(|nth| [inward, -inward].map(|way| first + way * nth as f64));
            return lanes.filter(|x| x.abs() <= flank).map(in_lane).collect();
        }
        let spare = (2.0 * flank - apart * (count - 1) as f64).max(0.0);
        let (mut x, mirrored) = (spare * rng.random::<f64>() - flank, rng.random());
        let mut spare = spare - (x + flank);
        let mut row = Vec::from_iter((0..count).map(|nth| {
            let (lane, slack) = (x, rng.random::<f64>() * if nth == 0 { spare.min(PAIR_SLACK) } else { spare });
            (x, spare) = (x + apart + slack, spare - slack);
            in_lane(if mirrored { -lane } else { lane })
        }));
        // Letters run from the left of the screen.
        row.sort_by(|one, other| other.x.total_cmp(&one.x));
        row
    }

    /// Together and near home if this side wants them, and otherwise scattered and far from the enemy's.
    fn still_spot(&self, piece: Piece, setup: &Setup, rng: &mut PlayerRng) -> Option<Pose> {
        let (view, kind) = (self.view, self.kind_of(piece));
        let wants = |side: Side| view.goals.hauls[side.index()].as_ref().is_some_and(|it| Some(it.kind) == kind);
        let (seeker, sign) = if wants(self.side) { (self.side, -1.0) } else { (self.side.other(), 1.0) };
        let (zones, most) = (view.allowed(piece), self.spacing(piece).1);
        let others = setup.pieces.iter().filter(|it| self.kind_of(it.0) == kind);
        let apart =
            |pose: Pose| others.clone().map(|it| length(it.1.centre() - pose.centre())).reduce(f64::min).unwrap_or(0.0);
        let spots = std::iter::repeat_with(|| view.random_spot(piece, &zones, rng)).take(TRIES.1);
        let legal = spots.filter(|&pose| apart(pose) <= most && view.check_spot(setup, piece, pose).is_ok());
        let score = |pose: Pose| sign * (view.table.inside(pose.centre(), TableEdge::of(seeker)) + apart(pose));
        best(legal.take(TRIES.0).map(|pose| (pose, score(pose)))).map(|(pose, _)| pose)
    }
}
