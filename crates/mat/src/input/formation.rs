//! Turning several tokens as one.

use bevy::prelude::Entity;
use rangeband_geometry::{Point, Pose};

/// The middle of the tokens that can turn, with the heading of the first.
pub fn hub(group: &[(Entity, Pose)], turns: impl Fn(Entity) -> bool) -> Option<Pose> {
    let poses = Vec::from_iter(group.iter().filter(|(entity, _)| turns(*entity)).map(|(_, pose)| pose));
    let middle = poses.iter().fold(Point::new(0.0, 0.0), |sum, pose| sum + pose.centre()) * (1.0 / poses.len() as f64);
    Some(Pose::new(middle.x, middle.y, poses.first()?.heading))
}

pub fn turn_to(group: &mut [(Entity, Pose)], heading: f64, turns: impl Fn(Entity) -> bool) {
    let Some(hub) = hub(group, &turns) else { return };
    for (_, pose) in group.iter_mut().filter(|(entity, _)| turns(*entity)) {
        let from_hub = Pose::new(pose.x - hub.x, pose.y - hub.y, pose.heading);
        *pose = Pose::new(hub.x, hub.y, heading - hub.heading).then(from_hub);
    }
}

/// A step of so many degrees, which ends on a multiple of that step.
pub fn turn(group: &mut [(Entity, Pose)], degrees: f64, turns: impl Fn(Entity) -> bool) {
    if let Some(hub) = hub(group, &turns) {
        turn_to(group, ((hub.heading / degrees + 1e-6).floor() + 1.0) * degrees, turns);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_turns_to_the_next_step_either_way() {
        for (from, by, to) in [(0.0, 15.0, 15.0), (7.0, 15.0, 15.0), (7.0, -15.0, 0.0), (0.0, -15.0, 345.0)] {
            let mut group = [(Entity::PLACEHOLDER, Pose::new(5.0, 6.0, from))];
            turn(&mut group, by, |_| true);
            assert_eq!(group[0].1, Pose::new(5.0, 6.0, to), "{from} by {by}");
        }
    }

    #[test]
    fn a_formation_turns_round_its_middle() {
        let mut group = [-10.0, 10.0].map(|x| (Entity::PLACEHOLDER, Pose::new(x, 0.0, 0.0)));
        turn(&mut group, 90.0, |_| true);
        assert_eq!(group.map(|(_, pose)| pose), [Pose::new(0.0, 10.0, 90.0), Pose::new(0.0, -10.0, 90.0)]);
    }
}
