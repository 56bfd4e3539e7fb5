use std::net::{Ipv4Addr, TcpListener};

use tempfile::TempDir;

use crate::rig::{DATABASE, Guest, Process, Request, assert_mentions, binary, refusal_of};

/// Far more than one socket's burst.
const FLOOD: usize = 1000;

#[cfg(not(feature = "cluster"))]
#[tokio::test]
async fn the_default_build_names_the_feature_that_a_cluster_needs() {
    let data = TempDir::new().unwrap();
    let mut command = binary(data.path());
    command.args([
        "--database",
        "postgres://127.0.0.1:1/x",
        "--nats",
        "127.0.0.1:1",
    ]);
    assert_mentions(&refusal_of(&mut command).await, "--features cluster");
}

#[test]
fn only_the_cluster_feature_brings_in_the_clusters_libraries() {
    let links_them = |selection: &[&str]| {
        let mut tree = std::process::Command::new(env!("CARGO"));
        tree.args(["tree", "--locked", "--edges", "normal"]);
        let tree = tree.args(selection).output().unwrap();
        assert!(tree.status.success());
        ["postgres", "nats"].map(|name| crate::rig::holds(&tree.stdout, name.as_bytes()))
    };
    assert_eq!(
        links_them(&["-p", "parlour", "-p", "parlour-server"]),
        [false; 2]
    );
    assert_eq!(
        links_them(&["-p", "parlour-server", "-F", "cluster"]),
        [true; 2]
    );
}

#[tokio::test]
async fn the_first_line_names_the_real_port() {
    let data = TempDir::new().unwrap();
    let (mut server, address) = Process::start(&mut binary(data.path())).await;
    assert_eq!(address.ip(), Ipv4Addr::LOCALHOST);
    assert_eq!(Request::get("/healthz").send(address).await.status, 200);
    assert_mentions(&server.line().await.unwrap(), "Other devices cannot reach");
}

#[tokio::test]
async fn help_gives_each_flag_its_variable_and_the_default_address() {
    let data = TempDir::new().unwrap();
    let help = binary(data.path()).arg("--help").output().unwrap();
    let help = String::from_utf8(help.stdout).unwrap();
    for flag in [
        "listen",
        "data",
        "database",
        "nats",
        "public-url",
        "allow-origin",
        "trust-proxy",
        "max-connections",
        "metrics",
        "log-format",
        "no-rate-limits",
    ] {
        let variable = flag.to_uppercase().replace('-', "_");
        assert_mentions(&help, &format!("--{flag}"));
        assert_mentions(&help, &format!("PARLOUR_{variable}"));
    }
    assert_mentions(&help, "[default: 0.0.0.0:8080]");
}

#[tokio::test]
async fn variables_stand_in_for_flags() {
    let data = TempDir::new().unwrap();
    let mut command = binary(data.path());
    command.env("PARLOUR_PUBLIC_URL", "https://play.example.org/");
    command.env("PARLOUR_NO_RATE_LIMITS", "1");
    let (_server, address) = Process::start(&mut command).await;

    let mut ana = Guest::named(address, "Ana").await;
    assert_eq!(ana.welcome["address"], "https://play.example.org");
    assert_eq!(ana.flood(FLOOD).await, 0);
    assert!(data.path().join(DATABASE).exists());
}

#[tokio::test]
async fn flags_beat_variables() {
    let parent = TempDir::new().unwrap();
    let (ignored, chosen) = (parent.path().join("a"), parent.path().join("game night/é"));
    let mut command = binary(&ignored);
    command
        .env("PARLOUR_LISTEN", "nonsense")
        .env("PARLOUR_PUBLIC_URL", "https://old.example.org")
        .env("PARLOUR_NO_RATE_LIMITS", "0")
        .args(["--listen", "127.0.0.1:0", "--no-rate-limits"])
        .args(["--public-url", "https://new.example.org", "--data"])
        .arg(&chosen);
    let (_server, address) = Process::start(&mut command).await;

    let mut ana = Guest::named(address, "Ana").await;
    assert_eq!(ana.welcome["address"], "https://new.example.org");
    assert_eq!(ana.flood(FLOOD).await, 0);
    assert!(chosen.join(DATABASE).exists() && !ignored.exists());
}

#[tokio::test]
async fn rate_limits_stay_on_when_their_variable_says_no() {
    let data = TempDir::new().unwrap();
    for no in ["", "0", "false"] {
        let mut command = binary(data.path());
        let (_server, address) = Process::start(command.env("PARLOUR_NO_RATE_LIMITS", no)).await;
        let refused = Guest::connect(address).await.flood(FLOOD).await;
        assert!((1..=FLOOD - 100).contains(&refused), "{no:?}: {refused}");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn data_goes_to_the_users_folder_unless_one_is_named() {
    let home = TempDir::new().unwrap();
    let mut command = binary(home.path());
    command.env_remove("PARLOUR_DATA");
    let _server = Process::start(command.env("XDG_DATA_HOME", home.path())).await;
    assert!(home.path().join("parlour/server").join(DATABASE).exists());
}

#[tokio::test]
async fn a_bad_value_is_refused_by_its_flag() {
    let data = TempDir::new().unwrap();
    for (flag, value, cause) in [
        ("--listen", "8080", "address"),
        ("--trust-proxy", "localhost", "an IP address or a network"),
        ("--max-connections", "0", "is not in 1.."),
        ("--metrics", "9090", "address"),
        ("--log-format", "xml", "text, json"),
        ("--allow-origin", "*", "name each site"),
        ("--public-url", "play.example.org", "http://"),
        (
            "--public-url",
            "https://example.org/parlour",
            "only a scheme",
        ),
    ] {
        let said = refusal_of(binary(data.path()).args([flag, value])).await;
        assert_mentions(&said, flag);
        assert_mentions(&said, cause);
    }
}

#[tokio::test]
async fn a_port_in_use_is_named() {
    let data = TempDir::new().unwrap();
    let rival = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = rival.local_addr().unwrap().to_string();
    let said = refusal_of(binary(data.path()).args(["--listen", &taken])).await;
    assert_mentions(&said, &format!("{taken}: the port is already in use"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_to_stop_says_goodbye_and_exits_with_success() {
    let data = TempDir::new().unwrap();
    for signal in ["INT", "TERM"] {
        let (mut server, address) = Process::start(&mut binary(data.path())).await;
        let mut ana = Guest::named(address, "Ana").await;
        server.signal(signal);
        assert_eq!(ana.closed().await, Some(1001));
        drop(ana);
        assert!(server.exit().await.success());
    }
}
