"""What a link in an LMS may lead to, and the deep-linking answer that makes such a link."""

from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem

from assessment.models import Check
from courses.models import Course
from lms.calls import FULL_MARKS
from lms.keys import registration_with
from lms.launches import address
from lms.messages import Message
from lms.models import Platform
from syllabus.models import AssignedReading
from syllabus.queries import assignments

DATA_CLAIM = "https://purl.imsglobal.org/spec/lti-dl/claim/data"
SECTION_NAMES = "$com.instructure.User.sectionNames"  # Canvas fills it in, and others send it back as it is

Target = AssignedReading | Check


def targets_in(course: Course) -> dict[str, Target]:
    """By the names that links carry. An LMS keeps those for good, so they never change."""
    assigned = assignments().filter(reading__course=course, reading__archived=False)
    return {
        **{f"assigned-{each.pk}": each for each in assigned},
        **{f"check-{check.pk}": check for check in course.checks.all()},
    }


def deep_link(platform: Platform, message: Message, name: str, target: Target | None) -> str:
    """The signed answer. With no target, the link opens the whole course."""
    resource = DeepLinkResource().set_url(address("lti-launch")).set_title(str(target or "RQSM"))
    resource.set_custom_params({"rqsm_section": SECTION_NAMES} | ({"rqsm_target": name} if target else {}))
    if points := FULL_MARKS if isinstance(target, Check) else target and target.points:
        resource.set_lineitem(LineItem().set_score_maximum(points).set_label(str(target)))
    answer = DeepLink(registration_with(platform), message.deployment_id, {"data": message.return_data})
    claims = answer.get_message_jwt([resource])
    if message.return_data is None:
        del claims[DATA_CLAIM]
    return answer.encode_jwt(claims)
