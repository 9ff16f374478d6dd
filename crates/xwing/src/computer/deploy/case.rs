//! The facts that speak for a set-up.

use super::Deployer;
use super::stations::Part;
use crate::computer::motive::{in_reach, sped_up};
use crate::{Event, Piece, Reason, Setup, ShipId, Side};

impl Deployer<'_> {
    pub fn reason(&self, setup: &Setup) -> Option<Reason> {
        self.is_legal(setup).then_some(())?;
        let mut after = self.view.clone();
        for &(piece, pose) in &setup.pieces {
            match piece {
                Piece::Ship(ship) => after.show(&Event::ShipDeployed { ship, pose }),
                Piece::Object(object) => {
                    after.show(&Event::ObjectPlaced { object, pose: self.view.snapped(piece, pose) })
                }
                Piece::Asteroid(_) => {}
            }
        }
        let view = &after;
        let ends = |ship: ShipId| {
            view[ship].kind.dial.manoeuvres().filter_map(move |it| Some(view.forecast(ship, it)?.unblocked))
        };
        if let Some(ship) = self.taking_role().and_then(|role| setup.holders(role).next()) {
            return Some(Reason::Ambush { ship, reaches: ends(ship).find_map(|end| in_reach(view, ship, end)) });
        }
        if let Some((role, _)) = view.helpers().filter(|it| setup.holders(it.0).next().is_some()) {
            let counts = setup.holders(role).flat_map(|ship| ends(ship).map(move |end| sped_up(view, ship, end).len()));
            return Some(Reason::Convoy { sped: counts.max().unwrap_or(0) as u8 });
        }
        let wanted_by = |side: Side| {
            let mut objects = view.objects_of(view.goals.hauls[side.index()].as_ref()?.kind);
            objects.find(|it| it.pose.is_some()).map(|it| Piece::Object(it.id))
        };
        let reasons = [
            self.placed(Part::Ward, setup).map(|it| Reason::Guard(it.0)),
            self.prey().map(|it| it.0).or(wanted_by(self.side)).map(Reason::Hunt),
            wanted_by(self.side.other()).map(Reason::Guard),
        ];
        Some(reasons.into_iter().flatten().next().unwrap_or(Reason::Formation))
    }
}
