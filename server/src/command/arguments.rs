use std::net::SocketAddr;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{FalseyValueParser, RangedU64ValueParser};
use clap::{Parser, Subcommand};
use directories::ProjectDirs;
use parlour_server::{AllowedOrigin, PublicUrl, TrustedProxy, limits};

use super::log::LogFormat;
use super::orders::Order;

/// Holds Parlour's tables, and serves the browser app.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub chore: Option<Chore>,

    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, env = "PARLOUR_LISTEN", value_name = "ADDR")]
    #[arg(default_value = "0.0.0.0:8080")]
    pub listen: SocketAddr,

    /// Where to keep players, rooms and matches [default: in your user's data folder]
    #[arg(long, env = "PARLOUR_DATA", value_name = "DIR", global = true)]
    data: Option<PathBuf>,

    /// Keep the data in PostgreSQL, as a node of a cluster: postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, env = "PARLOUR_DATABASE", value_name = "URL", global = true)]
    #[arg(hide_env_values = true)]
    database: Option<String>,

    /// The NATS servers that carry messages between the nodes, such as nats://10.0.0.5:4222
    #[arg(long, env = "PARLOUR_NATS", value_name = "URL", hide_env_values = true)]
    nats: Option<String>,

    /// The address to put in invitations, such as https://play.example.org
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL")]
    #[allow(rustdoc::bare_urls)]
    pub public_url: Option<PublicUrl>,

    /// A site whose pages may use this server, such as https://me.github.io; may be repeated
    #[arg(long, env = "PARLOUR_ALLOW_ORIGIN", value_name = "ORIGIN")]
    #[arg(value_delimiter = ',', value_parser = unless_blank::<AllowedOrigin>)]
    #[allow(rustdoc::bare_urls)]
    pub allow_origin: Vec<Option<AllowedOrigin>>,

    /// A proxy whose X-Forwarded-For is believed, such as 127.0.0.1 or 10.0.0.0/8; may be repeated
    #[arg(long, env = "PARLOUR_TRUST_PROXY", value_name = "ADDR")]
    #[arg(value_delimiter = ',', value_parser = unless_blank::<TrustedProxy>)]
    pub trust_proxy: Vec<Option<TrustedProxy>>,

    /// How many sockets and HTTP connections may be open at once
    #[arg(long, env = "PARLOUR_MAX_CONNECTIONS", value_name = "N")]
    #[arg(default_value_t = limits::CONNECTIONS, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub max_connections: usize,

    /// Serve Prometheus metrics on this private address and port, such as 127.0.0.1:9090
    #[arg(long, env = "PARLOUR_METRICS", value_name = "ADDR")]
    #[arg(value_parser = unless_blank::<SocketAddr>, default_value = "", hide_default_value = true)]
    // The path keeps clap from taking this for a flag that may be absent.
    pub metrics: std::option::Option<SocketAddr>,

    /// How to write the log, which goes to standard error
    #[arg(long, env = "PARLOUR_LOG_FORMAT", value_name = "FORMAT")]
    #[arg(default_value = "text", ignore_case = true)]
    pub log_format: LogFormat,

    /// For benchmarks; size limits stay
    #[arg(long, env = "PARLOUR_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    pub no_rate_limits: bool,
}

/// With none of these, the server runs.
#[derive(Subcommand)]
pub enum Chore {
    /// Copy all the data to one file, whether or not the server is running
    Backup {
        /// A new file, or - for standard output
        file: PathBuf,
    },
    /// Fill the data folder from a backup, while no server is using it
    Restore {
        /// The backup, or - for standard input
        file: PathBuf,
        /// Set aside the database that is there
        #[arg(long)]
        replace: bool,
    },
    /// Copy the data folder into the empty PostgreSQL database that --database names
    MoveToPostgres,
    #[command(flatten)]
    Order(Order),
}

impl Arguments {
    pub fn database(&self) -> Option<&str> {
        self.database.as_deref().filter(|it| !it.trim().is_empty())
    }

    pub fn nats(&self) -> Option<&str> {
        self.nats.as_deref().filter(|it| !it.trim().is_empty())
    }

    pub fn data_folder(&self) -> Result<PathBuf, &'static str> {
        let usual = || {
            Some(
                ProjectDirs::from("", "", "parlour")?
                    .data_dir()
                    .join("server"),
            )
        };
        (self.data.clone().or_else(usual))
            .ok_or("this user has no home folder. Name a data folder with --data")
    }
}

/// An empty variable, or a comma at its end, names nothing.
fn unless_blank<T: FromStr>(typed: &str) -> Result<Option<T>, T::Err> {
    (!typed.trim().is_empty())
        .then(|| typed.trim().parse())
        .transpose()
}
