from typing import Any

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from pylti1p3.registration import Registration

from lms.models import Platform, SigningKey

KEY_BITS = 2048
KEY_ID = 1  # so that two processes which generate a key at once keep the same one


def signing_key() -> SigningKey:
    """Generated on first use."""
    if key := SigningKey.objects.filter(pk=KEY_ID).first():
        return key
    pair = rsa.generate_private_key(public_exponent=65537, key_size=KEY_BITS)
    pems = {
        "private_pem": pair.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
        "public_pem": pair.public_key()
        .public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
        .decode(),
    }
    return SigningKey.objects.get_or_create(pk=KEY_ID, defaults=pems)[0]


def public_key_set() -> dict[str, Any]:
    return {"keys": [Registration.get_jwk(signing_key().public_pem)]}


def registration_with(platform: Platform) -> Registration:
    key = signing_key()
    return (
        Registration()
        .set_issuer(platform.issuer)
        .set_client_id(platform.client_id)
        .set_auth_token_url(platform.token_url)
        .set_auth_audience(platform.token_audience)
        .set_tool_private_key(key.private_pem)
        .set_tool_public_key(key.public_pem)
    )
