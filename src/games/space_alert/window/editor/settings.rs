//! The crew, the clock, the mode, the soundtrack and the decks.

use egui::Ui;
use rangeband_core::Field;
use rangeband_space_alert::{
    Clock, Element, Hands, Lane, Level, Mode, PlanningSettings, Soundtrack, ThreatCall, Timeline, Trajectory, fields,
};
use rangeband_text::tr;

use rangeband_ui::{Text, layout, space};

use crate::games::space_alert::text;
use crate::table::editor::form;
use crate::table::editor::form::stacked::{choice, labelled, number, time};

/// The shortest that a soundtrack can be squeezed to, in seconds.
const SHORTEST: f64 = 60.0;

type Control = (Field, fn(&mut Ui, &mut PlanningSettings));

pub fn show(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let first: &[Control] = &[
        (fields::PLAYERS, choose_players),
        (fields::CREW, |ui, it| _ = number(ui, &fields::crew_for(it.players), &mut it.crew)),
        (fields::CLOCK, choose_clock),
        (fields::HANDS, choose_hands),
        (fields::MODE, choose_mode),
        (fields::CAMPAIGN, choose_campaign),
    ];
    let second: &[Control] = &[
        (fields::SOUNDTRACK, choose_soundtrack),
        (LENGTH, choose_length),
        (fields::TRAJECTORIES, choose_trajectories),
        (fields::COMMON_THREATS, |ui, it| choose_deck(ui, &fields::COMMON_THREATS, &mut it.common_threats)),
        (fields::SERIOUS_THREATS, |ui, it| choose_deck(ui, &fields::SERIOUS_THREATS, &mut it.serious_threats)),
    ];
    ui.spacing_mut().item_spacing.y = 6.0;
    for row in [first, second] {
        layout::columns(ui, row.len(), space::SNUG, |index, ui| {
            let (field, control) = row[index];
            control(ui, briefing);
            form::faults(ui, field.path);
        });
    }
}

/// No field of the file: it changes all the times at once.
const LENGTH: Field = Field::number("", "sa-edit-length", SHORTEST, fields::PHASE_END.most).step(30.0);

fn choose_players(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let has_fifth_android = briefing.crew == 5 && briefing.players < 5;
    if number(ui, &fields::PLAYERS, &mut briefing.players) {
        let Field { least, most, .. } = fields::crew_for(briefing.players);
        briefing.crew = if has_fifth_android { most } else { least } as u8;
    }
}

fn choose_clock(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let clocks = Clock::ALL.iter().map(|&clock| (clock, tr!(&format!("sa-new-{clock:?}"))));
    choice(ui, &fields::CLOCK, &mut briefing.clock, clocks);
}

fn choose_campaign(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let options = [(false, tr!("sa-campaign-single")), (true, tr!("sa-campaign-three"))];
    choice(ui, &fields::CAMPAIGN, &mut briefing.campaign, options);
}

fn choose_hands(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let mut hands = briefing.hands();
    if choice(ui, &fields::HANDS, &mut hands, Hands::ALL.iter().map(|&it| (it, tr!(&format!("sa-new-{it:?}"))))) {
        briefing.hands = Some(hands);
    }
}

/// A random soundtrack is always a full mission, so another mode brings a timeline with it.
fn choose_mode(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let mut mode = briefing.mode();
    if choice(ui, &fields::MODE, &mut mode, Mode::ALL.iter().map(|&mode| (mode, text::mode(mode)))) {
        let first = || {
            let official = Soundtrack::official().iter().find(|track| track.timeline.mode == mode).cloned();
            let threats = [(1, Lane::White), (3, Lane::Red), (5, Lane::Blue)]
                .map(|(turn, zone)| ThreatCall::of(None, turn, zone));
            official.unwrap_or_else(|| Soundtrack { id: String::new(), timeline: Timeline::around(mode, threats) })
        };
        briefing.soundtrack = Some(briefing.soundtrack.take().unwrap_or_else(first));
        briefing.soundtrack.iter_mut().for_each(|track| track.timeline.set_mode(mode));
    }
}

/// The one that is in force, or else a random one that is dealt now.
pub fn own_soundtrack(briefing: &PlanningSettings) -> Soundtrack {
    let timeline = briefing.soundtrack.as_ref().map(|track| track.timeline.clone());
    Soundtrack { id: String::new(), timeline: timeline.unwrap_or_else(|| Timeline::random(rand::random())) }
}

fn choose_soundtrack(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let official = Soundtrack::official().chunk_by(|a, b| a.timeline.mode == b.timeline.mode).flat_map(|tracks| {
        let name = |track: &Soundtrack, number: u8| {
            tr!("sa-new-track", mode = format!("{:?}", track.timeline.mode), number = number)
        };
        tracks.iter().zip(1..).map(move |(track, number)| (Some(track.id.as_str()), name(track, number)))
    });
    let id = briefing.soundtrack.as_ref().map(|track| track.id.clone());
    let mut chosen = id.as_deref();
    let options = [(Some(""), tr!("sa-edit-own")), (None, tr!("sa-new-random"))].into_iter().chain(official);
    if choice(ui, &fields::SOUNDTRACK, &mut chosen, options) {
        let official = |id| Soundtrack::official().iter().find(|track| track.id == id).cloned();
        briefing.soundtrack = chosen.map(|id| official(id).unwrap_or_else(|| own_soundtrack(briefing)));
    }
}

fn choose_length(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let Some(Soundtrack { timeline, .. }) = &mut briefing.soundtrack else {
        return labelled(ui, &LENGTH, "", |ui, _| {
            _ = layout::line(ui, form::CONTROL, |ui| ui.add(Text::note(tr!("sa-new-random-note"))))
        });
    };
    let mut end = timeline.end();
    if time(ui, &LENGTH, &mut end.0) {
        timeline.stretch_to(end);
    }
}

fn choose_trajectories(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let mut are_chosen = briefing.trajectories.is_some();
    if choice(
        ui,
        &fields::TRAJECTORIES,
        &mut are_chosen,
        [(true, tr!("sa-edit-chosen")), (false, tr!("sa-edit-at-random"))],
    ) {
        briefing.trajectories = are_chosen.then(|| std::array::from_fn(|lane| Trajectory::ALL[lane]));
    }
}

fn choose_deck(ui: &mut Ui, field: &Field, level: &mut Level) {
    choice(ui, field, level, Level::ALL.iter().map(|&level| (level, tr!(&format!("sa-new-{level:?}")))));
}
