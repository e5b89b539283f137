from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from cqa_plugin.demo.accounts import ROLES, account


def sign_in(request: HttpRequest) -> HttpResponse:
    destination = request.POST.get("next") or request.GET.get("next", "")
    if not (destination.startswith("/") and url_has_allowed_host_and_scheme(destination, allowed_hosts=None)):
        destination = "/"
    if (role := request.POST.get("role")) in ROLES:
        auth.login(request, account(role))
        return redirect(destination)
    status = 400 if request.method == "POST" else 200
    return render(request, "cqa_demo/sign_in.html", {"roles": ROLES, "next": destination}, status=status)
