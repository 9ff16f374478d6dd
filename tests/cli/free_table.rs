use crate::Desk;

#[test]
fn computer_players_refuse_the_free_table() {
    let desk = Desk::new();
    desk.write("table.ron", include_bytes!("../saves/format-1/free-table.ron"));
    for arguments in ["sim free-table --games 1", "rate free-table", "rate table.ron"] {
        desk.run(arguments).fails(1, "has no computer player");
    }
}

#[test]
fn the_free_table_and_its_pictures_are_listed() {
    let desk = Desk::new();
    assert!(desk.run("list").succeeds().out.lines().any(|line| line.starts_with("free-table ")));
    assert!(desk.run("free-table pictures").succeeds().out.lines().any(|line| line == "ships/xwing"));
}

#[test]
fn a_replay_does_not_name_a_dial_that_is_still_face_down() {
    let desk = Desk::new();
    desk.write("table.ron", include_bytes!("../saves/format-3/free-table-forces.ron"));
    for arguments in ["replay table.ron", "replay table.ron --json"] {
        let told = desk.run(arguments).succeeds().out;
        assert!(
            told.contains("straight 4") && !told.contains("left turn 1") && !told.contains("turn-left-1"),
            "{told}"
        );
    }
}
