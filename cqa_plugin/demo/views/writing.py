"""Views that change posts. They only save: the plugin notices by itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Count, F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import NoReverseMatch
from django.utils import timezone
from django.utils.translation import gettext as _

from cqa_plugin.demo.forms import AnswerForm, QuestionForm
from cqa_plugin.demo.models import Answer, Category, Question

PostModel = type[Question] | type[Answer]

_DOUBLE_CLICK = timedelta(minutes=1)


@login_required
def ask(request: HttpRequest) -> HttpResponse:
    return _compose(request, Question(author=_member(request)))


@login_required
def answer(request: HttpRequest, pk: int) -> HttpResponse:
    question = get_object_or_404(Question.objects.readable_by(request.user), pk=pk, closed=False)
    return _compose(request, Answer(question=question, author=_member(request)))


@login_required
def edit(request: HttpRequest, model: PostModel, pk: int) -> HttpResponse:
    return _compose(request, _own_post(request, model, pk))


@login_required
def delete(request: HttpRequest, model: PostModel, pk: int) -> HttpResponse:
    if request.method != "POST":
        context = {"post": _own_post(request, model, pk), "is_question": model is Question}
        return render(request, "cqa_demo/delete.html", context)
    with _one_at_a_time(request):
        if model.objects.filter(pk=pk).exists():  # else this is the second click of two
            _own_post(request, model, pk).delete()
    messages.success(request, _("Your post was deleted."))
    try:
        return redirect("demo:thread", request.POST.get("question"))
    except NoReverseMatch:
        return redirect("demo:questions")


@login_required
def vote(request: HttpRequest, model: PostModel, pk: int) -> HttpResponse:
    """Gives a vote, or takes it back."""
    member, post = _member(request), _readable_post(request, model, pk)
    if request.method != "POST":  # as after signing in
        return redirect(post)
    if post.author == member:
        raise PermissionDenied(_("You cannot vote for your own post."))
    with _one_at_a_time(request):
        post = model.objects.select_for_update().get(pk=pk)
        voted = post.voters.contains(member)
        if _undoes(request, voted) == voted:
            (post.voters.remove if voted else post.voters.add)(member)
            post.votes += -1 if voted else 1
            post.save(update_fields=["votes"])
    return redirect(post)


@login_required
def accept(request: HttpRequest, pk: int) -> HttpResponse:
    """Accepts an answer, or takes that back."""
    answer = get_object_or_404(Answer.objects.readable_by(request.user), pk=pk)
    question = answer.question
    if request.method != "POST":  # as after signing in
        return redirect(answer)
    if question.author != request.user:
        raise PermissionDenied(_("Only the asker can accept an answer."))
    accepted = question.accepted_answer_id == answer.pk
    if _undoes(request, accepted) == accepted:
        question.accepted_answer = None if accepted else answer
        question.save(update_fields=["accepted_answer"])
    return redirect(answer)


def _undoes(request: HttpRequest, done: bool) -> bool:
    """A button says which way it goes, so that a second click does not take back the first."""
    return bool(request.POST.get("undo", done))


def _busiest_category() -> Category | None:
    """An imported forum's first category is often its announcements."""
    return Category.objects.alias(size=Count("questions")).order_by("-size", "pk").first()


def _compose(request: HttpRequest, post: Question | Answer) -> HttpResponse:
    form_class, template = (QuestionForm, "ask") if isinstance(post, Question) else (AnswerForm, "answer")
    initial = {} if post.pk else {"category": request.GET.get("category") or _busiest_category()}
    form = form_class(request.POST if request.method == "POST" else None, instance=post, initial=initial)
    if not form.is_valid():
        return render(request, f"cqa_demo/{template}.html", {"form": form, "post": post})
    with _one_at_a_time(request):
        saved = _just_posted(post) or form.save()
    # The tag tells forms.js which draft to forget.
    messages.success(request, _("Your post was saved."), extra_tags=request.get_full_path())
    return redirect(saved)


def _just_posted(post: Question | Answer) -> Question | Answer | None:
    """The same new post, as the first click of two leaves it."""
    if post.pk:
        return None
    same = post.question.answers if isinstance(post, Answer) else post.category.questions.filter(title=post.title)
    return same.filter(author=post.author, body=post.body, created__gt=timezone.now() - _DOUBLE_CLICK).first()


@contextmanager
def _one_at_a_time(request: HttpRequest) -> Iterator[None]:
    """A transaction that waits for the member's others. A write locks on every database, even one of no effect."""
    with transaction.atomic():
        User.objects.filter(pk=_member(request).pk).update(is_active=F("is_active"))
        yield


def _member(request: HttpRequest) -> User:
    return cast(User, request.user)


def _readable_post(request: HttpRequest, model: PostModel, pk: int) -> Question | Answer:
    return cast(Question | Answer, get_object_or_404(model.objects.readable_by(request.user), pk=pk))


def _own_post(request: HttpRequest, model: PostModel, pk: int) -> Question | Answer:
    post = _readable_post(request, model, pk)
    if post.author != request.user:
        raise PermissionDenied(_("Only its author can change a post."))
    return post
