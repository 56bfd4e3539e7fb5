//! What the binary prints on standard output. Scripts read the first line.

use std::net::SocketAddr;

use parlour_server::PublicUrl;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

pub struct Banner<'a> {
    pub listener: SocketAddr,
    pub local: String,
    pub network: Option<String>,
    pub public: Option<&'a PublicUrl>,
}

impl Banner<'_> {
    pub fn text(self) -> String {
        let public = self.public.map(PublicUrl::to_string);
        let mut lines = vec![format!("listening on http://{}", self.listener)];
        lines.push(match &self.network {
            Some(address) => format!("On your network, open {address}"),
            None if self.listener.ip().is_loopback() => {
                "Other devices cannot reach this address. Use --listen 0.0.0.0:8080 for them."
                    .into()
            }
            None => "This computer is on no network yet.".into(),
        });
        lines.extend(
            public
                .iter()
                .map(|url| format!("From anywhere, open {url}")),
        );
        lines.extend(public.or(self.network).as_deref().and_then(qr_code));
        lines.push(format!("On this computer, open {}\n", self.local));
        lines.join("\n")
    }
}

fn qr_code(address: &str) -> Option<String> {
    let code = QrCode::new(address).ok()?;
    // Most terminals draw light on dark, so the blocks are the light modules.
    let drawn = code
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    Some(drawn)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_network_address_and_its_qr_code_follow_the_first_line() {
        let banner = Banner {
            listener: "0.0.0.0:8080".parse().unwrap(),
            local: "http://127.0.0.1:8080".into(),
            network: Some("http://192.168.1.20:8080".into()),
            public: None,
        };
        let expected = format!(
            "listening on http://0.0.0.0:8080\n\
             On your network, open http://192.168.1.20:8080\n\
             {}\n\
             On this computer, open http://127.0.0.1:8080\n",
            qr_code("http://192.168.1.20:8080").unwrap()
        );
        assert_eq!(banner.text(), expected);
    }
}
