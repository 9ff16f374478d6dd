//! A mission in words. A shipped one has its own in the locale files, and a player's has those of its file.

use rangeband_text::{FluentArgs, message, name_of, shortened, tr, try_message, values};
use rangeband_xwing::{BriefingLine, Card, Count, Faction, MarkerId, Mission, ObjectId, Score, Side, Victory, View};

use super::names::{name_of_side, side_key};
use super::{side_name, side_tone, unknown};

/// A message that only a shipped mission can have.
fn own_words(mission: &Mission, id: &str, values: &FluentArgs) -> Option<String> {
    (!mission.id.is_empty()).then(|| try_message(id, Some(values)))?
}

/// What the mission says of one of its things, or else the general message.
fn about(mission: &Mission, general: &str, thing: &str, values: &FluentArgs) -> String {
    own_words(mission, &format!("{general}-{thing}"), values).unwrap_or_else(|| message(general, Some(values)))
}

/// A message about a marker, which gets its name as `$marker`.
pub fn about_marker(view: &View, general: &str, marker: MarkerId, mut values: FluentArgs) -> String {
    values.set("marker", marker_name(&view.mission, marker));
    about(&view.mission, general, view.mission.markers.get(marker.index()).map_or("", |it| &it.id), &values)
}

/// A message about a special rule, which gets its name as `$card`.
pub fn about_rule(view: &View, general: &str, card: Card, mut values: FluentArgs) -> String {
    let rule = view.special_rule(card);
    values.set("card", rule.map_or_else(|| tr!("xwing-act-on-card"), |rule| name_of(&rule.name)));
    about(&view.mission, general, rule.map_or("", |rule| &rule.id), &values)
}

/// A message about an object, which gets its `$letter`, and its name as `$object`.
pub fn about_object(view: &View, general: &str, object: ObjectId, mut values: FluentArgs) -> String {
    let kind = view.objects.get(object.index()).map(|_| view.kind_of(object));
    values.set("letter", object_letter(object));
    values.set("object", object_label(view, object));
    about(&view.mission, general, kind.map_or("", |kind| &kind.id), &values)
}

pub fn marker_name(mission: &Mission, marker: MarkerId) -> String {
    mission.markers.get(marker.index()).map_or_else(unknown, |marker| name_of(&marker.name))
}

/// What carrying it does.
pub fn marker_help(view: &View, marker: MarkerId) -> String {
    let (mission, Some(marker)) = (&view.mission, view.mission.markers.get(marker.index())) else { return unknown() };
    let own = own_words(mission, &format!("xwing-marker-help-{}", marker.id), &facts(mission, view.factions));
    own.unwrap_or_else(|| shortened(&marker.text))
}

pub fn object_name(mission: &Mission, kind: u8) -> String {
    mission.objects.get(usize::from(kind)).map_or_else(unknown, |kind| name_of(&kind.name))
}

/// "A", "B", "C".
pub fn object_letter(object: ObjectId) -> String {
    ('A'..='Z').nth(object.index()).map_or_else(unknown, String::from)
}

/// "Container A".
pub fn object_label(view: &View, object: ObjectId) -> String {
    let name = view.objects.get(object.index()).map_or_else(unknown, |it| object_name(&view.mission, it.kind));
    tr!("xwing-name-numbered", name = name, number = object_letter(object))
}

/// Its numbers by their ids, and the names of its sides.
fn facts(mission: &Mission, factions: [Faction; 2]) -> FluentArgs<'_> {
    let [first, second] = Side::BOTH.map(|side| side_tone(side).on(name_of_side(factions, side)));
    let mut values = values!(first = first, second = second);
    for number in &mission.numbers {
        values.set(&*number.id, number.value.numbers().first().copied().unwrap_or(0.0));
    }
    values
}

/// A shipped mission's aim, in one line.
pub fn mission_goal(mission: &Mission, factions: [Faction; 2]) -> String {
    own_words(mission, &format!("xw-goal-{}", mission.id), &facts(mission, factions)).unwrap_or_default()
}

