use std::fs;
use std::process::Command;

use parlour_server::store::{PostgresStore, Store, StoreError};
use tempfile::TempDir;

use super::Database;
use crate::script::*;

async fn refusal(url: &str) -> String {
    let refusal = PostgresStore::open(url).await.err().unwrap();
    let text = format!("{refusal} {refusal:?}");
    assert!(!text.contains("hunter"), "{text}");
    text
}

#[tokio::test]
async fn a_malformed_url_is_refused_by_its_fault_without_its_password() {
    for (url, fault) in [
        ("", "does not start with postgres://"),
        (
            "mysql://ana:hunter2@127.0.0.1:1/games",
            "does not start with postgres://",
        ),
        ("postgres://ana:hunter2@127.0.0.1:port/games", "`port`"),
        ("postgres://ana:hunter2@/games", "names no host"),
        (
            "postgres://ana:hunter2@127.0.0.1:1/games?sslmode=yes",
            "sslmode",
        ),
        (
            "postgres://ana:hunter2@127.0.0.1:1/games?colour=red",
            "`colour`",
        ),
        (
            "postgres://ana:hunter2@127.0.0.1:1/games?sslrootcert=/no/ca.pem",
            "cannot read /no/ca.pem",
        ),
    ] {
        let refusal = refusal(url).await;
        assert!(refusal.contains(fault), "{refusal}");
    }
}

#[tokio::test]
async fn a_failure_to_connect_names_the_host_and_the_cause() {
    let mut database = Database::alone();
    database.run("CREATE USER ana PASSWORD 'hunter@2'");
    database.run("CREATE DATABASE games OWNER ana");
    database.server().stop();
    database
        .server()
        .write("pg_hba.conf", b"host all all 127.0.0.1/32 scram-sha-256");
    let host = database.url.split(['@', '/']).nth(3).unwrap().to_owned();
    let url = |password, name| format!("  postgres://ana:{password}@{host}/{name}\n");
    let assert_refused = async |password, name, cause| {
        let refusal = refusal(&url(password, name)).await;
        assert!(
            refusal.contains(&format!("{host}/{name}")) && refusal.contains(cause),
            "{refusal}"
        );
    };
    assert_refused("hunter@2", "games", "Connection refused").await;
    database.server().resume();
    assert_refused("x@hunter3", "games", "password authentication failed").await;
    assert_refused("hunter@2", "gamez", "does not exist").await;
    assert_refused("hunter@2", "postgres", "permission denied").await;

    let store = PostgresStore::open(&url("hunter@2", "games"))
        .await
        .unwrap();
    assert_eq!(
        store
            .enrol(super::LONG)
            .await
            .unwrap()
            .renew(true)
            .await
            .unwrap()
            .unwrap()
            .len(),
        1
    );
}

#[tokio::test]
async fn tls_is_used_when_offered_and_checked_when_demanded() {
    let (mut database, folder) = (Database::alone(), TempDir::new().unwrap());
    let certify = |name: &str| {
        let request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test \
                       -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
        let mut openssl = Command::new("openssl");
        openssl
            .args(request.split_whitespace())
            .current_dir(&folder);
        let made = openssl
            .args([
                "-keyout",
                &format!("{name}.key"),
                "-out",
                &format!("{name}.crt"),
            ])
            .output();
        assert!(made.expect("openssl is installed").status.success());
        let file = folder.path().join(format!("{name}.crt"));
        format!(
            "{}?sslmode=verify-full&sslrootcert={}",
            database.url,
            file.display()
        )
    };
    let (trusting, trusting_another) = (certify("server"), certify("other"));
    assert!(refusal(&trusting).await.contains("does not support TLS"));

    database.server().stop();
    for name in ["server.key", "server.crt"] {
        database
            .server()
            .write(name, &fs::read(folder.path().join(name)).unwrap());
    }
    database.server().write("postgresql.auto.conf", b"ssl = on");
    database
        .server()
        .write("pg_hba.conf", b"hostssl all all 127.0.0.1/32 trust");
    database.server().resume();
    for url in [&database.url, &trusting] {
        PostgresStore::open(url).await.unwrap();
    }
    for (url, cause) in [
        (trusting_another, "certificate"),
        (format!("{}?sslmode=require", database.url), "certificate"),
        (format!("{}?sslmode=disable", database.url), "no encryption"),
    ] {
        let refusal = refusal(&url).await;
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[tokio::test]
async fn a_commit_waits_for_the_disk_whatever_the_databases_defaults() {
    let database = Database::new();
    let name = database.run("SELECT current_database()");
    database.run(&format!(
        "ALTER DATABASE {name} SET synchronous_commit = off"
    ));
    let store = database.open().await;
    database.run("ALTER TABLE rooms ADD mode text DEFAULT current_setting('synchronous_commit')");
    store.commit(vec![write("KTRW", 1, [])]).await.unwrap();
    assert_eq!(database.run("SELECT mode FROM rooms"), "on");
}

#[tokio::test]
async fn errors_are_told_apart_and_quote_nothing() {
    let database = Database::new();
    let store = database.open().await;
    let failure = async |check: &str| {
        database.run(&format!(
            "ALTER TABLE players ADD CONSTRAINT planted CHECK ({check})"
        ));
        let failure = store
            .add_player(person("Secret"), token("t"), NOW)
            .await
            .unwrap_err();
        database.run("ALTER TABLE players DROP CONSTRAINT planted");
        assert!(!failure.to_string().contains("Secret"), "{failure}");
        failure
    };
    assert!(matches!(
        failure("refuse('53100', name) IS NULL").await,
        StoreError::Full
    ));
    assert!(matches!(
        failure("refuse('XX001', name) IS NULL").await,
        StoreError::Damaged(_)
    ));
    assert!(matches!(
        failure("name::integer > 0").await,
        StoreError::Unavailable(_)
    ));
    assert!(matches!(
        failure("name = ''").await,
        StoreError::Unavailable(_)
    ));

    add(&store, &["Ana"]).await;
    database.run("UPDATE players SET face = 256");
    assert!(matches!(
        store.player_with(token("Ana")).await,
        Err(StoreError::Damaged(_))
    ));
}
