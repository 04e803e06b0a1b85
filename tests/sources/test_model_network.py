"""The model's client behind slow servers, private authorities and proxies, all on loopback."""

import os
import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

import pytest

from research_agent.recording.wire import TIMED_OUT, UNREACHABLE, untrusted_certificate
from research_agent.settings import load_settings
from research_agent.sources.llm import server as model_server
from tests.fixtures.model import NAME
from tests.writing.test_model_writer import GOOD, assert_fell_back

OK = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}"


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@contextmanager
def listening(serve):
    class Handler(BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                serve(self.request)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


def get(url, seconds=30):
    return model_server.send(load_settings(OPENAI_BASE_URL=url), "models", seconds, {})


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n"])
def test_the_timeout_holds_against_a_server_that_trickles(start):
    hung_up = threading.Event()

    def trickle(connection):
        connection.sendall(start)
        with suppress(OSError):
            while not hung_up.wait(0.02):
                connection.sendall(b" ")
        hung_up.set()

    with listening(trickle) as address:
        assert get(f"http://{address}", 0.3).status_code == TIMED_OUT
        assert hung_up.wait(30)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_certificate_is_named_until_ssl_cert_file_trusts_it(monkeypatch, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=fixture -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    def serve(connection):
        with context.wrap_socket(connection, server_side=True) as secure:
            secure.recv(9999)
            secure.sendall(OK)

    with listening(serve) as address:
        assert get(f"https://{address}") == untrusted_certificate()
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert get(f"https://{address}").status_code == 200
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "absent.pem"))
        assert "SSL_CERT_FILE does not name" in get(f"https://{address}").trouble


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
def test_a_socks_proxy_carries_the_request(monkeypatch, closed_address, scheme):
    def proxy(connection):
        for answer in (b"\5\0", b"\5\0\0\1" + socket.inet_aton("127.0.0.1") + b"\0\0", OK):
            connection.recv(9999)
            connection.sendall(answer)

    with listening(proxy) as address:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://{address}")
        assert get(closed_address).status_code == 200


def test_a_proxy_that_does_not_speak_socks(monkeypatch, closed_address):
    with listening(lambda connection: connection.sendall(OK)) as address:
        monkeypatch.setenv("ALL_PROXY", f"socks5://{address}")
        assert get(closed_address).status_code == UNREACHABLE


def test_an_unsupported_proxy_is_named_unless_exempt(market, model, memo_of, monkeypatch, closed_address, caplog):
    model.draft = GOOD
    monkeypatch.setenv("ALL_PROXY", closed_address.replace("http://", "socks4://ada:hidden@"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert memo_of("QUILL")["writer"]["name"] == NAME
    monkeypatch.setenv("OPENAI_BASE_URL", model.url.replace("127.0.0.1", "localhost"))
    memo = memo_of("QUILL")
    assert_fell_back(memo, "ALL_PROXY is not an http, https, socks5 or socks5h address")
    assert "hidden" not in str(memo) and "proxy" not in caplog.text
