"""Sign in someone for whom an LMS or a sign-on provider vouches."""

import time
from dataclasses import asdict, dataclass

from allauth.account.utils import perform_login
from django.contrib.auth import logout
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.models import NO_ADDRESS_DOMAIN, Identity, User, no_address
from accounts.services import release_address

SESSION_KEY = "arrival"
WAIT_SECONDS = 15 * 60
MAX_NAME_LENGTH = 150


@dataclass(frozen=True)
class Person:
    provider: str
    subject: str
    email: str = ""
    name: str = ""


@dataclass(frozen=True)
class Arrival:
    person: Person
    source: str  # the provider's name, for people
    destination: str
    may_register: bool = True


def account_of(person: Person) -> User | None:
    return User.objects.filter(
        identities__provider=person.provider, identities__subject=person.subject
    ).first()


def address_of(person: Person) -> str:
    """Empty if the provider gave none that an account could have."""
    try:
        return User._meta.get_field("email").clean(person.email.strip().lower(), None)
    except ValidationError:
        return ""


def address_is_taken(person: Person) -> bool:
    return User.objects.filter(email=address_of(person)).exists()


def address_is_owned(person: Person) -> bool:
    return User.objects.filter(email=address_of(person), email_confirmed=True).exists()


def _free_address(person: Person) -> str:
    return "" if address_is_taken(person) else address_of(person)


def _name_of(person: Person) -> str:
    return " ".join(person.name.replace("\0", "").split())[:MAX_NAME_LENGTH]


def _fill_in(user: User, person: Person) -> None:
    """A roster may withhold what a launch gives."""
    user.name = user.name or _name_of(person)
    if user.email.endswith(NO_ADDRESS_DOMAIN):
        release_address(address_of(person))
        user.email = _free_address(person) or user.email
    user.email_confirmed |= user.email == address_of(person)
    user.save(update_fields=["name", "email", "email_confirmed"])


def register(*, person: Person) -> User:
    """A new account with no password. It gets the person's address only if no other account owns it."""
    try:
        with transaction.atomic():
            release_address(address_of(person))
            user = User.objects.create_user(_free_address(person) or no_address(), name=_name_of(person))
            user.identities.create(provider=person.provider, subject=person.subject)
    except IntegrityError:
        # Another tab, or the roster, was quicker.
        if existing := account_of(person):
            return existing
        raise
    return user


def connect(*, person: Person, user: User) -> bool:
    """False if the person already has another account, or the account another person of that provider."""
    try:
        with transaction.atomic():
            Identity.objects.get_or_create(provider=person.provider, subject=person.subject, user=user)
    except IntegrityError:
        return False
    return True


def arrive(request: HttpRequest, arrival: Arrival, *, ask: bool = False) -> HttpResponse:
    """With `ask`, a newcomer is asked about an existing account even when no address clashes."""
    user = account_of(arrival.person)
    # This also means that an account is connected only by a sign-in made after the arrival,
    # and never because someone left it open on a shared computer.
    if request.user.is_authenticated and request.user != user:
        logout(request)
    if not user and arrival.may_register and not ask and not address_is_taken(arrival.person):
        user = register(person=arrival.person)
    if user:
        _fill_in(user, arrival.person)
        return perform_login(request, user, redirect_url=arrival.destination)
    request.session[SESSION_KEY] = {"arrival": asdict(arrival), "until": time.time() + WAIT_SECONDS}
    return redirect("account_connect")


def waiting(request: HttpRequest) -> Arrival | None:
    """The newcomer in this browser who has yet to say which account is theirs."""
    kept = request.session.get(SESSION_KEY)
    if not kept or kept["until"] < time.time():
        return None
    return Arrival(**kept["arrival"] | {"person": Person(**kept["arrival"]["person"])})
