"""TLS, the read-only token, and connections that show no token."""

import datetime
import ipaddress
import resource
import socket
import ssl
import stat
import urllib.request

import numpy as np
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from harness import MIB, SIZES, TOKEN, same, tensorwell

import tensorwell as tw

only_grpc = pytest.mark.parametrize("carrier", ["grpc"])
PEM = serialization.Encoding.PEM


def certify(directory, name, issuer=None, days=1):
    """Saves an authority or, given one, a certificate for 127.0.0.1, as a Windows editor would."""
    key, subject = rsa.generate_private_key(65537, 2048), x509.Name.from_rfc4514_string(f"CN={name}")
    now, (signer, issuer_name) = datetime.datetime.now(datetime.UTC), issuer or (key, subject)
    times = now - datetime.timedelta(9), now + datetime.timedelta(days)
    builder = x509.CertificateBuilder(issuer_name, subject, key.public_key(), 1, *times)
    host = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = builder.add_extension(host if issuer else x509.BasicConstraints(True, None), False)
    secret = key.private_bytes(PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption())
    for suffix, text in [("pem", builder.sign(signer, hashes.SHA256()).public_bytes(PEM)), ("key", secret)]:
        (directory / f"{name}.{suffix}").write_text(text.decode(), encoding="utf-8-sig", newline="\r\n")
    return key, subject


@pytest.fixture
def start_signed(start, tmp_path, monkeypatch):
    authority = certify(tmp_path, "authority")
    monkeypatch.setenv("TENSORWELL_TLS_CA", str(tmp_path / "authority.pem"))

    def start_signed(**options):
        certify(tmp_path, "server", authority, **options)
        return start("--tls-cert", tmp_path / "server.pem", "--tls-key", tmp_path / "server.key")

    return start_signed


def test_the_users_own_certificate(start_signed, tmp_path):
    server = start_signed()
    client = server.connect()
    for count in [*SIZES, 3 * MIB + 1]:
        client.add_tensor("a", array := np.arange(count))
        same(client.take_tensor("a"), array)
    trusting = ssl.create_default_context(cadata=(tmp_path / "authority.pem").read_text("utf-8-sig"))
    assert urllib.request.urlopen(f"https://{server.address}/health", context=trusting).read() == b"ok\n"


@only_grpc
def test_7_a_client_tells_its_token_only_to_a_server_that_it_trusts(start, start_signed, tmp_path, monkeypatch):
    server = start_signed()
    with pytest.raises(tw.Unauthenticated, match=r"does not vouch.*not valid for name"):
        server.connect(f"localhost:{server.port}")
    with pytest.raises(tw.Unauthenticated, match=r"does not vouch.*expired"):
        start_signed(days=-1).connect()
    with pytest.raises(tw.Unauthenticated, match="does not speak TLS"):
        start().connect()
    certify(tmp_path, "authority")
    with pytest.raises(tw.Unauthenticated, match="does not vouch"):
        server.connect()
    refused = tensorwell(
        "serve", "--listen=127.0.0.1:0", "--tls-cert", tmp_path / "server.pem", "--tls-key", tmp_path / "authority.key"
    )
    assert refused.returncode == 1 and "cannot use the certificate" in refused.stderr


@pytest.mark.full
def test_7_beyond_loopback_is_tls_that_the_same_user_trusts_unaided(network, tmp_path):
    near, far = network.host(), network.host()
    racing = [near.spawn("tensorwell", "serve", f"--listen=0.0.0.0:{9000 + n}", "--memory=16MiB") for n in range(20)]
    near.serve()
    work = "client.add_tensor('a', np.arange(10**6)); print(client.carrier, client.get_tensor('a')[-1])"
    assert far.python(work, TENSORWELL_ADDRESS=near.ip).communicate()[0] == "grpc 999999\n"
    assert near.python(work, TENSORWELL_ADDRESS=near.ip).communicate()[0] == "local 999999\n"
    assert all(far.run("tensorwell", "doctor", f"--address={near.ip}:{9000 + n}")[0] == 0 for n in range(len(racing)))
    config = tmp_path / "config"
    assert stat.S_IMODE((config / "key.pem").stat().st_mode) == 0o600
    assert "PRIVATE" not in (config / "certificate.pem").read_text()

    status, printed = far.run("tensorwell", "doctor", "--address", near.ip, TENSORWELL_PLAINTEXT="1")
    assert status != 0 and "wants TLS" in printed
    far.serve(TENSORWELL_CONFIG_DIR=str(tmp_path / "stranger"))
    status, printed = near.run("tensorwell", "doctor", "--address", far.ip)
    assert status != 0 and "does not vouch" in printed


@pytest.mark.full
def test_plaintext_is_asked_for_at_both_ends(network):
    near, far = network.host(), network.host()
    near.serve("--plaintext")
    status, printed = far.run("tensorwell", "doctor", "--address", near.ip)
    assert status != 0 and "TENSORWELL_PLAINTEXT=1" in printed
    assert far.run("tensorwell", "doctor", "--address", near.ip, TENSORWELL_PLAINTEXT="yes")[0] == 0
    for options in [[], ["--plaintext"]]:
        assert far.run("tensorwell", "run", "--interface=eth0", *options, "--", "tensorwell", "doctor")[0] == 0


@only_grpc
def test_7_the_read_only_token_looks_and_changes_nothing(start, tmp_path):
    (tmp_path / "viewer").write_text("a-viewer\n")
    server = start("--read-token-file", tmp_path / "viewer", "--data-dir", tmp_path / "data")
    owner, viewer = server.connect(), server.connect(token="a-viewer", transport="auto")
    owner.add_tensor("a", array := np.arange(MIB))
    owner.append("list", "item")
    (writer := owner.writer("flow")).send({"u": [1]})
    assert viewer.carrier == "grpc"
    for change in [
        lambda: viewer.add_tensor("b", [1]),
        lambda: viewer.add_tensor("b", array),
        lambda: viewer.reserve_tensor("b", 8),
        lambda: viewer.take_tensor("a"),
        lambda: viewer.delete("a"),
        lambda: viewer.delete_prefix(""),
        lambda: viewer.rename("a", "b"),
        lambda: viewer.copy("a", "b"),
        lambda: viewer.append("list", "more"),
        lambda: viewer.writer("other"),
        lambda: next(iter(viewer.reader("flow"))),
        lambda: viewer.create_stream("other"),
        lambda: viewer.finish_stream("flow"),
        lambda: viewer.delete_stream("flow"),
        lambda: viewer.call("f", [array]),
        lambda: viewer.worker("f"),
        lambda: viewer.stop_workers("f"),
        viewer.snapshot,
    ]:
        with pytest.raises(tw.Unauthenticated, match="read-only"):
            change()
    same(viewer.view_tensor("a"), array)
    assert (viewer.names(), viewer.get_list("list")) == (["a", "list"], ["item"])
    assert next(iter(viewer.reader("flow", observe=True)))["u"] == 1 == viewer.describe_stream("flow").depth
    with pytest.raises(tw.Unavailable, match="read-only"):
        server.connect(token="a-viewer", transport="local")
    writer.close()


def test_a_flood_of_silent_connections_does_not_keep_a_client_out(start):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    server = start()
    # More of them than the server has descriptors.
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (1400, 1400))
    resource.setrlimit(resource.RLIMIT_NOFILE, (limits[1], limits[1]))
    earlier = server.connect()
    flood = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(2000)]
    assert server.connect(token=TOKEN).add_tensor("a", [1]) and earlier.names() == ["a"]
    for connection in flood:
        connection.close()
    resource.setrlimit(resource.RLIMIT_NOFILE, limits)
