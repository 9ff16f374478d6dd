//! The forms, clicked and typed in.

use egui::Key;
use egui_kittest::Harness;
use rangeband_core::Cause;

use super::*;
use crate::screens::tests::{can_press, click, harness, press, shows, type_into};

/// Any message that has help will do.
const COUNT: Field = Field::number("cages[].count", "editor-balance", 2.0, 40.0);
const NAME: &str = "Balance";

fn form<N: Numeric>(field: Field, value: N) -> Harness<'static, N> {
    harness(value, move |ui, value| _ = layout::column(ui, 268.0, |ui| number(ui, &field, value)))
}

#[test]
fn a_number_gives_its_limits_and_steps_only_within_them() {
    let form = &mut form(COUNT.step(0.1).within(2.0, 2.25), 2.0);
    assert!(shows(form, "2 to 2.25") && !can_press(form, "Less: Balance"));
    let stepped = [(); 3].map(|()| {
        click(form, "More: Balance");
        *form.state()
    });
    assert_eq!(stepped, [2.1, 2.2, 2.25]);
    assert!(!can_press(form, "More: Balance"));
}

#[test]
fn typing_replaces_a_figure_and_one_outside_the_limits_waits_for_enter() {
    let form = &mut form(COUNT, 5_u8);
    for (typed, at_once, in_the_end) in [("12", 12, 12), ("300", 12, 40), ("x", 40, 40), ("7,6", 8, 8), ("-inf", 8, 8)]
    {
        type_into(form, NAME, typed);
        assert_eq!(*form.state(), at_once, "{typed}");
        press(form, Key::Enter);
        assert_eq!(*form.state(), in_the_end, "{typed}");
    }
}

#[test]
fn a_count_does_not_fall_to_its_first_digit_on_the_way_to_two() {
    let form = &mut form(COUNT, 6_u8);
    type_into(form, NAME, "2");
    assert_eq!(*form.state(), 6);
    form.event(egui::Event::Text("4".into()));
    form.run();
    assert_eq!(*form.state(), 24);
    for (key, wanted) in [(Key::Escape, 24), (Key::Enter, 3)] {
        type_into(form, NAME, "3");
        press(form, key);
        assert_eq!(*form.state(), wanted);
    }
}

#[test]
fn a_visit_to_a_figure_changes_nothing() {
    for value in [7.12345, 99.0] {
        let form = &mut form(COUNT, value);
        type_into(form, NAME, "");
        press(form, Key::Enter);
        assert_eq!(*form.state(), value);
    }
}

#[test]
fn a_fault_shows_under_the_field_of_its_own_item() {
    let form = &mut harness(0, |ui, index| {
        set_faults(ui.ctx(), &[COUNT.field_path(&[1]).fault(Cause::new("file-empty"))]);
        item(ui, *index, |ui| number(ui, &COUNT, &mut 3));
    });
    assert!(!shows(form, &tr!("file-empty")));
    *form.state_mut() = 1;
    form.run();
    assert!(shows(form, &tr!("file-empty")));
}

#[test]
fn a_list_drops_down_and_closes_on_a_choice_or_on_escape() {
    let form = &mut harness('a', |ui, value| {
        choice(ui, &Field::plain("x", "editor-balance"), value, ['a', 'b'].map(|it| (it, it.to_string())));
    });
    click(form, "Balance: a");
    press(form, Key::Escape);
    assert!(!can_press(form, "b"));
    click(form, "Balance: a");
    click(form, "b");
    assert!(*form.state() == 'b' && can_press(form, "Balance: b") && !can_press(form, "a"));
}

#[test]
fn a_page_is_held_to_the_limits_that_are_declared() {
    let page = |limits: &str| {
        let row = format!("| `cages[].count` | {NAME} | {limits} | {} | 4 |", help(&COUNT));
        format!("| Field | In the editor | Limits | What it holds | Default |\n|---|\n{row}\n")
    };
    assert_documented(&page("2 to 40"), &[COUNT]);
    for (page, fields) in [(page("2 to 41"), &[COUNT][..]), (page("2 to 40"), &[]), (String::new(), &[COUNT])] {
        assert!(std::panic::catch_unwind(|| assert_documented(&page, fields)).is_err());
    }
}
