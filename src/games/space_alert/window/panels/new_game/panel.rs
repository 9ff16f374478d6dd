//! What the new-game screen looks like.

use egui::{Sides, Ui};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Clock, Element, Hands, Level, Mode, PlanningSettings, Soundtrack};
use rangeband_text::tr;
use rangeband_ui::layout::{self, choice_row};
use rangeband_ui::{Button, Panel, Text, space};

use super::crew;
use crate::games::space_alert::text;
use crate::games::space_alert::window::panels::campaign;
use crate::table::{PlayMode, Seating};

const CREW_HEIGHT: f32 = 234.0;
const CREW_WIDTH: f32 = 540.0;
const SEATS_WIDTH: f32 = 596.0;
const MODE_WIDTH: f32 = 344.0;
const MODE_HEIGHT: f32 = 48.0;
/// The full game's eight soundtracks, and a random one.
const TRACKS_ACROSS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewGameAction {
    Start,
    StartOnPhones,
    EnterByHand,
}

pub fn show(ui: &mut Ui, briefing: &mut PlanningSettings, seating: &mut Seating) -> Option<NewGameAction> {
    let is_lab = seating.mode == PlayMode::Lab;
    if is_lab {
        Panel::raised().titled(ui, &tr!("sa-crew"), "", |ui| crew::choose_size(ui, briefing));
    } else {
        show_crew(ui, briefing, seating);
    }
    ui.add_space(space::TINY);
    Panel::raised().show(ui, |ui| choose_missions(ui, briefing, is_lab));
    ui.add_space(space::TINY);
    choose_threats(ui, briefing);
    ui.add_space(space::TINY);

    let id = if is_lab { "sa-lab-empty" } else { "sa-new-table" };
    let by_hand = Button::new(tr!(id))
        .note(tr!(&format!("{id}-note")))
        .icon(icon::PENCIL_SIMPLE_LINE)
        .min_width(480.0)
        .height(space::TALL_CONTROL);
    let (enters, start) = Sides::new().show(ui, |ui| ui.add(by_hand).clicked(), |ui| show_start(ui, briefing, seating));
    start.or(enters.then_some(NewGameAction::EnterByHand))
}

/// The gold button and the way to the phones, from right to left.
pub fn show_start(ui: &mut Ui, briefing: &PlanningSettings, seating: &Seating) -> Option<NewGameAction> {
    let starts = ui.add(seating.start_button(start_label(briefing))).clicked();
    let has_people = seating.players.iter().take(briefing.players.into()).any(Option::is_none);
    let is_offered = has_people && !briefing.is_solo() && seating.mode != PlayMode::Lab;
    let phones = Button::new(tr!("phones-title")).note(tr!("sa-new-phones-note")).icon(icon::DEVICE_MOBILE);
    let on_phones = is_offered && ui.add(phones.height(space::TALL_CONTROL)).clicked();
    starts.then_some(NewGameAction::Start).or(on_phones.then_some(NewGameAction::StartOnPhones))
}

fn start_label(briefing: &PlanningSettings) -> String {
    tr!(if briefing.campaign { "sa-campaign-start" } else { "sa-new-start" })
}

/// How many play, who they are, and by which clock.
pub fn show_crew(ui: &mut Ui, briefing: &mut PlanningSettings, seating: &mut Seating) {
    layout::line(ui, CREW_HEIGHT, |ui| {
        layout::column(ui, CREW_WIDTH, |ui| {
            Panel::raised().fill().titled(ui, &tr!("sa-crew"), "", |ui| crew::choose_crew(ui, briefing))
        });
        ui.add_space(space::TINY);
        layout::column(ui, SEATS_WIDTH, |ui| crew::choose_seats(ui, briefing, seating));
        ui.add_space(space::TINY);
        layout::column(ui, ui.available_width(), |ui| {
            Panel::raised().fill().show(ui, |ui| choose_clock_and_hands(ui, briefing))
        });
    });
}

fn choose_clock_and_hands(ui: &mut Ui, briefing: &mut PlanningSettings) {
    // Left out, the hands would change with the clock.
    let mut hands = briefing.hands();
    ui.spacing_mut().item_spacing = egui::Vec2::splat(space::TINY);
    choose(ui, "sa-new-clock", Clock::ALL, &mut briefing.clock, true);
    ui.add_space(space::TINY);
    choose(ui, "sa-field-hands", Hands::ALL, &mut hands, !briefing.is_solo());
    briefing.hands = Some(hands);
}

/// A caption, a button for each option, and what the chosen one means.
fn choose<T: Copy + PartialEq + std::fmt::Debug>(
    ui: &mut Ui,
    caption: &str,
    options: &[T],
    chosen: &mut T,
    is_enabled: bool,
) {
    let help = |option: T| tr!(&format!("sa-new-{option:?}-help"));
    let button = |&it: &T| (it, Button::new(tr!(&format!("sa-new-{it:?}"))).help(help(it)).enabled(is_enabled));
    ui.add(Text::caption(tr!(caption)));
    choice_row(ui, space::COMPACT_CONTROL, chosen, options.iter().map(button));
    layout::line(ui, 36.0, |ui| layout::stack(ui, [Text::small(help(*chosen)).rows(2)]));
}

