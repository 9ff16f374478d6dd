//! The exact odds of a fight, for both sides, before it is rolled.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Painter, Rect, Stroke, Ui, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_prisoners::{Blow, Fight, FightKind, ModelId, View};
use rangeband_text::{Tone, decimals, name_of, number, percent, tr};
use rangeband_ui::theme::{self, LINE, MUTED, TEXT, WELL};
use rangeband_ui::{art, paint};

use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::Preview;
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::games::prisoners::window::{Table, colour};
use crate::table::panels::TableLayout;

const PORTRAITS: f32 = 164.0;
const ROW: f32 = 25.0;

pub fn show_odds(canvas: Res<Canvas>, table: Res<Table>, preview: Res<Preview>, mut layout: ResMut<TableLayout>) {
    let (ui, view, Some(fight)) = (canvas.ui("odds"), table.view(), &preview.fight) else { return };
    let blows = Vec::from_iter([&fight.attack].into_iter().chain(&fight.riposte));
    let kind = match fight.kind {
        FightKind::Shot => "shot",
        _ if fight.riposte.is_some() => "exchange",
        _ => "blow",
    };
    let painter = ui.painter();
    let panel = layout.take_right(PORTRAITS + 80.0 + 2.0 * ROW * blows.len() as f32);
    let (title, note) = (tr!(&format!("pw-odds-{kind}")), tr!(&format!("pw-odds-{kind}-note")));
    let mut room = paint::titled_panel(painter, panel, &title, &note).shrink2(vec2(4.0, 0.0));
    let portraits = paint::cut_top(&mut room, PORTRAITS, 6.0);
    let sign = if fight.kind == FightKind::Shot { icon::CROSSHAIR } else { icon::SWORD };
    paint::icon(painter, portraits.center_top() + vec2(0.0, 28.0), sign, 30.0, MUTED);
    let sides = [(fight.attack.by, Some(&fight.attack)), (fight.attack.at, fight.riposte.as_ref())];
    for ((model, blow), half) in sides.into_iter().zip(paint::columns(portraits, 2, 4.0)) {
        show_fighter(&ui, half, view, model, blow, fight);
    }
    painter.hline(room.x_range(), portraits.bottom(), Stroke::new(1.0, LINE));

    let mut losses = Vec::new();
    for blow in blows {
        let (odds, name) = (blow.odds(), text::model_name(view, blow.at));
        for (id, chance) in [("pw-odds-eliminated", odds.eliminates), ("pw-odds-hurt", odds.hurts)] {
            let (row, what) = (paint::cut_top(&mut room, ROW, 0.0), tr!(id, model = &name));
            paint::text_within(painter, row.left_center(), 204.0, &what, theme::regular(14.0), TEXT);
            let bar = Align2::LEFT_CENTER.anchor_size(row.left_center() + vec2(210.0, 0.0), vec2(100.0, 10.0));
            painter.rect_filled(bar, 5, WELL);
            if chance > 0.0 {
                let full = bar.with_max_x(bar.left() + (bar.width() * chance as f32).max(6.0));
                painter.rect_filled(full, 5, colour(view.models[blow.by.index()].side));
            }
            paint::text(painter, row.right_center(), Align2::RIGHT_CENTER, &percent(chance), theme::bold(15.0), TEXT);
            paint::describe(&ui, row, (id, blow.at), &tr!("pw-detail", name = what, text = percent(chance)));
        }
        let loss = Tone::Strong.on(number(decimals(odds.mean_loss, 1)));
        losses.push(tr!("pw-odds-loss", model = name_of(&view.models[blow.at.index()].profile.name), loss = loss));
    }
    let average = tr!("pw-odds-average", losses = losses.join(" · "));
    paint::text_within(
        painter,
        room.left_center() + vec2(0.0, 2.0),
        room.width(),
        &average,
        theme::regular(12.5),
        MUTED,
    );
}

/// "Melee 4, Rush −1".
fn sum(blow: &Blow, kind: FightKind) -> String {
    let figure = tr!(if kind == FightKind::Shot { "pw-stat-shooting" } else { "pw-stat-combat" });
    blow.modifiers.items().fold(tr!("pw-odds-base", figure = figure, dice = blow.base), |sum, (modifier, by)| {
        let id = if by < 0 { "pw-odds-less" } else { "pw-odds-more" };
        tr!(id, sum = sum, modifier = text::modifier_name(modifier), by = by.unsigned_abs())
    })
}

fn show_fighter(ui: &Ui, half: Rect, view: &View, model: ModelId, blow: Option<&Blow>, fight: &Fight) {
    let attack = &fight.attack;
    let (painter, model) = (ui.painter(), &view.models[model.index()]);
    let at = |down: f32| half.center_top() + vec2(0.0, down);
    let write = |painter: &Painter, down, words: &str, font, ink| {
        paint::put(painter, at(down), Align2::CENTER_CENTER, paint::line(painter, words, font, ink, half.width()))
    };
    for (radius, strength) in [(36.0, 0.05), (32.0, 0.08)] {
        painter.circle_filled(at(28.0), radius, colour(model.side).gamma_multiply(strength));
    }
    Miniature::of(model).draw(painter, at(28.0), 28.0);
    write(painter, 70.0, &text::model_name(view, model.id), theme::bold(14.5), TEXT);
    let Some(blow) = blow else {
        let id = if attack.cover > 0 { "pw-odds-in-cover" } else { "pw-odds-protection" };
        write(
            painter,
            89.0,
            &tr!(id, protection = attack.protection.saturating_add(attack.cover)),
            theme::regular(12.5),
            MUTED,
        );
        write(painter, 114.0, &tr!("pw-odds-no-riposte"), theme::regular(12.5), MUTED);
        return;
    };
    let dice = tr!("pw-odds-dice", dice = blow.dice());
    let line = write(
        painter,
        118.0,
        &tr!("pw-odds-hit-on", dice = &dice, roll = blow.defence, rerolls = blow.rerolls()),
        theme::medium(12.5),
        MUTED,
    );
    let dice = match blow.modifiers.items().next() {
        None => dice,
        Some(_) => {
            let why = paint::two_lines(painter, &sum(blow, fight.kind), theme::regular(12.5), MUTED, half.width());
            paint::put(painter, at(128.0), Align2::CENTER_TOP, why);
            tr!("pw-odds-dice-sum", dice = blow.dice(), sum = sum(blow, fight.kind))
        }
    };
    let losses = Vec::from_iter(blow.odds().loss.iter().skip(1).map(u8::to_string)).join(" · ");
    let help = tr!("pw-odds-dice-help", protection = blow.protection.saturating_add(blow.cover), losses = losses);
    paint::tooltip(&paint::describe(ui, line.with_max_y(half.bottom()), ("dice", model.id), &dice), &dice, &help);
    let count = f32::from(blow.dice());
    for die in 0..blow.dice() {
        let x = half.center().x + 28.0 * (f32::from(die) - (count - 1.0) / 2.0);
        art::draw(painter, text::die_face(blow.defence, true).art, pos2(x, at(95.0).y), 29.0);
    }
}
