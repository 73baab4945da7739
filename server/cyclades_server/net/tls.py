"""TLS for servers that have no certificate authority: clients pin the key that they first see."""

import hashlib
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from OpenSSL import SSL
from twisted.internet.interfaces import (
    IOpenSSLClientConnectionCreator,
    IOpenSSLServerConnectionCreator,
)
from zope.interface import implementer

from cyclades_server.storage.files import is_absent, write_atomically
from cyclades_server.storage.journal import take_lock


class _Tls:
    def __init__(self) -> None:
        self.context = SSL.Context(SSL.TLS_METHOD)
        self.context.set_min_proto_version(SSL.TLS1_2_VERSION)


@implementer(IOpenSSLClientConnectionCreator)
class ClientTls(_Tls):
    """Accepts any certificate, for its user compares the fingerprint before saying anything."""

    def clientConnectionForTLS(self, tlsProtocol: object) -> SSL.Connection:
        return SSL.Connection(self.context)


@implementer(IOpenSSLServerConnectionCreator)
class ServerTls(_Tls):
    def __init__(self, certificate: Path, key: Path | None = None) -> None:
        """From PEM files, or one that holds both. Raises `OSError` or `ValueError`."""
        super().__init__()
        chain = x509.load_pem_x509_certificates(certificate.read_bytes())
        try:
            private: Any = serialization.load_pem_private_key(
                (key or certificate).read_bytes(), None
            )
            self.context.use_certificate(chain[0])
            for issuer in chain[1:]:
                self.context.add_extra_chain_cert(issuer)
            self.context.use_privatekey(private)
            self.context.check_privatekey()
        except (SSL.Error, TypeError, ValueError):
            raise ValueError("the key is missing, encrypted or not this certificate's") from None
        self.fingerprint = fingerprint(chain[0])
        self.names = tuple(
            str(name.value).lower()
            for extension in chain[0].extensions
            if isinstance(extension.value, x509.SubjectAlternativeName)
            for name in extension.value
        )
        """The hosts that the certificate is for."""

    def serverConnectionForTLS(self, tlsProtocol: object) -> SSL.Connection:
        return SSL.Connection(self.context)


def fingerprint(certificate: x509.Certificate) -> str:
    """SHA-256 of the public key, so that renewing a certificate for the same key alarms nobody."""
    key = certificate.public_key().public_bytes(
        serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    return hashlib.sha256(key).hexdigest()


def own_tls(path: Path) -> ServerTls:
    """With the key in this file, which is generated once. Raises `SaveError` too."""
    if is_absent(path):
        with take_lock(path.with_suffix(".lock"), seconds=2):
            if is_absent(path):
                generate_certificate(path)
    return ServerTls(path)


def generate_certificate(path: Path) -> None:
    """Write a new key and its self-signed certificate into one file that only its owner reads."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Cyclades server")])
    now = datetime.now(UTC)
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now - timedelta(days=1),
        not_valid_after=now + timedelta(days=20 * 365),
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    write_atomically(path, secret + certificate.public_bytes(pem), 0o600)
