"""How soon underlines follow an edit: a 20 KB page with the shop's rules, through `copygate lsp`."""

import asyncio
import statistics
import sys
import time
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

SHOP = Path(__file__).parents[1] / "tests/sites/shop"
EDITS = 30


async def main() -> None:
    bodies = (path.read_text(encoding="utf-8").split("---\n", 2)[-1] for path in sorted(SHOP.glob("content/**/*.md")))
    text = ("\n".join(bodies) * 5).encode()[:20_000].decode(errors="ignore")
    uri, client = (SHOP / "content/new.md").as_uri(), LanguageClient("benchmark", "1")
    answers: asyncio.Queue[lsp.PublishDiagnosticsParams] = asyncio.Queue()
    client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: answers.put_nowait(params))
    await client.start_io(sys.executable, "-m", "copygate", "lsp", "--today=2026-12-25")
    await client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities(), root_uri=SHOP.as_uri()))
    client.initialized(lsp.InitializedParams())
    client.text_document_did_open(lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(uri, "markdown", 0, text)))
    found, times = len((await answers.get()).diagnostics), []
    for version in range(1, EDITS + 1):
        document = lsp.VersionedTextDocumentIdentifier(version, uri)
        change = lsp.TextDocumentContentChangeWholeDocument(text + "a" * version)
        started = time.perf_counter()
        client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
        await answers.get()
        times.append(time.perf_counter() - started)
    print(f"{found} underlines follow an edit in {statistics.median(times) * 1000:.0f} ms (median of {EDITS}).")
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()


if __name__ == "__main__":
    asyncio.run(main())