fn choose_missions(ui: &mut Ui, briefing: &mut PlanningSettings, is_lab: bool) {
    // The full game comes first. No official soundtrack is a short mission.
    let modes = [Mode::Mission, Mode::AdvancedSimulation, Mode::Simulation, Mode::TestRun];
    if is_lab {
        layout::heading(ui, Text::caption(tr!("sa-new-soundtrack")), Text::note(tr!("sa-new-soundtrack-note")));
        briefing.campaign = false;
    } else {
        campaign::choose_length(ui, briefing);
    }
    if briefing.campaign {
        campaign::show_outline(ui, (MODE_HEIGHT + space::SMALL) * modes.len() as f32 - space::SMALL);
    } else {
        modes.into_iter().for_each(|mode| layout::line(ui, MODE_HEIGHT, |ui| choose_soundtrack(ui, mode, briefing)));
    }
}

fn choose_soundtrack(ui: &mut Ui, mode: Mode, briefing: &mut PlanningSettings) {
    let (height, about) = (
        ui.available_height(),
        [Text::strong(text::mode(mode)), Text::small(tr!("sa-new-mode", mode = format!("{mode:?}")))],
    );
    layout::column(ui, MODE_WIDTH, |ui| layout::line(ui, height, |ui| layout::stack(ui, about)));
    let official = Soundtrack::official().iter().filter(|track| track.timeline.mode == mode);
    let tracks =
        Vec::from_iter((mode == Mode::Mission).then_some((0, None)).into_iter().chain((1..).zip(official.map(Some))));
    layout::column(ui, ui.available_width(), |ui| {
        layout::columns(ui, TRACKS_ACROSS, space::SMALL, |index, ui| {
            let Some(&(number, track)) = tracks.get(index) else { return };
            let button = match track.and_then(|track| track.timeline.phase_ends.last()) {
                Some(length) => Button::new(tr!("sa-new-track", mode = format!("{mode:?}"), number = number))
                    .note(length.to_string()),
                None => Button::new(tr!("sa-new-random")).note(tr!("sa-new-random-note")),
            };
            if ui
                .add(button.chosen(briefing.soundtrack.as_ref() == track).min_width(f32::INFINITY).height(height))
                .clicked()
            {
                briefing.soundtrack = track.cloned();
            }
        })
    });
}

pub fn choose_threats(ui: &mut Ui, briefing: &mut PlanningSettings) {
    let is_only_white = briefing.mode() == Mode::TestRun;
    let note = if is_only_white { tr!("sa-test-run-is-white") } else { String::new() };
    let decks = [("sa-new-common", &mut briefing.common_threats), ("sa-new-serious", &mut briefing.serious_threats)];
    layout::columns(ui, decks.len(), space::MEDIUM, |index, ui| {
        let levels = Level::ALL.iter().map(|&level| {
            let button = Button::new(tr!(&format!("sa-new-{level:?}"))).note(tr!(&format!("sa-new-{level:?}-note")));
            (level, button.enabled(!is_only_white || level == Level::White))
        });
        if is_only_white {
            *decks[index].1 = Level::White;
        }
        Panel::raised()
            .titled(ui, &tr!(decks[index].0), &note, |ui| choice_row(ui, space::TALL_CONTROL, decks[index].1, levels));
    });
}

#[cfg(test)]
mod tests {
    use super::super::Choices;
    use super::*;
    use crate::screens::tests::{can_press, click, harness};

    #[test]
    fn the_hands_stay_as_they_were_chosen_under_either_clock_and_phones_are_offered_to_a_group() {
        let mut seating = Seating::default();
        let screen = &mut harness((Choices::default().0, None), move |ui, (briefing, action)| {
            crew::fill_seats(&mut seating, briefing);
            *action = show(ui, briefing, &mut seating).or(*action);
        });
        click(screen, "Relaxed");
        assert_eq!(screen.state().0.hands(), Hands::Open);
        ["Closed", "Real time", "Play on phones"].into_iter().for_each(|name| click(screen, name));
        let (briefing, action) = screen.state();
        assert_eq!(
            (briefing.hands(), briefing.clock, *action),
            (Hands::Closed, Clock::RealTime, Some(NewGameAction::StartOnPhones))
        );
    }

    #[test]
    fn the_crew_follows_the_players_and_a_test_run_has_only_white_threats() {
        let mut seating = Seating::default();
        let screen = &mut harness((Choices::default().0, None), move |ui, (briefing, action)| {
            crew::fill_seats(&mut seating, briefing);
            *action = show(ui, briefing, &mut seating).or(*action);
        });
        let (yellow, fifth) = (tr!("sa-new-Yellow"), tr!("sa-new-fifth"));
        [&tr!("sa-new-players", players = 2), &fifth, &yellow].into_iter().for_each(|name| click(screen, name));
        assert_eq!(
            (screen.state().0.players, screen.state().0.crew, screen.state().0.common_threats),
            (2, 5, Level::Yellow)
        );

        click(screen, &tr!("sa-new-players", players = 1));
        click(screen, &tr!("sa-new-track", mode = "TestRun", number = 1));
        assert!(!can_press(screen, &yellow) && !can_press(screen, &fifth));
        click(screen, &tr!("sa-new-start"));
        let (briefing, action) = screen.state();
        assert_eq!((briefing.crew, briefing.common_threats, *action), (4, Level::White, Some(NewGameAction::Start)));
    }
}
