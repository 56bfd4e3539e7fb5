use parlour_server::store::{Store, StoreError};
use parlour_table::{Change, Moment, ShelvedRoom, Snapshot, Write};

use crate::script::*;

fn numbered(room: &str, sequence: u64) -> Write {
    write(room, sequence, [state(&sequence.to_string(), None)])
}

fn snapshot(inputs: usize, state: &str) -> Change {
    let state = state.to_owned();
    Change::Snapshot {
        id: game("m"),
        snapshot: Snapshot { inputs, state },
    }
}

async fn a_write_out_of_sequence_is_refused_with_its_whole_commit(store: &dyn Store) {
    store
        .commit(vec![numbered("KTRW", 1), numbered("KTRW", 2)])
        .await
        .unwrap();
    for (room, sequences) in [
        ("KTRW", &[1][..]),
        ("KTRW", &[2]),
        ("KTRW", &[4]),
        ("KTRW", &[3, 3]),
        ("KTRW", &[3, 5]),
        ("ZZZZ", &[2]),
    ] {
        let mut writes = vec![numbered("BCDF", 1)];
        writes.extend(sequences.iter().map(|&sequence| numbered(room, sequence)));
        let Err(StoreError::OutOfSequence {
            room: named,
            sequence,
        }) = store.commit(writes).await
        else {
            panic!("{sequences:?} were not refused as out of sequence");
        };
        assert_eq!((named, Some(&sequence)), (code(room), sequences.last()));
    }
    assert_eq!(store.open_rooms().await.unwrap(), [code("KTRW")]);
    assert_eq!(store.room(code("KTRW")).await.unwrap().unwrap().state, "2");
    assert!(store.room(code("BCDF")).await.unwrap().is_none());
}

