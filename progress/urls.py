from progress import class_urls, student_urls

urlpatterns = [*student_urls.urlpatterns, *class_urls.urlpatterns]