/// Each line of the briefing, with the name of its picture.
pub fn briefing(mission: &Mission, factions: [Faction; 2]) -> Vec<(&str, String)> {
    let lines = mission.briefing.iter().map(|line| (line.picture.as_str(), briefing_line(mission, factions, line)));
    lines.filter(|(_, words)| !words.is_empty()).collect()
}

pub fn briefing_line(mission: &Mission, factions: [Faction; 2], line: &BriefingLine) -> String {
    let own = own_words(mission, &format!("xw-brief-{}-{}", mission.id, line.picture), &facts(mission, factions));
    own.filter(|_| line.text.is_empty()).unwrap_or_else(|| shortened(&line.text))
}

/// Who may leave by the mission's exits, and when.
pub fn exit_help(view: &View) -> String {
    about(&view.mission, "xw-exit-help", &view.mission.id, &facts(&view.mission, view.factions))
}

pub(super) fn exit_opened(view: &View, side: Side) -> String {
    about(&view.mission, "xwing-log-exit-opens", &view.mission.id, &values!(side = side_name(view, side)))
}

/// A score's label, and what its tooltip says.
pub fn score_words(view: &View, score: &Score) -> (String, String) {
    let (mission, values) = (&*view.mission, facts(&view.mission, view.factions));
    let own = |id: String| own_words(mission, &id, &values);
    let label = own(format!("xw-score-{}-{}", mission.id, score.id)).unwrap_or_else(|| name_of(&score.name));
    let help = match score.count {
        Count::PointsDestroyed if mission.points_decide => {
            let usual = match view.minutes() {
                Some(_) => tr!("xw-score-timed-help"),
                None => tr!("xw-score-destroyed-help", rounds = mission.round_limit()),
            };
            Vec::from_iter([usual].into_iter().chain(super::tournament::half_points_help(view, score.side))).join(" ")
        }
        _ => own(format!("xw-score-help-{}-{}", mission.id, score.id)).unwrap_or_else(|| match score.count {
            Count::Life(_) => tr!("xw-score-life-help"),
            _ => String::new(),
        }),
    };
    (if label.is_empty() { side_name(view, score.side) } else { label }, help)
}

/// One sentence on how the game ended. A draw has no winner.
pub(super) fn how_it_ended(view: &View, winner: Option<Side>, how: Victory) -> String {
    let (mission, side) = (&*view.mission, winner.unwrap_or(Side::First));
    let [won, lost] = [side, side.other()].map(|side| view.points_destroyed(side));
    let mut values = facts(mission, view.factions);
    values.set("round", view.round);
    values.set("side", side_key(view.factions, side.other()));
    match how {
        Victory::Objective(_) if winner.is_none() => about(mission, "xwing-draw-both", &mission.id, &values),
        Victory::Objective(place) => {
            let objective = mission.victories.get(usize::from(place));
            let own = objective
                .and_then(|it| own_words(mission, &format!("xwing-victory-{}-{}", mission.id, it.id), &values));
            let written = || objective.map(|it| shortened(&it.text)).filter(|text| !text.is_empty());
            own.or_else(written).unwrap_or_else(|| tr!("xwing-victory-objective", round = view.round))
        }
        Victory::Points if winner.is_none() => tr!("xwing-draw-points", points = won, round = view.round),
        Victory::Points => tr!("xwing-victory-points", won = won, lost = lost, round = view.round),
        Victory::OutOfTime => tr!("xwing-draw-time", round = view.round),
        Victory::FinalSalvo => tr!("xwing-victory-salvo", round = view.round),
        Victory::NoRoom => tr!("xwing-draw-no-room"),
        Victory::Endless => tr!("xwing-draw-endless"),
        Victory::Conceded => tr!("xwing-victory-conceded", side = side_name(view, side.other())),
    }
}
