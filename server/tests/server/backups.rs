use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::{
    DATABASE, GAME, Guest, Host, Pair, Process, Request, assert_mentions, binary, database, photo,
    refusal_of, report_of, soon,
};

const ROOMS: usize = 8;

fn chore(data: &Path, name: &str, file: impl AsRef<Path>) -> Command {
    let mut command = binary(data);
    command.arg(name).arg(file.as_ref());
    command
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let names = entries.map(|it| it.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

/// What both seats are shown of the table.
fn table(pair: &Pair) -> Value {
    let shown = |it: &Guest| json!(["match", "turn", "view", "legal"].map(|key| &it.update[key]));
    json!([shown(&pair.ana), shown(&pair.ben)])
}

/// Plays match after match. Returns each table that was shown, and how many came before `begun`.
async fn play(
    pair: &mut Pair,
    moves: &AtomicU64,
    [begun, done]: [&AtomicBool; 2],
) -> (Vec<Value>, usize) {
    let (mut tables, mut before) = (vec![table(pair)], 1);
    while !done.load(Relaxed) {
        if pair.ana.update["outcome"].is_null() {
            pair.make_one_move().await;
            moves.fetch_add(1, Relaxed);
        } else {
            pair.ben.send("rematch", json!({})).await;
            (pair.ana.wait_for_room(|room| room["phase"] == "lobby")).await;
            (pair.ana.ask("start", json!({"anyway": true}), "update")).await;
            pair.ben.wait_for("update").await;
        }
        tables.push(table(pair));
        if !begun.load(Relaxed) {
            before = tables.len();
        }
    }
    (tables, before)
}

#[tokio::test]
async fn a_backup_taken_under_load_resumes_every_game_in_an_empty_folder() {
    let [data, shelf, empty] = [(); 3].map(|()| TempDir::new().unwrap());
    let file = shelf.path().join("game night's é.backup");
    let (_server, address) = Process::start(binary(data.path()).arg("--no-rate-limits")).await;
    let mut pairs = join_all((0..ROOMS).map(|_| Pair::playing(address))).await;
    let upload = Request::avatar("PUT", pairs[0].ana.token()).body(&photo("plain.jpg"));
    let avatar = upload.read(address).await["avatar"].clone();

    let (moves, begun, done) = Default::default();
    let playing = pairs.iter_mut().map(|it| play(it, &moves, [&begun, &done]));
    let backing_up = async {
        while moves.load(Relaxed) < 20 * ROOMS as u64 {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        begun.store(true, Relaxed);
        let before = moves.load(Relaxed);
        report_of(&mut chore(data.path(), "backup", &file)).await;
        done.store(true, Relaxed);
        println!(
            "{before} moves, then {} during the backup",
            moves.load(Relaxed) - before
        );
    };
    let (shown, ()) = soon("a backup", async {
        tokio::join!(join_all(playing), backing_up)
    })
    .await;
    assert_eq!(names_in(shelf.path()), ["game night's é.backup"]);

    report_of(&mut chore(empty.path(), "restore", &file)).await;
    let host = Host::launch(empty, |config| config.rates = None).await;
    for path in ["/api/server", avatar.as_str().unwrap()] {
        let [old, new] = [address, host.address].map(|at| Request::get(path).send(at));
        assert_eq!(new.await.body, old.await.body);
    }
    for (pair, (tables, before)) in pairs.iter_mut().zip(shown) {
        for guest in [&mut pair.ana, &mut pair.ben] {
            *guest = Guest::returning(host.address, guest.token()).await;
            guest.wait_for("room").await;
        }
        assert_eq!(pair.ana.room["code"], pair.code);
        if pair.ana.room["phase"] == "lobby" {
            // The backup fell between two matches.
            assert!(pair.ana.record(host.address, GAME).await[0].as_u64() > Some(0));
            continue;
        }
        tokio::join!(pair.ana.wait_for("update"), pair.ben.wait_for("update"));
        // It is a table that they saw, and no older than the last before the backup began.
        assert!(tables[before - 1..].contains(&table(pair)));
        pair.play_out().await;
    }
}

#[tokio::test]
async fn a_killed_servers_folder_is_backed_up_whole_and_through_a_pipe() {
    let [data, shelf] = [(); 2].map(|()| TempDir::new().unwrap());
    let (mut server, address) = Process::start(&mut binary(data.path())).await;
    let mut pair = Pair::playing(address).await;
    pair.make_one_move().await;
    server.kill();

    let (file, before) = (shelf.path().join("piped"), names_in(data.path()));
    let mut backup = chore(data.path(), "backup", "-");
    assert!(
        backup
            .stdout(File::create(&file).unwrap())
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(names_in(data.path()), before);
    let fresh = shelf.path().join("not/there");
    report_of(chore(&fresh, "restore", "-").stdin(File::open(&file).unwrap())).await;
    assert_eq!(names_in(&fresh), ["lock", DATABASE]);
    let (_server, address) = Process::start(&mut binary(&fresh)).await;
    pair.resume(address).await;
}

#[tokio::test]
async fn a_backup_is_its_owners_alone_and_overwrites_nothing() {
    let (data, shelf) = (Host::start().await.stop().await, TempDir::new().unwrap());
    let (mut backup, file) = (chore(data.path(), "backup", "b"), shelf.path().join("b"));
    report_of(backup.current_dir(&shelf)).await;
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777,
        0o600
    );
    fs::write(&file, "precious").unwrap();
    assert_mentions(&refusal_of(&mut backup).await, "exists already");
    assert_eq!(fs::read(&file).unwrap(), b"precious");

    let said = refusal_of(&mut chore(data.path(), "backup", shelf.path().join("no/b"))).await;
    assert_mentions(&said, "cannot write to");
    let said = refusal_of(&mut chore(shelf.path(), "backup", shelf.path().join("c"))).await;
    assert_mentions(&said, "no Parlour database");
    assert_eq!(names_in(shelf.path()), ["b"]);
}

#[tokio::test]
async fn a_restore_replaces_a_database_only_when_told_and_then_keeps_it() {
    let [data, shelf] = [(); 2].map(|()| TempDir::new().unwrap());
    let file = shelf.path().join("backup");
    let (mut server, address) = Process::start(&mut binary(data.path())).await;
    let mut pair = Pair::playing(address).await;
    report_of(&mut chore(data.path(), "backup", &file)).await;
    let later = Guest::named(address, "Cy").await;

    let restore = || chore(data.path(), "restore", &file);
    assert_mentions(
        &refusal_of(restore().arg("--replace")).await,
        "Stop it first",
    );
    server.kill();
    assert_mentions(&refusal_of(&mut restore()).await, "--replace");
    report_of(restore().arg("--replace")).await;

    let (_server, address) = Process::start(&mut binary(data.path())).await;
    pair.resume(address).await;
    assert_eq!(Request::page(&later).send(address).await.status, 404);
    let aside = names_in(data.path()).pop().unwrap();
    let (_server, address) = Process::start(&mut binary(&data.path().join(aside))).await;
    Guest::returning(address, later.token()).await;
}

#[tokio::test]
async fn what_is_no_whole_backup_is_refused_and_the_database_stays() {
    let data = Host::start().await.stop().await;
    let whole = fs::read(data.path().join(DATABASE)).unwrap();
    let (live, newer) = (Host::start().await, Host::start().await.stop().await);
    (database(&newer).pragma_update(None, "user_version", 99)).unwrap();
    let shelf = TempDir::new().unwrap();
    let holding = |name: &str, bytes: &[u8]| {
        fs::write(shelf.path().join(name), bytes).unwrap();
        shelf.path().join(name)
    };
    for (file, cause) in [
        (holding("empty", b""), "is empty"),
        (holding("half", &whole[..whole.len() / 2]), "is damaged"),
        (holding("photo", &photo("plain.jpg")), "is no backup"),
        (newer.path().join(DATABASE), "format 99"),
        (shelf.path().join("missing"), "cannot read"),
        (live.data.path().to_owned(), "is a folder"),
        (
            live.data.path().join(DATABASE),
            "only part of a data folder",
        ),
    ] {
        let said = refusal_of(chore(data.path(), "restore", file).arg("--replace")).await;
        assert_mentions(&said, cause);
        assert_eq!(names_in(data.path()), ["lock", DATABASE]);
        assert!(fs::read(data.path().join(DATABASE)).unwrap() == whole);
    }
}
