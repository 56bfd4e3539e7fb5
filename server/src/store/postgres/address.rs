//! A database's URL, as people paste it.

use std::error::Error;

use tokio_postgres::Config;
use tokio_postgres::config::Host;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::ConnectError;
use super::tls::{self, Trust};

const USUAL_PORT: u16 = 5432;

pub struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, ConnectError> {
        let (config, trust) = read(url).map_err(ConnectError::Url)?;
        let tls = tls::connector(trust).map_err(ConnectError::Certificates)?;
        Ok(Self { config, tls })
    }

    /// Names it with no secret, as `host:port/database`.
    pub fn place(&self) -> String {
        let (config, ports) = (&self.config, self.config.get_ports());
        let name = |(index, host): (usize, &Host)| {
            let port = ports.get(index).or(ports.first()).unwrap_or(&USUAL_PORT);
            match host {
                Host::Tcp(name) => format!("{name}:{port}"),
                #[cfg(unix)]
                Host::Unix(folder) => format!("{}:{port}", folder.display()),
            }
        };
        let hosts: Vec<_> = config.get_hosts().iter().enumerate().map(name).collect();
        let database = config.get_dbname().or(config.get_user());
        format!("{}/{}", hosts.join(","), database.unwrap_or_default())
    }
}

fn read(url: &str) -> Result<(Config, Trust), String> {
    let schemes = ["postgres", "postgresql"];
    let (_, rest) = (url.trim().split_once("://"))
        .filter(|(scheme, _)| schemes.iter().any(|it| scheme.eq_ignore_ascii_case(it)))
        .ok_or("it does not start with postgres://")?;
    let (path, query) = split_query(rest);
    // The driver would take a password to end at its first `@`, and the rest for the host.
    let path = match path.rsplit_once('@') {
        Some((user, place)) => format!("{}@{place}", user.replace('@', "%40")),
        None => path.to_owned(),
    };

    let (mut mode, mut roots, mut kept) = (None, None, String::new());
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        match url::form_urlencoded::parse(pair.as_bytes()).next() {
            Some((key, value)) if key == "sslmode" => mode = Some(value),
            Some((key, value)) if key == "sslrootcert" => roots = Some(value),
            _ => kept.extend(["&", &pair.replace('@', "%40")]),
        }
    }
    let verified = match roots.as_deref() {
        None | Some("system") => Trust::System,
        Some(file) => Trust::File(file.into()),
    };
    let (mode, trust) = match mode.as_deref() {
        None if roots.is_some() => ("require", verified),
        Some("require" | "verify-ca" | "verify-full") => ("require", verified),
        None | Some("allow" | "prefer") => ("prefer", Trust::Anyone),
        Some("disable") => ("disable", Trust::Anyone),
        Some(_) => return Err("its sslmode is not disable, prefer or verify-full".to_owned()),
    };
    let config = format!("postgres://{path}?sslmode={mode}{kept}").parse::<Config>();
    let config = config.map_err(|cause| cause.source().unwrap_or(&cause).to_string())?;
    if config.get_hosts().is_empty() {
        return Err("it names no host".to_owned());
    }
    Ok((config, trust))
}

/// At the first `?` that starts an option, since a password may hold one too.
fn split_query(url: &str) -> (&str, &str) {
    let starts_option = |at: &usize| {
        let rest =
            url[at + 1..].trim_start_matches(|it: char| it.is_ascii_lowercase() || it == '_');
        let is_in_password =
            !url[..*at].contains(['@', '/']) && url[..*at].contains(':') && rest.contains('@');
        (rest.is_empty() || rest.starts_with('=')) && !is_in_password
    };
    match url.match_indices('?').map(|(at, _)| at).find(starts_option) {
        Some(at) => (&url[..at], &url[at + 1..]),
        None => (url, ""),
    }
}

#[cfg(test)]
mod tests {
    use tokio_postgres::config::SslMode;

    use super::*;

    #[test]
    fn a_password_may_be_pasted_with_or_without_escapes() {
        let typed = ["p%40ss", "p@ss", "p@s/s", "p?s#s", "p?s=s", "p:s s"];
        let meant = ["p@ss", "p@ss", "p@s/s", "p?s#s", "p?s=s", "p:s s"];
        for (typed, meant) in typed.into_iter().zip(meant) {
            let url = format!(" Postgres://ana:{typed}@db.example/games?application_name=a@b\n");
            let address = Address::parse(&url).unwrap();
            assert_eq!(address.config.get_password(), Some(meant.as_bytes()));
            assert_eq!(address.config.get_application_name(), Some("a@b"));
            assert_eq!(address.place(), "db.example:5432/games");
        }
    }

    #[test]
    fn a_mode_that_demands_tls_also_checks_the_certificate() {
        let file = || Trust::File("/my ca.pem".into());
        for (query, mode, trust) in [
            ("", SslMode::Prefer, Trust::Anyone),
            ("?sslmode=disable", SslMode::Disable, Trust::Anyone),
            ("?sslmode=require", SslMode::Require, Trust::System),
            (
                "?sslmode=verify-full&sslrootcert=system",
                SslMode::Require,
                Trust::System,
            ),
            ("?sslrootcert=/my%20ca.pem", SslMode::Require, file()),
        ] {
            let (config, found) = read(&format!("postgresql://db.example/games{query}")).unwrap();
            assert_eq!((config.get_ssl_mode(), found), (mode, trust));
        }
    }
}
