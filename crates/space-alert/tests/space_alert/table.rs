//! A short way to lay out a table and look at its resolution.

use rangeband_space_alert::*;

pub struct Table {
    pub mission: Mission,
    pub boards: Vec<Board>,
    tiles: TileOrder,
}

/// Threats are a code, a turn and, if external, a zone: `"E1-07 1 red, I1-01 2"`. A board may start with a station,
/// and a `+` for an active squad: `"upper-red+ | C bots"`.
///
/// The computer is always maintained, and every lane has T3: 12 squares, X on 8 and Y on 3. So a threat of speed 2 that
/// appears in turn 1 acts in turns 2, 5 and 6, and can be shot at distance 3 in turn 1, 2 in turns 2 to 4, and then 1.
pub fn table(threats: &str, crew: &[&str]) -> Table {
    let threats = threats.split_terminator(", ").map(|threat| {
        let words = Vec::from_iter(threat.split(' '));
        let lane = Lane::ALL.iter().copied().find(|lane| words.get(2) == Some(&lane.word())).unwrap_or(Lane::Internal);
        let card = ThreatCard::find(ThreatCard::base_game(), words[0]).unwrap().clone();
        Threat { card, turn: words[1].parse().unwrap(), lane }
    });
    let mut mission = Mission::new(Mode::Mission, [Trajectory::ALL[2]; 4], threats);
    mission.setup.computer_always_maintained = true;
    let mut boards = Vec::new();
    for (member, index) in crew.iter().zip(0..) {
        let (start, board) = member.split_once(" |").unwrap_or(("upper-white", member));
        mission.setup.stations.push(*Station::ALL.iter().find(|at| start.starts_with(at.word())).unwrap());
        mission.setup.active_squad.extend(start.ends_with('+').then_some(index));
        boards.push(board.parse().unwrap());
    }
    use Tile::{Gravolift, LowerWeapon, Reactor, Shield, Structure, UpperWeapon};
    let tiles = PerZone::from_fn(|_| [Structure, Gravolift, Shield, Reactor, LowerWeapon, UpperWeapon]);
    Table { mission, boards, tiles }
}

impl Table {
    pub fn on(mut self, trajectory: u8) -> Self {
        self.mission.trajectories = [trajectory.try_into().unwrap(); 4];
        self
    }

    pub fn mode(mut self, mode: Mode) -> Self {
        self.mission.mode = mode;
        self
    }

    pub fn checking_the_computer(mut self) -> Self {
        self.mission.setup.computer_always_maintained = false;
        self
    }

    pub fn shields(mut self, cubes: u8) -> Self {
        self.mission.setup.shield = PerZone::from_fn(|_| Some(cubes));
        self
    }

    pub fn first_tile(mut self, tile: Tile) -> Self {
        Zone::ALL.iter().for_each(|&zone| self.tiles[zone].sort_by_key(|&other| other != tile));
        self
    }

    fn play(&self, turns: Turn) -> (State, Vec<Report>) {
        let (mut state, mut reports, mut tiles) = (State::new(&self.mission, &self.boards), Vec::new(), self.tiles);
        while state.moment().turn <= turns && state.step(&self.mission, &mut tiles, &mut reports).is_some() {}
        (state, reports)
    }

    pub fn after(&self, turn: Turn) -> State {
        self.play(turn).0
    }

    pub fn end(&self) -> State {
        let state = resolve(&self.mission, &self.boards, &mut self.tiles.clone());
        assert_eq!(state, self.after(13), "the fast way and the stepped way agree");
        state
    }

    pub fn reports(&self) -> Vec<Report> {
        self.play(13).1
    }

    /// Why each action that did nothing did nothing.
    pub fn idles(&self) -> Vec<Idle> {
        let why = |report| if let Report::Idled(_, _, why) = report { Some(why) } else { None };
        self.reports().into_iter().filter_map(why).collect()
    }

    /// The damage on each threat that has appeared.
    pub fn wounds(&self, turn: Turn) -> Vec<u8> {
        self.after(turn).threats.iter().map(|threat| threat.damage).collect()
    }

    pub fn fates(&self, turn: Turn) -> Vec<Fate> {
        self.after(turn).threats.iter().map(|threat| threat.fate).collect()
    }

    pub fn knocked_out(&self, turn: Turn) -> Vec<bool> {
        self.after(turn).crew.iter().map(|member| member.knocked_out).collect()
    }

    /// Each board without its trailing empty slots.
    pub fn slots(&self, turn: Turn) -> Vec<String> {
        let state = self.after(turn);
        state.crew.iter().map(|member| member.board.to_string().trim_end_matches([' ', '-']).to_owned()).collect()
    }

    /// The tiles drawn in red, white and blue.
    pub fn damage(&self, turn: Turn) -> [u8; 3] {
        zones(self.after(turn).ship.damage())
    }
}

pub fn zones(each: PerZone<u8>) -> [u8; 3] {
    [each.red, each.white, each.blue]
}

pub fn threat(index: usize) -> ThreatId {
    ThreatId::ALL[index]
}
