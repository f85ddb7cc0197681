"""What a browser does between the LMS and the site."""

import requests
from django.test import Client


def signed_launch(browser, lms, subject, **link):
    """The form that the LMS has the browser send."""
    to_lms = browser.get(lms.login_url(subject, **link))["Location"]
    return requests.get(to_lms, headers={"Accept": "application/json"}, timeout=30).json()


def send(browser, form):
    return browser.post(form["launch_url"], form, follow=True)


def launch(lms, subject, browser=None, **link):
    browser = browser or Client()
    return send(browser, signed_launch(browser, lms, subject, **link))


def path_of(response):
    return response.request["PATH_INFO"]


def submit(response, **fields):
    return response.client.post(path_of(response), fields, follow=True)


def user_of(response):
    return response.wsgi_request.user
