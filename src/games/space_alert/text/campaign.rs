//! The campaign in words.

use rangeband_core::Outcome;
use rangeband_space_alert::{
    CAMPAIGN_MISSIONS, Campaign, Event, Lane, Level, LogEntry, Repair, RepairRefusal, Score, Tile, View, Zone,
};
use rangeband_text::{Explanation, Log, Tone, sentence_case, tr};

use super::{Names, ScoreLine, signed, station, tile, zone};

/// "Mission 2 of 3". `None` outside a campaign.
pub fn mission_title(view: &View) -> Option<String> {
    Some(tr!("sa-campaign-mission-of", number = view.campaign.as_ref()?.number, most = CAMPAIGN_MISSIONS))
}

pub fn mission(number: usize) -> String {
    tr!("sa-campaign-mission", number = number)
}

/// Where a campaign stands, given how far its mission has come.
pub fn progress(view: &View, within: String) -> String {
    let Some(campaign) = &view.campaign else { return within };
    let next = if view.repairs().is_some() { tr!("sa-campaign-repairs") } else { within };
    tr!("summary", progress = mission(campaign.number), next = next)
}

/// "Heavy laser".
pub fn part(tile: Tile, of: Zone) -> String {
    tr!("sa-campaign-part", tile = tile.word(), zone = Lane::from(of).word())
}

/// "the red shield", to go inside a sentence.
pub fn repair(repair: Repair) -> String {
    match repair {
        Repair::Tile(of, tile) => {
            tr!("sa-campaign-repair", tile = tile.word(), zone = Lane::from(of).word(), colour = zone(of))
        }
        Repair::Squad => tr!("sa-campaign-repair-squad"),
    }
}

/// What it means for the next mission if this is not repaired (S-N4, S-N5).
pub fn if_unrepaired(repair: Repair) -> String {
    match repair {
        Repair::Tile(of, drawn) => carried(drawn, of),
        Repair::Squad => tr!("sa-campaign-squad-absent"),
    }
}

/// What a tile from an earlier mission does.
pub fn carried(drawn: Tile, of: Zone) -> String {
    tr!("sa-campaign-carried", tile = drawn.word(), effect = sentence_case(&tile(drawn, of)))
}

pub fn decks(common: Level, serious: Level) -> String {
    let [common, serious] = [common, serious].map(|level| tr!(&format!("sa-new-{level:?}")).to_lowercase());
    tr!("sa-campaign-decks", common = common, serious = serious)
}

pub fn narrate(log: &mut Log, before: &View, event: &Event) {
    let Some(campaign) = &before.campaign else { return };
    let line = match *event {
        Event::Docked => {
            log.heading(tr!("summary", progress = mission(campaign.number), next = tr!("sa-campaign-repairs")));
            tr!("sa-campaign-log-docked", score = signed(campaign.score().unwrap_or_default().total()))
        }
        Event::Repaired(member, made) => {
            let who = Tone::Strong.on(Names::of(before).member(member));
            match made {
                Some(made) => tr!("sa-campaign-log-repaired", who = who, what = repair(made)),
                None => tr!("sa-campaign-log-passed", who = who),
            }
        }
        Event::FlewOn(next) => {
            log.line(
                Tone::Plain,
                tr!("sa-campaign-log-flew-on", decks = decks(next.common_threats, next.serious_threats)),
            );
            if before.repairs().is_none_or(|repairs| repairs.left().disabled_squads != 1) {
                return;
            }
            tr!("sa-campaign-log-squad", station = station(next.lone_squad))
        }
        Event::WentHome => tr!("sa-campaign-log-home"),
        _ => return,
    };
    log.line(Tone::Plain, line);
}

pub fn explain(view: &View, refusal: RepairRefusal) -> Explanation {
    let (text, rule) = match refusal {
        RepairRefusal::NotBetweenMissions => (tr!("sa-no-docking-why"), "S-N1"),
        RepairRefusal::TurnOf(member) => (tr!("sa-no-repair-turn-why", who = Names::of(view).member(member)), "S-N3"),
        RepairRefusal::AllDone => (tr!("sa-no-repair-left-why"), "S-N3"),
        RepairRefusal::NotDamaged => (tr!("sa-no-damage-why"), "S-N3"),
        RepairRefusal::ZoneHadItsTwo(of) => (tr!("sa-no-third-repair-why", zone = zone(of)), "S-N3"),
        RepairRefusal::Unfinished => (tr!("sa-no-flying-on-why"), "S-N3"),
        RepairRefusal::NoLocker => (tr!("sa-no-locker-why"), "S-N5"),
    };
    Explanation { title: tr!("sa-no-repair"), text, rule }
}

pub fn result(view: &View, campaign: &Campaign, outcome: Outcome, loss: String) -> (String, String) {
    match outcome {
        Outcome::Survived { score } => (
            tr!(if campaign.went_home { "sa-campaign-home" } else { "sa-campaign-won" }),
            tr!(
                if view.aided { "sa-campaign-won-aided" } else { "sa-campaign-won-how" },
                missions = campaign.log.len(),
                score = signed(score),
            ),
        ),
        _ => (tr!("sa-lost"), tr!("sa-campaign-lost-how", loss = loss, number = campaign.number)),
    }
}

/// The score of a crew that flies no further, line by line (S-N7). `None` if the ship is lost.
pub fn score_lines(view: &View, campaign: &Campaign) -> Option<[ScoreLine; 7]> {
    let (score, last) = (campaign.score()?, campaign.log.last()?);
    let by_mission = |id: &str, line: fn(&Score) -> i32| {
        let each = campaign.log.iter().map(|entry| line(&LogEntry::tally(entry)).to_string());
        let detail = if campaign.log.len() > 1 { Vec::from_iter(each).join(" + ") } else { String::new() };
        ScoreLine { label: tr!(id), detail, points: line(&score) }
    };
    let [_, _, tiles, worst, crew, squads, _] = Names::of(view).in_mission(&last.mission).score_lines(&last.end);
    let mut window = by_mission("sa-score-window", |it| it.window);
    if campaign.log.len() > 1 {
        window.detail = format!("({}) ÷ {}", window.detail, campaign.log.len());
    }
    let destroyed = by_mission("sa-score-destroyed", |it| it.destroyed);
    Some([destroyed, by_mission("sa-score-survived", |it| it.survived), window, tiles, worst, crew, squads])
}