async fn a_room_comes_back_byte_for_byte_with_its_match(store: &dyn Store) {
    const ODD: &str = r#"{"z": 1.0,  "a":"\u0000\\", "a":1e400}"#;
    let opening = [started("m", &["Ana", "bot"]), state("a\0\u{1}b", Some("m"))];
    store.commit(vec![write("KTRW", 1, opening)]).await.unwrap();
    let moves = vec![
        write("KTRW", 2, [input("m", 0, 1, Some(ODD)), snapshot(1, "old")]),
        numbered("BCDF", 1),
        write(
            "KTRW",
            3,
            [input("m", 1, 0, Some("null")), snapshot(2, "new\0")],
        ),
    ];
    store.commit(moves).await.unwrap();
    store
        .commit(vec![write("KTRW", 4, [input("m", 2, 0, None)])])
        .await
        .unwrap();
    store.commit(Vec::new()).await.unwrap();

    let room = store.room(code("KTRW")).await.unwrap().unwrap();
    assert_eq!(
        (room.sequence, room.last_write, &*room.state),
        (4, Moment(NOW.0 + 4), "a\0\u{1}b")
    );
    let current = room.current_match.unwrap();
    let kept = current.snapshot.unwrap();
    assert_eq!(
        (current.id, kept.inputs, &*kept.state),
        (game("m"), 2, "new\0")
    );
    for log in [current.log, store.match_log(game("m")).await.unwrap()] {
        let setup = log.setup;
        assert_eq!((&*setup.game, setup.version, setup.seats.0), (GAME, 1, 2));
        assert_eq!(
            (setup.options.get(), setup.seed),
            (r#"{"laps": 2.50}"#, SEED)
        );
        let inputs = log.inputs.iter();
        let inputs: Vec<_> = inputs
            .map(|it| (it.seat.0, it.chosen.as_ref().map(|it| it.get()), it.by_bot))
            .collect();
        assert_eq!(
            inputs,
            [
                (1, Some(ODD), false),
                (0, Some("null"), true),
                (0, None, false)
            ]
        );
    }
}

async fn an_input_that_is_not_the_next_is_refused(store: &dyn Store) {
    let opening = [started("m", &["Ana"]), input("m", 0, 0, Some("0"))];
    store.commit(vec![write("KTRW", 1, opening)]).await.unwrap();
    for (of, indices) in [
        ("m", &[0][..]),
        ("m", &[2]),
        ("m", &[1, 1]),
        ("m", &[1, 3]),
        ("none", &[0]),
    ] {
        let inputs = indices.iter().map(|&index| input(of, index, 0, Some("1")));
        let refused = store.commit(vec![write("KTRW", 2, inputs)]).await;
        assert!(
            matches!(refused, Err(StoreError::Damaged(_))),
            "{indices:?}: {refused:?}"
        );
    }
    assert_eq!(store.match_log(game("m")).await.unwrap().inputs.len(), 1);
    assert!(matches!(
        store.match_log(game("none")).await,
        Err(StoreError::Damaged(_))
    ));
}

async fn a_code_is_free_again_within_the_commit_that_closes_its_room(store: &dyn Store) {
    let opening = [started("m", &["Ana"]), state("first", Some("m"))];
    store
        .commit(vec![write("KTRW", 1, opening), numbered("BCDF", 1)])
        .await
        .unwrap();
    let close = |room, sequence| write(room, sequence, [Change::RoomClosed]);
    let late = store
        .commit(vec![close("KTRW", 2), numbered("KTRW", 3)])
        .await;
    assert!(matches!(
        late,
        Err(StoreError::OutOfSequence { sequence: 3, .. })
    ));

    let writes = vec![
        write("KTRW", 2, [input("m", 0, 0, None)]),
        close("KTRW", 3),
        close("BCDF", 2),
        numbered("KTRW", 1),
        numbered("KTRW", 2),
        numbered("ZZZZ", 1),
        close("ZZZZ", 2),
        numbered("ZZZZ", 1),
    ];
    store.commit(writes).await.unwrap();
    assert_eq!(
        store.open_rooms().await.unwrap(),
        [code("KTRW"), code("ZZZZ")]
    );
    let room = store.room(code("KTRW")).await.unwrap().unwrap();
    assert_eq!(
        (room.sequence, &*room.state, room.current_match.is_none()),
        (2, "2", true)
    );
    assert_eq!(store.match_log(game("m")).await.unwrap().inputs.len(), 1);
}

async fn readable_rooms_are_shelved_oldest_first(store: &dyn Store) {
    let playing = [
        started("on", &["Ana"]),
        seating(&["Ana"], &["Ben"], Some("on")),
    ];
    let finished = race("over", &["Cy"])
        .into_iter()
        .chain([seating(&["Cy"], &[], Some("over"))]);
    let writes = vec![
        write("BCDF", 1, playing),
        write("BCDF", 2, []),
        write("KTRW", 1, finished),
        write("ZZZZ", 1, [state("id-Ben, unreadably", None)]),
    ];
    store.commit(writes).await.unwrap();

    let mut expected = Vec::new();
    for (room, is_playing) in [("KTRW", false), ("BCDF", true)] {
        let room = store.room(code(room)).await.unwrap().unwrap();
        expected
            .push(ShelvedRoom::read(room.code, &room.state, room.last_write, is_playing).unwrap());
    }
    assert_eq!(expected[1].members, [id("Ana"), id("Ben")]);
    assert_eq!(store.shelved_rooms().await.unwrap(), expected);
    assert_eq!(
        store.rooms_mentioning(id("Ben")).await.unwrap(),
        [code("BCDF"), code("ZZZZ")]
    );
    assert_eq!(store.rooms_mentioning(id("%")).await.unwrap(), []);
}

on_every_store!(
    a_write_out_of_sequence_is_refused_with_its_whole_commit,
    a_room_comes_back_byte_for_byte_with_its_match,
    an_input_that_is_not_the_next_is_refused,
    a_code_is_free_again_within_the_commit_that_closes_its_room,
    readable_rooms_are_shelved_oldest_first,
);
