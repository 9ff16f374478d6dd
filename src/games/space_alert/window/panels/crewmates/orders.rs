//! The button on a crewmate's row, and the list of orders that drops from it.

use bevy::prelude::{Res, ResMut};
use egui::{Id, Stroke};
use egui_phosphor::regular as icon;
use rangeband_core::{Seat, Seats};
use rangeband_mat::Canvas;
use rangeband_space_alert::{BoardSlot, Command, Element, MemberId, Need, Order, SpaceAlert, View, Zone};
use rangeband_text::tr;
use rangeband_ui::{Button, paint};

use crate::games::space_alert::text::{self, talk};
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::{Table, crew_colour};
use crate::narration::Narrator;
use crate::table::editor::form::drop_list;
use crate::table::panels::toast::Toast;

/// "Follow me" needs there to be only one person who could be saying it.
fn speaker(people: Seats) -> Option<Seat> {
    people.first().filter(|&seat| people == Seats::only(seat))
}

fn label(view: &View, seat: Seat) -> String {
    tr!("sa-orders-for", who = text::Names::of(view).member(MemberId(seat.0)))
}

/// It shows the order that stands. `None` if there is no person to give one.
pub fn order_button(view: &View, people: Seats, seat: Seat) -> Option<Button> {
    let refusal = view.may_order(people.first()?, seat, None).err();
    let order = view.being_planned()?.talk.order(seat);
    let words = order.map_or_else(|| label(view, seat), |order| talk::order(view, order, speaker(people)));
    let button = Button::new(words).icon(icon::MEGAPHONE).chosen(order.is_some()).help(tr!("sa-orders-help"));
    Some(button.barred(refusal.map(|refusal| SpaceAlert::explain(view, &refusal))))
}

/// Each order that this crewmate could be given, and then the withdrawal of the one that it has.
fn choices(view: &View, people: Seats, seat: Seat) -> Vec<(Option<Order>, String)> {
    let threats = view.mission.numbered().map(|(threat, _)| Order::Threat(threat));
    let reactors = Zone::ALL.iter().map(|&zone| Order::Reactor(zone));
    let orders = threats.chain([Order::Computer]).chain(reactors).chain(people.iter().map(Order::Follow));
    let orders = orders.filter(|&order| people.iter().any(|by| view.may_order(by, seat, Some(order)).is_ok()));
    let standing = view.being_planned().and_then(|planning| planning.talk.order(seat));
    let withdrawal = standing.map(|_| (None, tr!("sa-order-withdraw")));
    orders.map(|order| (Some(order), talk::order(view, order, speaker(people)))).chain(withdrawal).collect()
}

/// It also frames each slot that a person has been asked to fill, in the asker's colour.
pub fn give_orders(
    canvas: Res<Canvas>,
    panel_state: Res<PanelState>,
    mut table: ResMut<Table>,
    mut toast: ResMut<Toast>,
) {
    let (view, people) = (table.view(), table.people());
    let (Some(planning), Some(boards)) = (view.being_planned(), &panel_state.boards) else { return };
    for (asker, request) in planning.talk.requests() {
        if request.need != Need::Card && panel_state.crewmates.contains(asker) && !planning.communications_down {
            let spot = BoardSlot { member: MemberId(request.of.0), slot: request.deed.slot };
            let (slot, colour) = (boards.slot(spot).expand(3.0), crew_colour(view, MemberId(asker.0)));
            paint::dashed_outline(&boards.painter, &paint::corners(slot), Stroke::new(2.0, colour));
        }
    }
    let (ui, mut given) = (canvas.ui("orders"), None);
    for (member, button) in boards.buttons.iter().filter(|(member, _)| panel_state.crewmates.contains(Seat(member.0))) {
        let to = Seat(member.0);

        // The words are put together only while the list is open.
        let (options, mut order) =
            (std::iter::once_with(|| choices(view, people, to)).flatten(), planning.talk.order(to));
        if drop_list(&ui, Id::new(("orders", to)), button, &mut order, options) {
            given = Some(Command::Order { to, order });
        }
    }
    if let Some(command) = given {
        table.attempt(&canvas, &mut toast, command);
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Viewer};

    use super::*;
    use crate::games::space_alert::window::panels::tests::drill;

    #[test]
    fn the_list_has_each_announced_threat_each_person_to_follow_and_a_withdrawal_once_there_is_an_order() {
        let words = |commands: Vec<Command>, people: Seats| {
            let view = drill("players: 4", commands).game().view(Viewer::Public);
            Vec::from_iter(choices(&view, people, Seat(3)).into_iter().map(|(_, words)| words))
        };
        let alone = words(Vec::new(), Seats::only(Seat(0)));
        assert_eq!((alone.len(), alone[0].as_str(), alone[4].as_str()), (5, "Keep the computer awake", "Follow me in"));

        let order = Command::Order { to: Seat(3), order: Some(Order::Computer) };
        let shared = words(vec![Command::Listen, order], Seats::only(Seat(0)).with(Seat(1)));
        assert_eq!(shared[0], "Take the Fighter");
        assert_eq!(shared[5..], ["Follow Captain", "Follow Comms", "Withdraw the order"]);
    }
}
