//! The exact odds of a fight, for both sides, before it is rolled, and the Push that can change them.

use egui::{Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Blow, Fight, FightKind, Prisoners, Side, View};
use rangeband_text::{decimals, percent, tr};
use rangeband_ui::theme::{GOLD, TEXT};
use rangeband_ui::{Icon, Meter, Panel, Text, art, layout, paint, space};

use super::widgets::{STEPPER_SIDE, portrait, spoken, stepper};
use crate::games::prisoners::text;
use crate::games::prisoners::window::colour;
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::narration::Narrator;
use crate::table::panels::{Dock, Floating, TableLayout};

const DIE: f32 = 21.0;

/// `push` is for a roll of this side's. At a real table, a fight that is not yet committed to is left out.
pub fn show(layout: &mut TableLayout, view: &View, fight: Option<&Fight>, push: Option<(Side, &mut u8)>) {
    let title = tr!(match fight {
        None => "pw-odds-hidden",
        Some(Fight { kind: FightKind::Shot, .. }) => "pw-odds-shot",
        Some(Fight { riposte: Some(_), .. }) => "pw-odds-exchange",
        Some(_) => "pw-odds-blow",
    });
    layout.show(Floating::new("odds", Dock::BottomRight).titled(Text::caption(title)), |ui| {
        show_odds(ui, view, fight, push)
    });
}

fn show_odds(ui: &mut Ui, view: &View, fight: Option<&Fight>, push: Option<(Side, &mut u8)>) {
    if let Some(fight) = fight {
        for blow in [&fight.attack].into_iter().chain(&fight.riposte) {
            Panel::well().margin(6.0).show(ui, |ui| show_blow(ui, view, blow, fight.kind));
        }
    }
    let Some((side, push)) = push else { return };
    let barred = view.check_push(side, *push + 1).err().map(|refusal| Prisoners::explain(view, &refusal));
    let names = [tr!("pw-push-less"), tr!("pw-push-more", cost = view.rules.push_cost)];
    layout::line(ui, STEPPER_SIDE, |ui| {
        ui.add(Icon { sign: icon::DIAMOND, size: 15.0, colour: GOLD });
        layout::ends(ui, |ui| ui.add(Text::label(tr!("pw-push"))), |ui| stepper(ui, push, names, barred));
    });
}

fn show_blow(ui: &mut Ui, view: &View, blow: &Blow, kind: FightKind) {
    let (odds, victim) = (blow.odds(), &view.models[blow.at.index()]);
    let (falls, chance) =
        (tr!("pw-odds-eliminated", model = text::model_name(view, victim.id)), percent(odds.eliminates));
    ui.spacing_mut().item_spacing = vec2(6.0, space::TINY);
    layout::line(ui, 50.0, |ui| {
        portrait(ui, Miniature::of(victim), 44.0);
        layout::column(ui, ui.available_width(), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            layout::line(ui, 22.0, |ui| {
                let name = |ui: &mut Ui| {
                    let words = Some(Text::label(&falls))
                        .filter(|it| it.fits(ui))
                        .unwrap_or(Text::small(&falls).rows(2).colour(TEXT));
                    spoken(ui.add(words), &tr!("pw-detail", name = &falls, text = &chance))
                };
                layout::ends(ui, name, |ui| ui.add(Text::subheading(&chance).colour(colour(victim.side))));
            });
            ui.add(Meter::new(odds.eliminates, colour(victim.side)));
            ui.add(Text::small(tr!("pw-odds-hurt", chance = percent(odds.hurts), loss = decimals(odds.mean_loss, 1))));
        });
    });
    layout::line(ui, DIE, |ui| {
        let (row, response) = ui.allocate_exact_size(vec2(DIE * f32::from(blow.dice()), DIE), Sense::hover());
        for die in 0..blow.dice() {
            let at = row.left_center() + vec2(DIE * (f32::from(die) + 0.5), 0.0);
            art::draw(ui.painter(), text::die_face(blow.defence, true).art, at, DIE + 2.0);
        }
        let dice = tr!("pw-odds-dice-sum", dice = blow.dice(), sum = sum(blow, kind));
        let losses = Vec::from_iter(odds.loss.iter().skip(1).map(u8::to_string)).join(" · ");
        let help = tr!("pw-odds-dice-help", protection = blow.protection.saturating_add(blow.cover), losses = losses);
        paint::tooltip(&spoken(response, &dice), &dice, &help);
        let id = if blow.cover > 0 { "pw-odds-in-cover" } else { "pw-odds-hit-on" };
        ui.add(Text::small(tr!(id, roll = blow.defence, rerolls = blow.rerolls())).colour(TEXT));
    });
}

/// "Melee 4, Rush −1".
fn sum(blow: &Blow, kind: FightKind) -> String {
    let figure = tr!(if kind == FightKind::Shot { "pw-stat-shooting" } else { "pw-stat-combat" });
    blow.modifiers.items().fold(tr!("pw-odds-base", figure = figure, dice = blow.base), |sum, (modifier, by)| {
        let id = if by < 0 { "pw-odds-less" } else { "pw-odds-more" };
        tr!(id, sum = sum, modifier = text::modifier_name(modifier), by = by.unsigned_abs())
    })
}

#[cfg(test)]
mod tests {
    use rangeband_prisoners::{Action, ModelId};

    use super::*;
    use crate::games::prisoners::window::tests::melee_view;
    use crate::screens::tests::{can_press, click, harness, shows};

    #[test]
    fn a_push_changes_the_odds_up_to_its_limit() {
        let view = melee_view();
        let fight = view.preview(ModelId(1), Action::Charge(ModelId(4)), &[]).unwrap();
        let panel =
            &mut harness(0, |ui, push| show_odds(ui, &view, Some(&fight.pushed(*push, 0)), Some((Side::South, push))));
        let chance =
            |push| format!("Swordhand falls: {}", percent(fight.pushed(push, 0).riposte.unwrap().odds().eliminates));
        assert!(
            shows(panel, "5 dice (Melee 4, Charge +1)") && shows(panel, &chance(0)) && !can_press(panel, "Push less")
        );
        (0..2).for_each(|_| click(panel, "Push more, for 1 command"));
        assert!(shows(panel, "Charge +1, Push +2") && shows(panel, "2 rerolls"));
        assert!(*panel.state() == 2 && !can_press(panel, "Push more, for 1 command"));
    }
}
