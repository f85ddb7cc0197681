from progress import class_urls, student_urls

app_name = "progress"
urlpatterns = [*student_urls.urlpatterns, *class_urls.urlpatterns]
