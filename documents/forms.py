from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from documents.models import TITLE_LENGTH, Unit
from documents.parsers.document import BlockKind
from documents.segmentation.drafts import Draft
from documents.segmentation.edits import Correction, blocks_of
from documents.segmentation.pieces import joined
from documents.services.uploads import MAX_FILE_BYTES

# At up to four bytes each, this stays under what Django accepts in a form.
MAX_PASTED_CHARACTERS = 500_000
CHARACTERS_A_ROW = 80
KINDS = {
    BlockKind.PARAGRAPH: _("Paragraph"),
    BlockKind.HEADING: _("Heading"),
    BlockKind.QUOTE: _("Quotation"),
    BlockKind.LIST_ITEM: _("List item"),
    BlockKind.CODE: _("Code"),
    BlockKind.FORMULA: _("Formula"),
    BlockKind.TABLE: _("Table"),
    BlockKind.CAPTION: _("Caption"),
    BlockKind.FOOTNOTE: _("Footnote"),
    BlockKind.SIDEBAR: _("Sidebar"),
}
# static/js/upload.js refuses a file that is too large before it is sent.
SIZE_CHECK = {"data-max-bytes": MAX_FILE_BYTES, "data-too-large": _("This file is over the size limit:")}


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile]:
        """Each file is judged by its own job, so that a bad one does not hold up the rest."""
        if not data:
            raise forms.ValidationError(_("Choose at least one file."))
        return list(data)


def password_field(*, required: bool) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "off"})
    return forms.CharField(label=_("Password of the file"), required=required, strip=False, widget=widget)


class FilesForm(forms.Form):
    readings = FilesField(label=_("Files"), widget=FilesInput({**SIZE_CHECK}))
    password = password_field(required=False)


class ReplacementForm(forms.Form):
    file = forms.FileField(label=_("New file"), widget=forms.FileInput(SIZE_CHECK))
    password = password_field(required=False)


class PasswordForm(forms.Form):
    password = password_field(required=True)


class TitleForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=TITLE_LENGTH)


class TitleAndBylineForm(TitleForm):
    byline = forms.CharField(
        label=_("Authors"),
        help_text=_("What the panel says when a student asks who wrote it."),
        max_length=TITLE_LENGTH,
        required=False,
    )


class PasteForm(TitleForm):
    text = forms.CharField(
        label=_("Text"),
        help_text=_("Leave a blank line between paragraphs. Markdown works too."),
        max_length=MAX_PASTED_CHARACTERS,
        widget=forms.Textarea,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Browsers cut what is pasted down to maxlength without a word; the server's refusal says why.
        del self.fields["text"].widget.attrs["maxlength"]


class DescriptionForm(TitleForm):
    document_section = forms.ChoiceField(
        label=_("Type"),
        choices=Unit.Section.choices,
        help_text=_("It helps to decide which role speaks first."),
    )


class SplitForm(forms.Form):
    before = forms.IntegerField()


class CorrectionForm(forms.Form):
    """A kind and a text for each block of a unit."""

    def __init__(self, data: Any = None, *, draft: Draft) -> None:
        super().__init__(data)
        self.numbers = range(1, len(blocks_of(draft)) + 1)
        for number, block in zip(self.numbers, blocks_of(draft), strict=True):
            text = joined(block)
            rows = 1 + text.count("\n") + len(text) // CHARACTERS_A_ROW
            self.fields[f"kind{number}"] = forms.ChoiceField(
                label=_("Kind of block %(number)s") % {"number": number},
                choices=list(KINDS.items()),
                initial=block[0].kind,
            )
            self.fields[f"text{number}"] = forms.CharField(
                label=_("Text of block %(number)s") % {"number": number},
                required=False,
                strip=False,
                initial=text,
                widget=forms.Textarea({"rows": rows}),
            )

    def blocks(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"kind{number}"], self[f"text{number}"]) for number in self.numbers]

    def corrections(self) -> list[Correction]:
        data = self.cleaned_data
        return [(BlockKind(data[f"kind{number}"]), data[f"text{number}"]) for number in self.numbers]
