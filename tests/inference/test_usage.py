import asyncio
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse
from django.utils import timezone

from inference.chat import ChatFailure, Outcome
from inference.models import ModelCall
from inference.purposes import Purpose, engage
from inference.usage import BudgetSpent, Payer, check_budgets, forget_student, tokens_today
from tests.inference.mock_server import Reply, refusal

HELLO = [{"role": "user", "content": "Say hello."}]
ADA = Payer(course_id=1, student_id=7, session_id=3)


@pytest.fixture
def provider(transactional_db, model):
    return model


async def ask(payer, **options):
    async with engage(Purpose.SPEAK, payer, **options) as model:
        return "".join([piece async for piece in model.write(HELLO, max_tokens=50)])


async def outcomes():
    return [call.outcome async for call in ModelCall.objects.order_by("pk")]


def spend(tokens, **fields):
    ModelCall.objects.create(input_tokens=tokens - 1, output_tokens=1, **{"course_id": 1, **fields})


async def test_a_site_with_no_provider_and_no_built_in_model_has_none():
    with pytest.raises(ChatFailure, match="no language model"):
        await ask(ADA)


async def test_a_call_is_recorded_with_its_payer_and_cost(provider):
    await ask(ADA)
    call = await ModelCall.objects.aget()
    assert (call.course_id, call.student_id, call.session_id, call.purpose) == (1, 7, 3, "speaking")
    assert (call.model, call.input_tokens, call.cached_tokens, call.output_tokens) == (
        provider.model,
        100,
        60,
        20,
    )
    assert 0 < call.time_to_first_token <= call.latency


async def test_a_failed_call_is_recorded(provider):
    provider.script(refusal(401))
    with pytest.raises(ChatFailure):
        await ask(ADA)
    assert await outcomes() == ["key_refused"]


async def test_a_turn_cancelled_between_pieces_is_closed_paid_for_and_frees_its_slot(provider, settings):
    settings.RQSM_LLM_MAX_CONCURRENT = 1
    provider.script(Reply("word " * 500, delay=0.02), "Next.")
    begun = asyncio.Event()

    async def speak():
        async with engage(Purpose.SPEAK, ADA) as model:
            async for _ in model.write(HELLO, max_tokens=500):
                begun.set()
                await asyncio.sleep(60)

    task = asyncio.create_task(speak())
    await begun.wait()
    with pytest.raises(ChatFailure, match="busy"):
        await ask(ADA, wait=0)
    task.cancel()
    await asyncio.wait([task])
    assert await asyncio.to_thread(provider.requests[0].abandoned.wait, 5)
    assert await ask(ADA, wait=0) == "Next."
    assert await outcomes() == ["busy", "cancelled", "ok"]
    assert (await ModelCall.objects.aget(outcome="cancelled")).output_tokens == 1


async def test_a_spent_budget_stops_the_request(provider):
    payer = Payer(1, 7, student_daily_tokens=120)
    await ask(payer)
    with pytest.raises(BudgetSpent):
        await ask(payer)
    assert (len(provider.requests), await outcomes()) == (1, ["ok", "student_budget"])


async def test_work_far_ahead_leaves_half_the_budget_to_students(provider):
    payer = Payer(1, course_daily_tokens=200)
    await ask(payer)
    with pytest.raises(BudgetSpent):
        async with engage(Purpose.PREPARE_AHEAD, payer):
            pass
    assert await ask(payer)


@pytest.mark.parametrize(
    ("payer", "spent"),
    [
        (Payer(1, 7), Outcome.STUDENT_BUDGET),
        (Payer(1, 7, student_daily_tokens=0), None),
        (Payer(1, 7, student_daily_tokens=101), None),
        (Payer(1, 8), None),
        (Payer(1), None),
        (Payer(2, 7), None),
        (Payer(1, 8, course_daily_tokens=600), Outcome.COURSE_BUDGET),
        (Payer(3), Outcome.COURSE_BUDGET),
        (Payer(3, course_daily_tokens=0), None),
    ],
)
def test_budgets_are_per_course_per_student_and_per_day(db, settings, payer, spent):
    settings.RQSM_COURSE_DAILY_TOKENS, settings.RQSM_STUDENT_DAILY_TOKENS = 1000, 100
    spend(100, student_id=7)
    spend(500)
    spend(1000, course_id=3)
    spend(9000, student_id=8, time=timezone.now() - timedelta(days=1))
    try:
        check_budgets(payer)
    except BudgetSpent as failure:
        assert failure.outcome == spent
    else:
        assert spent is None


def test_forgetting_a_student_keeps_the_courses_total(db):
    spend(100, student_id=7, session_id=3)
    spend(50, student_id=8, session_id=4)
    forget_student(7)
    assert set(ModelCall.objects.values_list("student_id", "session_id")) == {(None, None), (8, 4)}
    assert tokens_today(1) == 150


def test_only_superusers_see_the_ledger_and_they_cannot_change_it(client, owner):
    spend(100, purpose="turn", outcome="ok")
    owner.is_staff = True
    owner.save()
    owner.user_permissions.set(Permission.objects.filter(content_type__app_label="inference"))
    client.force_login(owner)
    assert client.get(reverse("admin:inference_modelcall_changelist")).status_code == 403
    owner.is_superuser = True
    owner.save()
    assert client.get(reverse("admin:inference_modelcall_changelist")).status_code == 200
    for action in ("change", "delete"):
        address = reverse(f"admin:inference_modelcall_{action}", args=[ModelCall.objects.get().pk])
        assert client.post(address, {"post": "yes"}).status_code == 403
