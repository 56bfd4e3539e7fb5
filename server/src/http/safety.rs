//! What every answer tells a browser that it may do with it.

use axum::http::header::{
    CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS,
};
use axum::http::{HeaderName, HeaderValue};
use axum::response::Response;

/// `docs/http.md` gives the reason for each thing that it allows.
const POLICY: &str = "default-src 'self'; \
                      script-src 'self' 'wasm-unsafe-eval'; \
                      style-src 'self' 'unsafe-inline'; \
                      img-src 'self' data: blob:; \
                      connect-src 'self' http: https: ws: wss:; \
                      object-src 'none'; \
                      frame-src 'none'; \
                      base-uri 'self'; \
                      form-action 'self'; \
                      frame-ancestors 'none'";

pub async fn add_headers(mut response: Response) -> Response {
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (X_FRAME_OPTIONS, "DENY"),
        // A path may hold a room's code. `no-referrer` would also blank some requests' `Origin`.
        (REFERRER_POLICY, "strict-origin"),
        (
            HeaderName::from_static("permissions-policy"),
            "camera=(self), microphone=(), geolocation=()",
        ),
    ] {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}
