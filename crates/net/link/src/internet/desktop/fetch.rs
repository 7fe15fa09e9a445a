//! HTTP requests.

use std::time::Duration;

use futures::channel::oneshot::Sender;
use http::header::{HOST, LOCATION};
use http::{Request, Uri};
use http_body_util::{BodyExt, Empty, Limited};
use hyper::body::{Bytes, Incoming};
use hyper_util::rt::TokioIo;
use url::Url;

use super::connect::{self, root_cause};
use crate::NetworkError;
use crate::transport::Response;

const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_BODY_BYTES: usize = 256 * 1024;
const MAX_REDIRECTS: usize = 4;

pub fn fetch(url: String, answer: Sender<Result<Response, NetworkError>>) {
    connect::spawn(async move {
        answer
            .send(tokio::time::timeout(TIMEOUT, follow(url)).await.unwrap_or(Err(NetworkError::NoAnswer)))
            .ok();
    });
}

fn failed(error: impl std::error::Error + 'static) -> NetworkError {
    NetworkError::System(root_cause(&error))
}

/// Follows redirects, but never from HTTPS to plain HTTP.
async fn follow(url: String) -> Result<Response, NetworkError> {
    let mut url = Url::parse(&url).map_err(failed)?;
    for _ in 0..=MAX_REDIRECTS {
        let response = get(url.as_str().parse().map_err(failed)?).await?;
        let status = response.status();
        if status.is_success() {
            let body = Limited::new(response.into_body(), MAX_BODY_BYTES).collect().await;
            let body = body.map_err(|_| NetworkError::WrongServer { http_status: None })?.to_bytes();
            return Ok(Response { url: url.into(), body: String::from_utf8_lossy(&body).into_owned() });
        }
        let next =
            response.headers().get(LOCATION).and_then(|location| url.join(location.to_str().ok()?).ok());
        let is_safe =
            |next: &Url| status.is_redirection() && ["https", url.scheme()].contains(&next.scheme());
        url = next.filter(is_safe).ok_or(NetworkError::WrongServer { http_status: Some(status) })?;
    }
    Err(NetworkError::WrongServer { http_status: None })
}

async fn get(uri: Uri) -> Result<http::Response<Incoming>, NetworkError> {
    let stream = TokioIo::new(connect::connect(&uri).await?);
    let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await.map_err(failed)?;
    tokio::spawn(connection);
    let request = Request::get(uri.path_and_query().map_or("/", |path| path.as_str()))
        .header(HOST, uri.authority().map_or("", |authority| authority.as_str()))
        .body(Empty::<Bytes>::new());
    sender.send_request(request.map_err(failed)?).await.map_err(failed)
}
