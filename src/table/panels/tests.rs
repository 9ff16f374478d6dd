//! The frame and the shared panels, with no window.

use egui::{Key, Rect, Ui, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use rangeband_mat::Canvas;
use rangeband_text::{DieFace, Entry, Log, RollDetail, Tone};
use rangeband_ui::{Button, Text};

use super::dice_tray::{DiceTray, Die, Roll};
use super::top_bar::{GameStatus, TopBar, TopBarAction};
use super::{Dock, Floating, Prompt, TableFrame, TableLayout, log};
use crate::screens::tests::{can_press, click, click_nth, harness, press, shows};

const FRAME: TableFrame = TableFrame::Columns { left: 288.0, right: 232.0 };
const DOCKS: [Dock; 6] =
    [Dock::BottomLeft, Dock::TopLeft, Dock::BottomRight, Dock::TopRight, Dock::OverButtons, Dock::OverLog];

fn table<'a, State>(state: State, mut show: impl FnMut(&mut TableLayout, &mut State) + 'a) -> Harness<'a, State> {
    harness(state, move |ui, state| {
        let mut layout = TableLayout::new(ui.ctx(), FRAME);
        show(&mut layout, state);
        layout.write_prompt();
    })
}

#[test]
fn no_panel_covers_another_or_the_prompt_or_the_action_however_much_it_holds() {
    // The second size is that of the largest interface scale.
    for size in [vec2(1600.0, 900.0), vec2(1333.0, 750.0)] {
        let screen = &mut table(Vec::new(), |layout, places: &mut Vec<Rect>| {
            *places = vec![layout.prompt.rect, layout.top_bar];
            for (dock, height) in DOCKS.into_iter().zip([400.0, 2000.0, 200.0, 2000.0, 90.0, 150.0]) {
                let name = format!("{dock:?}");
                layout.show(Floating::new(&name, dock), |ui| ui.add_space(height)).expect("room");
                places.push(
                    layout.ctx.memory(|memory| memory.area_rect(rangeband_ui::floating::layer(&name).id)).unwrap(),
                );
            }
            places.push(layout.clear());
        });
        screen.set_size(size);
        screen.run();
        let (places, window) = (screen.state(), Rect::from_min_size(egui::Pos2::ZERO, size));
        for (index, place) in places.iter().enumerate() {
            assert!(window.contains_rect(*place) && place.height() > 40.0, "{index}: {place:?}");
            assert!(places[..index].iter().all(|other| !other.intersects(*place)), "{index}: {places:?}");
        }
        assert!(places.last().unwrap().size().min_elem() > 250.0, "{places:?}");
    }
}

#[test]
fn a_titled_panel_folds_away_and_comes_back() {
    let screen = &mut table((), |layout, ()| {
        layout.show(Floating::new("roster", Dock::TopLeft).titled(Text::caption("Rebel")), |ui| {
            ui.add(Text::body("Luke"))
        });
    });
    click(screen, "Fold away: Rebel");
    assert!(!shows(screen, "Luke"));
    click(screen, "Unfold: Rebel");
    assert!(shows(screen, "Luke"));
}

#[test]
fn the_prompt_keeps_clear_of_its_buttons_and_enter_is_the_gold_one() {
    let words = "Drag Luke Skywalker to where he should end his move, or else pick a move on the dial of his card.";
    let screen = &mut table(Vec::new(), |layout, taken| {
        layout.prompt(Prompt { who: Some(("Rebel".into(), Tone::Warm)), text: words.into(), hint: String::new() });
        let pressed = layout.actions(Button::new("Pass"), Button::primary("Focus"));
        taken.extend((pressed != (false, false)).then_some(pressed));
    });
    assert!(screen.get_by_label(words).rect().right() < screen.get_by_label("Pass").rect().left());
    click(screen, "Pass");
    press(screen, Key::Enter);
    assert_eq!(*screen.state(), [(true, false), (false, true)]);
}

#[test]
fn the_log_shows_its_last_line_until_it_is_opened_and_a_rule_only_in_an_opened_line() {
    let entry =
        |text: &str, details| Entry { heading: false, tone: Tone::Plain, text: text.into(), rule: "X-57", details };
    let roll = vec![RollDetail { text: "Rolls two dice".into(), dice: Vec::new() }];
    let story = Log { entries: vec![entry("Luke fires.", roll), entry("Kyle moves.", Vec::new())], ..Log::default() };
    let screen = &mut table((), |layout, ()| log::show(layout, &story));
    assert!(shows(screen, "Kyle moves.") && !shows(screen, "Luke fires."));
    click(screen, "Log");
    assert!(!shows(screen, "X-57") && !shows(screen, "Rolls two dice"));
    click(screen, "Luke fires.");
    assert!(shows(screen, "Rolls two dice") && can_press(screen, "Rule X-57"));
}

#[test]
fn the_ticker_ends_short_of_a_piece_and_keeps_its_button() {
    let text = "Luke Skywalker flies a straight 2, and then takes a focus token as his action in this round.";
    let entry = Entry { heading: false, tone: Tone::Plain, text: text.into(), rule: "", details: Vec::new() };
    let story = Log { entries: vec![entry], ..Log::default() };
    for left in [700.0, 400.0] {
        let screen = &mut table((), |layout, ()| {
            layout.keep_log_off([Rect::from_min_size(egui::pos2(left, 760.0), vec2(70.0, 70.0))]);
            log::show(layout, &story);
        });
        assert!(can_press(screen, "Log") && screen.get_by_label(text).rect().right() < left);
    }
}

#[test]
fn a_die_that_may_be_picked_takes_a_click_and_the_summary_can_be_read() {
    let face = DieFace { art: "xwing/die-attack-hit", name: "Hit".into() };
    let die = |picked| Die { face: face.clone(), faces: &[], thrown: false, picked };
    let roll =
        Roll { note: String::new(), pools: [vec![die(None)], vec![die(Some(false)); 9]], summary: "2 damage".into() };
    let mut tray = DiceTray::default();
    let screen = &mut table(None, |layout, picked| {
        *picked = tray.show(&Canvas { ctx: layout.ctx.clone() }, layout, &roll, None).or(*picked);
    });
    click_nth(screen, "Hit", 7);
    assert!(*screen.state() == Some((1, 7)) && shows(screen, "2 damage"));
}

#[test]
fn the_top_bar_drops_the_names_of_other_phases_when_it_is_short_of_room() {
    let phases = ["Planning", "Activation", "Combat", "End"].map(String::from).into();
    let status = GameStatus { phases, phase: 1, scores: Vec::new() };
    let bar = TopBar { title: "Den of Thieves".into(), status, can_undo: true, ..TopBar::default() };
    let show = |ui: &mut Ui, (width, taken): &mut (f32, Vec<TopBarAction>)| {
        taken.extend(bar.show(ui.ctx(), Rect::from_min_size(egui::Pos2::ZERO, vec2(*width, 46.0))));
    };
    let screen = &mut harness((1568.0, Vec::new()), show);
    assert!(shows(screen, "Combat") && !can_press(screen, "Redo"));
    screen.state_mut().0 = 760.0;
    screen.run();
    assert!(shows(screen, "Activation") && !shows(screen, "Combat"));
    click(screen, "Undo");
    assert_eq!(screen.state().1, [TopBarAction::Undo]);
}
