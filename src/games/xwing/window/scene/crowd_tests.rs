//! Nothing of one piece lies on another's base, over the positions of real games.

use egui::{Rect, Vec2, pos2, vec2};
use rangeband_geometry::{Convex, Point, Pose};
use rangeband_xwing::{MarkerId, Size, View};

use super::crowd::{self, ANYWHERE, Crowd};
use super::miniature::Placing;
use super::tabs::{Holder, Plot, Tabs, lay_out};
use super::{held, positions};

/// A small base is then 30, 44, 56, 62, 70 and 160 points wide.
const SCALES: [f32; 6] = [0.75, 1.1, 1.4, 1.55, 1.75, 4.0];

/// Each ship with the tokens that it has, and `more`.
fn pieces(view: &View, more: usize) -> (Vec<Holder>, Vec<Plot>) {
    let holders = view.ships.iter().filter_map(|ship| {
        let markers = Vec::from_iter((0..).map(MarkerId).zip(ship.markers).filter(|held| held.1 > 0));
        let tokens = held::spread(&held::piles(view, ship, &markers), usize::MAX).len() + more;
        Some(Holder { size: ship.size(), pose: ship.pose?, tokens })
    });
    let placed = view.all_pieces().filter_map(|piece| Some((piece, view.pose_of(piece)?)));
    (holders.collect(), crowd::obstacles(view, placed))
}

fn tab_shapes(holder: Holder, tabs: &Tabs) -> Vec<Convex> {
    tabs.tabs.iter().map(|tab| tab.beside(holder.pose).shape(0.0)).collect()
}

#[test]
fn no_tab_or_token_lies_on_another_piece() {
    let (mut cornered, mut in_tabs) = (0, 0);
    assert!(positions::PLAYED.iter().any(|view| view.round > 1 && pieces(view, 0).0.len() == 32));
    for (view, more) in positions::PLAYED.iter().flat_map(|view| [(view, 0), (view, 5)]) {
        let (holders, objects) = pieces(view, more);
        let bases = Vec::from_iter(holders.iter().map(|holder| holder.size.base(holder.pose)));
        for scale in SCALES {
            let (laid, at) = (lay_out(&holders, &objects, scale), format!("round {} at {scale}", view.round));
            let shapes = Vec::from_iter(holders.iter().zip(&laid).map(|(&holder, tabs)| tab_shapes(holder, tabs)));
            for (own, (holder, tabs)) in holders.iter().zip(&laid).enumerate() {
                assert_eq!(tabs.places.is_empty(), holder.tokens == 0, "{at}");
                let others = (0..holders.len()).filter(|&other| other != own);
                let others = Vec::from_iter(others.flat_map(|other| shapes[other].iter().chain([&bases[other]])));
                for (shape, tab) in shapes[own].iter().zip(&tabs.tabs) {
                    assert!(!others.iter().any(|other| other.overlaps(shape)), "{at}");
                    assert!(!objects.iter().any(|object| object.shape(0.0).overlaps(shape)), "{at}");
                    assert!(shape.gap(&bases[own]).length < 1e-6 && tab.pose.heading != 0.0, "it is joined, {at}");
                }
                for &place in &tabs.places {
                    let token =
                        Convex::rectangle(holder.pose.then(Pose::new(place.x, place.y, 0.0)), tabs.face, tabs.face);
                    let holds = |shape: &Convex| token.points().iter().all(|&corner| shape.contains(corner));
                    assert!(shapes[own].iter().chain([&bases[own]]).any(holds), "{at}");
                }
                cornered += usize::from(scale > 1.0 && holder.tokens > 0 && tabs.tabs.is_empty());
                in_tabs += usize::from(!tabs.tabs.is_empty());
            }
        }
    }
    assert!(cornered > 0 && cornered * 20 < in_tabs, "{cornered} on a corner, and {in_tabs} in tabs");
}

#[test]
fn a_tab_keeps_its_edge_as_tokens_come_and_go() {
    for view in positions::PLAYED.iter() {
        let [few, many] =
            [1, 4].map(|more| pieces(view, more)).map(|(holders, objects)| lay_out(&holders, &objects, 1.75));
        let edge = |tabs: &Tabs| tabs.tabs.first().map(|tab| tab.pose.heading);
        let pairs = Vec::from_iter(few.iter().zip(&many).filter_map(|(few, many)| edge(few).zip(edge(many))));
        assert!(!pairs.is_empty() && pairs.iter().all(|(few, many)| few == many), "round {}: {pairs:?}", view.round);
    }
}

#[test]
fn tokens_take_the_clear_edge_and_then_the_front_corner() {
    let ship = |x, y| Holder { size: Size::Small, pose: Pose::new(x, y, 0.0), tokens: 4 };
    let boxed_in = [ship(0.0, 0.0), ship(-42.0, 0.0), ship(42.0, 0.0), ship(0.0, -46.0)];
    let laid = |count: usize| lay_out(&boxed_in[..count], &[], 1.75).remove(0);
    let edges = |count| Vec::from_iter(laid(count).tabs.iter().map(|tab| tab.pose.heading));
    assert_eq!([edges(1), edges(3), edges(4)], [vec![270.0, 90.0], vec![180.0], vec![]]);
    assert_eq!([1, 3, 4].map(|count| laid(count).places.len()), [4, 3, 1]);
    assert!(laid(4).places[0].y > 10.0);
}

#[test]
fn no_label_lies_on_a_base_a_tab_or_another_label() {
    let (mut asked, mut placed) = (0, 0);
    for (view, scale) in positions::PLAYED.iter().flat_map(|view| [0.75, 1.4, 1.75].map(|scale| (view, scale))) {
        let (holders, objects) = pieces(view, 1);
        let plots = Vec::from_iter(crowd::plots(&holders, &lay_out(&holders, &objects, scale), &objects));
        // The view is turned by a quarter, so that the table's +y is to the right.
        let screen = |at: Point| pos2(at.y as f32, at.x as f32) * scale;
        let on_screen = |plot: &Plot| {
            let turn = (plot.pose.heading + 90.0).to_radians() as f32;
            (Placing { centre: screen(plot.pose.centre()), turn, scale }, plot.size)
        };
        let mut crowd = Crowd::of(Rect::EVERYTHING, plots.iter().map(on_screen));
        let mut taken = Vec::from_iter(plots.iter().map(|plot| plot.shape(0.0)));
        for holder in &holders {
            let corners = Vec::from_iter(holder.size.base(holder.pose).points().iter().map(|&corner| screen(corner)));
            asked += 1;
            let Some(place) = crowd.place_beside(Rect::from_points(&corners), vec2(84.0, 21.0), Vec2::UP, ANYWHERE)
            else {
                continue;
            };
            let place = place / scale;
            let middle = Pose::new(place.center().y.into(), place.center().x.into(), 0.0);
            let label = Convex::rectangle(middle, place.height().into(), place.width().into());
            assert!(!taken.iter().any(|shape| shape.overlaps(&label)), "round {} at {scale}", view.round);
            taken.push(label);
            placed += 1;
        }
    }
    assert!(placed * 10 > asked * 9, "only {placed} of {asked} found room");
}
