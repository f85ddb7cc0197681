from django.urls import path

from documents.views import files, review, units, uploading

EDITS = ("describe", "split", "merge", "correct", "skip", "unskip")

urlpatterns = [
    path("courses/<int:pk>/upload/", uploading.upload, name="reading-upload"),
    path("uploads/<int:pk>/", uploading.progress, name="upload-progress"),
    path("uploads/<int:pk>/password/", uploading.unlock, name="upload-password"),
    path("uploads/<int:pk>/changes/", uploading.changes, name="upload-changes"),
    path("uploads/<int:pk>/remove/", uploading.remove, name="upload-remove"),
    path("readings/<int:pk>/review/", review.review, name="reading-review"),
    path("readings/<int:pk>/replace/", uploading.replace, name="reading-replace"),
    path("readings/<int:pk>/open/", review.open_to_class, name="reading-open"),
    path("readings/<int:pk>/archive/", review.archive, name="reading-archive"),
    path("readings/<int:pk>/delete/", review.delete, name="reading-delete"),
    path("readings/<int:pk>/units/<slug:key>/", units.unit, name="reading-unit"),
    path("readings/<int:pk>/v<int:number>/title/", review.retitle, name="reading-retitle"),
    path("readings/<int:pk>/v<int:number>/restore/<int:earlier>/", review.restore, name="reading-restore"),
    *(
        path(
            f"readings/<int:pk>/v<int:number>/<slug:key>/{edit}/",
            units.edit,
            {"action": edit},
            f"unit-{edit}",
        )
        for edit in EDITS
    ),
    path("reading-versions/<int:pk>/file/", files.original, name="reading-file"),
    path("reading-versions/<int:pk>/pages/<int:page>/", files.page_image, name="reading-page-image"),
    path("reading-versions/<int:pk>/figures/<int:number>/", files.figure, name="reading-figure"),
    path("reading-versions/<int:pk>/pages/<int:page>/boxes/", files.page_boxes, name="reading-page-boxes"),
]
