"""The language server. `server` speaks the protocol, and each other module gives one kind of answer."""
