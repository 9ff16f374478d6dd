//! What things are called.

use rangeband_space_alert::{
    Action, Element, Fate, Lane, Loss, MemberId, Mission, Mode, Phase, State, Station, Store, ThreatId, Tile, Turn,
    View, Zone,
};
use rangeband_text::{self as text, Tone, tr};

/// Names the crew and the threats of one mission.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub mission: &'a Mission,
    view: Option<&'a View>,
}

/// One line of the score (S-F10).
pub struct ScoreLine {
    pub label: String,
    pub detail: String,
    pub points: i32,
}

impl<'a> Names<'a> {
    pub fn of(view: &'a View) -> Self {
        Self { mission: &view.mission, view: Some(view) }
    }

    /// The same crew, in another mission of their campaign.
    pub fn in_mission(self, mission: &'a Mission) -> Self {
        Self { mission, ..self }
    }

    pub fn of_table(mission: &'a Mission) -> Self {
        Self { mission, view: None }
    }

    /// A player's own name, or else their role.
    pub fn member(&self, member: MemberId) -> String {
        match (self.view.and_then(|view| view.android_number(member)), self.chosen_name(member)) {
            (Some(number), _) => tr!("sa-android", number = number),
            (None, Some(name)) => name.to_owned(),
            (None, None) => role(member),
        }
    }

    fn chosen_name(&self, member: MemberId) -> Option<&str> {
        self.view?.name(member)
    }

    /// The role of a player who goes by another name.
    pub fn role(&self, member: MemberId) -> Option<String> {
        self.chosen_name(member).map(|_| role(member))
    }

    /// Two letters, for a pawn.
    pub fn initials(&self, member: MemberId) -> String {
        match (self.view.and_then(|view| view.android_number(member)), self.chosen_name(member)) {
            (Some(number), _) => tr!("sa-android-initials", number = number),
            (None, Some(name)) => name.chars().take(2).collect(),
            (None, None) => tr!("sa-member-initials", number = member.index() + 1),
        }
    }

    pub fn threat(&self, threat: ThreatId) -> String {
        let threats = self.mission.threats();
        let Some(this) = threats.get(threat.index()) else { return String::new() };
        let name = text::name_of(&this.card.name);
        let has_namesake = threats.iter().filter(|other| other.card.name == this.card.name).count() > 1;
        if has_namesake { tr!("sa-threat-with-token", name = name, turn = this.turn) } else { name }
    }

    pub fn loss(&self, loss: Loss) -> String {
        let name = |threat| Tone::Danger.on(self.threat(threat));
        match loss {
            Loss::SeventhTile(threat, hit) => tr!("sa-loss-tiles", threat = name(threat), zone = zone(hit)),
            Loss::Doom(threat, doom) => tr!("sa-loss-doom", threat = name(threat), doom = format!("{doom:?}")),
        }
    }

    pub fn score_lines(&self, state: &State) -> [ScoreLine; 7] {
        let (score, damage) = (state.tally(self.mission), state.ship.damage());
        let line = |id: &str, points, parts: Vec<String>| {
            let detail = parts.into_iter().reduce(|first, next| tr!("list-comma", first = first, next = next));
            ScoreLine { label: tr!(id), detail: detail.unwrap_or_else(|| tr!("sa-score-none")), points }
        };
        let part = |name: String, number: u8| tr!("sa-score-part", name = name, number = number);
        let threats = |fate| {
            let met = self.mission.numbered().zip(&state.threats).filter(move |(_, state)| state.fate == fate);
            let worth = |points: (u8, u8)| if fate == Fate::Survived { points.0 } else { points.1 };
            met.map(|((id, threat), _)| part(self.threat(id), worth(threat.card.points))).collect()
        };
        let hit = Zone::ALL.iter().copied().filter(|&hit| damage[hit] > 0);
        let worst = hit.clone().rev().max_by_key(|&hit| damage[hit]);
        let out = state.members().zip(&state.crew).filter(|(_, member)| member.knocked_out);
        let squads = (score.squads < 0).then(|| tr!("sa-score-squads-part", squads = -score.squads));
        let looked = Phase::ALL.iter().filter(|phase| state.window[phase.index()] > 0);
        [
            line("sa-score-destroyed", score.destroyed, threats(Fate::Destroyed)),
            line("sa-score-survived", score.survived, threats(Fate::Survived)),
            line("sa-score-tiles", score.tiles, hit.map(|hit| part(zone(hit), damage[hit])).collect()),
            line("sa-score-worst", score.worst_zone, worst.map(zone).into_iter().collect()),
            line("sa-score-crew", score.knocked_out, out.map(|(member, _)| self.member(member)).collect()),
            line("sa-score-squads", score.squads, squads.into_iter().collect()),
            line(
                "sa-score-window",
                score.window,
                looked.map(|it| tr!("sa-score-phase", phase = it.number())).collect(),
            ),
        ]
    }
}

/// The first three seats hold the three roles (S-13).
pub fn role(member: MemberId) -> String {
    tr!("sa-member", number = member.index() + 1)
}

pub fn turn(turn: Turn) -> String {
    tr!("sa-turn", turn = turn)
}

/// "red", to go inside a sentence.
pub fn zone(zone: Zone) -> String {
    tr!("sa-zone", zone = Lane::from(zone).word())
}

/// "upper red" or "the bridge", to go inside a sentence.
pub fn station(station: Station) -> String {
    tr!("sa-station", station = station.word())
}

pub fn store(store: Store, of: Zone) -> String {
    tr!(if store == Store::Shield { "sa-shield" } else { "sa-reactor" }, zone = Lane::from(of).word())
}

pub fn cannon(station: Station) -> String {
    tr!("sa-cannon", station = station.word())
}

pub fn action(action: Action) -> String {
    match action {
        Action::To(to) => tr!("sa-action-to", station = station(to)),
        _ => tr!("sa-action", action = action.word()),
    }
}

pub fn mode(mode: Mode) -> String {
    tr!("sa-mode", mode = format!("{mode:?}"))
}

/// What a damage tile does in this zone.
pub fn tile(tile: Tile, of: Zone) -> String {
    tr!("sa-tile", tile = tile.word(), zone = Lane::from(of).word())
}
