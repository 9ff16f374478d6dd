//! `rangeband space-alert resolve`

use std::path::PathBuf;

use clap::Args;
use rangeband_core::{Chance, Document, FieldPath};
use rangeband_space_alert::{
    Element, Ending, Fate, Fraction, Member, Mission, Odds, Piles, SLOTS, Stage, State, Station, Step, TableGame,
    ThreatCard, TileOrder,
};
use rangeband_text::{self as text, Log, decimals, tr};
use serde_json::{Map, Value, json};

use crate::cli::{CommandError, Report};
use crate::games::space_alert::text as told;
use crate::games::space_alert::text::Names;

#[derive(Args)]
pub struct Options {
    /// A game: its trajectories, threats and boards
    file: PathBuf,
    /// Give the exact odds of each score over all orders of the damage tiles
    #[arg(long)]
    odds: bool,
    /// Shuffle the damage tiles the same way each time, if the file gives no order
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(&Options { ref file, odds, seed }: &Options) -> Result<Report, CommandError> {
    let document = super::read(file)?;
    let (table, mission) = TableGame::read(&document)?;
    let mut report = if odds {
        odds_report(&Odds::of(&mission, &table.crew))
    } else {
        resolved(&table, &mission, seed.unwrap_or_else(rand::random))
    };
    let notes = notes(&document, &table);
    report.text = notes.iter().map(|note| format!("{note}\n")).chain([text::plain(&report.text)]).collect();
    report.json["notes"] = notes.into();
    Ok(report)
}

/// What is not legal about a table that can be resolved all the same.
pub fn notes(document: &Document, table: &TableGame) -> Vec<String> {
    let (cards, top) = (ThreatCard::base_game(), FieldPath::top());
    let irregular = [table.irregularities(cards, &top), table.threats_beyond_the_mode(cards, &top)].concat();
    document.faults(irregular).0.iter().map(|fault| tr!("sa-irregular", fault = text::fault(fault))).collect()
}

pub fn resolved(table: &TableGame, mission: &Mission, seed: u64) -> Report {
    let tiles = Piles { named: &table.damage_tiles, chance: &mut Chance::seeded(seed) }.order();
    Report { text: story(table, mission, tiles), json: record(table, mission, tiles) }
}

pub(super) fn odds_report(odds: &Odds) -> Report {
    let pair = |odds: Fraction| [*odds.numer(), *odds.denom()];
    let lines = odds.scores.iter().map(|&(score, odds)| {
        let (percent, odds) = (text::percent(told::decimal(odds)), odds.to_string());
        match score {
            Some(score) => tr!("sa-odds-score", score = score, odds = odds, percent = percent),
            None => tr!("sa-odds-lost", odds = odds, percent = percent),
        }
    });
    let mean = odds.mean().map(|mean| tr!("sa-odds-mean", mean = decimals(told::decimal(mean), 2)));
    let scores = odds.scores.iter().map(|&(score, odds)| json!({ "score": score, "odds": pair(odds) }));
    Report {
        text: Vec::from_iter(lines.chain(mean)).join("\n"),
        json: json!({ "score_odds": Vec::from_iter(scores), "mean_score": odds.mean().map(pair) }),
    }
}

fn story(table: &TableGame, mission: &Mission, mut tiles: TileOrder) -> String {
    let (names, mut log, mut state) = (Names::of_table(mission), Log::default(), State::new(mission, &table.crew));
    let mut turn = None;
    while let Some(step) = Step::after(&state, mission, &mut tiles) {
        names.log_step(&mut log, turn.replace(step.moment.turn), &step);
        state = step.state;
    }
    let mut lines = Vec::from_iter(log.entries.into_iter().map(|entry| match entry.heading {
        true => entry.text,
        false => format!("  {}", entry.text),
    }));
    if let Some(total) = state.score(mission) {
        lines.push(tr!("sa-score"));
        let items = names.score_lines(&state).into_iter();
        lines.extend(items.map(|item| format!("  {:24}{:>4}  {}", item.label, told::signed(item.points), item.detail)));
        lines.push(format!("  {:24}{:>4}", tr!("sa-score-total"), told::signed(total)));
    }
    lines.join("\n")
}

/// The state after the crew's actions, after the damage and at the end of every turn.
fn record(table: &TableGame, mission: &Mission, mut tiles: TileOrder) -> Value {
    // The mission sorts threats by their tokens, and the file's own numbering is what is printed.
    let mut listed = Vec::from_iter(0..table.threats.len());
    listed.sort_by_key(|&index| table.threats[index].precedence());

    let (mut state, mut steps) = (State::new(mission, &table.crew), Vec::new());
    while let Some(moment) = state.step(mission, &mut tiles, &mut ()) {
        let after = match moment.stage {
            _ if matches!(state.ending, Some(Ending::Lost(_))) => break,
            Stage::Damage => "damage",
            Stage::Close => "turn",
            _ if state.moment().stage == Stage::Damage => "actions",
            _ => continue,
        };
        steps.push(json!({ "turn": moment.turn, "after": after, "state": snapshot(&state, &listed) }));
    }
    let (tally, score) = (state.tally(mission), state.score(mission));
    let count = |fate| state.threats.iter().filter(|threat| threat.fate == fate).count();
    json!({
        "damage_tiles": tiles,
        "steps": steps,
        "final": {
            "outcome": if score.is_some() { "won" } else { "lost" },
            "last_turn": state.moment().turn,
            "score": score,
            "points_before_penalties": tally.destroyed + tally.survived + tally.window,
            "destroyed_points": tally.destroyed,
            "damage": state.ship.damage(),
            "threats_destroyed": count(Fate::Destroyed),
            "threats_survived": count(Fate::Survived),
            "knocked_out": state.crew.iter().filter(|member| member.knocked_out).count(),
            "squads_disabled": -tally.squads,
        },
    })
}

fn keyed(entries: impl Iterator<Item = (impl ToString, Value)>) -> Value {
    Map::from_iter(entries.map(|(key, value)| (key.to_string(), value))).into()
}

fn snapshot(state: &State, listed: &[usize]) -> Value {
    let threats = || listed.iter().zip(&state.threats);
    let crew = |value: fn(&Member) -> Value| keyed(state.crew.iter().map(value).enumerate());
    let stored = Station::ALL.iter().filter_map(|&at| Some((at.word(), json!(state.ship.stored_in(at)?))));
    json!({
        "shield": state.ship.shield,
        "reactor": state.ship.reactor,
        "damage": state.ship.damage(),
        "rockets": state.ship.rockets,
        "fuel": state.ship.fuel,
        "threat_state": keyed(threats().map(|(key, threat)| (key, json!(threat.fate)))),
        "threat_damage": keyed(threats().map(|(key, threat)| (key, threat.damage.into()))),
        "threat_square": keyed(threats().map(|(key, threat)| (key, threat.square.into()))),
        "station": crew(|member| member.station.map_or("space", Station::word).into()),
        "member_state": crew(|member| if member.knocked_out { "knocked-out" } else { "active" }.into()),
        "squad": crew(|member| json!(member.squad)),
        "stored_squad": keyed(stored),
        "slots": crew(|member| keyed((1..=SLOTS).map(|slot| (slot, member.board.word(slot).into())))),
        "visual_points": keyed((1..).zip(state.window.map(Value::from))),
        "computer_checks_failed": state.checks_failed,
    })
}
