//! The routes, and the headers that go on every answer.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Query, Request, State, WebSocketUpgrade};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use relay::is_private_address;
use serde::Deserialize;
use tower_http::services::ServeDir;

use crate::{Shared, config, ice, origin, proxy_warnings, shared_list, socket};

const NO_SITE: &str = "This Riposte server has no web build to serve. Join it from the desktop game, \
    or build the site with `./run site`.\n";

type Server = State<Arc<Shared>>;

pub fn router(shared: Arc<Shared>) -> Router {
    let router = Router::new()
        .route("/room/{name}", get(room))
        .route("/api/rooms", get(rooms))
        .route("/api/ice", get(ice))
        .route("/healthz", get(async || "ok\n"))
        .route("/metrics", get(metrics));
    let router = match &shared.config.web {
        Some(folder) => router.fallback_service(ServeDir::new(folder).precompressed_gzip()),
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    };
    router.layer(middleware::from_fn(add_headers)).with_state(shared)
}

async fn room(
    State(shared): Server,
    Path(name): Path<String>,
    Extension(sender): Extension<SocketAddr>,
    headers: HeaderMap,
    request: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    proxy_warnings::check(sender.ip(), &headers, &shared.config);
    let request = match request {
        Ok(request) => request,
        // A plain request asks for the headcount. It uses the room's own path, so that a proxy which shards
        // by path sends it to the server that has the room.
        Err(_) if relay::room_name::is_long_code(&name) && !shared.has_only_one_room() => {
            let answer = serde_json::json!({ "connections": shared.registry.connections_in(&name) });
            return ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], Json(answer)).into_response();
        }
        Err(rejection) => return rejection.into_response(),
    };
    let origin = origin::of_request(sender.ip(), &headers, &shared.config);
    socket::upgrade(request, name, origin, shared)
}

async fn rooms(State(shared): Server) -> Response {
    if shared.has_only_one_room() {
        StatusCode::NOT_FOUND.into_response()
    } else {
        Json(shared_list::all_rooms(&shared)).into_response()
    }
}

#[derive(Deserialize)]
struct IceParameters {
    /// The name that the client reached the server by. A proxy may have replaced it in the `Host` header.
    host: Option<String>,
}

async fn ice(
    State(shared): Server,
    Query(parameters): Query<IceParameters>,
    Extension(sender): Extension<SocketAddr>,
    headers: HeaderMap,
) -> impl IntoResponse {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let origin = origin::of_request(sender.ip(), &headers, &shared.config);
    let named = parameters.host.and_then(|host| config::host(&host).ok());
    Json(ice::settings(&shared, named.as_deref().or(host.as_ref().map(Authority::host)), origin))
}

async fn metrics(
    State(shared): Server,
    Extension(sender): Extension<SocketAddr>,
    headers: HeaderMap,
) -> Response {
    let is_stranger = shared.config.https.is_some()
        && !is_private_address(origin::of_request(sender.ip(), &headers, &shared.config));
    if is_stranger || shared.has_only_one_room() {
        return StatusCode::NOT_FOUND.into_response();
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], shared.metrics.render(shared.registry.counts()))
        .into_response()
}

/// Adds the caching and CORS headers. Scripts and wasm are in a folder named for their hash, so they can be
/// cached for good, while the page that names the folder is never cached. The API is open to every origin,
/// for a site on another host. The site is open too, because a page in a sandboxed frame has no origin, so
/// even its own scripts are cross-origin.
async fn add_headers(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let is_build = path.starts_with("/build-");
    let is_open =
        is_build || path.starts_with("/api/") || ["/", "/index.html", "/manifest.json"].contains(&path);
    let mut response = next.run(request).await;
    let is_immutable = is_build && response.status().as_u16() < 400;
    let mut set = |name, value| response.headers_mut().insert(name, HeaderValue::from_static(value));
    set(header::CACHE_CONTROL, if is_immutable { "public, max-age=31536000, immutable" } else { "no-store" });
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    if is_open {
        set(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*");
    }
    response
}
