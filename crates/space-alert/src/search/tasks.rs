//! What is worth trying in a mission: the ways to get at each threat, turn by turn, and the chores.

use crate::{
    Action, Body, Element, Mission, Order, PerZone, Stage, State, Station, System, Threat, Tile, Zone, distance,
};

/// An action in a station, in a slot counted from 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub slot: usize,
    pub station: Station,
    pub action: Action,
}

impl Task {
    pub fn takes_off(self) -> bool {
        (self.station, self.action) == (Station::UpperRed, Action::C)
    }

    pub fn needs_a_squad(self) -> bool {
        self.action == Action::Bots || self.takes_off()
    }
}

/// For each turn that a threat would last if left alone, what could be done about it. Likelier tasks are listed more
/// than once.
pub(super) fn against(threat: &Threat, mission: &Mission) -> Vec<Vec<Task>> {
    let alone = Mission::new(mission.mode, mission.trajectories, [threat.clone()]);
    let mut tiles = PerZone::from_fn(|_| std::array::from_fn(|index| Tile::ALL[index]));
    let (mut state, mut turns) = (State::new(&alone, &[]), Vec::new());
    while let Some(moment) = state.step(&alone, &mut tiles, &mut ()) {
        if moment.stage != Stage::Appear || state.outside.or(state.inside).is_empty() {
            continue;
        }
        let (now, slot) = (state.threats[0], usize::from(moment.turn) - 1);
        let task = |station, action| Task { slot, station, action };
        let inside = |action| Vec::from_iter(now.stations.iter().map(|station| task(station, action)));
        turns.push(match (threat.card.body, threat.lane.zone()) {
            (Body::Intruder, _) => inside(Action::Bots),
            (Body::Malfunction(System::A), _) => inside(Action::A),
            (Body::Malfunction(System::B), _) => inside(Action::B),
            (Body::Malfunction(System::C), _) => inside(Action::C),
            (Body::Breach, _) | (Body::External, None) => vec![task(Station::UpperRed, Action::C)],
            (Body::External, Some(zone)) => {
                let rocket = Task { slot: slot.saturating_sub(1), ..task(Station::LowerBlue, Action::C) };
                let weights = [
                    (task(zone.upper(), Action::A), 4),
                    (task(zone.lower(), Action::A), if zone == Zone::White { 0 } else { 2 }),
                    (task(zone.upper(), Action::B), 1),
                    (task(Station::LowerWhite, Action::A), if distance(now.square) <= 2 { 1 } else { 0 }),
                    (rocket, if distance(now.square) <= 2 { 2 } else { 0 }),
                    (task(Station::UpperRed, Action::C), if distance(now.square) == 1 { 1 } else { 0 }),
                ];
                weights.into_iter().flat_map(|(task, weight)| std::iter::repeat_n(task, weight)).collect()
            }
        });
    }
    turns
}

/// What would carry out an order. Following takes moves alone.
pub(super) fn under(order: Order, mission: &Mission) -> Vec<Task> {
    let chore = |wanted| chores().into_iter().filter(|task| (task.station, task.action) == wanted).collect();
    match order {
        Order::Threat(threat) => against(&mission.threats()[threat.index()], mission).concat(),
        Order::Computer => chore((Station::BRIDGE, Action::C)),
        Order::Reactor(zone) => chore((zone.lower(), Action::B)),
        Order::Follow(_) => Vec::new(),
    }
}

/// Energy, the computer, the window and the squads.
pub(super) fn chores() -> Vec<Task> {
    let tasks = |slot| {
        let task = move |(station, action)| Task { slot, station, action };
        let energy = Station::ALL.iter().chain(&[Station::LowerWhite]).map(|&station| (station, Action::B));
        let others = [Station::LowerWhite, Station::LowerRed, Station::UpperBlue].map(|station| (station, Action::C));
        let computer = if matches!(slot + 1, 1 | 2 | 4 | 5 | 8 | 9) { 5 } else { 0 };
        energy.chain(others).chain(std::iter::repeat_n((Station::BRIDGE, Action::C), computer)).map(task)
    };
    (0..super::itinerary::LENGTH).flat_map(tasks).collect()
}
