//! Asks a server's API a question, and on the way finds out where the server really is. What a player gives may be a
//! bare host, an address that redirects, or a site on a static host whose page names its server.

use crate::transport::{Request, Response};
use crate::{NetworkError, ServerUrl, Transport};

/// This comes just before the server's address in the site's page.
const SERVER_TAG: &str = r#"name="riposte-server" content=""#;

enum Stage {
    Asking,
    /// Nothing answered at a bare host's first choice, for this reason.
    AskingSecondChoice(NetworkError),
    /// The address is no server's, for this reason, so its page is being read.
    ReadingPage(NetworkError),
    AskingNamedServer,
}

pub struct Answer {
    /// The address at which the server answered.
    pub server: ServerUrl,
    pub json: serde_json::Value,
}

pub struct Query {
    /// Makes the path and the query string to ask a server for.
    path: Box<dyn Fn(&ServerUrl) -> String>,
    server: ServerUrl,
    second_choice: Option<ServerUrl>,
    stage: Stage,
    request: Box<dyn Request>,
}

impl Query {
    pub fn new(
        server: &ServerUrl,
        path: impl Fn(&ServerUrl) -> String + 'static,
        transport: &dyn Transport,
    ) -> Self {
        let (server, second_choice) = (server.first_choice(), server.second_choice());
        let request = transport.fetch(format!("{server}{}", path(&server)));
        Self { path: Box::new(path), server, second_choice, stage: Stage::Asking, request }
    }

    /// Returns the answer or the error, once, when there is nothing more to try.
    pub fn poll(&mut self, transport: &dyn Transport) -> Option<Result<Answer, NetworkError>> {
        let response = self.request.poll()?;
        let stage = std::mem::replace(&mut self.stage, Stage::Asking);
        if let Stage::ReadingPage(error) = stage {
            let Some(named) = response.ok().and_then(|page| named_server(&page.body)) else {
                return Some(Err(error));
            };
            self.ask(named.first_choice(), Stage::AskingNamedServer, transport);
            return None;
        }
        let error = match response.and_then(|response| self.read(&response)) {
            Ok(answer) => return Some(Ok(answer)),
            Err(error) => error,
        };
        match (stage, &error) {
            (Stage::Asking, _)
                if error.is_silence()
                    && let Some(second) = self.second_choice.take() =>
            {
                self.ask(second, Stage::AskingSecondChoice(error), transport);
            }
            (Stage::AskingSecondChoice(first), NetworkError::InsecureServer) => return Some(Err(first)),
            (Stage::Asking, NetworkError::WrongServer { .. }) => {
                self.request = transport.fetch(self.server.page());
                self.stage = Stage::ReadingPage(error);
            }
            _ => return Some(Err(error)),
        }
        None
    }

    fn ask(&mut self, server: ServerUrl, stage: Stage, transport: &dyn Transport) {
        self.request = transport.fetch(format!("{server}{}", (self.path)(&server)));
        self.server = server;
        self.stage = stage;
    }

    fn read(&self, response: &Response) -> Result<Answer, NetworkError> {
        let json = serde_json::from_str(&response.body)
            .map_err(|_| NetworkError::WrongServer { http_status: None })?;
        let redirected_to =
            response.url.strip_suffix(&(self.path)(&self.server)).and_then(|base| base.parse().ok());
        Ok(Answer { server: redirected_to.unwrap_or_else(|| self.server.clone()), json })
    }
}

fn named_server(page: &str) -> Option<ServerUrl> {
    page.split_once(SERVER_TAG)?.1.split_once('"')?.0.parse().ok()
}
