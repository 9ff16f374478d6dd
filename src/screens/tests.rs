//! A screen with no window, to click on.

use std::path::Path;

use egui::{Key, Modifiers, Ui, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use rangeband_core::{Cause, Faults};
use rangeband_text::{self as text, tr};
use rangeband_ui::{Button, FileChooser};

/// Shows a screen in a window of the size that it is designed for.
pub fn harness<'a, State>(state: State, mut show: impl FnMut(&mut Ui, &mut State) + 'a) -> Harness<'a, State> {
    let mut is_ready = false;
    let frame = move |ui: &mut Ui, state: &mut State| {
        // Fonts can be used only from the frame after they are installed.
        if std::mem::replace(&mut is_ready, true) { show(ui, state) } else { rangeband_ui::install(ui.ctx()) }
    };
    let mut harness = Harness::builder().with_size(vec2(1600.0, 900.0)).with_max_steps(20).build_ui_state(frame, state);
    harness.run_steps(3);
    harness
}

/// Clicks the middle of the first button of this name, as a mouse would.
#[track_caller]
pub fn click<State>(harness: &mut Harness<'_, State>, name: &str) {
    click_nth(harness, name, 0);
}

#[track_caller]
pub fn click_nth<State>(harness: &mut Harness<'_, State>, name: &str, nth: usize) {
    let mut buttons = Vec::from_iter(harness.get_all_by_role_and_label(egui::accesskit::Role::Button, name));
    buttons.sort_by_key(|button| (button.rect().top() as i32, button.rect().left() as i32));
    buttons[nth].click();
    harness.run();
}

pub fn can_press<State>(harness: &Harness<'_, State>, name: &str) -> bool {
    harness
        .query_all_by_role_and_label(egui::accesskit::Role::Button, name)
        .any(|button| !button.accesskit_node().is_disabled())
}

pub fn shows<State>(harness: &Harness<'_, State>, words: &str) -> bool {
    harness.query_all_by_label_contains(words).next().is_some()
}

/// Clicks the field of this name, and types.
pub fn type_into<State>(harness: &mut Harness<'_, State>, name: &str, text: &str) {
    harness.get_by_role_and_label(egui::accesskit::Role::TextInput, name).click();
    harness.run();
    harness.event(egui::Event::Text(text.into()));
    harness.run();
}

pub fn press<State>(harness: &mut Harness<'_, State>, key: Key) {
    harness.key_press(key);
    harness.run();
}

#[test]
fn tab_goes_round_and_arrows_go_by_place() {
    let grid = &mut harness((), |ui, ()| {
        for row in [["a", "b"], ["c", "d"]] {
            rangeband_ui::layout::button_row(ui, 40.0, row.map(|name| ((), Button::new(name))));
        }
    });
    let mut focus_after = |modifiers, key| {
        grid.key_press_modifiers(modifiers, key);
        grid.run();
        grid.get_all_by_role(egui::accesskit::Role::Button)
            .find(|it| it.is_focused())
            .and_then(|it| it.accesskit_node().label())
            .unwrap_or_default()
    };
    assert_eq!([Key::Tab; 5].map(|key| focus_after(Modifiers::NONE, key)), ["a", "b", "c", "d", "a"]);
    assert_eq!(focus_after(Modifiers::SHIFT, Key::Tab), "d");
    let arrows = [Key::ArrowUp, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowDown];
    assert_eq!(arrows.map(|key| focus_after(Modifiers::NONE, key)), ["b", "a", "a", "c"]);
}

#[test]
fn with_no_system_dialog_a_path_is_typed_and_a_failure_keeps_the_question_open() {
    let chooser = &mut harness((FileChooser::of_existing(&["ron"], "new-file-yes"), None), |ui, (chooser, chosen)| {
        let work = |path: &Path| {
            if path.ends_with("good.ron") { Ok(()) } else { Err(Faults::of_file("good", Cause::new("file-not-found"))) }
        };
        *chosen = chosen.take().or_else(|| chooser.ask(ui.ctx(), "Open", "", work));
    });
    assert!(!can_press(chooser, "Save here") && !can_press(chooser, &tr!("file-browse")));
    type_into(chooser, &tr!("file-path"), "/good");
    press(chooser, Key::Enter);
    assert!(chooser.state().1.is_none() && shows(chooser, "There is no such file"));
    chooser.event(egui::Event::Text(".ron".into()));
    chooser.run();
    click(chooser, "Save here");
    assert_eq!(chooser.state().1, Some(Some("/good.ron".into())));
}

#[test]
fn an_arrow_scrolls_a_list_after_the_focus_and_reaches_a_button_that_is_far_to_one_side() {
    let screen = &mut harness((), |ui, ()| {
        ui.horizontal(|ui| {
            ui.add_space(1400.0);
            ui.add(Button::new("aside"))
        });
        rangeband_ui::layout::column(ui, 200.0, |ui| {
            rangeband_ui::layout::scrolling(ui, "list", |ui| {
                rangeband_ui::layout::button_column(ui, (0..40).map(|row| ((), Button::new(format!("row {row}")))))
            })
        });
    });
    press(screen, Key::Tab);
    press(screen, Key::Tab);
    press(screen, Key::ArrowUp);
    assert!(screen.get_by_label("aside").is_focused());
    press(screen, Key::Tab);
    for _ in 0..29 {
        press(screen, Key::ArrowDown);
    }
    let row = screen.get_by_label("row 29");
    assert!(row.is_focused() && row.rect().bottom() <= 900.0, "{:?}", row.rect());
}

#[test]
fn typing_replaces_the_path_that_is_offered_and_a_missing_folder_is_not_made() {
    let chooser = &mut harness(FileChooser::of_new("game", "ron"), |ui, chooser| {
        chooser.ask(ui.ctx(), "Export", "", |path| panic!("{path:?} is written"));
    });
    chooser.event(egui::Event::Text("/no/such/folder/game".into()));
    press(chooser, Key::Enter);
    assert_eq!(text::plain(&chooser.state().error), "/no/such/folder/game.ron: There is no such folder.");
}
